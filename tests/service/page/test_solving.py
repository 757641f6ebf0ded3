"""Pasting a puzzle, and each thing that may come of it."""

import json

import pytest

from tests.service.page.visitor import CLUES, LISTS, UNREADABLE, puzzle

EXAMPLES = {
    "Logic grid": ("One solution", "Rowan"),
    "Zebra": ("One solution, with assumptions", "Canadian"),
    "Liars": ("One solution", "Mabel and Priya"),
    "Walk": ("Solved, with assumptions", "11 blocks"),
    "Crossing": ("Solved", "7 crossings"),
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_solves_and_fits_a_phone(visitor, name):
    visitor.page.set_viewport_size({"width": 320, "height": 640})
    visitor.press(name)
    assert (visitor.verdict, *visitor.texts(".answers dd")) == EXAMPLES[name]
    assert visitor.page.evaluate("document.documentElement.scrollWidth") <= 320
    assert 0 < visitor.page.locator(".answers").bounding_box()["y"] < 640


def test_the_examples_are_all_tested_and_keep_the_visitors_own_text(visitor):
    assert visitor.texts("[data-example]") == list(EXAMPLES)
    visitor.page.get_by_label("Your puzzle").fill("Half a puzzle")
    visitor.press("Liars")
    visitor.press("Walk")
    visitor.press("Back to my text")
    assert visitor.box == "Half a puzzle"


def test_control_enter_gives_the_answer_then_the_table(visitor):
    visitor.page.get_by_label("Your puzzle").fill(puzzle())
    visitor.page.keyboard.press("Control+Enter")
    visitor.wait()
    assert visitor.texts(".answers dd") == ["Ada"]
    assert sorted(map(sorted, visitor.table())) == [["1", "Ben", "cocoa"], ["2", "Ada", "juice"], ["3", "Cleo", "tea"]]
    top = [visitor.page.locator(part).bounding_box()["y"] for part in (".answers", "#answer table")]
    assert top[0] < top[1]
    assert visitor.texts("#announcer") == ["One solution"]


def test_values_are_marked_in_place_after_emoji_and_windows_line_ends(visitor):
    visitor.solve(puzzle(story="🦓🦓🦓 Three friends sit in a row.").replace("\n", "\r\n"))
    assert visitor.texts(".written") == list(CLUES)
    marks = visitor.passage("Cleo drinks").locator("mark")
    assert marks.all_text_contents() == ["Cleo", "tea"]
    looks = marks.evaluate_all("all => all.map(one => [one.title, getComputedStyle(one).color, one.dataset.sign])")
    assert [look[0] for look in looks] == ["Name: Cleo", "Drink: tea"]
    assert all(first != second for first, second in zip(*looks, strict=True))
    assert {"Ada", "Ben", "Cleo", "cocoa", "juice", "tea"} <= set(visitor.texts(".prose mark"))
    assert len(visitor.texts(".paraphrase")) == len(CLUES)


def test_a_number_that_ends_a_list_is_not_taken_for_the_next_clues(visitor):
    visitor.solve(f"{LISTS}.\n{' '.join(CLUES)}")
    assert visitor.texts(".prose") == [f"{LISTS}."] and visitor.texts(".written") == list(CLUES)


def test_several_solutions_show_what_is_open(visitor):
    visitor.solve(puzzle(*CLUES[:3]))
    assert visitor.verdict == "2 solutions"
    assert visitor.texts(".answers dd") == ["Unknown"]
    assert [set(cell.split(" or ")) for cell in visitor.texts("td.open")] == [{"cocoa", "juice"}] * 2
    assert "It would leave 1 solution." in visitor.page.inner_text("#answer")
    visitor.page.get_by_text("See the 2 solutions").click()
    first = visitor.texts(".solutions td")
    visitor.page.get_by_label("Solution to show").select_option("Solution 2")
    assert visitor.texts(".solutions td") != first


def test_a_conflict_is_marked_in_place(visitor):
    visitor.solve(puzzle(*CLUES[2:], "Cleo drinks cocoa."))
    assert visitor.verdict == "No solution"
    assert visitor.texts(".clash .written") == ["Cleo drinks tea.", "Cleo drinks cocoa."]
    assert visitor.texts(".clash .note") == ["Clashes with clue 3.", "Clashes with clue 1."]


def test_an_unread_clue_is_marked_in_place_and_linked(visitor):
    visitor.solve(puzzle(CLUES[0], UNREADABLE, CLUES[2]))
    assert visitor.verdict == "Not solved yet"
    assert visitor.texts(".unread .stumble") == ["grumpier"]
    assert "grumpier" in visitor.page.inner_text(".unread .note")
    assert visitor.texts(".passage .number") == ["1", "2", "3"]
    assert visitor.texts(".written")[2] == "Cleo drinks tea."
    visitor.page.get_by_role("link", name=UNREADABLE).click()
    assert visitor.page.get_attribute(":focus", "aria-label") == "Mend the unread passage"


def test_one_solution_with_an_unread_clue_says_so(visitor):
    visitor.solve(puzzle(*CLUES, UNREADABLE))
    assert visitor.verdict == "One solution to the clues that were read"
    assert UNREADABLE in visitor.page.inner_text(".troubles")


def test_an_assumption_is_marked_in_place(visitor):
    visitor.solve(puzzle("Ada sits to the left of Ben.", *CLUES[2:]))
    assert visitor.passage("left of").locator(".note").inner_text().startswith('Assumed: "left of"')


def test_text_that_is_no_puzzle_gets_the_reason(visitor):
    visitor.solve("Thank you for the lovely evening.")
    assert visitor.verdict == "No puzzle was found"
    assert "List them" in visitor.page.inner_text(".troubles")
    assert visitor.page.is_hidden("#steps")


def test_a_timeout_offers_more_time(visitor):
    def hurry(route):
        route.continue_(post_data=json.dumps({"time_limit": 1e-9} | route.request.post_data_json))

    visitor.page.route("**/v1/solve", hurry)
    visitor.solve(puzzle())
    assert visitor.verdict == "The time ran out"
    visitor.press("Try again for up to 30 seconds")
    assert visitor.verdict == "One solution"


def test_a_failed_request_names_its_cause_and_loses_nothing(visitor):
    alert = visitor.page.get_by_role("alert")
    visitor.solve(" \n")
    assert "empty" in alert.inner_text()
    too_many = (
        f"Name: {', '.join(f'A{n}' for n in range(40))}\nSeat: {', '.join(map(str, range(40)))}\nA1 is in seat 3."
    )
    visitor.solve(too_many)
    assert alert.inner_text() == "Too large: 40 values, and the limit is 30. Try a smaller puzzle."
    assert visitor.box == too_many
    visitor.page.route("**/v1/solve", lambda route: route.abort(), times=1)
    visitor.solve(puzzle())
    assert "did not answer" in alert.inner_text()
    visitor.page.route("**/v1/solve", lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>"), times=1)
    visitor.press("Solve")
    assert "502" in alert.inner_text()
    visitor.press("Solve")
    assert visitor.verdict == "One solution" and alert.count() == 0


def test_pasted_markup_stays_text(visitor):
    story = '<img src="x" onerror="document.title = 1"> <script>document.title = 1</script>'
    visitor.solve(puzzle(*CLUES, "Ben is <u>grumpier</u> than Cleo.", story=story))
    assert visitor.page.locator("main :is(img, script, u)").count() == 0
    assert "<script>" in visitor.page.inner_text("#reading")
    assert "<u>grumpier</u>" in visitor.page.inner_text("#answer")


def test_the_page_follows_the_colour_scheme(visitor):
    def brightness(scheme, part):
        visitor.page.emulate_media(color_scheme=scheme)
        colour = visitor.page.evaluate("part => getComputedStyle(document.body)[part]", part)
        return sum(map(int, colour.removeprefix("rgb(").removesuffix(")").split(",")))

    assert brightness("light", "backgroundColor") > 600 > 200 > brightness("light", "color")
    assert brightness("dark", "color") > 600 > 200 > brightness("dark", "backgroundColor")


def test_the_headline_says_when_something_was_assumed(visitor):
    visitor.solve(puzzle())
    assert visitor.verdict == "One solution"
    visitor.press("Zebra")
    assert visitor.verdict == "One solution, with assumptions"


def test_a_passage_that_is_passed_over_says_why(visitor):
    def with_reason(route):
        result = route.fetch().json()
        result["ignored"][0]["reason"] = "It only sets the scene."
        route.fulfill(json=result)

    visitor.page.route("**/v1/solve", with_reason)
    visitor.solve(puzzle())
    assert visitor.texts("#reading .note") == ["Passed over: “Three friends sit in a row.” It only sets the scene."]


@pytest.mark.parametrize(
    ("form", "labels"),
    [
        ("{}. ", "1 2 3 4"),
        ("#{} ", "6 7 8 9"),
        ("{} - ", "6 7 8 9"),
        ("{}. ", "i ii iii iv"),
        ("Clue {}: ", "1 2 3 4"),
        ("{}\t", "1 2 3 4"),
    ],
)
def test_clues_go_by_the_texts_own_numbers(visitor, form, labels):
    lists = "Name: Ann, Ben, Cal\nPet: cat, dog, fish\nDrink: milk, tea, water"
    clues = "Ann has the cat. She drinks tea.", "Ben has the dog.", "Ben drinks milk.", "Cal has the dog."
    labels = labels.split()
    visitor.solve("\n".join([lists, *(form.format(label) + clue for label, clue in zip(labels, clues, strict=True))]))
    assert visitor.texts(".troubles b") == [f"Clue {labels[1]} ", f"Clue {labels[3]} "]
    assert visitor.texts(".clash .note") == [f"Clashes with clue {labels[3]}.", f"Clashes with clue {labels[1]}."]
    assert visitor.texts(".passage .number") == [labels[0], *labels] and visitor.texts(".prose") == [lists]


def test_past_a_hundred_solutions_the_open_table_leaves_nothing_out(visitor):
    lists = "Name: Ada, Ben, Cleo, Dev, Elsa\nPet: cat, dog, fish, hen, newt\nDrink: cocoa, juice, milk, tea, water"
    visitor.solve(f"{lists}\n1. Ada does not have the cat.")
    assert visitor.table()[:2] == [["Ada", "dog, fish, hen or newt", "any"], ["Ben", "any", "any"]]
