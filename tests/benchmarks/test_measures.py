"""The measures reach into the engine, so a change there can break them. No figure is judged here."""

import re

import pytest


@pytest.mark.parametrize(
    ("measure", "label"),
    [("rivals", "÷ Z3"), ("stages", "to_dict"), ("explanation", "at most one clue"), ("scaling", "the chatter")],
)
def test_a_measure_runs_to_its_last_figure(capsys, measure, label):
    benchmarks = pytest.importorskip("benchmarks.__main__", reason="needs the dependency group `bench`")
    benchmarks.main(["--puzzles", "1", "--only", measure])
    assert re.search(rf"{label} +(median +)?\d", capsys.readouterr().out)
