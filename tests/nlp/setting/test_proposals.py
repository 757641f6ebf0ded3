"""The settings that are proposed for a text, and which of them wins."""

import pytest

import cluework
from cluework.nlp import pipeline
from tests.nlp.support import sets_of, value_sets

FRIENDS = "Ada, Bo, Cy and Dev are friends. "


def solved(text):
    result = cluework.solve(text)
    assert (result.status, result.unread) == ("unique", [])
    return [set(row.values()) for row in result.solutions[0]]


def test_clean_lists_cost_one_setting():
    assert len(list(pipeline.read("Names: Ada, Bo\nPets: cat, dog\n1. Ada has the cat."))) == 1


def test_rivals_differ_and_say_what_speaks_against_them():
    text = "Ada has the cat. Bo drinks tea. Cy has the dog. Ada drinks milk. Who has the newt?"
    proposals = list(pipeline.read(text))
    assert len({proposal.read().grid for proposal in proposals}) > 1
    assert all(proposal.features and proposal.cost >= proposals[0].cost for proposal in proposals[1:])


@pytest.mark.parametrize(
    "listing",
    [
        "One has a cat. Another has a dog. A third has a fish. The last has a newt.",
        "The pets are cat; dog; fish; newt.",
        "Pets are cat / dog / fish / newt.",
        "They will feed a cat, walk a dog, catch a fish, and find a newt.",
        'The pets include "cat", "dog", "fish", and "newt".',
    ],
)
def test_values_however_they_are_parted(listing):
    clues = "\n1. Ada has the cat.\n2. Bo has the dog.\n3. Cy does not have the fish."
    assert {"Cy", "newt"} in solved(FRIENDS + listing + clues)


@pytest.mark.parametrize(
    ("story", "values"),
    [
        ("They hid in the attic, under the bed, in the shed and on the roof.", "attic, bed, shed, roof"),
        ("They had Tom Yum, spring rolls, Laksa, and rice.", "Tom Yum, spring rolls, Laksa, rice"),
        ("They hold four cards, jack through ace.", "jack, queen, king, ace"),
        ("They have lockers A to D.", "A, B, C, D"),
    ],
)
def test_series_and_ranges(story, values):
    first, second, *_ = values.split(", ")
    assert sets_of(values) <= value_sets(f"{FRIENDS}{story}\n1. Ada has the {first}.\n2. Bo has the {second}.")


@pytest.mark.parametrize(
    "story",
    [
        "Quadruplets Edda, Finn, Gil and Hana took turns on a swing.",
        "Triplets Edda, Finn and Gil and their cousin Hana took turns on a swing.",
        "Yesterday, Coach Bell timed four runners, and then lost his notes.",
    ],
)
def test_who_is_in_a_row(story):
    rows = solved(f"{story}\n1. Finn went before Hana, but after Gil.\n2. Edda went first.\nWho went last?")
    assert rows == [{"1", "Edda"}, {"2", "Gil"}, {"3", "Finn"}, {"4", "Hana"}]


def test_nobody_is_dropped_to_make_the_lists_even():
    text = (
        "Ada, Bo, Cy and Dev each own a different pet.\nPets: cat, dog, fish\n1. Bo owns the dog.\n2. Cy has no fish."
    )
    assert cluework.solve(text).status in ("partial", "multiple")


def test_one_word_in_two_categories():
    rows = solved(
        "Ada, Bo and Cy met. The eye colors are blue, brown and green. The hair colors are red, brown and green.\n"
        "1. Ada has brown eyes and red hair.\n2. Bo has green hair.\n3. Cy's eyes are not blue."
    )
    assert {"Cy", "green", "brown"} in rows


def test_namesakes():
    rows = solved(
        "Mr. Cook, Mr. Potter and Mr. Mason are a cook, a potter and a mason. "
        "No man has the job that matches his name. Mr. Cook is not the mason."
    )
    assert {"Mr. Mason", "cook"} in rows


def test_two_orders_at_once():
    result = cluework.solve(
        "Ada, Bo and Cy sat tests in maths and in French.\n1. Ada came first in maths.\n2. Bo beat Cy in maths.\n"
        "3. Cy came first in French.\n4. Ada was last in French."
    )
    assert result.status == "unique"
    assert {"name": "Cy", "maths": "third", "French": "first"} in result.solutions[0]


@pytest.mark.parametrize(
    ("text", "row"),
    [
        (
            "Ada, Bo and Cy are suspects. They wear a cap, a beret and a fez.\n1. The culprit wears the fez.\n"
            "2. Ada wears the cap.\n3. Bo does not wear the fez.\nWho is the culprit?",
            {"Cy", "fez", "culprit"},
        ),
        (
            "Three boxes, red, blue and green, stand in a row. One of them holds a prize.\n1. The red box is first.\n"
            "2. The prize is right of the blue box.\nWhich box holds the prize?",
            {"3", "green", "prize"},
        ),
    ],
)
def test_a_marked_row(text, row):
    assert row in solved(text)


