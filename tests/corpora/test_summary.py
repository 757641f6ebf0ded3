import csv

import pytest

from cluework.corpora.summary import Tally, write_summary


def summary(tmp_path, *results):
    write_summary(results, tmp_path / "s.csv")
    with (tmp_path / "s.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_one_row_a_puzzle(tmp_path):
    solved = {"id": "é", "status": "multiple", "kind": "grid", "count": 101, "count_exact": False, "clues": [{}, {}]}
    solved["answers"] = [{"answer": "Al"}, {"answer": ["Bo", "Cy"]}]
    rows = summary(tmp_path, solved, {"id": 2, "status": "error", "error": "No text."})
    assert list(rows[0].values()) == ["é", "multiple", "grid", "101 or more", "2", "0", "Al / Bo, Cy", ""]
    assert rows[1]["problem"] == "No text."


@pytest.mark.parametrize("formula", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r\n =1"])
def test_no_cell_is_a_formula(tmp_path, formula):
    [row] = summary(tmp_path, {"id": formula, "status": "error", "error": formula, "answers": [{"answer": formula}]})
    for column in ("id", "answers", "problem"):
        assert row[column].startswith("'") and row[column].endswith(formula.strip())


def test_the_tally_of_words_is_bounded_and_keeps_the_frequent():
    tally = Tally()
    for number in range(20_000):
        tally.add({"status": "partial", "unread": [{"word": "Unless"}, {"word": f"w{number}"}, {"word": None}]})
    assert tally.unread_words.most_common(1) == [("unless", 20_000)] and len(tally.unread_words) < 5_000
