"""Categories to read clues against, and checks of what was read.

Meanings are in the notation, made shorter: values need no quotes, `seat(Ada)` is a rank and `price[Ada]` a number.
"""

import json
import re

import pytest

import cluework
from cluework.corpora.corpus import OWN_CORPUS
from cluework.nlp import pipeline
from cluework.solver import notation
from cluework.solver.equivalence import difference
from cluework.solver.puzzle import Clue, Unread

NAMES = ["Ada", "Bruno", "Cleo", "Dev", "Elsa"]
PEOPLE = {
    "name": NAMES,
    "drink": ["cocoa", "coffee", "juice", "milk", "tea"],
    "pet": ["cat", "dog", "ferret", "parrot", "rabbit"],
    "job": ["baker", "nurse", "pilot", "tailor", "vet"],
}
ROW = {"house": ["1", "2", "3", "4", "5"], **PEOPLE, "colour": ["blue", "green", "red", "white", "yellow"]}
SALE = {
    "price": ["$10", "$20", "$30", "$40", "$50"],
    "name": NAMES,
    "item": ["clock", "lamp", "mirror", "rug", "vase"],
}
AGES = {"age": ["6", "8", "10", "12", "16"], "name": NAMES, "pet": PEOPLE["pet"]}
RACE = {"place": ["1st", "2nd", "3rd", "4th", "5th"], "name": NAMES, "job": PEOPLE["job"]}
WEEK = {
    "day": ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"],
    "name": NAMES,
    "city": ["Cork", "Graz", "Lyon", "Oslo", "Rome"],
}
FLOORS = {"floor": ["1", "2", "3", "4", "5"], "name": NAMES, "job": PEOPLE["job"]}


def read(text, **options):
    """The likeliest way to take the text, which no solver has checked."""
    return next(pipeline.read(text, **options)).read()


def read_clue(categories, clue):
    """The grid, and the clue as it was read; or, where no part of it was, why not."""
    puzzle = read(f"- {clue}", categories=categories)
    return puzzle.grid, (*puzzle.clues, *puzzle.unread)[0]


def wordings(by_meaning):
    """Runs a test for each `clue` under each `meaning`."""
    cases = [pytest.param(clue, meaning, id=clue) for meaning, clues in by_meaning.items() for clue in clues]
    return pytest.mark.parametrize(("clue", "meaning"), cases)


def near_misses(cases):
    """Runs a test for each `clue`, with the `word` that must be blamed; None where no one word is at fault."""
    return pytest.mark.parametrize(("clue", "word"), [pytest.param(*case, id=case[0]) for case in cases])


def in_notation(meaning, categories):
    def quoted(values):
        return ", ".join(json.dumps(value) for value in values.split(", "))

    scale = "|".join(map(re.escape, categories))
    meaning = re.sub(r"\b(same|distinct)\(([^()]*)\)", lambda found: f"{found[1]}({quoted(found[2])})", meaning)
    meaning = re.sub(rf"\b({scale})\(([^()]*)\)", r'rank("\1", "\2")', meaning)
    return re.sub(rf"\b({scale})\[(.*?)\]", r'number("\1", "\2")', meaning)


def assert_equivalent(grid, relation, written):
    assert difference(grid, relation, notation.read(written, grid)) is None, notation.write(relation, grid)


def assert_means(categories, clue, meaning):
    """The first reading is logically equivalent to the meaning."""
    grid, read = read_clue(categories, clue)
    assert isinstance(read, Clue), read.reason
    assert_equivalent(grid, read.readings[0].relation, in_notation(meaning, categories))


def assert_refused(categories, clue, word):
    grid, read = read_clue(categories, clue)
    assert isinstance(read, Unread), notation.write(read.readings[0].relation, grid)
    assert read.reason
    if word:
        assert read.word == word, read.reason
        assert word in read.reason.lower()


def listing(categories):
    return "".join(f"{name.capitalize()}: {', '.join(values)}\n" for name, values in categories.items())


def value_sets(text):
    """The categories found in the text, whatever they were named."""
    return {frozenset(category.values) for category in cluework.parse(text).categories}


def sets_of(*lists):
    return {frozenset(values.split(", ")) for values in lists}


def rows_of(result):
    """Each solution as a set of rows, so that the order of rows and the names of categories do not count."""
    return {frozenset(frozenset(filter(None, row.values())) for row in rows) for rows in result.solutions}


def own_puzzles():
    """The grid puzzles of the built-in corpus, by id."""
    records = map(json.loads, (OWN_CORPUS / "grids.jsonl").read_text(encoding="utf-8").splitlines())
    return {record["id"]: record for record in records}


def assert_valid(text, result):
    """What holds of every result: it is JSON, its spans are exact, and its status fits what was read."""
    json.dumps(result.to_dict())
    for passage in (*result.clues, *result.lists, *result.questions, *result.unread, *result.ignored):
        start, end = passage.span
        assert 0 <= start <= end <= len(text)
        assert text[start:end] == passage.text
    assert all(unread.reason for unread in result.unread)
    if result.status in ("partial", "unread"):
        assert result.unread
    if result.status == "unique":
        assert len(result.solutions) == result.count == 1
    if result.status == "none":
        assert not result.solutions
