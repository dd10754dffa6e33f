"""The sentences of Chain's coach. Those whose code begins `coach.` go to the browser."""

from puzzles.words.messages import Words, plural, sentence

say = Words(
    {
        "coach.play": sentence("Play {tile}."),
        "coach.undo": sentence("Press Undo to take back {tile}."),
        "coach.swap": sentence("the swap"),
        "coach.alive": plural("Your first move can still win.", "Your moves so far can still win."),
        "coach.dead": plural(
            "You are at a dead end. Undo one move.", "You are at a dead end. Undo {n} moves."
        ),
        "coach.order": sentence("Try {at} had the right tiles. Change the order."),
        "coach.wrong": plural("Try {at} had just one wrong tile.", "Try {at} had {n} wrong tiles."),
        "table": sentence("a number in the {n} times table"),
        "table.2": sentence("an even number"),
        "table.5": sentence("a number that ends in 0 or 5"),
        "fits": sentence("is in the {n} times table"),
        "fits.2": sentence("is even"),
        "fits.5": sentence("ends in 0 or 5"),
        "nth.1": sentence("first"),
        "nth.2": sentence("second"),
        "nth.3": sentence("third"),
        "nth.4": sentence("fourth"),
        "nth.5": sentence("fifth"),
        "clue.leave": sentence("Leave out {tiles}."),
        "clue.need": sentence("You need {tile}."),
        "clue.use": sentence("Use {tile}."),
        "clue.before": sentence("Play {first} before {last}."),
        "clue.then": sentence("Use {tile} later on."),
        "clue.earlier": sentence("Use {tile} earlier on."),
        "clue.position": sentence("Play {tile} as your {nth} move."),
        "clue.later": sentence("Later, play {tile} on {table}."),
        "clue.gap.up": sentence("The target is {by} more than {start}."),
        "clue.gap.down": sentence("The target is {by} less than {start}."),
        "clue.gap.level": sentence("You have to come back to {start}."),
        "clue.sum": sentence("Your {count} tiles must add up to {by}."),
        "clue.up": sentence("Together, your {count} tiles must go up by {by}."),
        "clue.down": sentence("Together, your {count} tiles must go down by {by}."),
        "clue.level": sentence("Your {count} tiles must cancel each other out."),
        "clue.swap": sentence(
            "Try swapping a {digits}-digit number that ends in {last}. It lands in the {band}s."
        ),
        "clue.swap.zero": sentence(
            "Try swapping a {digits}-digit number that ends in 0. It gets much smaller."
        ),
        "clue.on.none": sentence("Try {tile} first, because {origin} {fits}."),
        "clue.on.until": sentence("Add tiles to {origin} until you reach {table}."),
        "clue.on.until.minus": sentence("From {origin}, play tiles until you reach {table}."),
        "clue.on.counted": plural(
            "Add one tile to {origin} to make {table}.",
            "Add {count} tiles to {origin} to make {table}.",
        ),
        "clue.on.counted.minus": plural(
            "From {origin}, play one tile to make {table}.",
            "From {origin}, play {count} tiles to make {table}.",
        ),
        "clue.back.none": sentence("Try {tile} last, because {origin} {fits}."),
        "clue.back.until": sentence("Take tiles off {origin} until you reach {table}."),
        "clue.back.until.minus": sentence("Work backwards from {origin} until you reach {table}."),
        "clue.back.counted": plural(
            "Take one tile off {origin} to leave {table}.",
            "Take {count} tiles off {origin} to leave {table}.",
        ),
        "clue.back.counted.minus": plural(
            "Work backwards one step from {origin} to {table}.",
            "Work backwards {count} steps from {origin} to {table}.",
        ),
        "stone.tile.sum": sentence("Use {tile}. The other {count} tiles must add up to {by}."),
        "stone.tile.up": sentence(
            "Use {tile}. Together, the other {count} tiles must go up by {by}."
        ),
        "stone.tile.down": sentence(
            "Use {tile}. Together, the other {count} tiles must go down by {by}."
        ),
        "stone.tile.level": sentence(
            "Use {tile}. The other {count} tiles must cancel each other out."
        ),
        "stone.start": sentence("Start with {tile}."),
        "stone.start.swap": sentence("Start with the swap."),
        "stone.get": sentence("Get to {stone}, then play {tile}."),
        "stone.get.swap": sentence("Get to {stone}, then swap."),
        "stone.next": sentence("Next, get to {stone} and play {tile}."),
        "stone.next.swap": sentence("Next, get to {stone} and swap."),
        "stone.straight": sentence("Play {tile} straight after that."),
        "stone.straight.swap": sentence("Swap straight after that."),
        "stone.makes": sentence("That makes {result}."),
        "stone.takes": sentence("It takes {stone} to {result}."),
        "stone.rest.up": sentence("Then go up by {by} with {count} more tiles."),
        "stone.rest.down": sentence("Then go down by {by} with {count} more tiles."),
        "stone.rest.level": sentence("Then play {count} tiles that cancel each other out."),
        "gap.up": sentence("{by} too high"),
        "gap.down": sentence("{by} too low"),
        "try.order": sentence("You had the right tiles in the wrong order."),
        "try.stone": sentence("Play {tile} on {stone}, not on {played}."),
        "try.exchange": sentence("Play {right} instead of {wrong}, and this try wins."),
        "try.exchange.order": sentence("Use {right} instead of {wrong}, and change the order."),
        "try.wrong": sentence("This had {count} wrong tiles: {wrong}."),
        "try.same": sentence("These are the same tiles as in try {first}. No order of them wins."),
        "try.again": plural(
            "Try {at} was exactly the same.", "You played exactly this {n} more times."
        ),
        "try.more": plural("One more try is not shown.", "Another {n} tries are not shown."),
    },
)
