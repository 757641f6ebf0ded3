import re

import pytest

import cluework

STREET = {
    "House": "1 2 3 4 5 6",
    "Name": "Ada Ben Cleo Dev Elsa Finn",
    "Pet": "cat dog ferret parrot rabbit tortoise",
    "Drink": "cocoa coffee juice milk tea water",
    "Colour": "blue green pink red white yellow",
    "Job": "baker nurse pilot tailor vet judge",
}
CLUB = {
    "Student": "Ada Ben Cleo Dev Elsa Finn",
    "Age": "8 9 10 11 12 13",
    "Sport": "chess golf hockey rugby tennis polo",
    "City": "Oslo Lima Rome Cairo Quito Paris",
    "Price": "$5 $10 $15 $20 $25 $30",
    "Day": "Monday Tuesday Wednesday Thursday Friday Saturday",
}
FLEET = {
    "Ships": "Aurora Borealis Comet Dawn Eagle Falcon",
    "Cargo": "coal grain salt timber wool iron",
    "Years": "1901 1902 1903 1904 1905 1906",
    "Captains": "Ahmed Brown Costa Diaz Evans Fox",
    "Flag colors": "blue green pink red white yellow",
    "Weights": "10kg 20kg 30kg 40kg 50kg 60kg",
}
LEVELS = ("easy", "medium", "hard")


def cut_to(size, theme):
    return {name: values.split()[:size] for name, values in list(theme.items())[:size]}


@pytest.mark.parametrize("seed", range(12))
def test_the_text_has_the_one_solution_no_spare_clue_and_the_level(seed):
    size, level = 3 + seed % 4, LEVELS[seed % 3]
    made = cluework.generate(
        cut_to(size, (STREET, CLUB, FLEET)[seed // 4]), seed=seed, difficulty=level, time_limit=300
    )
    result = cluework.solve(made.text, explain=True, time_limit=300)
    assert (result.status, result.solutions, result.redundant, result.unread) == ("unique", [made.solution], [], [])
    assert made.difficulty == result.difficulty and made.difficulty.level == level


def test_a_seed_gives_its_own_puzzle_again():
    lists = cut_to(3, STREET)
    first = cluework.generate(lists, difficulty="easy")
    assert cluework.generate(lists, seed=first.seed, difficulty="easy") == first
    assert len({cluework.generate(lists, seed=seed, difficulty="easy").text for seed in range(4)}) == 4


def test_clues_are_of_varied_kinds_and_in_the_categories_own_verbs():
    text = "".join(cluework.generate(cut_to(4, STREET), seed=seed).text for seed in range(4))
    for wording in (
        "'s owner ",
        " drinks ",
        r"lives in the \w+ house",
        " to the (left|right) of ",
        " not |Neither",
        "either",
    ):
        assert re.search(wording, text), wording
    assert "goes with" not in text


@pytest.mark.parametrize(
    ("categories", "options", "named"),
    [
        ({"Name": ["Ada", "Ben"]}, {}, "categories"),
        ({"Name": ["Ada", "Ben", "Cleo"], "Pet": ["cat", "dog"]}, {}, "same number"),
        ({"Name": ["Ada, Ben", "Cleo"], "Pet": ["cat", "dog, fish"]}, {}, "categories"),
        (cut_to(3, STREET), {"difficulty": "fiendish"}, "easy, medium or hard"),
        ({"Name": "Ada, Ben", "Pet": "cat, dog"}, {}, "list of values"),
        (None, {}, "categories"),
        (cut_to(3, STREET), {"seed": "7"}, "seed"),
    ],
)
def test_what_cannot_be_used_is_named(categories, options, named):
    with pytest.raises(cluework.InvalidOption, match=named):
        cluework.generate(categories, **options)


def test_the_limits_hold():
    assert cluework.generate(cut_to(5, STREET), seed=1, time_limit=1e-9).status == "timeout"
    with pytest.raises(cluework.TooLarge):
        cluework.generate(cut_to(5, STREET), limits=cluework.Limits(values=4))
