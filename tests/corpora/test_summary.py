import csv

import pytest

from cluework.corpora.summary import Summary, Tally


def summary(tmp_path, *results):
    with (tmp_path / "s.csv").open("w", encoding="utf-8", newline="") as file:
        rows = Summary(file)
        for result in results:
            rows.add(result)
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


@pytest.mark.parametrize("character", "\x00\x1b\x7f\x9b\u2028\u202e\ud800")
def test_no_control_character_reaches_a_cell(tmp_path, character):
    assert summary(tmp_path, {"id": f"a{character}b", "status": "unique"})[0]["id"] == "a b"


def test_the_declined_are_counted_by_cause_whatever_words_it_quotes():
    tally = Tally()
    for number in range(5_000):
        tally.add({"id": number, "status": "partial", "unread": [{"reason": f'"w{number}" is not in row {number}.'}]})
        tally.add({"id": number, "status": "unread", "unread": [{"reason": f"Cause c{number}."}]})
        tally.add({"id": number, "status": "unique", "unread": [{"reason": "It was not needed."}]})
    [(cause, count)] = tally.causes.most_common(1)
    assert (count, tally.examples[cause]) == (5_000, ("0", '"w0" is not in row 0.'))
    assert tally.declined == 10_000 and len(tally.causes) == len(tally.examples) < 2_000
