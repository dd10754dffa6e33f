"""The sentences of Grid's board, for its rules, its templates and its scripts."""

from puzzles.words.messages import Words, plural, sentence
from puzzles.words.shared import SHARED

WORDS = Words(
    {
        "challenge": sentence("Link four tiles that make {target}"),
        "step": sentence(", step {n}"),
        "available": sentence(", available"),
        "out-of-reach": sentence(", out of reach"),
        "made.high": sentence("You made {made}. That is {by} too high."),
        "made.low": sentence("You made {made}. That is {by} too low."),
        "left": plural("{n} attempt left.", "{n} attempts left."),
        "again": sentence("You made {made} with those tiles before."),
        "answer": sentence("No attempts left. The dashed line is an answer: {sum}."),
        "missed.high": sentence("Attempt {n}: {sum}, {by} too high"),
        "missed.low": sentence("Attempt {n}: {sum}, {by} too low"),
        "refused.used": sentence("That {n} is already in the chain."),
        "refused.full": sentence("The chain is full. Undo a tile first."),
        "refused.far": sentence("That {n} does not share an edge with your last tile."),
        "chosen": sentence("{n} chosen."),
        "took-back": sentence("Took back {n}."),
        "total": sentence("Total {total}, {n} of 4 tiles."),
        "cleared": sentence("Cleared. Total 0."),
        "target": sentence("Target {n}."),
        "row": sentence("Row {n}: {numbers}."),
        "chain": sentence("Chain: {numbers}, ending in row {row}, column {column}."),
        "hunt.offer": sentence("You found {n} of {of}."),
        "hunt.only": sentence("You found the only answer!"),
        "hunt.all": sentence("You found all {of}!"),
        "hunt.count": sentence("{n} of {of} found"),
        "hunt.start": sentence("Find another chain that makes {target}. Misses are free."),
        "hunt.new": sentence("A new one! That is {n} of {of}."),
        "hunt.repeat": sentence("You have that one already."),
        "hunt.free": sentence("Misses are free."),
        "hunt.nudge": sentence("Try the {n} in row {row}, column {column}."),
        "hunt.undo": sentence("No new chain starts like this. Press Undo."),
        "hunt.route": sentence("{sum}, from row {row}, column {column}"),
        "hunt.missing": sentence("Not found: {sum}, from row {row}, column {column}"),
    },
    SHARED,
)
