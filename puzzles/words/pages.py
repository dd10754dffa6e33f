"""The sentences that the scripts of other pages may show."""

from puzzles.words.messages import Words, plural, sentence
from puzzles.words.shared import SHARED

PAGES = Words(
    {
        "unplayed": sentence("Not played yet"),
        "begun": sentence("In progress"),
        "solved-in": sentence("Solved in {time}"),
        "streak": sentence("Streak {n}"),
        "see": sentence("See {name}"),
        "times.none": sentence("No timed wins yet."),
        "times.one": sentence("{from}"),
        "times.span": sentence("{from} to {to}"),
        "year.solved": sentence("{n} solved"),
        "import.added": plural("Added {n} game.", "Added {n} games."),
        "import.replaced": plural(
            "Replaced {n} of your games with a copy that did as well or better.",
            "Replaced {n} of your games with copies that did as well or better.",
        ),
        "import.hunted": plural(
            "Updated the chains found on {n} day.", "Updated the chains found on {n} days."
        ),
        "import.early": plural(
            "{n} game has a date that has not come yet, so it does not count.",
            "{n} games have dates that have not come yet, so they do not count.",
        ),
        "import.same": sentence("Nothing changed. You already had those games, or better ones."),
    },
    SHARED,
)
