"""Words for the end of one line of inquiry: why a lead or a case works, or why it cannot."""

from chain.coach._phrases import (
    added_up,
    capital,
    change,
    labels,
    move,
    multiple,
    name,
    number,
    spelled,
)
from chain.leads import SWAP, Lead, Pin, Tiles, modulus, subsets, without, worth
from chain.steps import Case

SWAP_SIZES = (
    "A swap changes a two-digit number by 81 at most, and a three-digit one by a multiple of 99."
)


def needed_value(lead: Lead) -> int:
    """The one value on which × or ÷ has the right gain, once remainders have allowed the gain."""
    op, n = lead.pivot
    return lead.gain // (n - 1) * (1 if op == "*" else -n)


def in_bounds(lead: Lead) -> bool:
    """Whether the pivot might have the right gain, going by its size alone."""
    lowest, highest = _reach(lead)
    if lead.pivot != SWAP:
        return lowest <= needed_value(lead) <= highest
    # Swap moves ab by 9 × (b − a), and abc by 99 × (c − a). Four digits have no such rule.
    return highest > 999 or abs(lead.gain) <= 81 or lead.gain % 99 == 0


def _reach(lead: Lead) -> tuple[int, int]:
    """The pivot can meet no value outside these two."""
    down = sum(n for op, n in lead.free if op == "-")
    up = sum(n for op, n in lead.free if op == "+")
    return max(0, lead.start - down), lead.start + up


def lead_line(lead: Lead) -> str:
    """A lead from beginning to end: what it supposes, what that asks of the pivot, the outcome."""
    reached = number(lead.end - lead.gain)
    if lead.pin is None and len(lead.out) == 1:
        return f"Without {labels(lead.out)} the others reach {reached}, so {verdict(lead)}"
    if lead.pin is None:
        return f"With {labels(lead.free)} you reach {reached}, so {verdict(lead)}"
    if lead.end < 0:
        tiles, special = labels(lead.pin.tiles), name(lead.pin.special)
        return (
            f"{tiles} after {special}, and {labels(lead.out)} left out. Those tiles add "
            f"{worth(lead.pin.tiles)}, which is already more than the target."
        )
    supposed = f"{placement(lead.pin)}, and {labels(lead.out)} left out."
    if not lead.free:
        outcome = "and it does" if lead.fits(()) else "which it does not"
        demand = f"turn {lead.start} into {lead.end}"
        return f"{supposed} That leaves {name(lead.pivot)} to {demand}, {outcome}."
    journey = f"{_take(lead.free)} {lead.start} to {reached} and you need {lead.end}"
    return f"{supposed} Then {journey}, so {verdict(lead)}"


def placement(pin: Pin) -> str:
    special = name(pin.special)
    if pin.tiles:
        place = f"{labels(pin.tiles)} {'before' if pin.forwards else 'after'} {special}"
    else:
        place = f"{capital(special)} {'first' if pin.forwards else 'last'}"
    return f"{place} ({move(pin.special, pin.before, pin.after)})"


def verdict(lead: Lead) -> str:
    """What the pivot has to do, and whether it can. It starts in lower case."""
    fitting = [first for first in subsets(lead.free, len(lead.free)) if lead.fits(first)]
    demand = f"{name(lead.pivot)} {'has' if fitting else 'would have'} to {change(lead.gain)}"
    if lead.wrong_way:
        return f"{demand}, but it can only {'add' if lead.pivot.op == '*' else 'take away'}."
    if lead.gain % modulus(lead.pivot):
        return f"{demand}, but it always changes the value by {multiple(modulus(lead.pivot))}."
    if lead.pivot == SWAP:
        return demand + _swapping(lead, fitting)
    return demand + _scaling(lead, fitting)


def _take(tiles: Tiles) -> str:
    return f"{labels(tiles)} {'takes' if len(tiles) == 1 else 'take'}"


def _choice(lead: Lead) -> str:
    """Where a tile is left out, only the tiles that the line has named are meant."""
    return "choice of those tiles" if lead.out else "choice of tiles"


def _scaling(lead: Lead, fitting: list[Tiles]) -> str:
    value = needed_value(lead)
    lowest, highest = _reach(lead)
    if () in fitting:
        outcome = f"and you are on {value} already"
    elif fitting:
        outcome = f"and {_take(fitting[0])} {lead.start} to {value}"
    elif value > highest:
        outcome = f"but the value gets no higher than {highest}"
    elif value < lowest:
        outcome = f"but the value gets no lower than {lowest}"
    else:
        outcome = f"but no {_choice(lead)} takes {lead.start} to {value}"
    return f". That means {move(lead.pivot, value, value + lead.gain)}, {outcome}."


def _swapping(lead: Lead, fitting: list[Tiles]) -> str:
    if lead.gain == 0:
        return ", and such a swap is refused."
    if not in_bounds(lead):
        return ", which no swap of two or three digits does."
    clue = "."
    if _reach(lead)[1] <= 999:
        digits, unit = ("two", 9) if abs(lead.gain) <= 81 else ("three", 99)
        apart = abs(lead.gain) // unit
        clue = f", which is {apart} × {unit}." if apart > 1 else "."
        clue += (
            f" That means a {digits}-digit number whose last digit is {apart} "
            f"{'more' if lead.gain > 0 else 'less'} than its first."
        )
    if not fitting:
        return f"{clue} No {_choice(lead)} takes {lead.start} to a number that works."
    ways = []
    for first in fitting:
        value = lead.start + worth(first)
        if first and first != lead.free:
            ways.append(
                f"{_take(first)} {lead.start} to {value}, which swaps to {value + lead.gain}"
            )
        else:
            ways.append(f"{value} itself swaps to {value + lead.gain}")
    return f"{clue} Sure enough, {'. Or '.join(ways)}."


def case_line(case: Case) -> str:
    if case.pin is None:
        over = worth(case.pool) - case.needed
        miss = f", {abs(over)} too {'many' if over > 0 else 'few'}" if over else ", just right"
        return f"{added_up(case.pool)}{miss}."
    return f"{placement(case.pin)}. {_closing(case, case.pin)}"


def _closing(case: Case, pin: Pin) -> str:
    start = pin.after if pin.forwards else pin.before - case.needed
    end = start + case.needed
    if case.count == 0:
        reached, goal = (start, "target") if pin.forwards else (end, "start")
        if case.kept:
            return f"That uses every move, and {reached} is indeed the {goal}."
        return f"That uses every move, but {reached} is not the {goal}."
    demand = f"{'has' if case.kept else 'would have'} to"
    journey = f"from {start} to {end}"
    if case.count == 1:
        found = f"{labels(case.kept[0])} does" if case.kept else "none does"
        return f"One more tile {demand} lead {journey}, and {found}."
    if case.count < len(case.pool) - 1:
        found = f"{labels(case.kept[0])} do" if case.kept else f"no {spelled(case.count)} do"
        more = f"{capital(spelled(case.count))} more tiles {demand.replace('has', 'have')}"
        return f"{more} lead {journey}, and {found}."
    reached = start + worth(case.pool)
    found = (
        f"that is {labels(without(case.pool, case.kept[0]))}" if case.kept else "none of them is"
    )
    return (
        f"The other {spelled(len(case.pool))} take {start} to {number(reached)} and you need "
        f"{end}, so the one left out {demand} be worth {number(reached - end)}: {found}."
    )
