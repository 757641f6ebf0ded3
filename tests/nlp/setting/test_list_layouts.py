import pytest

import cluework
from tests.nlp.support import sets_of, value_sets

CLUES = "1. Ada keeps the cat.\n2. Bruno does not keep the dog."
LISTS = "Names: Ada, Bruno, Cleo\nPets: cat, dog, ferret\n\n"
BOTH = sets_of("Ada, Bruno, Cleo", "cat, dog, ferret")


@pytest.mark.parametrize("order", ["{lists}\n\n{clues}", "{lists}\n{clues}", "{clues}\n\n{lists}", "{clues}\n{lists}"])
@pytest.mark.parametrize(
    "lists",
    [
        "Names:\nAda, Bruno, Cleo\nPets:\ncat, dog, ferret",
        "Names\nAda, Bruno, Cleo\n\nPets\ncat, dog, ferret",
        "## Names\nAda, Bruno and Cleo\n## Pets\na cat, a dog and a ferret.",
        "Names: Ada, Bruno, Cleo; Pets: cat, dog, ferret;",
        "Names - Ada, Bruno, Cleo; Pets - cat, dog, ferret",
        "Names: Ada, Bruno, Cleo | Pets: cat, dog, ferret",
        "Ada, Bruno, Cleo\ncat, dog, ferret",
        "Name\tPet\nAda\tcat\nBruno\tdog\nCleo\tferret",
        "Name\tAda\tBruno\tCleo\nPet\tcat\tdog\tferret",
        "Names\tAda, Bruno, Cleo\nPets\tcat, dog, ferret",
        "Name,Pet\nAda,cat\nBruno,dog\nCleo,ferret",
        "Names\nAda\nBruno\nCleo\n\nPets\ncat\ndog\nferret",
        "Names\nAda\nBruno\nCleo\nPets\ncat\ndog\nferret",
        "Skaters\nAda\nBruno\nCleo\n\nCompanions\ncat\ndog\nferret",
    ],
)
def test_ways_to_set_lists_out(lists, order):
    text = order.format(lists=lists, clues=CLUES)
    assert value_sets(text) == BOTH
    assert cluework.solve(text).status == cluework.solve(text.lower()).status == "unique"


@pytest.mark.parametrize(
    "lines",
    [
        "Ada does not keep:\n- the cat\n- the dog",
        "Ada keeps one of:\n- cat\n- dog",
        "Ada: cat, dog",
        "What we know:\nAda, Bruno and Cleo like walking.",
        "Ada, Bruno, Cleo\nCleo, Ada, Bruno",
        "Ada, cat, 12\nBruno, dog, 14",
    ],
)
def test_what_only_looks_like_a_list(lines):
    assert value_sets(f"{LISTS}{lines}\n\nBruno keeps the cat.") == BOTH


def test_a_clue_in_the_form_of_a_list_is_read_or_refused():
    assert cluework.solve(LISTS + "1. Ada: not cat, not dog\n2. Bruno keeps the cat.").status == "unique"
    assert cluework.solve(LISTS + "Ada does not keep:\n- the cat\n- the dog\nBruno keeps the cat.").status == "partial"


def test_a_value_may_head_a_list_of_other_values():
    text = LISTS.rstrip() + "\nCat: Persian, Siamese, Manx\n\n" + CLUES
    assert value_sets(text) == BOTH | sets_of("Persian, Siamese, Manx")


def test_initials_stay_with_their_name():
    text = "Names: J. R. Costa, Bruno, Ada\nPets: cat, dog, ferret\n\n" + CLUES
    assert value_sets(text) == sets_of("J. R. Costa, Bruno, Ada", "cat, dog, ferret")


@pytest.mark.parametrize(
    ("label", "ascending"),
    [
        ("Years", ["300 BC", "200 BC", "100 BC"]),
        ("Years", ["44 BCE", "9 CE", "79 CE"]),
        ("Years", ["50 BC", "AD 20", "AD 40"]),
        ("Heights", ["5'2\"", "5'10\"", "6'"]),
        ("Heights", ["4'11", "5'3", "5'11"]),
        ("Heights", ["5 ft 2 in", "5 ft 10 in", "6 ft"]),
        ("Sales", ["1 ad slot", "2 ad slots", "3 ad slots"]),
    ],
)
def test_eras_and_heights_are_in_order(label, ascending):
    low, middle, high = ascending
    categories = cluework.parse(f"{LISTS}{label}: {middle}, {high}, {low}\n\n{CLUES}").categories
    assert [list(category.values) for category in categories if category.ordered] == [ascending]


def test_feet_and_inches_are_lengths():
    text = "Names: Ada, Bruno, Cleo\nHeights: 5'2\", 5'10\", 6'\n\n1. Ada is 8 inches taller than Bruno."
    (rows,) = cluework.solve(text).solutions
    assert {row["Names"]: row["Heights"] for row in rows} == {"Ada": "5'10\"", "Bruno": "5'2\"", "Cleo": "6'"}


def test_a_heading_loses_its_dashes():
    text = "Names --\nAda\nBo\nCy\n\nScores --\n10\n20\n30\n\n1. Ada scored more than Bo."
    assert "Scores" in [category.name for category in cluework.parse(text).categories]


def test_a_label_may_lack_its_dot_among_others_that_have_one():
    text = "Ada, Bo and Cy sit in a row.\n1. Ada is not first.\n2  Bo is left of Cy.\n3. Cy is not last."
    assert cluework.solve(text).status == "unique"
