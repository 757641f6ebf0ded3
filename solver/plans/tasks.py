"""Walks and crossings as tasks: solved, replayed, asked about, and put as JSON."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from typing import Generic, TypeVar

from cluework.solver.limits import Deadline
from cluework.solver.plans.crossing import Apart, Ban, Crossing, Group, Jealousy, Outnumber, Trip
from cluework.solver.plans.crossing_search import cheapest_crossing, cheapest_crossings
from cluework.solver.plans.questions import CrossingQuery, Overall, Passengers, WalkQuery
from cluework.solver.plans.replay import replay_crossing, replay_walk
from cluework.solver.plans.walk import Stride, Walk
from cluework.solver.plans.walk_search import shortest_walk, shortest_walks
from cluework.solver.puzzle import Passage
from cluework.solver.shapes import as_json


def _plain(number: Fraction | None) -> int | float | None:
    return None if number is None else int(number) if number.denominator == 1 else float(number)


def _names(crossing: Crossing, group: Group) -> list[str]:
    return [crossing.travellers[index].name for index in sorted(group)]


@dataclass(frozen=True)
class WalkPlan:
    steps: Sequence[Stride]

    @property
    def cost(self) -> Fraction:
        return Fraction(len(self.steps))

    def to_dict(self) -> dict[str, object]:
        steps = [{"move": move, "place": list(place), "amount": as_json(amount)} for move, place, amount in self.steps]
        return {"steps": steps, "cost": len(steps), "optimal": True}


@dataclass(frozen=True)
class CrossingPlan:
    crossing: Crossing
    steps: Sequence[Trip]

    @property
    def cost(self) -> Fraction:
        return self.steps[-1].cost if self.steps else Fraction(0)

    def to_dict(self) -> dict[str, object]:
        steps = [
            {
                "move": "across" if trip.outward else "back",
                "aboard": _names(self.crossing, trip.aboard),
                "near": _names(self.crossing, trip.near),
                "far": _names(self.crossing, trip.far),
                "cost": _plain(trip.cost),
            }
            for trip in self.steps
        ]
        return {"steps": steps, "cost": _plain(self.cost), "optimal": True}


Plan = TypeVar("Plan", WalkPlan, CrossingPlan)
Query = TypeVar("Query")


@dataclass(frozen=True, kw_only=True)
class _Task(ABC, Generic[Plan, Query]):
    questions: Mapping[Passage, Query | Overall] = field(default_factory=dict)

    def answers(self, plan: Plan | None, deadline: Deadline) -> Iterator[tuple[Passage, str | list[str] | None]]:
        """For each question, what holds of `plan` and of every other best plan, or else None. Raises TimeUp."""
        for passage, query in self.questions.items():
            if query is Overall.POSSIBLE:
                yield passage, "Yes" if plan else "No"
            elif plan is None:
                yield passage, None
            else:
                yield passage, str(_plain(plan.cost)) if query is Overall.COST else self._agreed(query, plan, deadline)

    @abstractmethod
    def _agreed(self, query: Query, plan: Plan, deadline: Deadline) -> str | list[str] | None: ...


@dataclass(frozen=True)
class WalkTask(_Task[WalkPlan, WalkQuery]):
    walk: Walk

    def solve(self, deadline: Deadline) -> WalkPlan | None:
        moves = shortest_walk(self.walk, deadline)
        return None if moves is None else WalkPlan(replay_walk(self.walk, moves))

    def _agreed(self, query: WalkQuery, plan: WalkPlan, deadline: Deadline) -> str | None:
        value, others = query.value(plan.steps), shortest_walks(self.walk, len(plan.steps), deadline)
        agreed = value is not None and all(query.value(replay_walk(self.walk, moves)) == value for moves in others)
        return str(value) if agreed else None

    def to_dict(self) -> dict[str, object]:
        walk = self.walk
        return {
            "kind": "walk",
            "rows": walk.rows,
            "columns": walk.columns,
            "start": list(walk.start),
            "goal": list(walk.goal),
            "amount": as_json(walk.amount),
            "target": as_json(walk.target),
            "moves": {
                move: {"times": as_json(change.times), "plus": as_json(change.plus), "label": str(change)}
                for move, change in walk.moves.items()
            },
            "no_repeat": walk.no_repeat,
            "floor": as_json(walk.floor),
            "above_floor": walk.above_floor,
            "ceiling": as_json(walk.ceiling),
            "whole": walk.whole,
            "most_steps": walk.most_steps,
            "closed_streets": sorted(sorted(map(list, street)) for street in walk.closed_streets),
            "closed_intersections": sorted(map(list, walk.closed_places)),
        }


@dataclass(frozen=True)
class CrossingTask(_Task[CrossingPlan, CrossingQuery]):
    crossing: Crossing

    def solve(self, deadline: Deadline) -> CrossingPlan | None:
        loads = cheapest_crossing(self.crossing, deadline)
        return None if loads is None else CrossingPlan(self.crossing, replay_crossing(self.crossing, loads))

    def _agreed(self, query: CrossingQuery, plan: CrossingPlan, deadline: Deadline) -> str | list[str] | None:
        if (value := query.value([trip.aboard for trip in plan.steps])) is None:
            return None
        # To swap one of these for somebody alike would change the value.
        distinct = [frozenset({index}) for index in query.trips.aboard.union(() if isinstance(value, int) else value)]
        distinct += [query.among] if isinstance(query, Passengers) else []
        others = cheapest_crossings(self.crossing, distinct, query.progress, deadline)
        if any(query.value(loads) != value for loads in others):
            return None
        names = [str(value)] if isinstance(value, int) else _names(self.crossing, value)
        return names[0] if len(names) == 1 else names

    def to_dict(self) -> dict[str, object]:
        crossing = self.crossing
        return {
            "kind": "crossing",
            "vessel": crossing.vessel,
            "on_foot": crossing.on_foot,
            "travellers": [
                one._asdict() | {"weight": _plain(one.weight), "time": _plain(one.time)} for one in crossing.travellers
            ],
            "loads": [[{"of": _names(crossing, group), "most": n} for group, n in load] for load in crossing.loads],
            "fewest_aboard": crossing.fewest_aboard,
            "most_weight": _plain(crossing.most_weight),
            "weight_unit": crossing.weight_unit or None,
            "bans": [self._ban(ban) | {"on_banks": ban.on_banks, "aboard": ban.aboard} for ban in crossing.bans],
            "cost_unit": crossing.time_unit if crossing.timed else "crossing",
            "most_cost": _plain(crossing.most_cost),
            "below_most_cost": crossing.below_most_cost,
        }

    def _ban(self, ban: Ban) -> dict[str, object]:
        names = partial(_names, self.crossing)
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
