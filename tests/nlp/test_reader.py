"""Nothing is dropped in silence."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import cluework
from cluework.solver.grid import InvalidOption
from cluework.solver.limits import Deadline, Limits, TimeUp, TooLarge
from tests.nlp.support import assert_valid, own_puzzles, read

PUZZLES = own_puzzles()
LISTS = "Names: Ada, Bruno, Cleo\nPets: cat, dog, ferret\n\n"


@pytest.mark.parametrize("name", PUZZLES)
def test_every_word_is_accounted_for_in_an_exact_span(name):
    text = PUZZLES[name]["text"].replace("\n", "\r\n")
    result = cluework.solve(text)
    assert_valid(text, result)
    rest = list(text)
    for passage in (*result.clues, *result.lists, *result.questions, *result.unread, *result.ignored):
        rest[slice(*passage.span)] = " " * len(passage.text)
    left_over = "".join(c if c.isalpha() else " " for c in rest).split()
    assert [word for word in left_over if len(word) > 1 and word != "Clue"] == []  # list markers are no sentences
    for clue in result.clues:
        assert all(clue.span[0] <= one.span[0] < one.span[1] <= clue.span[1] for one in clue.mentions)


def test_an_unread_clue_names_its_word_and_makes_the_result_partial():
    result = cluework.solve(LISTS + "1. Ada keeps the cat.\n2. Bruno probably keeps the dog.")
    assert result.status == "partial"
    assert [(unread.text, unread.word) for unread in result.unread] == [("Bruno probably keeps the dog.", "probably")]


def test_an_unread_clue_that_was_not_needed_is_still_shown():
    result = cluework.solve(LISTS + "1. Ada keeps the cat.\n2. Bruno keeps the dog.\n3. Cleo lives opposite Ada.")
    assert result.status == "unique"
    assert [unread.word for unread in result.unread] == ["opposite"]


def test_chatter_is_ignored():
    result = cluework.solve("A teaser for the weekend.\n\n" + LISTS + "1. Ada keeps the cat.\n\nGood luck!")
    assert result.status == "multiple"
    assert [passage.text for passage in result.ignored] == ["A teaser for the weekend.", "Good luck!"]


@pytest.mark.parametrize(
    "text",
    [
        "None of the following is true:",
        "Some may have more than one pet.",
        "Two of them may share a pet.",
    ],
)
def test_a_rule_that_changes_the_clues_stops_the_answer(text):
    result = cluework.solve(f"{text}\n{LISTS}1. Ada keeps the cat.\n2. Bruno keeps the dog.")
    assert result.status in ("unread", "partial")
    assert text in [unread.text for unread in result.unread]


@pytest.mark.parametrize("text", ["", " \n", "Hello there."])
def test_a_text_with_no_puzzle_is_unread(text):
    result = cluework.solve(text)
    assert result.status == "unread"
    assert_valid(text, result)


@pytest.mark.parametrize(
    "text",
    [
        "There are four houses in a row, and one is empty.",
        "They sit on a bench with five seats.",
        "They stand in a row, numbered 1 to 3 from right to left.",
    ],
)
def test_a_line_of_another_shape_is_not_taken_for_the_usual_one(text):
    clues = "1. Ada is in position 1.\n2. Bruno is directly left of Cleo.\n3. Ada has the cat.\n4. Cleo has the dog."
    result = cluework.solve(f"{text}\n{LISTS}{clues}")
    usual = [["1", "Ada", "cat"], ["2", "Bruno", "ferret"], ["3", "Cleo", "dog"]]
    assert result.status != "unique" or result.unread or [list(row.values()) for row in result.solutions[0]] != usual


def test_given_categories_replace_those_found():
    grid = read(LISTS + "Ada drinks tea.", categories={"who": ["Ada", "Bruno"], "drink": ["tea", "milk"]}).grid
    assert {one.name: one.names for one in grid.categories} == {"who": ("Ada", "Bruno"), "drink": ("tea", "milk")}


@pytest.mark.parametrize(
    "categories",
    [
        {},
        {"name": ["Ada", "Ada"], "pet": ["cat", "dog"]},
        {"name": ["Ada", ""], "pet": ["cat", "dog"]},
        {"name": [], "pet": []},
    ],
)
def test_unusable_categories_are_refused(categories):
    with pytest.raises(InvalidOption):
        read("Ada keeps the cat.", categories=categories)


@pytest.mark.parametrize("name", ["characters", "values", "categories", "clues", "sentence_words"])
def test_each_limit_is_named(name):
    with pytest.raises(TooLarge) as refusal:
        read(LISTS + "1. Ada keeps the cat.\n2. Bruno keeps the dog.", limits=Limits(**{name: 1}))
    assert refusal.value.limit == name


def test_the_deadline_is_heeded():
    with pytest.raises(TimeUp):
        read(LISTS + "Ada keeps the cat.", deadline=Deadline(0))


def test_threads_read_alike():
    texts = [puzzle["text"] for puzzle in PUZZLES.values()]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(read, texts)) == list(map(read, texts))
