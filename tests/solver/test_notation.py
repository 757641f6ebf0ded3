import contextlib
import re
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cluework.solver.evaluator import holds
from cluework.solver.grid import Category, Grid, Value
from cluework.solver.limits import Limits
from cluework.solver.notation import NotationError, read, write
from cluework.solver.relations import And, Compare, Constant, Same
from tests.solver.random_puzzles import any_relation, arrangements, small_grid

GRID = Grid(
    (
        Category("name", ("Ann", "Bo", "May")),
        Category("month", ("April", "May", "June"), ordered=True),
        Category("time", ("9:30", "10:00", "10:30"), ordered=True, numbers=tuple(map(Fraction, (570, 600, 630)))),
        Category("pet", ("cat", "émeu")),
        Category("role", ("knight", "knave"), shared=True),
    ),
    3,
)


@pytest.mark.parametrize("seed", range(100))
def test_what_is_written_reads_back_the_same(seed):
    random = Random(seed)
    grid = small_grid(random)
    for _ in range(10):
        relation = any_relation(random, grid, depth=4)
        assert read(write(relation, grid), grid) == relation


@pytest.mark.parametrize(
    "text",
    [
        'same("Ann", "émeu")',
        'same("name:May", "month:May")',
        'not same("Ann", "9:30") or (same("Bo", "knave") and True)',
        'abs(rank("month", "Ann") - rank("month", "cat")) == 1',
        'number("time", "Bo") % 60 >= 0.125 - 1/3',
        'same("Ann", "knight") == (count(same("Bo", "knave"), distinct("Bo", "cat", "June")) == 1)',
        'rank("role", "Ann") != rank("role", "Bo")',
    ],
)
def test_the_written_form(text):
    assert write(read(text, GRID), GRID) == text


def test_other_spellings():
    assert read("  same('name:Ann',\r\n 'time:9:30')\n", GRID) == Same(Value("name", "Ann"), Value("time", "9:30"))
    assert read("0.1 < 3/10", GRID) == Compare("<", Constant(Fraction(1, 10)), Constant(Fraction(3, 10)))
    assert read("1 < 2 <= 3", GRID) == And((read("1 < 2", GRID), read("2 <= 3", GRID)))
    anywhere = next(arrangements(GRID))
    assert holds(read('number("time", "9:30") / 4 == 142.5 and -rank("name", "Bo") % 5 == 3', GRID), GRID, anywhere)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ('same("Ann", "cat"', "never closed"),
        ("same(“Ann”, “cat”)", "invalid character"),
        ('same("ann", "cat")', 'Did you mean "Ann"'),
        ('same("May", "cat")', '"name:May" or "month:May"'),
        ("same(Ann, cat)", "in quotes"),
        ('same("Ann")', "takes two values"),
        ('same("knight", "knave")', "at most one trait"),
        ('distinct("Ann", "knight")', 'several may share "knight"'),
        ('rank("months", "Ann") == 1', 'no category "months". Did you mean "month"'),
        ('rank("pet", "Ann") == 1', "leaves some unnamed"),
        ('number("month", "Ann") == 1', "not numbers"),
        ('rank("month", "Ann")', "is a number, where a relation is needed"),
        ('same("Ann", "cat") + 1 == 2', "is a relation, where a number is needed"),
        ('same("Ann", "cat") < True', "compares numbers"),
        ('rank("month", "Ann") == "June"', "stands alone"),
        ('1 % rank("month", "Ann") == 0', "above 0"),
        ("1 / 0 == 1", "other than 0"),
        ("1e999999999 == 1", "plain decimal"),
        (f"1 / {10**30} / {10**30} == 1", "more than 40 digits"),
        ("9 ** 9 ** 9 == 1", "not part of the notation"),
        ('left("Ann", "Bo")', "no function left()"),
        ('__import__("math").pi', "not part of the notation"),
        ("True\0", "null bytes"),
        ("not " * 60 + "True", "CLUEWORK_MAX_RELATION_DEPTH"),
        ("not " * 4000 + "True", "nested too deeply"),
        ("(" * 300 + "True" + ")" * 300, "nested"),
        ("True or " * 3000 + "True", "CLUEWORK_MAX_RELATION_CHARACTERS"),
        ("0 <= count(" * 22 + "True" + ") <= 1" * 22, "Too large"),
    ],
    ids=lambda text: text[:30],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(NotationError, match=re.escape(cause)):
        read(text, GRID)


def test_the_limits_can_be_raised():
    assert holds(read("not " * 60 + "True", GRID, Limits(relation_depth=70)), GRID, next(arrangements(GRID)))


@pytest.mark.filterwarnings("ignore")  # Python's parser remarks on odd numerals and escapes
@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text(st.characters()))
def test_any_text_is_a_relation_or_a_named_fault(text):
    try:
        relation = read(text, GRID)
    except NotationError as error:
        assert str(error).encode()
    else:
        assert read(write(relation, GRID), GRID) == relation


@pytest.mark.filterwarnings("ignore")
def test_a_damaged_relation_is_refused_or_can_be_evaluated():
    random, accepted = Random(0), 0
    strays = ["(", ")", ",", "-", "/", "%", "0", "1.5", "not ", "==", "<", "[", "*", "lambda", '"', "\\", "f", "\ud800"]
    for _ in range(3000):
        grid = small_grid(random)
        pieces = re.findall(r'"[^"]*"|\w+|\S|\s+', write(any_relation(random, grid, depth=2), grid))
        spot = random.randrange(len(pieces))
        pieces[spot : spot + random.randint(0, 2)] = [random.choice(random.choice([strays, pieces]))]
        with contextlib.suppress(NotationError):
            relation = read("".join(pieces), grid)
            assert holds(relation, grid, next(arrangements(grid))) in (True, False)
            assert read(write(relation, grid), grid) == relation
            accepted += 1
    assert accepted > 100
