"""The examples in docs/english.md."""

import re
from pathlib import Path

import pytest

from cluework.solver import notation
from cluework.solver.equivalence import difference
from tests.nlp.support import assert_equivalent, assert_means, assert_refused, read_clue

PAGE = (Path(__file__).parents[2] / "docs" / "english.md").read_text(encoding="utf-8")
(LISTS,) = re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL)
CATEGORIES = {name: values.split(", ") for name, values in (line.split(": ") for line in LISTS.splitlines())}


def rows(*header):
    """The cells of every table that has this header."""
    tables = re.findall(rf"^\| {re.escape(' | '.join(header))} \|\n.*\n((?:\|.*\n)+)", PAGE, re.MULTILINE)
    assert tables, header
    return [[cell.strip(" `") for cell in line.split("|")[1:-1]] for table in tables for line in table.splitlines()]


@pytest.mark.parametrize(("values", "clue", "value"), rows("list", "clue", "value"))
def test_other_forms(values, clue, value):
    assert_means({"name": ["Ada", "Bo", "Cleo"], "other": values.split(", ")}, clue, f"same(Ada, {value})")


@pytest.mark.parametrize(("clue", "meaning"), rows("clue", "means"))
def test_meanings(clue, meaning):
    grid, read = read_clue(CATEGORIES, clue)
    assert_equivalent(grid, read.readings[0].relation, meaning)


@pytest.mark.parametrize(("clue", "usual", "other"), rows("clue", "usually", "else"))
def test_two_meanings(clue, usual, other):
    grid, read = read_clue(CATEGORIES, clue)
    assert_equivalent(grid, read.readings[0].relation, usual)
    assert any(difference(grid, one.relation, notation.read(other, grid)) is None for one in read.readings[1:])


@pytest.mark.parametrize(("clue", "word", "because"), rows("clue", "stopped by", "because"))
def test_refusals(clue, word, because):
    assert_refused(CATEGORIES, clue, word)
