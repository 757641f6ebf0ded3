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
        "Ada, Bruno and Cleo are friends. One has a cat. Another has a dog, and the third has a ferret.",
        "Ada, Bruno and Cleo own a cat/dog/ferret.",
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


@pytest.mark.parametrize(
    "story",
    [
        "Three friends- Ada, Bruno, and Cleo- each have a different pet- a cat, a dog, and a ferret.",
        "The owners are Ada, Bruno and a little girl named Cleo. The pets are a cat, a dog and a ferret.",
        "I met my 3 BFFs, Ada, Bruno and Cleo. They have, though not respectively, a cat, a dog and a ferret.",
        "Owners\nAda\nBruno\nCleo\nCritters\ncat\ndog\nferret",
    ],
)
def test_lists_as_people_type_them(story):
    assert value_sets(story + CLUES) == EXPECTED


def test_lists_without_commas():
    text = "Ada Bruno Cleo and Dev each play a sport. The sports are golf judo rugby and tennis.\n1. Ada plays golf.\n"
    text += "2. Bruno does not play judo or rugby.\n3. Cleo plays judo."
    assert value_sets(text) == sets_of("Ada, Bruno, Cleo, Dev", "golf, judo, rugby, tennis")


@pytest.mark.parametrize(("how", "status"), [("respectively", "unique"), ("not respectively", "multiple")])
def test_lists_that_are_paired_off_are_a_clue_too(how, status):
    story = f"Ada, Bruno and Cleo live in the red, blue and green houses, {how}. They keep a cat, a dog and a ferret."
    assert cluework.solve(f"{story} Ada has the cat. The dog is in the green house.").status == status


def test_a_clue_in_the_sentence_of_a_list_is_not_lost_in_silence():
    story = "Four friends, Ada, Bruno, Cleo and Dev, sit in a row, with Ada on the left."
    result = cluework.solve(f"{story} Bruno is not next to Ada. Cleo is next to Bruno.")
    assert (result.status, [one.text for one in result.unread]) == ("partial", [story])


def test_boys_and_girls_in_two_sentences_are_one_list():
    text = (
        "The boys are Tom and Al. The girls are Sue and Amy. They own a cat, a dog, a fish and a newt. Al has the cat."
    )
    assert sets_of("Tom, Al, Sue, Amy") <= value_sets(text)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        (
            "At the vote, the posts of chair, clerk and treasurer went to Ada, Bruno and Cleo.",
            "chair, clerk, treasurer",
        ),
        ("Runners: Ada, Bruno and Cleo wore the numbers 4, 7 and 9 and finished a race.", "Ada, Bruno, Cleo"),
        ("Ada, Bruno and Cleo bought hats. There was a red one, a blue one and a green one.", "red, blue, green"),
        ("Ada, Bruno and Cleo bought some slippers, a clock and a vase.", "slippers, clock, vase"),
        (
            "Names: Ada, Bruno, Cleo (Bruno is the only boy, and the others are girls)\nPets: cat, dog",
            "Ada, Bruno, Cleo",
        ),
        ("On Monday, Ada visited her aunt, her uncle and her niece, with Bruno.", "aunt, uncle, niece"),
    ],
)
def test_a_list_is_cut_from_the_words_around_it(text, values):
    first, second, _ = values.split(", ")
    assert sets_of(values) <= value_sets(f"{text}\n1. Ada is left of the {first}.\n2. Bruno is left of the {second}.")


def test_a_label_reaches_across_a_remark_on_the_order():
    text = "Ada, Bruno and Cleo met. Their surnames, in no particular order, are Hobbs, Pryce and Ketley. Ada is Hobbs."
    assert "surname" in [category.name for category in cluework.parse(text).categories]
