"""Every passage has its role on evidence, and a text is a puzzle only on evidence."""

import pytest

import cluework
from cluework.nlp.text.damage import IS_DAMAGED

LISTS = "Names: Ada, Bo, Cy\nPets: cat, dog, fish\n"


@pytest.mark.parametrize(
    "lead_in", ["The rules are as follows:", "These conditions apply:", "We know this much:", "Note the following:"]
)
def test_a_lead_in_does_not_join_the_clue_after_it(lead_in):
    result = cluework.solve(f"{LISTS}{lead_in} Ada owns the cat. Bo owns the dog.")
    assert [clue.text for clue in result.clues] == ["Ada owns the cat.", "Bo owns the dog."]


@pytest.mark.parametrize("passage", ["Ada and Bo then swapped.", "Ada is fond of things that swim."])
def test_a_passage_that_names_a_value_is_not_passed_over(passage):
    result = cluework.solve(
        f"{LISTS}1. Ada does not own the cat.\n2. Bo does not own the dog.\n3. Bo has no dog.\n\n{passage}"
    )
    assert (result.status, [unread.text for unread in result.unread]) == ("partial", [passage])


@pytest.mark.parametrize(
    "text",
    [
        "Hi Lena,\n\nOmar is away on Monday. Pia is away on Tuesday. Rolf is away on Friday.\n\nBest",
        "Dear all, Omar will bring the salad. Pia will bring the bread.",
        "Bern is the capital of Switzerland. Riga is the capital of Latvia.",
        "A brown owl flies over a barn and lands on a white goat. Why does the goat sneeze?",
        "Heat the butter in a pan. Add the onions and the garlic. Pour in the milk. Serve with rice.",
    ],
)
def test_plain_prose_is_no_puzzle(text):
    assert cluework.solve(text).status == "unread"


def test_a_question_may_say_that_clues_are_false():
    result = cluework.solve(
        f"{LISTS}If only one hint is correct, who owns what?\n1. Ada owns the cat.\n2. Bo owns the dog."
    )
    assert (result.status, result.count) == ("multiple", 2)


def test_a_question_among_the_clues_is_not_passed_over():
    assert cluework.solve(f"{LISTS}1. Ada owns the cat? No.\n2. Bo owns the dog.").status == "partial"


def test_a_list_in_a_stated_order_is_a_clue():
    result = cluework.solve(f"{LISTS}Seats: 1, 2, 3\n1. From right to left: Ada, Bo, Cy.\n2. Bo owns the dog.")
    assert [category.name for category in result.categories] == ["Seats", "Names", "Pets"]
    assert {row["Names"]: row["Seats"] for row in result.solutions[0]} == {"Ada": "3", "Bo": "2", "Cy": "1"}


@pytest.mark.parametrize("marks", ["R%d. %s", "| %d | %s |", "# constraint %d: %s", "<li>%.0s%s</li>", "~ %.0s%s"])
def test_a_label_is_no_value(marks):
    clues = [marks % pair for pair in enumerate(["Ada owns the cat.", "Bo does not own the dog."], 1)]
    result = cluework.solve("\n".join(["Ada, Bo and Cy each have a different pet.", *clues, "Who owns the fish?"]))
    assert (result.status, len(result.categories), result.answers[0].answer) == ("unique", 2, "Bo")


@pytest.mark.parametrize("denial", ["doesn\ufffdt", "doesn t", "does'nt", "does't", "doesn;t", "doesn\\'t", "dosen't"])
def test_a_damaged_denial_is_never_lost(denial):
    result = cluework.solve(f"{LISTS}1. Ada {denial} own the cat.\n2. Bo owns the dog.")
    assert result.status == "partial" or {"Names": "Ada", "Pets": "fish"} in result.solutions[0]


def test_damage_in_a_clue_is_not_passed_over():
    result = cluework.solve(f"{LISTS}1. Ada \ufffd\ufffd owns the cat.\n2. Bo owns the dog.")
    assert (result.status, result.unread[0].reason) == ("partial", IS_DAMAGED)


def test_lettered_clues_after_a_story_are_no_options():
    story = "It is your first day, and you are not ready. The boss is out until after lunch. "
    story += "There are three ropes (red, black and white) to pull.\n\n"
    clues = "a) The red rope is before the white rope.\nb) The black rope is after the white rope.\n"
    assert len(cluework.solve(f"{story}{clues}c) The red rope is first.\n\nWhat is the order?").clues) == 3


def test_a_clue_that_counts_people_does_not_set_the_scene():
    lists = "Times: 1 pm, 2 pm, 3 pm\nGroup sizes: 8, 9, 12\n"
    result = cluework.solve(f"{lists}1. The 2 pm tour doesn't have 9 people.\n2. The 1 pm tour doesn't have 8 people.")
    assert (result.status, len(result.clues)) == ("multiple", 2)
