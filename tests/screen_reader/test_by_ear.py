"""From the home page to "Copied", by what Orca says."""


def each_heard_once(listener, steps):
    """Each key's words are spoken, and are not spoken again before the next key's are."""
    first = len(listener.steps)
    for key, words in steps:
        listener.press(key, words)
    heard = listener.transcript().splitlines()[first:]
    assert [line.count(words) for line, (_, words) in zip(heard, steps, strict=True)] == [1] * len(
        steps
    )


def copy_result(listener):
    listener.tab_to("Copy result")
    listener.press("Return", "Copied")


def test_chain(listener):
    listener.tab_to("Play Chain")
    listener.press("Return", "Finished loading")
    listener.tab_to("+15")
    each_heard_once(
        listener,
        [
            ("Right", "swap digits"),
            ("3", "41 plus 92 is 133. Move 1 of 4."),
            ("Right", "+92 played"),
            ("Return", "That tile is already played."),
            ("3", "That tile is already played."),
            ("2", "133 swapped is 331. Move 2 of 4."),
            ("1", "331 plus 15 is 346. Move 3 of 4."),
            ("BackSpace", "Took back plus 15. Back to 331. 2 moves to go."),
            ("4", "331 plus 40 is 371. Move 3 of 4."),
            ("5", "371 plus 14 is 385. Try 1 ended on 385. That is 1 too low. Back to 41."),
            ("Tab", "Undo"),
            ("Tab", "Reset"),
            ("Tab", "Hint"),
            ("Return", "Hint 1 of 3. Without the swap"),
            ("Tab", "Read position"),
            ("Return", "Target 386. You are on 41. Try 2. 4 moves to go. Key 1, plus 15."),
        ],
    )
    listener.tab_to("+92", "shift+Tab")
    moves = [("3", "Move 1 of 4."), ("2", "Move 2 of 4."), ("4", "Move 3 of 4.")]
    each_heard_once(listener, [*moves, ("1", "Solved")])
    listener.hear("2 tries 0:00 time 1 hint 1 day streak", listener.steps[-1][1])
    copy_result(listener)


def begin_grid(listener):
    listener.tab_to("Play Grid")
    listener.press("Return", "Finished loading")
    assert "Board, target 20" in listener.tab_to("available")


def test_grid_won(listener):
    begin_grid(listener)
    each_heard_once(
        listener,
        [
            ("Right", "3, available"),
            ("Return", "3 chosen. Total 3, 1 of 4 tiles."),
            ("Right", "7, available"),
            ("Right", "7, out of reach"),
            ("Return", "That 7 does not share an edge with your last tile."),
            ("space", "That 7 does not share an edge with your last tile."),
            ("Home", "6, available"),
            ("Return", "6 chosen. Total 9, 2 of 4 tiles."),
            ("Tab", "2, available"),
            ("Return", "2 chosen. Total 11, 3 of 4 tiles."),
            ("Tab", "2, available"),
            ("Return", "You made 13. That is 7 too low. 2 attempts left."),
            ("BackSpace", "Took back 2. Total 11, 3 of 4 tiles."),
            ("Tab", "9, available"),
            ("Tab", "Undo"),
            ("Tab", "Clear"),
            ("Tab", "Hint"),
            ("Return", "Hint 1 of 3. One chain that makes 20 is"),
            ("Tab", "Read position"),
            ("Return", "Target 20. Row 1: 6, 3, 7, 7. Row 2: 2, 2, 3, 2."),
        ],
    )
    listener.tab_to("available", "shift+Tab")
    each_heard_once(listener, [("Return", "Solved")])
    copy_result(listener)


def test_grid_lost(listener):
    begin_grid(listener)
    each_heard_once(
        listener,
        [
            *[("Return", "6 chosen"), ("Right", "3, available"), ("Return", "3 chosen")],
            *[("Right", "7, available"), ("Return", "7 chosen"), ("Right", "7, available")],
            ("Return", "You made 23. That is 3 too high. 2 attempts left."),
            *[("BackSpace", "Took back 7"), ("Tab", "3, available")],
            ("Return", "You made 19. That is 1 too low. 1 attempt left."),
            *[("BackSpace", "Took back 3"), ("BackSpace", "Took back 7"), ("Left", "2, available")],
            *[("Return", "2 chosen"), ("Down", "2, available"), ("Return", "Not solved")],
        ],
    )
    listener.hear("The board shows a solution", listener.steps[-1][1])
    listener.hear("You made 13. That is 7 too low. No attempts left.", listener.steps[-1][1])
    copy_result(listener)
