"""A paragraph for each kind of step that the solver takes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from chain.coach._phrases import (
    added_up,
    agreeing,
    effect,
    labels,
    listed,
    multiple,
    name,
    number,
    only,
    remainder,
    spelled,
)
from chain.coach._verdicts import SWAP_SIZES, case_line, in_bounds, lead_line
from chain.leads import SWAP, Lead, Pin, Tiles, modulus, without, worth
from chain.rules import Puzzle, Tile
from chain.steps import (
    Case,
    Ceiling,
    Direction,
    Divisibility,
    Extreme,
    LastDigits,
    Proof,
    Remainders,
    SharedRemainder,
    Split,
    Step,
)


@dataclass(frozen=True)
class Paragraph:
    technique: str
    text: str
    cases: tuple[str, ...] = ()
    sums: tuple[str, ...] = ()
    """The arithmetic behind a long test, for a reader who wants to check it."""


def tell(puzzle: Puzzle, proof: Proof, steps: tuple[Step, ...]) -> list[Paragraph]:
    paragraphs: list[Paragraph] = []
    for _, alike in groupby(steps, key=type):
        run = sorted(alike, key=succeeds)
        if cases := [case_line(step) for step in run if isinstance(step, Case)]:
            paragraphs[-1] = replace(paragraphs[-1], cases=tuple(cases))
        elif leads := [step.lead for step in run if isinstance(step, Split)]:
            paragraphs.append(_splits(leads))
        else:
            paragraphs.append(_paragraph(puzzle, proof, run[0]))
    return paragraphs


def succeeds(step: Step) -> bool:
    return isinstance(step, Split | Case) and bool(step.kept)


def extreme_text(puzzle: Puzzle, step: Extreme) -> str:
    needed = puzzle.target - puzzle.start
    most, side = ("most", "short of") if worth(step.nearest) < needed else ("least", "over")
    supposed, outcome = ("With", "stays out") if step.holding else ("Without", "is in")
    return (
        f"{supposed} {step.tile.label}, the {most} that three tiles make is "
        f"{added_up(step.nearest)}, {side} {needed}. So {step.tile.label} {outcome}."
    )


def _paragraph(puzzle: Puzzle, proof: Proof, step: Step) -> Paragraph:
    match step:
        case Extreme():
            return Paragraph("Bounds", extreme_text(puzzle, step))
        case LastDigits():
            return _last_digits(puzzle, step)
        case Ceiling():
            return _ceiling(puzzle, step)
        case SharedRemainder():
            return _shared_remainder(puzzle, proof, step)
        case Divisibility():
            return _divisibility(puzzle, step)
        case Direction():
            return _direction(step)
    assert isinstance(step, Remainders)
    return _remainders(proof, step)


def _last_digits(puzzle: Puzzle, step: LastDigits) -> Paragraph:
    digit = (puzzle.target - puzzle.start) % 10
    trios = f"{spelled(len(step.tested))} trios{' that remain' if len(step.tested) < 10 else ''}"
    total = "positive total" if min(map(worth, step.tested)) <= 0 else "total"
    passing = f"{only(len(step.kept), 'has', 'have')} a {total} that ends in {digit}"
    return Paragraph("Last digits", f"Add just the last digits first. Of the {trios}, {passing}.")


def _ceiling(puzzle: Puzzle, step: Ceiling) -> Paragraph:
    limits = [
        f"{value} after {f'adding every plus tile ({n})' if op == '+' else name(Tile(op, n))}"
        for (op, n), value in step.stages
    ]
    return Paragraph(
        "Bounds",
        f"Even the steepest climb gives at most {listed(limits)}, short of {puzzle.target}.",
    )


def _leaving_out(proof: Proof, tested: list[Tiles], kept: list[Tiles]) -> str:
    """Where the plain tiles end for each choice of them, and which of those ends pass a test."""
    ends = {out: number(proof.total.end - worth(out)) for out in tested}
    if len(tested[0]) == 1:
        options = (
            f"Leaving one out turns {number(proof.total.end)} into {listed(ends.values(), 'or')}"
        )
        passing = [f"{ends[out]} (without {labels(out)})" for out in kept]
    else:
        options = f"The {spelled(len(tested))} pairs end on {listed(ends.values())}"
        passing = [f"{ends[out]} (with {labels(without(proof.total.tiles, out))})" for out in kept]
    return f"{options}, and {_will_do(passing, len(tested))}."


def _shared_remainder(puzzle: Puzzle, proof: Proof, step: SharedRemainder) -> Paragraph:
    return Paragraph(
        "Remainders",
        f"Play both {listed(map(name, step.specials))}. Each keeps {remainder(step.modulus)}, so "
        f"the other tiles alone have to end {agreeing(step.modulus, puzzle.target)}. "
        + _leaving_out(proof, list(step.tested), list(step.kept)),
    )


def _divisibility(puzzle: Puzzle, step: Divisibility) -> Paragraph:
    special = step.order[0 if step.forwards else -1]
    choices = spelled(len(step.tested))
    if step.forwards:
        technique = "Divisibility"
        text = (
            f"{special.label} needs {multiple(special.n)}. Of the {choices} ways to choose what "
            f"goes before it, {only(len(step.kept), 'takes', 'take')} {puzzle.start} to"
        )
    else:
        technique = "Last digits" if special.n in (2, 5) else "Working backwards"
        result = "a number that ends in 0 or 5" if special.n == 5 else multiple(special.n)
        text = (
            f"{special.label} gives {result}, so start from {puzzle.target} and undo the tiles "
            f"that follow it. Of the {choices} ways to choose them, "
            f"{only(len(step.kept), 'lands', 'land')} on"
        )
    # With one special tile, the cases under the paragraph list the survivors.
    ways = f": {listed(map(_way, step.kept))}" if len(step.order) == 2 and step.kept else ""
    return Paragraph(technique, f"{text} such a number{_floor(puzzle, step, special)}{ways}.")


def _floor(puzzle: Puzzle, step: Divisibility, special: Tile) -> str:
    """A reader who checks the choices may meet a negative multiple, which does not count."""
    origin, sign = (puzzle.start, 1) if step.forwards else (puzzle.target, -1)
    values = (origin + sign * worth(tiles) for tiles in step.tested)
    below = any(value < 0 and value % special.n == 0 for value in values)
    return " without going below 0" if below else ""


def _way(pin: Pin) -> str:
    value = pin.before if pin.forwards else pin.after
    return f"{value} ({labels(pin.tiles) if pin.tiles else 'no tiles'})"


def _direction(step: Direction) -> Paragraph:
    nearest = min(step.tested, key=lambda lead: abs(lead.gain))
    if len(step.tested) == 1:
        return _splits([nearest])
    side = "high" if nearest.pivot.op == "*" else "low"
    return Paragraph(
        "Bounds",
        f"Whatever you choose, the other tiles end too {side} for {nearest.pivot.label} to help. "
        "This is the nearest they come.",
        (lead_line(nearest),),
    )


def _remainders(proof: Proof, step: Remainders) -> Paragraph:
    lead = step.tested[0]
    pivot, by = lead.pivot, modulus(lead.pivot)
    if lead.pin is None:
        reason = "A swap keeps the sum of the digits" if pivot == SWAP else effect(pivot)
        tested, kept = ([each.out for each in leads] for leads in (step.tested, step.kept))
        text = (
            f"{reason}, so it keeps {remainder(by)}. The other tiles alone have to end "
            f"{agreeing(by, lead.end)}. {_leaving_out(proof, tested, kept)}"
        )
        return Paragraph("Remainders", text)
    side = "before" if lead.pin.forwards else "after"
    rule = (
        f"Choosing what goes {side} {name(lead.pin.special)} and which tile stays out fixes the "
        f"change that {name(pivot)} has to make, and that must be {multiple(by)}."
    )
    return Paragraph("Remainders", f"{rule} {_changes(step)}", sums=tuple(_sums(step)))


def _sums(step: Remainders) -> Iterator[str]:
    """A line for each placement of the other special tile, with the changes that it leaves."""
    for pin in dict.fromkeys(lead.pin for lead in step.tested if lead.pin):
        leads = [lead for lead in step.tested if lead.pin == pin]
        changes = (f"{abs(lead.gain)} without {labels(lead.out)}" for lead in leads)
        side = "before" if pin.forwards else "after"
        yield (
            f"With {labels(pin.tiles) if pin.tiles else 'nothing'} {side} {name(pin.special)}, the "
            f"rest must lead from {leads[0].start} to {number(leads[0].end)}: "
            f"a change of {listed(changes, 'or')}."
        )


def _changes(step: Remainders) -> str:
    sizes, passing = ([abs(lead.gain) for lead in leads] for leads in (step.tested, step.kept))
    if len(sizes) == 1:
        return f"The only choice asks for a change of {sizes[0]}, which will not do."
    if len(sizes) <= 8:
        return (
            f"The choices ask for changes of {listed(sizes)}, and {_will_do(passing, len(sizes))}."
        )
    passes = only(len(passing), "passes", "pass")
    # Going forwards, choices that the rules refuse on the way have already dropped out.
    pin = step.tested[0].pin
    allowed = " that the rules allow" if pin and pin.forwards else ""
    return f"Of the {spelled(len(sizes))} choices{allowed}, {passes}."


def _will_do(passing: Sequence[object], tested: int) -> str:
    if passing:
        return f"only {listed(passing)} will do"
    return "neither will do" if tested == 2 else "none of those will do"


def _splits(leads: list[Lead]) -> Paragraph:
    if len(leads) == 1:
        return Paragraph(technique_of(leads), lead_line(leads[0]) + rule_behind(leads))
    text = f"In each case, see what is left for {name(leads[0].pivot)} to do.{rule_behind(leads)}"
    return Paragraph(technique_of(leads), text, tuple(map(lead_line, leads)))


def technique_of(leads: list[Lead]) -> str:
    """What settles the leads."""
    if any(lead.gain % modulus(lead.pivot) and not lead.wrong_way for lead in leads):
        return "Remainders"
    if all(lead.wrong_way or lead.end < 0 or not in_bounds(lead) for lead in leads):
        return "Bounds"
    return "Working backwards"


def rule_behind(leads: list[Lead]) -> str:
    """The fact that the verdicts on these leads rest on, if they need one."""
    pivot = leads[0].pivot
    sized = (lead for lead in leads if lead.free and lead.end >= 0 and lead.gain % 9 == 0)
    if pivot == SWAP and not all(map(in_bounds, sized)):
        return f" {SWAP_SIZES}"
    return f" {effect(pivot)}." if modulus(pivot) == 1 and len(leads) > 1 else ""
