"""The crossing search against a plain one and against known results, and the replay against broken plans."""

import heapq
import random
from dataclasses import replace
from fractions import Fraction
from functools import reduce
from itertools import combinations, count
from operator import xor

import pytest

from cluework.solver.limits import Deadline, TimeUp
from cluework.solver.plans.crossing import Apart, Crossing, Jealousy, Outnumber, Seats, Traveller
from cluework.solver.plans.questions import Passengers, TripCount, Trips
from cluework.solver.plans.replay import BrokenPlan, replay_crossing
from cluework.solver.plans.tasks import CrossingTask


def party(size, seats, *bans, times=None):
    travellers = tuple(Traveller(str(i), time=times and Fraction(times[i])) for i in range(size))
    return Crossing(travellers, ((Seats(frozenset(range(size)), seats),),), bans=bans)


def rivals(each, seats):
    return party(2 * each, seats, Outnumber(frozenset(range(each)), frozenset(range(each, 2 * each))))


def couples(number, seats):
    return party(2 * number, seats, Jealousy(tuple((i, number + i) for i in range(number))))


def cost(crossing, seconds=60):
    plan = CrossingTask(crossing).solve(Deadline(seconds))
    return plan and plan.cost


def plain_search(crossing):
    """Dijkstra over every subset, with the replay as the only judge of a trip."""
    everybody, order = frozenset(range(len(crossing.travellers))), count()
    queue, seen = [(0, 0, everybody, [])], set()
    while queue:
        spent, _, near, loads = heapq.heappop(queue)
        if not near:
            return spent
        if (near, len(loads) % 2) in seen:
            continue
        seen.add((near, len(loads) % 2))
        bank = everybody - near if len(loads) % 2 else near
        for load in (frozenset(some) for size in range(len(bank)) for some in combinations(bank, size + 1)):
            try:
                replay_crossing(crossing, [*loads, load])
            except BrokenPlan as fault:
                if "behind" not in str(fault):
                    continue
            price = max(crossing.travellers[i].time or 1 for i in load)
            heapq.heappush(queue, (spent + price, next(order), near ^ load, [*loads, load]))
    return None


@pytest.mark.parametrize("seed", range(120))
def test_agrees_with_a_plain_search(seed):
    chance = random.Random(seed)
    size = chance.randint(4, 6)

    def some(most):
        return frozenset(chance.sample(range(size), chance.randint(1, most)))

    hunters = some(3)
    bans = [
        Apart(some(2), some(2), some(2), aboard=chance.random() < 0.5),
        Outnumber(hunters, frozenset(range(size)) - hunters, aboard=chance.random() < 0.5),
        Jealousy(((0, 1), (2, 3))),
    ]
    times = [chance.choice([1, 2, 2, 7]) for _ in range(size)] if seed % 2 else None
    crossing = party(size, chance.randint(2, 3), *chance.sample(bans, chance.randint(0, 2)), times=times)
    if seed % 3 == 0:
        travellers = [
            one._replace(rows=chance.random() < 0.7, weight=Fraction(chance.randint(1, 3)))
            for one in crossing.travellers
        ]
        crossing = replace(crossing, travellers=tuple(travellers), most_weight=Fraction(5))
    if seed % 5 < 2:
        ways = [{"goes_alone": chance.random() < 0.7, "goes_back": chance.random() < 0.8} for _ in range(size)]
        travellers = [one._replace(**way) for one, way in zip(crossing.travellers, ways, strict=True)]
        crossing = replace(crossing, travellers=tuple(travellers))
    assert cost(crossing) == plain_search(crossing)


@pytest.mark.parametrize("kind", [rivals, couples])
@pytest.mark.parametrize(
    ("each", "seats", "trips"), [(2, 2, 5), (3, 2, 11), (4, 2, None), (5, 3, 11), (6, 3, None), (30, 4, 57)]
)
def test_known_results(kind, each, seats, trips):
    assert cost(kind(each, seats)) == trips


def test_a_limit_on_the_cost_may_be_met_unless_it_is_strict():
    bridge = replace(party(4, 2, times=[1, 2, 5, 10]), most_cost=Fraction(17))
    assert cost(bridge) == 17
    assert cost(replace(bridge, below_most_cost=True)) is None


def test_one_adult_or_two_children():
    loads = ((Seats(frozenset({0, 1}), 1),), (Seats(frozenset({2, 3}), 2),))
    assert cost(replace(party(4, 2), loads=loads)) == 9


def test_the_deadline_stops_a_search():
    with pytest.raises(TimeUp):
        cost(party(60, 20, times=range(1, 61)), seconds=0.05)


@pytest.mark.parametrize(
    ("crossing", "loads", "fault"),
    [
        (party(3, 2), [{0, 1, 2}], "does not fit"),
        (party(3, 2), [{0, 1}, {2}], "wrong bank"),
        (party(3, 2), [set()], "nobody to row"),
        (party(3, 2), [{0, 1}], "behind"),
        (rivals(3, 2), [{3}], "forbidden company"),
        (couples(2, 2), [{0, 3}], "forbidden company"),
        (replace(party(2, 2), most_cost=Fraction(0)), [{0, 1}], "past the limit"),
    ],
)
def test_replay_refuses(crossing, loads, fault):
    with pytest.raises(BrokenPlan, match=fault):
        replay_crossing(crossing, [frozenset(load) for load in loads])


def best_plans(crossing, most):
    """Every plan that costs so much, by trying all loads with the replay as the only judge."""
    everybody, pending = frozenset(range(len(crossing.travellers))), [([], set())]
    while pending:
        loads, seen = pending.pop()
        near = reduce(xor, loads, everybody)
        bank, seen = everybody - near if len(loads) % 2 else near, seen | {(near, len(loads) % 2)}
        for load in (frozenset(some) for size in (1, 2, 3) for some in combinations(bank, size)):
            try:
                replay_crossing(replace(crossing, most_cost=most), [*loads, load])
                yield [*loads, load]
            except BrokenPlan as fault:
                if "behind" in str(fault) and (near ^ load, (len(loads) + 1) % 2) not in seen:
                    pending.append(([*loads, load], seen))


@pytest.mark.parametrize("seed", range(40))
def test_an_answer_is_what_all_best_plans_agree_on(seed):
    chance = random.Random(seed)
    bans = [Apart(frozenset({0}), frozenset({1}), frozenset({2}))] * chance.randint(0, 1)
    crossing = party(4, chance.randint(2, 3), *bans, times=chance.choice([None, chance.choices([1, 2, 5, 9], k=4)]))
    trips = [Trips(way, frozenset(aboard)) for way in (None, True, False) for aboard in ((), (3,))]
    queries = [*map(TripCount, trips)]
    queries += [Passengers(some, frozenset({0, 1, 2}), number) for some in trips for number in (None, 1, 2, -1)]
    task = CrossingTask(crossing, questions=dict(enumerate(queries)))
    plan = task.solve(Deadline())
    plans = list(best_plans(crossing, plan.cost))
    for number, answer in task.answers(plan, Deadline()):
        values = {queries[number].value(loads) for loads in plans}
        assert (answer is not None) == (len(values) == 1 and values != {None})


def test_agreement_among_very_many_plans_is_found_without_listing_them():
    task = CrossingTask(party(10, 2, times=range(20, 30)), questions={"back": TripCount(Trips(outward=False))})
    assert dict(task.answers(task.solve(Deadline()), Deadline(60))) == {"back": "8"}
