"""The sentences of Grid's coach. Those whose code begins `coach.` go to the browser."""

from puzzles.words.messages import Words, plural, sentence

say = Words(
    {
        "coach.tile": sentence("the {n} in row {row}, column {column}"),
        "coach.line": sentence("a straight line"),
        "coach.bend": sentence("an L shape"),
        "coach.kink": sentence("an S or Z shape"),
        "coach.square": sentence("a square"),
        "coach.clue": plural(
            "{size} There is one answer. It is {shape}.",
            "{size} There are {n} answers. One is {shape}.",
        ),
        "coach.start": sentence("Start on {tile}. The other three must make {rest}."),
        "coach.use": sentence("Use {tile}. The other three must make {rest}."),
        "coach.play": sentence("Choose {tile}."),
        "coach.undo": sentence("Press Undo to take back the {n}."),
        "coach.alive": sentence("Your chain so far can still win."),
        "coach.dead": plural(
            "Your chain cannot win. Undo one tile.", "Your chain cannot win. Undo {n} tiles."
        ),
        "coach.near": sentence("Attempt {at} had just one wrong tile."),
        "size.small": sentence("Look among the small numbers."),
        "size.large": sentence("Look among the large numbers."),
        "size.middle": sentence("Balance each large number with a small one."),
        "idea.shape": sentence("This answer is {shape}."),
        "try.exchange": sentence("Drop {wrong}. Use {right} instead."),
        "try.far": sentence("Changing just one tile could not mend it."),
        "try.shares": plural(
            "It shares one tile with your winning chain.",
            "It shares {n} tiles with your winning chain.",
        ),
        "try.apart": sentence("Your winning chain uses none of these tiles."),
    },
)
