"""Each row of a table in docs/liars.md that ends in a solution, read in the puzzle above it."""

import re
from pathlib import Path

import pytest

from cluework.service.engine import solve

PAGE = (Path(__file__).parents[3] / "docs" / "liars.md").read_text(encoding="utf-8")
EXAMPLES = [
    (puzzle.replace("…", wording), expected)
    for puzzle, rows in re.findall(r"```text\n([^`]*)```\n\n\|.*\| Solution \|\n.*\n((?:\|.*\n)+)", PAGE)
    for wording, expected in re.findall(r"\| (.*) \| (.*) \|", rows)
]


def summary(result):
    if result.status not in ("unique", "multiple"):
        return result.status
    if result.answers:
        answer = result.answers[0].answer
        return f"Answer {answer if isinstance(answer, str) else ', '.join(answer)}"
    if result.status == "multiple":
        return f"{result.count} solutions"
    return ", ".join(" ".join(row.values()) for row in result.solutions[0])


def test_every_puzzle_on_the_page_is_run():
    assert len({text[-25:] for text, _ in EXAMPLES}) >= PAGE.count("```text")


@pytest.mark.parametrize(("text", "expected"), EXAMPLES)
def test_example(text, expected):
    assert summary(solve(text)) == expected
