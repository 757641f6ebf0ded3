import pytest

import cluework
from cluework.solver.puzzle import Ignored, Passage, Puzzle, Unread
from tests.service.made_puzzles import parsed


@pytest.mark.parametrize(
    ("name", "values", "numbers", "unit"),
    [
        ("price", ["$4.10", "$5", "$7.25"], [4.1, 5, 7.25], "$"),
        ("price", ["€1", "€2", "€3"], [1, 2, 3], "€"),
        ("distance", ["2 million miles", "3 million miles", "5 million miles"], [2, 3, 5], "million mile"),
        ("length", ["1/3 km", "1 km", "2 km"], ["1/3", 1, 2], "km"),
        ("time", ["9:30 am", "10:00 am", "1:00 pm"], [570, 600, 780], "minute"),
        ("seat", ["1", "2", "3"], [1, 2, 3], None),
        ("pet", ["cat", "dog", "fish"], None, None),
    ],
)
def test_a_category_gives_its_exact_numbers_and_their_unit(name, values, numbers, unit):
    parse = cluework.parse(f"1. Ada has {values[0]}.", categories={"name": ["Ada", "Bo", "Cy"], name: values})
    category = next(each for each in parse.to_dict()["categories"] if each["name"] == name)
    assert (category["values"], category["numbers"], category["unit"]) == (values, numbers, unit)


def test_an_ignored_passage_keeps_its_reason():
    puzzle = Puzzle(ignored=(Passage("Hello.", (0, 6)), Ignored("Answer: Ada.", (7, 19), "It is the answer.")))
    parse = parsed(puzzle)
    assert [passage.reason for passage in parse.ignored] == [None, "It is the answer."]


def test_a_result_names_its_release():
    assert cluework.solve("").version == cluework.parse("").to_dict()["version"] == cluework.__version__


def test_an_unread_passage_stands_once_with_each_of_its_reasons():
    clue, other = Passage("Ada zigs.", (0, 9)), Passage("Bo zags.", (10, 18))
    entries = Unread(clue, "One."), Unread(other, "One."), Unread(clue, "Two.", "zigs"), Unread(clue, "One.")
    unread = [(entry.span, entry.reason, entry.word) for entry in parsed(Puzzle(unread=entries)).unread]
    assert unread == [((0, 9), "One.\nTwo.", "zigs"), ((10, 18), "One.", None)]
