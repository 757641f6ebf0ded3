"""A learner's own marks; a setter's trimming, generating and printing."""

import re

from tests.service.page.visitor import CLUES, puzzle


def press_cell(visitor, title, times):
    for _ in range(times):
        visitor.page.locator(f'.logic-grid button[title="{title}"]').click()


def test_marks_are_checked_and_kept(visitor):
    visitor.solve(puzzle())
    visitor.press("Mark it myself")
    press_cell(visitor, "2 and Ada", 2)
    visitor.press("Check")
    assert visitor.texts(".caption .note") == ["Right so far."]
    press_cell(visitor, "3 and tea", 1)
    visitor.press("Check")
    assert visitor.page.get_attribute(".logic-grid .wrong", "title") == "3 and tea"
    assert "1 mark cannot be right" in visitor.page.inner_text(".caption") and visitor.texts(".cited")
    visitor.page.reload()
    visitor.page.wait_for_selector(".logic-grid")
    assert sorted(visitor.texts(".logic-grid :is(.yes, .no)")) == ["×", "✓"]


def test_hints_from_ones_own_marks_lead_to_the_solution(visitor):
    visitor.solve(puzzle())
    visitor.press("Mark it myself")
    press_cell(visitor, "2 and Ada", 2)
    hints = []
    for _ in range(20):
        visitor.press("Hint from here")
        if not (line := visitor.texts(".caption .line")):
            break
        hints += line
        visitor.press("Mark it")
    assert visitor.texts(".caption .note") == ["Solved. Every clue holds."]
    assert hints and not any("By clue 1" in hint for hint in hints)


def test_the_grid_is_marked_from_the_keyboard(visitor):
    visitor.solve(puzzle())
    visitor.press("Mark it myself")
    visitor.page.locator('.logic-grid [tabindex="0"]').focus()
    for key in "ArrowRight", "ArrowDown", "Space":
        visitor.page.keyboard.press(key)
    assert visitor.page.get_attribute(".logic-grid .no", "title") == "2 and Ben"


def test_a_draft_is_trimmed_and_that_can_be_undone(visitor):
    draft = puzzle(*CLUES, "Cleo is in seat 3.")
    visitor.solve(draft)
    visitor.press("Trim the spare clues")
    assert (visitor.box, visitor.verdict) == (puzzle(), "One solution")
    visitor.press("Undo")
    assert visitor.box == draft


def test_a_generated_puzzle_prints_with_an_empty_grid_and_its_solution_overleaf(visitor):
    page = visitor.page
    page.get_by_text("Make a new puzzle").click()
    page.get_by_label("Lists of equal length").fill("Seat: 1,2,3\nName: Ada, Ben")
    visitor.press("Generate")
    assert page.get_by_role("alert").inner_text().startswith("Give two or more")
    page.get_by_label("Lists of equal length").fill("Seat: 1,2,3\nName: Ada, Ben, Cleo\nPet: cat, dog, fish")
    page.get_by_label("Difficulty").select_option("easy")
    visitor.press("Generate")
    assert visitor.verdict == "One solution" and "Difficulty: easy." in page.inner_text("#answer")
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 2
    assert visitor.texts("#printout .puzzle") == [visitor.box]
    assert visitor.texts("#printout .logic-grid tbody td") == [""] * 27
    assert visitor.texts("#printout .key td") == [cell for row in visitor.table() for cell in row]
