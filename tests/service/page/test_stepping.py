"""The logic grid, the hints, the map and the banks."""

import json

from tests.service.page.visitor import puzzle


def marks(visitor):
    cells = visitor.page.locator(".logic-grid :is(.yes, .no)")
    found = cells.evaluate_all("cells => cells.map(cell => [cell.title, cell.textContent])")
    return {frozenset(title.split(" and ")): sign for title, sign in found}


def test_the_grid_holds_just_what_the_steps_so_far_conclude(visitor):
    visitor.solve(puzzle())
    steps = json.loads(visitor.download("Download JSON"))["steps"]
    states = [{}]
    assert marks(visitor) == {}
    for step in steps:
        visitor.press("Next →")
        concluded = {
            frozenset(fact[side]["value"] for side in ("first", "second")): "✓" if fact["holds"] else "×"
            for fact in step["concludes"]
        }
        states.append(states[-1] | concluded)
        assert marks(visitor) == states[-1]
        assert visitor.texts(".caption .line") == [step["text"]]
        assert visitor.texts(".lit .number") == [str(index + 1) for index in step["clues"]]
    assert len(states[-1]) == visitor.page.locator(".logic-grid tbody td").count() == 27
    visitor.page.keyboard.press("ArrowLeft")
    assert marks(visitor) == states[-2]
    visitor.page.get_by_role("slider").press("Home")
    assert marks(visitor) == {} and visitor.texts(".lit") == []


def test_liars_have_a_grid_of_roles(visitor):
    visitor.press("Liars")
    visitor.page.get_by_role("slider").press("End")
    ticks = {pair for pair, sign in marks(visitor).items() if sign == "✓"}
    roles = {"Mabel": "knight", "Otis": "knave", "Priya": "knight", "Silas": "knave"}
    assert ticks == set(map(frozenset, roles.items()))


def test_hints_only_gives_away_one_step_at_a_time(visitor):
    visitor.page.get_by_label("Hints only").check()
    visitor.solve(puzzle())
    assert visitor.texts(".answers, .solution, .all-steps li") == [] and marks(visitor) == {}
    assert visitor.page.get_by_role("slider").count() == 0
    visitor.press("Next hint →")
    assert len(visitor.texts(".all-steps li")) == 1 and marks(visitor)
    visitor.page.get_by_label("Hints only").uncheck()
    assert visitor.texts(".answers dd") == ["Ada"]


def test_a_walk_is_drawn_on_its_map(visitor):
    visitor.press("Walk")
    assert len(visitor.texts(".leg")) == 11 and visitor.texts(".here") == ["38"]
    start, goal = (visitor.page.locator(".stop").first.bounding_box(), visitor.page.locator(".here").bounding_box())
    assert goal["x"] - start["x"] > goal["y"] - start["y"] > 0  # three blocks east and two south
    visitor.press("← Back")
    assert len(visitor.texts(".leg")) == 10 and visitor.texts(".here") == [visitor.table()[10][-1]]
    visitor.page.get_by_label("Hints only").check()
    assert visitor.texts(".leg, .solution") == [] and visitor.texts(".here") == ["3"]


def test_an_impossible_walk_still_has_its_map(visitor):
    visitor.press("Walk")
    visitor.solve(visitor.box.replace("38", "27"))
    assert visitor.verdict == "It cannot be done"
    assert visitor.texts(".map .sign") == ["Start", "Goal: 27"] and visitor.texts(".leg") == []


def test_a_crossing_is_drawn_as_its_banks(visitor):
    def company():
        return [set(visitor.texts(f'[aria-label="{place}"] li')) for place in ("Near bank", "Aboard", "Far bank")]

    everybody = {"gardener", "cat", "hen", "barley"}
    visitor.press("Crossing")
    assert company() == [everybody, set(), set()]
    visitor.press("Next →")
    assert company() == [{"cat", "barley"}, {"gardener", "hen"}, set()]
    visitor.press("Next →")
    assert company() == [{"cat", "barley"}, {"gardener"}, {"hen"}]
    visitor.page.get_by_role("slider").press("End")
    assert company() == [set(), set(), everybody]
