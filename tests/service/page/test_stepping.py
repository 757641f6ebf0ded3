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
    assert visitor.verdict == "It cannot be done, with assumptions"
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


def test_a_step_by_cases_has_its_chain_folded(visitor):
    visitor.solve(
        'Knights always tell the truth, and knaves always lie. Ann says, "Bob is a knave." '
        'Bob says, "Cal is a knave." Cal says, "Ann and Bob are both knaves."'
    )
    visitor.press("Next →")
    last = visitor.page.locator(".case li").last
    assert last.is_hidden()
    visitor.page.get_by_text("See why").click()
    assert last.is_visible() and "But" in last.inner_text()


def test_hints_do_not_count_the_crossings(visitor):
    visitor.page.get_by_label("Hints only").check()
    visitor.press("Crossing")
    visitor.press("Next hint →")
    assert "7" not in visitor.page.inner_text("#steps") + visitor.page.inner_text("#answer")


def test_a_long_map_is_legible_on_a_phone(visitor):
    def stretched(route):
        result = route.fetch().json()
        result["task"] |= {"columns": 10, "closed_streets": [[[1, 5], [1, 6]]], "closed_intersections": [[2, 7]]}
        route.fulfill(json=result)

    visitor.page.set_viewport_size({"width": 320, "height": 640})
    visitor.page.route("**/v1/solve", stretched)
    visitor.press("Walk")
    heights = visitor.page.locator(".map text").evaluate_all(
        "all => all.map(one => one.getBoundingClientRect().height)"
    )
    assert min(heights) >= 10 and visitor.page.evaluate("document.documentElement.scrollWidth") <= 320
    assert visitor.page.locator(".map .closed").count() == 2


def test_a_bridge_is_drawn_as_one_and_the_table_has_both_banks(visitor):
    visitor.solve(
        "Four people must cross a bridge at night with one torch. The bridge holds two people at a time. "
        "They take 1, 2, 5 and 10 minutes to cross, and a pair goes at the slower one's pace. "
        "What is the least time in which all can cross?"
    )
    assert visitor.page.get_by_role("img", name="A bridge").is_visible()
    assert {"near bank", "far bank"} <= set(visitor.texts("#answer th")) and "10-minute" in visitor.table()[0][3]
    visitor.press("Crossing")
    assert visitor.page.locator(".bridge").count() == 0
