"""One solution over some of the categories is not the puzzle's."""

import pytest

import cluework

LISTS = "Names: Ada, Bo, Cy\nPets: cat, dog, newt\n"
CLUES = "1. Ada owns the cat.\n2. Bo owns the dog.\n"
OF_INSTRUMENTS = "3. Ada cannot lift the tuba.\n4. Bo is hopeless at the oboe.\n5. Cy cannot tune the harp.\n"


@pytest.mark.parametrize(
    "text",
    [
        f"{LISTS}{CLUES}3. Ada has just had her birthday.\nCan you find each child's name, pet and age?",
        f"Each child has a different pet and a different hobby.\n{LISTS}{CLUES}3. Ada's hobby needs no ball.",
        LISTS + CLUES + OF_INSTRUMENTS,
    ],
)
def test_a_category_that_was_not_found_keeps_the_rest_from_being_unique(text):
    result = cluework.solve(text)
    assert result.status == "partial" and any("List the categories" in one.reason for one in result.unread)


@pytest.mark.parametrize("task", ["Can you find each child's name and pet?", "Use the clues, and find the pets."])
def test_a_task_that_asks_for_no_more_changes_nothing(task):
    assert cluework.solve(f"{LISTS}{CLUES}3. Cy cannot tune the harp.\n{task}").status == "unique"


def test_values_that_are_listed_twice_may_be_two_categories():
    story = "Ada, Beth and Cleo wore red, blue and green hats, and red, blue and green coats. "
    result = cluework.solve(story + "Beth wore green. Cleo's hat was not red. What colour was each hat?")
    assert result.status == "partial"


def test_an_unread_name_may_be_a_row_that_the_list_lacks():
    text = "ada, bruno and cleo and their cousin elsa ran a race. bruno ran before elsa, but after cleo. ada ran first."
    result = cluework.solve(text + " who ran last?")
    assert result.status == "partial" or result.answers[0].answer == "elsa"


@pytest.mark.parametrize(
    "text",
    [
        (
            "Ann, Ben and Cy each chose a drink from tea, coffee, juice or milk. Ann chose tea. Ben chose coffee."
            " What did Cy choose?"
        ),
        ("Names: Ann, Ben, Cy\nPets: cat, dog, newt, etc.\nAnn has the cat. Ben has the dog. Which pet does Cy have?"),
        ("Ann, Ben and Cy are of different ages. Ann is 7. Ben is 9. How old is Cy?"),
        (
            "Ann, Ben and Cy visit on different days of the week. Ann comes on Monday. Ben comes on Wednesday. "
            "When does Cy come?"
        ),
        (
            "Ann, Ben and Cy wore red, green and blue hats and scarves. Ann wore the red hat. Ben wore the green "
            "scarf. What colour was Cy's hat?"
        ),
    ],
)
def test_a_value_that_the_text_leaves_open_is_no_answer(text):
    assert all(one.answer == "Unknown" for one in cluework.solve(text).answers)


@pytest.mark.parametrize(
    ("opening", "status"),
    [
        ("Ada, Bruno and Cleo are standing in a long queue.", "partial"),
        ("Ada, Bruno and Cleo took the top three places out of ten.", "partial"),
        ("Ada, Bruno and Cleo are standing in a queue.", "unique"),
    ],
)
def test_a_few_in_a_crowd_are_not_the_whole_line(opening, status):
    assert cluework.solve(f"{opening} Ada is ahead of Bruno. Bruno is ahead of Cleo. Who is last?").status == status


def test_a_list_of_samples_is_left_open():
    text = "Ada, Bruno and Cleo each have pets such as a cat, a dog and a fish. Ada has the cat. Bruno has no dog."
    assert cluework.solve(text).status == "partial"
