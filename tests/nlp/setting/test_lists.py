"""Categories that the text sets out as lists."""

import pytest

import cluework
from tests.nlp.support import sets_of, value_sets

CLUES = "1. Ada keeps the cat.\n2. Bruno does not keep the dog.\n"
EXPECTED = sets_of("Ada, Bruno, Cleo", "cat, dog, ferret")


@pytest.mark.parametrize("lists_first", [True, False])
@pytest.mark.parametrize(
    "text",
    [
        "Names: Ada, Bruno, Cleo\nPets: cat, dog, ferret",
        "Names: Ada, Bruno and Cleo.\nPets: cat, dog, and ferret.",
        "Names: Ada; Bruno; Cleo\nPets: cat; dog; ferret",
        "Names: Ada / Bruno / Cleo\nPets: cat / dog / ferret",
        "Names: Ada | Bruno | Cleo\nPets: cat | dog | ferret",
        "Names - Ada, Bruno, Cleo\nPets - cat, dog, ferret",
        "Names: Ada, Bruno, Cleo. Pets: cat, dog, ferret.",
        "Names: Ada, Bruno, Cleo; Pets: cat, dog, ferret",
        "- Names: Ada, Bruno, Cleo\n- Pets: cat, dog, ferret",
        "1. Names: Ada, Bruno, Cleo\n2. Pets: cat, dog, ferret",
        "**Names:** Ada, Bruno, Cleo\n**Pets:** cat, dog, ferret",
        "Names: `Ada`, `Bruno`, `Cleo`\nPets: `cat`, `dog`, `ferret`",
        "names = ['Ada', 'Bruno', 'Cleo']\npets = ['cat', 'dog', 'ferret']",
        '{"names": ["Ada", "Bruno", "Cleo"], "pets": ["cat", "dog", "ferret"]}',
        "Names: {Ada, Bruno, Cleo}\nPets: {cat, dog, ferret}",
        "Names (Ada, Bruno, Cleo)\nPets (cat, dog, ferret)",
        "Names:\nAda, Bruno, Cleo\nPets:\ncat, dog, ferret",
        "Names:\n- Ada\n- Bruno\n- Cleo\nPets:\n- cat\n- dog\n- ferret",
        "Names\nAda\nBruno\nCleo\n\nPets\ncat\ndog\nferret",
        "## Names\n* Ada\n* Bruno\n* Cleo\n\n## Pets\n* cat\n* dog\n* ferret",
        "| Name | Pet |\n|---|---|\n| Ada | cat |\n| Bruno | dog |\n| Cleo | ferret |",
        "Name\tPet\nAda\tcat\nBruno\tdog\nCleo\tferret",
        "Ada, Bruno, Cleo\ncat, dog, ferret",
    ],
)
def test_list_styles(text, lists_first):
    puzzle = f"{text}\n\n{CLUES}" if lists_first else f"{CLUES}\n{text}\n"
    result = cluework.solve(puzzle)
    assert {frozenset(category.values) for category in result.categories} == EXPECTED
    assert (result.status, result.unread) == ("unique", [])


@pytest.mark.parametrize(
    "text",
    [
        "fish and chips, pie, soup",
        "pie, soup, fish and chips",
        "St. Ives, Mt. Hope, Truro",
        "$1,000, $2,500, $10,000",
        "9:00 am, 9:30 am, 1:15 pm",
        "O'Hara, Smith-Lee, de Vries",
        "very tall, tall, short",
    ],
)
def test_values_keep_their_spelling(text):
    assert value_sets(
        f"Names: Ada, Bruno, Cleo\nPets: cat, dog, ferret\nOthers: {text}\n\n{CLUES}"
    ) == EXPECTED | sets_of(text)


def test_a_listed_category_has_its_name_and_is_not_inferred():
    categories = cluework.parse(f"Owner: Ada, Bruno, Cleo\nPet: cat, dog, ferret\n\n{CLUES}").categories
    assert [(one.name, one.inferred) for one in categories] == [("Owner", False), ("Pet", False)]


@pytest.mark.parametrize("name", ["House", "Position", "Seat", "Plot", "Berth"])
def test_listed_numbers_are_the_places_in_the_line(name):
    story = (
        f"Three friends are in a row, numbered 1 to 3 from left to right.\nNames: Ada, Bruno, Cleo\n{name}: 1, 2, 3\n\n"
    )
    result = cluework.solve(story + "1. Cleo is somewhere left of Ada.\n2. Ada is somewhere left of Bruno.")
    assert result.status == "unique"
    assert [list(row.values()) for row in result.solutions[0]] == [["1", "Cleo"], ["2", "Ada"], ["3", "Bruno"]]


@pytest.mark.parametrize("text", ["cat, dog, ferret, parrot", "cat, cat, dog"])
def test_a_list_that_does_not_fit_gives_no_confident_answer(text):
    lists = f"Names: Ada, Bruno, Cleo\nJobs: vet, pilot, nurse\nPets: {text}"
    result = cluework.solve(f"{lists}\n\n{CLUES}3. Ada is the vet.\n4. Cleo is the pilot.")
    assert result.status != "unique" or result.unread


@pytest.mark.parametrize("mark", ["+", "-", "–", "&", "*", "/", "\\"])
def test_any_repeated_mark_parts_a_list(mark):
    text = f"Names: Ada {mark} Bruno {mark} Cleo\nPets: cat {mark} dog {mark} guinea pig\n\n{CLUES}"
    assert [one.values for one in cluework.solve(text).categories] == [
        ["Ada", "Bruno", "Cleo"],
        ["cat", "dog", "guinea pig"],
    ]


def test_a_list_of_ordinals_keeps_its_noun():
    text = "Al, Bo and Cy are in different grades (1st, 2nd, 3rd). Al is in 1st grade. Bo is not in 2nd grade."
    assert "grade" in [one.name for one in cluework.solve(text).categories]
