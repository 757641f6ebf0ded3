"""Changing a puzzle and solving it again."""

from tests.service.page.visitor import CLUES, UNREADABLE, puzzle


def test_rewording_changes_just_that_clue_and_can_be_undone(visitor):
    story = "🦓🦓 Three friends sit in a row."
    broken = puzzle(CLUES[0], UNREADABLE, *CLUES[2:], story=story)
    visitor.solve(broken)
    visitor.mend("grumpier", "Solve again", CLUES[1])
    assert (visitor.verdict, visitor.box) == ("One solution", puzzle(story=story))
    visitor.press("Undo")
    assert (visitor.verdict, visitor.box) == ("Not solved yet", broken)


def test_a_clue_switches_off_and_on(visitor):
    visitor.solve(puzzle())
    visitor.mend("Ben does not", "Switch off")
    assert visitor.verdict == "2 solutions"
    assert "1 clue switched off" in visitor.page.inner_text("#answer")
    visitor.press("Switch on clue 4")
    assert visitor.verdict == "One solution"


def test_a_clue_stays_off_when_a_rewording_moves_it_and_changes_its_index(visitor):
    visitor.solve(puzzle(CLUES[0], UNREADABLE, *CLUES[2:]))
    visitor.mend("Ben does not", "Switch off")
    visitor.mend("grumpier", "Solve again", CLUES[1])
    assert visitor.texts(".off .written") == [CLUES[3]]
    assert visitor.verdict == "2 solutions"


def test_an_unread_sentence_can_be_switched_off(visitor):
    visitor.solve(puzzle(*CLUES, UNREADABLE))
    visitor.mend("grumpier", "Switch off")
    assert visitor.verdict == "One solution"


def test_an_unread_part_is_told_under_its_clue_and_can_be_switched_off(visitor):
    both = "Cleo drinks tea; Ben is grumpier than Cleo."
    visitor.solve(puzzle(*CLUES[:2], both, CLUES[3]))
    assert visitor.texts(".doubted .written") == [both] and len(visitor.texts(".written")) == 4
    visitor.press("Switch this part off")
    assert visitor.verdict == "One solution"


def test_another_reading_can_be_taken_and_given_up(visitor):
    visitor.solve(puzzle("Ada sits to the left of Ben.", *CLUES[2:]))
    before = visitor.verdict
    visitor.mend("left of", "Take this reading")
    assert {before, visitor.verdict} == {"2 solutions", "3 solutions"}
    assert "You chose this reading." in visitor.passage("left of").inner_text()
    visitor.mend("left of", "Let cluework choose the reading")
    assert visitor.verdict == before


def test_values_move_between_categories(visitor):
    visitor.solve(puzzle().replace("Ben, Cleo", "Ben, tea").replace("juice, tea", "juice, Cleo"))
    visitor.press("Move or add a value")
    for value, category in (("tea", "Drink"), ("Cleo", "Name")):
        visitor.press(value)
        visitor.press(f"Move {value} here", visitor.page.get_by_role("group", name=category, exact=True))
    visitor.press("Solve with these")
    assert {"Ada, Ben, Cleo", "cocoa, juice, tea"} <= set(visitor.texts(".categories dd"))
    assert visitor.texts(".answers dd") == ["Ada"]


def test_a_category_and_its_values_can_be_added(visitor):
    visitor.solve(puzzle())
    visitor.press("Move or add a value")
    visitor.page.get_by_label("Add a category").fill("Pet")
    visitor.page.keyboard.press("Enter")
    visitor.page.keyboard.type("cat, dog\nnewt")
    visitor.press("Solve with these")
    assert "cat, dog, newt" in visitor.texts(".categories dd")
    assert visitor.verdict == "6 solutions"


def test_a_refused_mend_keeps_the_editor_and_the_result(visitor):
    visitor.solve(puzzle())
    visitor.press("Move or add a value")
    visitor.page.get_by_label("Add a value to Drink").fill("TEA")
    visitor.press("Solve with these")
    assert "twice" in visitor.page.locator(".editor").get_by_role("alert").inner_text()
    assert "TEA" in visitor.texts(".chip") and visitor.verdict == "One solution"


def test_typing_in_the_box_marks_the_result_as_old_and_stops_mends(visitor):
    visitor.solve(puzzle())
    visitor.mend("Ben does not", "Switch off")
    visitor.page.get_by_label("Your puzzle").fill(puzzle(story="Three cousins sit in a row."))
    assert visitor.page.is_visible(".stale-note") and visitor.page.is_hidden("#undo")
    assert visitor.page.get_by_label("Mend clue 1").is_disabled()
    visitor.press("Solve")
    assert visitor.verdict == "2 solutions" and visitor.page.is_hidden(".stale-note")


def test_solving_and_mending_need_only_the_keyboard(visitor):
    keys = visitor.page.keyboard

    def tab_to(name):
        for _ in range(40):
            keys.press("Tab")
            if visitor.page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent") == name:
                return
        raise AssertionError(f"Tab never reaches {name}")

    for name in ("Logic grid", "Next →", "Mend clue 1", "Switch off"):
        tab_to(name)
        keys.press("Enter")
        visitor.wait()
    assert visitor.verdict == "20 solutions"
    assert visitor.page.get_attribute(":focus", "aria-label") == "Switch on clue 1"


def test_the_category_editor_splits_numbers_renames_and_says_when_lists_are_uneven(visitor):
    visitor.solve(puzzle())
    visitor.press("Move or add a value")
    visitor.page.get_by_label("Rename Drink").fill("Beverage")
    visitor.page.get_by_label("Add a category").fill("Age")
    visitor.page.keyboard.press("Enter")
    visitor.page.keyboard.type("7,8\n")
    assert "uneven" in visitor.page.inner_text(".categories .editor")
    visitor.page.keyboard.type("1,000")
    visitor.press("Solve with these")
    assert "7, 8, 1,000" in visitor.texts(".categories dd") and "Beverage" in visitor.texts(".categories dt")
    assert "uneven" not in visitor.page.inner_text(".categories")
