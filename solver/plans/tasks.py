"""Walks and crossings as tasks: solved, replayed, and put as JSON."""

from dataclasses import dataclass
from fractions import Fraction

from cluework.solver.limits import Deadline
from cluework.solver.plans.crossing import Apart, Ban, Crossing, Group, Jealousy, Outnumber
from cluework.solver.plans.crossing_search import cheapest_crossing
from cluework.solver.plans.replay import replay_crossing, replay_walk
from cluework.solver.plans.walk import Walk
from cluework.solver.plans.walk_search import shortest_walk

_SAFE_INTEGER = 2**53  # JavaScript rounds any beyond it


def _exact(number: Fraction | None) -> int | str | None:
    """A whole number as itself, and any other as text such as "5/2"."""
    if number is None:
        return None
    return int(number) if number.denominator == 1 and abs(number) < _SAFE_INTEGER else str(number)


def _plain(number: Fraction | None) -> int | float | None:
    return None if number is None else int(number) if number.denominator == 1 else float(number)


@dataclass(frozen=True)
class BestPlan:
    steps: tuple[dict[str, object], ...]
    cost: Fraction

    def to_dict(self) -> dict[str, object]:
        return {"steps": list(self.steps), "cost": _plain(self.cost), "optimal": True}


@dataclass(frozen=True)
class WalkTask:
    walk: Walk

    def solve(self, deadline: Deadline) -> BestPlan | None:
        if (moves := shortest_walk(self.walk, deadline)) is None:
            return None
        strides = replay_walk(self.walk, moves)
        steps: list[dict[str, object]] = [
            {"move": move, "place": list(place), "amount": _exact(amount)} for move, place, amount in strides
        ]
        return BestPlan(tuple(steps), Fraction(len(steps)))

    def to_dict(self) -> dict[str, object]:
        walk = self.walk
        return {
            "kind": "walk",
            "rows": walk.rows,
            "columns": walk.columns,
            "start": list(walk.start),
            "goal": list(walk.goal),
            "amount": _exact(walk.amount),
            "target": _exact(walk.target),
            "moves": {
                move: {"times": _exact(change.times), "plus": _exact(change.plus), "label": str(change)}
                for move, change in walk.moves.items()
            },
            "no_repeat": walk.no_repeat,
            "floor": _exact(walk.floor),
            "above_floor": walk.above_floor,
            "ceiling": _exact(walk.ceiling),
            "whole": walk.whole,
            "most_steps": walk.most_steps,
        }


@dataclass(frozen=True)
class CrossingTask:
    crossing: Crossing

    def solve(self, deadline: Deadline) -> BestPlan | None:
        if (loads := cheapest_crossing(self.crossing, deadline)) is None:
            return None
        trips = replay_crossing(self.crossing, loads)
        steps: list[dict[str, object]] = [
            {
                "move": "back" if number % 2 else "across",
                "aboard": self._names(trip.aboard),
                "near": self._names(trip.near),
                "far": self._names(trip.far),
                "cost": _plain(trip.cost),
            }
            for number, trip in enumerate(trips)
        ]
        return BestPlan(tuple(steps), trips[-1].cost if trips else Fraction(0))

    def to_dict(self) -> dict[str, object]:
        crossing = self.crossing
        return {
            "kind": "crossing",
            "vessel": crossing.vessel,
            "travellers": [
                {"name": name, "rows": rows, "weight": _plain(weight), "time": _plain(time)}
                for name, rows, weight, time in crossing.travellers
            ],
            "loads": [[{"of": self._names(group), "most": most} for group, most in load] for load in crossing.loads],
            "fewest_aboard": crossing.fewest_aboard,
            "most_weight": _plain(crossing.most_weight),
            "weight_unit": crossing.weight_unit or None,
            "bans": [self._ban(ban) | {"on_banks": ban.on_banks, "aboard": ban.aboard} for ban in crossing.bans],
            "cost_unit": crossing.time_unit if crossing.timed else "crossing",
            "most_cost": _plain(crossing.most_cost),
            "below_most_cost": crossing.below_most_cost,
        }

    def _names(self, group: Group) -> list[str]:
        return [self.crossing.travellers[index].name for index in sorted(group)]

    def _ban(self, ban: Ban) -> dict[str, object]:
        names = self._names
        match ban:
            case Apart(first, second, guards):
                return {"kind": "apart", "first": names(first), "second": names(second), "guards": names(guards)}
            case Outnumber(hunters, prey, guards, ties_lose):
                sides = {"hunters": names(hunters), "prey": names(prey), "guards": names(guards)}
                return {"kind": "outnumber", **sides, "ties_lose": ties_lose}
            case Jealousy(couples):
                travellers = self.crossing.travellers
                return {"kind": "jealousy", "couples": [[travellers[i].name for i in couple] for couple in couples]}
        raise TypeError(ban)
