"""Play a plan through against the rules. It shares no code with the searches, whose work it checks."""

from collections.abc import Sequence
from fractions import Fraction

from cluework.solver.plans.crossing import Apart, Ban, Crossing, Group, Jealousy, Outnumber, Trip
from cluework.solver.plans.walk import HEADINGS, Street, Stride, Walk


class BrokenPlan(Exception):
    """A plan breaks one of the rules."""


def _require(holds: bool, step: int, otherwise: str) -> None:
    if not holds:
        raise BrokenPlan(f"Step {step} {otherwise}.")


def replay_walk(walk: Walk, moves: Sequence[str]) -> list[Stride]:
    """Where each move leads. Raises BrokenPlan."""
    strides: list[Stride] = []
    here, amount = walk.start, walk.amount
    visited, walked = {here}, set[Street]()
    for step, move in enumerate(moves, 1):
        _require(move in walk.moves, step, f"goes {move}")
        there = (here[0] + HEADINGS[move][0], here[1] + HEADINGS[move][1])
        street = frozenset((here, there))
        amount = amount * walk.moves[move].times + walk.moves[move].plus
        comes_home = there == walk.start and step == len(moves)
        _require(1 <= there[0] <= walk.rows and 1 <= there[1] <= walk.columns, step, "leaves the map")
        _require(street not in walk.closed_streets and there not in walk.closed_places, step, "goes a closed way")
        _require(walk.no_repeat is None or street not in walked, step, "repeats a street")
        _require(walk.no_repeat != "intersection" or there not in visited or comes_home, step, "repeats a place")
        if walk.floor is not None:
            _require(amount > walk.floor if walk.above_floor else amount >= walk.floor, step, "leaves too little")
        _require(walk.ceiling is None or amount <= walk.ceiling, step, "leaves too much")
        _require(not walk.whole or amount.denominator == 1, step, "leaves a fraction")
        _require(walk.most_steps is None or step <= walk.most_steps, step, "is one too many")
        visited.add(there)
        walked.add(street)
        here = there
        strides.append(Stride(move, here, amount))
    _require(bool(moves) and (here, amount) == (walk.goal, walk.target), len(moves), "misses the goal")
    return strides


def _breaks(ban: Ban, company: Group) -> bool:
    match ban:
        case Apart(first, second, guards):
            return not guards & company and any(a != b for a in first & company for b in second & company)
        case Outnumber(hunters, prey, guards, ties_lose):
            many, few = len(hunters & company), len(prey & company)
            return not guards & company and few > 0 and (many >= few if ties_lose else many > few)
        case Jealousy(couples):
            unchaperoned = any(ward in company and partner not in company for ward, partner in couples)
            return unchaperoned and any(partner in company for _, partner in couples)
    raise TypeError(ban)


def _fits(crossing: Crossing, aboard: Group) -> bool:
    weight = sum(crossing.travellers[index].weight or 0 for index in aboard)
    if len(aboard) < crossing.fewest_aboard or (crossing.most_weight is not None and weight > crossing.most_weight):
        return False
    seated = (sum(min(len(seats.group & aboard), seats.most) for seats in load) for load in crossing.loads)
    return not crossing.loads or len(aboard) in seated


def replay_crossing(crossing: Crossing, loads: Sequence[Group]) -> list[Trip]:
    """The banks after each trip, the first of which leaves the near bank. Raises BrokenPlan."""
    trips: list[Trip] = []
    near, far, cost = frozenset(range(len(crossing.travellers))), frozenset[int](), Fraction(0)
    for step, aboard in enumerate(loads, 1):
        _require(aboard <= (near if step % 2 else far), step, "takes somebody from the wrong bank")
        crew = [crossing.travellers[index] for index in aboard]
        _require(any(traveller.rows for traveller in crew), step, "has nobody to row")
        _require(len(crew) > 1 or crew[0].goes_alone, step, "sends somebody alone")
        _require(step % 2 == 1 or all(traveller.goes_back for traveller in crew), step, "brings somebody back")
        _require(_fits(crossing, aboard), step, "has a load that does not fit")
        near, far = near ^ aboard, far ^ aboard
        for ban in crossing.bans:
            places = [near, far] * ban.on_banks + [aboard] * ban.aboard
            _require(not any(_breaks(ban, company) for company in places), step, "leaves forbidden company")
        cost += max(traveller.time or 0 for traveller in crew) if crossing.timed else 1
        if (most := crossing.most_cost) is not None:
            _require(cost < most if crossing.below_most_cost else cost <= most, step, "is past the limit")
        trips.append(Trip(bool(step % 2), aboard, near, far, cost))
    _require(not near, len(loads), "leaves somebody behind")
    return trips
