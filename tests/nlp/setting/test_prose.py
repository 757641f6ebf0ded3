"""Categories that the story names."""

import pytest

import cluework
from tests.nlp.support import sets_of, value_sets

CLUES = "\n\n1. Ada keeps the cat.\n2. Bruno does not keep the dog.\n"
EXPECTED = sets_of("Ada, Bruno, Cleo", "cat, dog, ferret")


@pytest.mark.parametrize(
    "text",
    [
        "Three friends (Ada, Bruno and Cleo) each have a different pet (cat, dog, ferret).",
        "Three friends named Ada, Bruno and Cleo own a cat, a dog and a ferret, in some order.",
        "Ada, Bruno and Cleo each keep one pet: a cat, a dog or a ferret.",
        "The owners are Ada, Bruno, and Cleo. The pets are a cat, a dog, and a ferret.",
        "Three friends - Ada, Bruno and Cleo - have three pets - a cat, a dog and a ferret.",
        "Two girls (Ada and Cleo) and one boy (Bruno) have a pet each. The pets are a cat, a dog and a ferret.",
        "Ada, Bruno and Cleo are friends. One has a cat, one has a dog, and one has a ferret.",
        "Ada, Bruno and Cleo own a cat, a dog and a ferret, though not necessarily in that order.",
        "It was a cold, wet and windy day. Ada, Bruno and Cleo each took a pet to the show: a cat, a dog or a ferret.",
    ],
)
def test_lists_in_a_story(text):
    result = cluework.solve(text + CLUES)
    assert {frozenset(category.values) for category in result.categories} == EXPECTED
    assert (result.status, result.unread) == ("unique", [])


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("from Monday through Wednesday", "Monday, Tuesday, Wednesday"),
        ("Tuesday to Thursday", "Tuesday, Wednesday, Thursday"),
        ("from March to May", "March, April, May"),
        ("at 9 am, 10 am and 11 am", "9 am, 10 am, 11 am"),
    ],
)
def test_a_run_of_times(text, values):
    story = f"Ada, Bruno and Cleo each visit at a different time, {text}.\n\n"
    clues = "1. Ada visits before Bruno.\n2. Cleo visits after Bruno."
    assert value_sets(story + clues) == sets_of("Ada, Bruno, Cleo", values)


def test_boys_and_girls_are_one_category_with_a_gender():
    result = cluework.solve(
        "Two girls (Sam and Alex) and two boys (Kim and Robin) each have a pet: "
        "a cat, a dog, a ferret or a parrot.\n\n"
        "1. One of the boys keeps the cat.\n2. Kim keeps the dog.\n3. Sam does not keep the parrot.\n\n"
        "Who keeps the cat?"
    )
    assert (result.status, [answer.answer for answer in result.answers]) == ("unique", ["Robin"])


def test_first_names_and_surnames_are_two_categories():
    result = cluework.solve(
        "The first names are Ada, Bruno and Cleo, and the surnames are Hobbs, Ivers and Joyce. "
        "They keep a cat, a dog and a ferret.\n\n"
        "1. Ada Ivers keeps the cat.\n2. Mr. Joyce keeps the dog.\n3. Bruno does not keep the ferret."
    )
    assert result.status == "unique"
    assert {"Cleo", "Hobbs", "ferret"} in [set(row.values()) for row in result.solutions[0]]


def test_a_full_name_is_one_value():
    story = "Ada Hobbs, Bruno Ivers and Cleo Joyce each keep one pet: a cat, a dog or a ferret."
    assert value_sets(story + CLUES) == sets_of("Ada Hobbs, Bruno Ivers, Cleo Joyce", "cat, dog, ferret")