def test_a_noun_that_every_row_has_marks_none():
    text = "Names: Ada, Bo\nPets: cat, dog\nThey won prizes.\n1. Ada has the cat and the prize.\nWho won the prize?"
    assert len(cluework.parse(text).categories) == 2


@pytest.mark.parametrize(
    ("values", "wording", "value"),
    [
        ("Twins: Benjamin, Elizabeth", "Ben", "Benjamin"),
        ("Twins: Benjamin, Elizabeth", "Liz", "Elizabeth"),
        ("Grades: 3rd, 4th", "The fourth grader", "4th"),
        ("Hours: 2, 3", "Whoever came at 3 o'clock", "3"),
    ],
)
def test_other_ways_to_name_a_value(values, wording, value):
    assert {value, "cat"} in solved(f"{values}\nPets: cat, dog\n1. {wording} has the cat.")


def test_a_nickname_for_two_names_is_neither():
    assert cluework.solve("Names: Samuel, Samantha\nPets: cat, dog\n1. Sam has the cat.").status == "partial"


def test_a_list_keeps_its_heading():
    text = "Names: Ada, Bo, Cy\nEveryone rides a different motorbike: Norton, Vincent, Douglas.\nAda rides the Norton."
    assert [category.name for category in cluework.parse(text).categories] == ["Names", "motorbike"]


def test_a_lone_noun_that_the_clues_repeat_marks_a_row():
    text = """Four chests stand in a row. Chests: oak, iron, tin, jade
1. The oak chest is at the far left.
2. The map is directly right of the iron chest.
3. The map is not in the tin chest.
4. The tin chest is at the far right.
"""
    result = cluework.solve(text)
    assert result.status == "unique"
    assert [set(row.values()) for row in result.solutions[0]][2] == {"3", "jade", "map"}


def test_a_list_that_no_clue_speaks_of_is_only_story():
    rows = solved(
        "Ada, Bo and Cy went to the zoo, where they saw lions, tigers and bears. "
        "Then each had an ice, either mint, cherry or lemon.\n1. Ada had mint.\n2. Bo did not have lemon."
    )
    assert {"Cy", "lemon"} in rows


def test_a_list_that_is_shared_out_stays_though_no_clue_speaks_of_it():
    result = cluework.solve(
        "Ada, Bo and Cy each saw a different animal: a lion, a tiger or a bear. "
        "Their flavours were mint, cherry and lemon.\n1. Ada had mint.\n2. Bo did not have lemon."
    )
    assert (result.status, result.count) == ("multiple", 6)


def test_two_orders_whose_names_are_phrases():
    result = cluework.solve(
        "Ada, Bea and Cy took part in the long jump and the sprint.\n1. Ada was first in the long jump.\n"
        "2. Bea was last in the sprint.\n3. Cy finished ahead of Ada in the sprint.\n4. Bea beat Cy in the long jump."
    )
    assert {"name": "Cy", "long jump": "third", "sprint": "first"} in result.solutions[0]


def test_the_narrator_is_a_row_where_the_count_takes_them_in():
    result = cluework.solve(
        "My three brothers and I have different pets. Tom has the cat. I don't have the dog or the newt. "
        "Sam has the newt. Ben doesn't have the fish. What is my pet?"
    )
    assert (result.status, result.answers[0].answer) == ("unique", "fish")


def test_parents_and_children_who_sit_in_one_row_are_one_category():
    rows = solved(
        "Mr. and Mrs. Hale and their three children sit in a row. Mr. Hale is on the far left. "
        "Mrs. Hale is on the far right. Tom is next to Mr. Hale. Amy is left of Beth."
    )
    assert {"4", "Beth"} in rows


def test_a_list_in_that_order_is_never_taken_for_one_in_any_order():
    result = cluework.solve("Ada, Bo and Cy ran. They own a cat, a dog and a newt, in that order. Ada has no newt.")
    assert result.status != "multiple"


def test_a_thing_that_only_one_has_marks_a_row():
    rows = solved(
        "Al, Bo, Cy and Di walk in single file. Only Cy has a torch. The one with the torch is first. "
        "Al is last. Bo is ahead of Di."
    )
    assert {"1", "Cy", "torch"} in rows


def test_people_who_only_look_on_are_no_category():
    result = cluework.solve("Ann, Ben and Cy watched Di, Ed and Flo race. Di beat Ed. Flo beat Di. Who won?")
    assert (result.status, result.answers[0].answer) == ("unique", "Flo")
