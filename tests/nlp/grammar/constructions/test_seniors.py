import pytest

from tests.nlp.support import assert_equivalent, assert_means, assert_refused, in_notation, read, wordings

FAMILY = {"age": ["4", "6", "8", "11"], "name": ["Anna", "Mary", "John", "Peter"], "pet": ["cat", "dog", "fish", "rat"]}


@wordings(
    {
        "age(Anna) < age(John) and age(Anna) < age(Peter)": ["Anna has two older brothers."],
        "age(Anna) > age(Mary)": ["Anna has no older sister.", "Anna does not have a big sister."],
        "age(Anna) == 2": ["Anna has two older siblings.", "Anna has exactly one younger cousin."],
        "age(John) > age(Peter)": ["John has a little brother.", "Peter is John's kid brother."],
        "age(John) < age(cat) and (same(cat, Anna) or same(cat, Mary))": [
            "John has an older sister who owns the cat.",
            "John's big sister has the cat.",
        ],
    }
)
def test_brothers_and_sisters_by_age(clue, meaning):
    assert_means(FAMILY, clue, meaning)


@pytest.mark.parametrize("names", [["Kim", "Pat", "Sam", "Alex"], ["Anna", "Sam", "John", "Peter"]])
def test_brothers_are_not_counted_where_a_gender_is_unknown(names):
    assert_refused({**FAMILY, "name": names}, f"{names[0]} has two older brothers.", None)


@wordings(
    {
        "(same(cat, John) or same(cat, Peter)) and age(cat) >= age(John) and age(cat) >= age(Peter)": [
            "The eldest son has the cat."
        ],
        "age(John) > age(Anna) and age(John) > age(Mary)": ["John is older than both of his sisters."],
    }
)
def test_the_children_of_one_family(clue, meaning):
    puzzle = read(
        "The Lowe family has four children: Anna, Mary, John and Peter.\n"
        f"Age: 4, 6, 8, 11\nPet: cat, dog, fish, rat\n1. Anna has the rat.\n2. {clue}"
    )
    assert_equivalent(
        puzzle.grid, puzzle.clues[-1].readings[0].relation, in_notation(meaning.replace("age(", "Age("), ["Age"])
    )
