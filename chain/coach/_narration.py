"""Tells the solver's proof as paragraphs. Dead ends come first, so that it closes on the set."""

from dataclasses import replace
from itertools import combinations

from chain.coach._phrases import capital, name, number, plain_tiles, spelled
from chain.coach._techniques import Paragraph, rule_behind, succeeds, technique_of, tell
from chain.coach._verdicts import verdict
from chain.leads import Lead, Tiles, without, worth
from chain.rules import Puzzle, Tile
from chain.steps import Branch, Ceiling, Divisibility, Proof, SharedRemainder, Sieve, Split, Step


def narrate(puzzle: Puzzle, proof: Proof) -> tuple[Paragraph, ...]:
    specials = without(puzzle.hand, proof.total.tiles)
    text = opening(puzzle, proof)
    if not proof.is_short:
        text += " There is no quick way from here: each possibility below has to be tried."
    paragraphs = [Paragraph("Totals", text)]
    for branch in sorted(proof.branches, key=lambda branch: bool(branch.sets)):
        if len(branch.specials) == 2:
            paragraphs += _both(puzzle, proof, branch)
        elif len(specials) == 2:
            paragraphs.append(_alone(proof, branch, *without(specials, branch.specials)))
        elif branch.specials == specials:
            paragraphs += tell(puzzle, proof, branch.steps)
    return tuple(paragraphs)


def opening(puzzle: Puzzle, proof: Proof) -> str:
    """What the plain tiles come to, and what that says about the special ones."""
    tiles, end = proof.total.tiles, number(proof.total.end)
    specials = without(puzzle.hand, tiles)
    needed = puzzle.target - puzzle.start
    journey = f"{plain_tiles(tiles)} take {puzzle.start} to {end}"
    if not specials:
        gap = f"{puzzle.target} − {puzzle.start} = {needed}"
        return f"Every tile adds or subtracts, so you need three that total {gap}."
    if len(specials) == 2:
        first, second = map(name, specials)
        moves = spelled(puzzle.moves)
        return (
            f"{capital(journey)}. A set has {moves} tiles, so it holds {first}, {second} or both."
        )
    special = name(specials[0])
    if len(tiles) == puzzle.moves:
        return f"Without {special}, {journey}, not {puzzle.target}. So {special} is in."
    best = puzzle.start + max(map(worth, combinations(tiles, puzzle.moves)))
    if best < puzzle.target:
        reach = f"the best three tiles take {puzzle.start} only to {best}"
        return f"Without {special}, {reach}, short of {puzzle.target}. So {special} is in."
    spare = number(proof.total.end - puzzle.target)
    return (
        f"{capital(journey)}. For three of them to make {puzzle.target}, the fourth would have to "
        f"be worth {spare}, and none is. So {special} is in."
    )


def only_lead(branch: Branch) -> Lead:
    """The lead of a branch that leaves out a special tile, and so plays every plain one."""
    step = branch.steps[0]
    if isinstance(step, Split):
        return step.lead
    assert isinstance(step, Sieve)
    return step.tested[0]


def _alone(proof: Proof, branch: Branch, left_out: Tile) -> Paragraph:
    lead = only_lead(branch)
    demand = f"To get from {number(proof.total.end)} to {lead.end}, {verdict(lead)}"
    tile = name(left_out)
    if branch.sets:
        text = f"The two cannot both be in, so leave out {tile}. {demand}"
    else:
        text = f"Try leaving out {tile}. {demand}{rule_behind([lead])} So {tile} is in."
    return Paragraph(technique_of([lead]), text)


def _both(puzzle: Puzzle, proof: Proof, branch: Branch) -> list[Paragraph]:
    shared = [step for step in branch.steps if isinstance(step, SharedRemainder)]
    paragraphs = tell(puzzle, proof, tuple(shared))
    orders: dict[Tiles, list[Step]] = {}
    for step in branch.steps:
        if isinstance(step, Ceiling | Divisibility | Sieve | Split):
            orders.setdefault(step.order, []).append(step)
    ranked = sorted(orders.items(), key=lambda item: any(map(succeeds, item[1])))
    for turn, ((first, second), steps) in enumerate(ranked):
        verb = "Now put" if turn else "Put" if shared else "Play both, with"
        supposed = f"{verb} {name(first)} before {name(second)}."
        head, *rest = tell(puzzle, proof, tuple(steps))
        paragraphs += [replace(head, text=f"{supposed} {head.text}"), *rest]
    return paragraphs
