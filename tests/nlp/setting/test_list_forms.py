"""Lists as people set them out when they keep to no form."""

import pytest

import cluework
from tests.nlp.support import sets_of, value_sets

CLUES = "\n1. Amy had the taco.\n2. Brad did not have the pizza.\n3. Carol had tea and Amy had milk."
LUNCH = sets_of("Amy, Brad, Carol", "pizza, taco, salad", "tea, milk, water")
VISITS = "\n1. Hal came the day before Ivy.\n2. Jon came on Wednesday.\n3. Kim came the day before Lou."
WEEK = frozenset(["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"])


@pytest.mark.parametrize(
    "lists",
    [
        "NAMES; Amy, Brad, Carol\nFOOD; pizza, taco, salad\nDRINKS; tea, milk, water",
        "Names...Amy, Brad, Carol\nFood...pizza, taco, salad\nDrinks...tea, milk, water",
        "FIRST NAMES Amy, Brad, Carol\nFOOD pizza, taco, salad\nDRINKS tea, milk, water",
        "Amy, Brad, Carol (names)\npizza, taco, salad (food)\ntea, milk, water (drinks)",
        "Names (Amy, Brad, Carol)\nFood (pizza, taco, salad)\nDrinks (tea, milk, water)",
        "First Names: Amy, Brad, Carol Food: pizza, taco, salad  Cold drinks: tea, milk, water",
        "Names: Amy, Carol (girls) Brad (boys)\nFood: pizza, taco, salad\nDrinks: tea, milk, water",
        "Names: Amy, Brad Carol\nFood: pizza, taco, salad\nDrinks: tea, milk, water",
    ],
)
def test_lists_with_loose_labels_and_commas(lists):
    assert value_sets(lists + CLUES) == LUNCH


def test_a_full_name_is_no_lost_comma():
    text = "Names: Amy, Brad Carol\nFood: pizza, taco, salad\n1. Amy had the taco.\n2. Brad Carol had the pizza."
    assert frozenset(["Amy", "Brad Carol"]) in value_sets(text)


@pytest.mark.parametrize("rest", ["\nPets: cat, dog, newt, owl", "\nThere are four friends."])
def test_lists_of_women_and_of_men_make_one(rest):
    text = f"Female names: Amy, Carol\nMale names: Brad, Doug{rest}\n1. Amy has the cat.\n2. Brad has the dog."
    assert frozenset(["Amy", "Carol", "Brad", "Doug"]) in value_sets(text + "\n3. Doug has the owl.")


@pytest.mark.parametrize("when", ["one each weekday", "on different days of the work week", "none on the weekend"])
def test_the_working_week(when):
    assert WEEK in value_sets(f"Hal, Ivy, Jon, Kim and Lou came to mend the house, {when}." + VISITS)


def test_a_habit_of_weekdays_is_no_category():
    text = "Hal, Ivy and Jon queue for the bus each weekday. Hal is ahead of Ivy. Jon is last."
    assert cluework.solve(text).status == "unique"


@pytest.mark.parametrize(
    ("told", "values"),
    [
        ("They paid from $10 to $30 in $10 increments.", "$10, $20, $30"),
        ("They paid from $10 to $20 in steps of $5.", "$10, $15, $20"),
        ("The three customers came an hour apart, the first at 8:00.", "8:00, 9:00, 10:00"),
        ("They came on the hour, from 8 a.m. until 10 a.m.", "8:00 am, 9:00 am, 10:00 am"),
    ],
)
def test_ranges_with_a_step(told, values):
    text = f"Amy, Brad and Carol went to the salon. {told}\n1. Amy was not last.\n2. Brad paid more than Carol."
    assert sets_of(values) <= value_sets(text)


def test_thanks_list_no_category():
    text = "Names: Amy, Brad, Carol\nFood: pizza, taco, salad\nDrinks: tea, milk, water" + CLUES
    assert cluework.solve(text + "\n\nThanks to Wanda, Oscar and Felix for testing this one!").status == "unique"


def test_a_difference_is_no_value():
    text = (
        "Three children are of different ages.\n1. Ava is two years younger than Ben.\n2. Cody is 8.\n"
        "3. The 9-year-old is not Ava.\n4. One child is 7."
    )
    assert frozenset(["7", "8", "9"]) in value_sets(text)


@pytest.mark.parametrize(
    "aside",
    ["Stores visited: Sears, Target", "You will need: paper, pencil, patience", "Headings: first name, food, drink"],
)
def test_a_labelled_aside_is_no_category(aside):
    text = f"{aside}\nNames: Amy, Brad, Carol\nFood: pizza, taco, salad\nDrinks: tea, milk, water" + CLUES
    assert cluework.solve(text).status == "unique"


def test_a_clue_in_the_brackets_of_the_story_is_not_lost():
    text = "Each has a different meal (Brad has the salad).\nNames: Amy, Brad, Carol\nFood: pizza, taco, salad"
    assert cluework.solve(text + "\n1. Amy had the taco.").status != "multiple"


@pytest.mark.parametrize(
    "story",
    ["Eve stands at the back of a line of four.", "Eve is waiting behind three other people.", "Eve is at the back."],
)
def test_someone_whom_only_the_story_places_is_in_the_line(story):
    result = cluework.solve(f"{story}\n1. Abe is ahead of Bea.\n2. Cal is right behind Bea.\n3. Cal is behind Abe.")
    assert result.status not in ("unique", "multiple") or result.solutions[0][3]["name"] == "Eve"


def test_a_range_of_places_is_not_the_range_of_days_beside_it():
    text = "Al, Bo and Cy each ran on a different day, Monday to Wednesday, and finished from 1st to 3rd. Al was 2nd."
    assert sets_of("Monday, Tuesday, Wednesday", "1st, 2nd, 3rd") <= value_sets(text)


def test_a_remark_on_a_number_leaves_the_list_in_order():
    text = "Names: Al, Bo, Cy\nScores: 10 (lowest), 20, 30 (highest)\nAl scored more than Bo. Cy scored least."
    assert cluework.solve(text).status == "unique"


def test_a_list_that_could_not_be_read_is_not_passed_over():
    lists = "Names: Al, Bo, Cy\nAges: 7, 8, 9\nFlowers: rose, lily, lily, iris\n"
    clues = "1. Al, who is 7, grew the rose.\n2. Bo is 8 and grew the iris."
    assert cluework.solve(lists + clues).status == "partial"


def test_the_last_of_some_ages_is_a_number_like_the_rest():
    text = "Al, Bo and Cy are friends. They are 20, 30 and 40 years old. Al is younger than Cy. Cy is younger than Bo."
    assert {"name": "Bo", "age": "40"} in cluework.solve(text).solutions[0]


def test_a_value_that_only_a_clue_in_the_story_names():
    story = "Four guests came to tea. The Dane drinks cocoa.\n"
    clues = "1. The Swede drinks milk.\n2. The Greek drinks cider.\n3. The Pole drinks water."
    assert frozenset(["Dane", "Swede", "Greek", "Pole"]) in value_sets(story + clues)
