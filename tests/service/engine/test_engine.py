import re
from pathlib import Path

import pytest

import cluework

DOCS = Path(__file__).parents[3] / "docs"
MANUAL = (DOCS / "results.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]
TEXT = EXAMPLE.split('"""')[1]


def test_the_manuals_example_runs(capsys):
    exec(EXAMPLE, {})
    assert capsys.readouterr().out.startswith("By clue 1, Ada")


def test_the_manual_names_every_field():
    manual = MANUAL + (DOCS / "making.md").read_text(encoding="utf-8")
    models = [getattr(cluework, name) for name in cluework.__all__]
    fields = {field for model in models for field in getattr(model, "model_fields", ())}
    assert {field for field in fields if f"`{field}`" not in manual and f'"{field}"' not in manual} == set()


def test_a_parse_shows_the_relations_that_are_solved():
    parse, result = cluework.parse(TEXT), cluework.solve(TEXT)
    assert parse.status == "read"
    assert [clue.relation for clue in parse.clues] == [clue.relation for clue in result.clues]
    assert cluework.solve(TEXT, relations={c.index: c.relation for c in parse.clues}).solutions == result.solutions


@pytest.mark.parametrize("function", [cluework.solve, cluework.parse])
def test_running_out_of_time_is_a_status_and_a_limit_is_an_error(function):
    assert function(TEXT, time_limit=1e-9).status == "timeout"
    with pytest.raises(cluework.TooLarge, match="CLUEWORK_MAX_CHARACTERS"):
        function(TEXT, limits=cluework.Limits(characters=10))


@pytest.mark.parametrize("option", [{"time_limit": 0}, {"time_limit": float("nan")}, {"max_solutions": -1}])
def test_an_unusable_option_is_named(option):
    with pytest.raises(cluework.InvalidOption, match=next(iter(option))):
        cluework.solve(TEXT, **option)


def test_the_makers_page_runs(capsys):
    exec("".join(re.findall(r"```python\n(.*?)```", (DOCS / "making.md").read_text(encoding="utf-8"), re.DOTALL)), {})
    assert capsys.readouterr().out.startswith("By clue")
