"""No work is lost."""

import pytest

from tests.service.page.visitor import CLUES, UNREADABLE, puzzle

DRAFT = puzzle(*CLUES, UNREADABLE)


def reload(visitor):
    visitor.page.reload()


def visit_the_reference(visitor):
    visitor.page.get_by_role("link", name="API").click()
    visitor.page.get_by_text("Back to the puzzle page").wait_for()
    visitor.page.go_back()


def follow_the_link_back(visitor):
    visitor.page.goto("/docs/")
    visitor.page.get_by_text("Back to the puzzle page").click()


def try_examples(visitor):
    visitor.press("Liars")
    visitor.press("Walk")
    visitor.page.reload()
    visitor.press("Back to my text")


@pytest.mark.parametrize("detour", [reload, visit_the_reference, follow_the_link_back, try_examples])
def test_text_mends_undo_and_the_hint_reached_survive(visitor, detour):
    visitor.page.get_by_label("Hints only").check()
    visitor.solve(DRAFT)
    visitor.mend("grumpier", "Switch off")
    visitor.press("Next hint →")
    visitor.press("Next hint →")
    detour(visitor)
    visitor.passage("grumpier").wait_for()
    assert (visitor.box, visitor.verdict, visitor.texts(".count")) == (DRAFT, "One solution", ["Hint 2"])
    assert visitor.page.get_by_label("Hints only").is_checked() and visitor.texts(".solution") == []
    visitor.press("Undo")
    assert visitor.texts(".off") == []


def test_text_that_was_never_solved_survives_a_reload(visitor):
    visitor.page.get_by_label("Your puzzle").fill("Half a puzzle")
    visitor.page.reload()
    assert visitor.box == "Half a puzzle"


def test_after_an_edit_mends_stay_with_the_clues_that_are_unchanged(visitor):
    visitor.solve(DRAFT)
    visitor.mend("grumpier", "Switch off")
    visitor.mend("Ben does not", "Switch off")
    visitor.press("Next →")
    visitor.solve(puzzle(UNREADABLE, *CLUES[:3], "Ben does not drink tea.", story="Three cousins sit in a row."))
    assert visitor.texts(".off .written") == [UNREADABLE] and visitor.texts(".count")[0].startswith("Step 1 ")
    visitor.press("Undo")
    assert (visitor.box, len(visitor.texts(".off"))) == (DRAFT, 2)


def test_an_edited_example_and_ones_own_text_are_both_kept(visitor):
    visitor.solve(DRAFT)
    visitor.press("Liars")
    edited = visitor.box + " Good luck!"
    visitor.page.get_by_label("Your puzzle").fill(edited)
    visitor.press("Walk")
    for expected in edited, DRAFT, edited:
        visitor.press("Back to my text")
        assert visitor.box == expected


def test_what_is_typed_in_other_editors_survives_a_mend_and_escape(visitor):
    visitor.solve(puzzle())
    visitor.press("Move or add a value")
    visitor.page.get_by_label("Add a value to Drink").fill("milk")
    visitor.page.keyboard.press("Escape")
    visitor.press("Mend clue 1")
    visitor.page.get_by_label("Reword it").fill("Ada is not")
    visitor.mend("Cleo drinks", "Solve again", "The tea drinker is Cleo.")
    assert visitor.page.get_by_label("Reword it").input_value() == "Ada is not"
    visitor.press("Move or add a value")
    assert visitor.page.get_by_label("Add a value to Drink").input_value() == "milk"
