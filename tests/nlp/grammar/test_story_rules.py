import pytest

import cluework

LISTS = (
    "Ada, Bruno and Cleo keep a cat, a dog and a newt{}\n1. Ada does not keep the dog.\n2. Cleo does not keep the newt."
)


@pytest.mark.parametrize(
    "story",
    [
        ", and all the girls are older than the boy.",
        ". Nobody keeps his own favourite.",
        ". Every pet rhymes with its owner.",
    ],
)
def test_story_that_may_hold_a_rule_stands_against_several_solutions(story):
    result = cluework.solve(LISTS.format(story))
    assert result.status == "partial"
    assert any(story[2:] in one.text for one in result.unread)


@pytest.mark.parametrize(
    "story", [".", ", not necessarily in that order.", ". No two keep the same pet.", ". Each has a different pet."]
)
def test_what_every_grid_takes_for_granted_does_not(story):
    assert cluework.solve(LISTS.format(story)).status == "multiple"


def test_a_rule_of_spelling_is_read_beside_its_list():
    text = "Cleo, Dev and Nina keep a cat, a dog and a newt, and nobody's pet has the same initial as their name. "
    assert cluework.solve(text + "Cleo does not keep the dog. Who keeps the cat?").answers[0].answer == "Dev"


@pytest.mark.parametrize(
    "change",
    ["Ada was then sent off, and everyone else moved up a place.", "Today Ada is in Bruno's place and Cleo in Ada's."],
)
def test_a_later_change_stands_against_one_solution(change):
    race = "Ada, Bruno and Cleo ran a race.\nAda finished before Bruno.\nBruno finished before Cleo.\n"
    assert cluework.solve(race).status == "unique"
    assert cluework.solve(race + change).status == "partial"


def test_a_story_stands_against_several_solutions():
    story = ". It rained hard on the day of the show. The judge was in a foul mood."
    assert cluework.solve(LISTS.format(story)).status == "partial"


def test_a_small_puzzle_in_prose_needs_every_clue_that_relates_values():
    text = "Gray, Hale and Judd own a baler, a plough and a tractor. Gray has the baler. Judd has the tractor. "
    assert cluework.solve(text).status == "unique"
    assert cluework.solve(text + "Hale is using Gray's machine.").status == "partial"


def test_a_grid_with_fewer_rows_than_the_text_counts_is_no_solution():
    text = "Ian, Jess and Karl have a blue, a green and a brown tent. Jess has the blue tent. Karl's tent isn't green. "
    assert cluework.solve(text + "Match all three campers to their tents.").status == "unique"
    assert cluework.solve(text + "Match all four campers to their tents.").status == "partial"


@pytest.mark.parametrize(
    ("assurance", "status"),
    [("None of the notes lie.", "unique"), ("Every note is true.", "unique"), ("Not every clue is true.", "unread")],
)
def test_an_assurance_that_the_clues_hold_says_nothing_new(assurance, status):
    text = "Ada, Bo and Cy keep a cat, a dog and a newt. Ada keeps the cat. Bo does not keep the dog. "
    assert cluework.solve(text + assurance).status == status


def test_story_may_name_the_value_that_a_category_lacks():
    text = "Ada, Bo, Cy and Di each have a different pet. Ada has the cat. Bo has the dog. Cy has the rabbit{}."
    assert cluework.solve(text.format("")).status == "unique"
    assert cluework.solve(text.format(", and spends a fortune at the market")).status == "partial"


def test_labels_that_are_all_wrong_are_no_clues():
    text = "Three jars, red, blue and green, hold tea, rice and salt. The red jar has tea. The blue jar has rice. "
    assert cluework.solve(text).status == "unique"
    assert cluework.solve(text + "All the labels are wrong.").status == "unread"
