from fractions import Fraction

from cluework.service.plan_views import show_plan
from cluework.solver.limits import Deadline
from cluework.solver.plans.crossing import Crossing, Seats, Traveller
from cluework.solver.plans.tasks import CrossingTask, WalkTask
from cluework.solver.plans.walk import HEADINGS, Change, Walk


def shown(task):
    return show_plan({"task": task.to_dict(), "plan": task.solve(Deadline()).to_dict()}).splitlines()


def test_a_walk_is_drawn_on_its_map():
    moves = dict.fromkeys(HEADINGS, Change()) | {"north": Change(Fraction(1, 2))}
    lines = shown(WalkTask(Walk(2, 3, (1, 1), (1, 2), Fraction(5), Fraction(5, 2), moves, "street")))
    assert lines[2:6] == ["S      G      .", "|1     ^3", "v      |", "+--2>--+      ."]
    assert lines[-1].split() == ["3", "north", "÷2", "1", "2", "5/2"]


def test_a_crossing_shows_both_banks_and_the_time():
    travellers = tuple(Traveller(f"monk {number}", time=Fraction(number)) for number in (1, 2, 3))
    lines = shown(CrossingTask(Crossing(travellers, ((Seats(frozenset({0, 1, 2}), 2),),), time_unit="minute")))
    assert lines[0] == "3 crossings in 6 minutes."
    assert lines[3].split() == ["start", "monk", "1-3", "-", "0"]
    assert "<- monk 1" in lines[5]
    assert lines[-1].split()[-4:] == ["-", "monk", "1-3", "6"]


def test_no_plan_shows_nothing():
    assert show_plan({"task": None, "plan": None}) == ""
