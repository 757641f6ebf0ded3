"""Scoring, with the product's reading written out by the test."""

import json
from fractions import Fraction

import pytest

from cluework.corpora.clue_scores import Parsed, Piece, score_clues
from cluework.corpora.corpus import read_corpora
from cluework.corpora.report import build_report
from cluework.corpora.report_page import report_page
from cluework.solver import notation
from cluework.solver.grid import Category, Grid, Value
from cluework.solver.limits import Limits
from cluework.solver.puzzle import Mention

TEXT = "Al <b>won</b>. Bo lost."
FIRST, SECOND, BOTH = (0, 14), (15, 23), (0, 23)
GOLD_LISTS = {"name": ["Al", "Bo", "Cy"], "pet": ["cat", "dog", "eel"], "fee": ["$1", "$2", "$4"]}
FEES = Category("Cost", ("1 dollar", "2 dollars", "4 dollars"), True, numbers=tuple(map(Fraction, (1, 2, 4))))
OTHERS = (Category("People", ("CY", "AL", "BO")), Category("name", ("cats", "dogs", "eels")))


@pytest.fixture
def score(tmp_path):
    def score(golds, pieces, fees=FEES):
        """Each piece is a span and its readings; the one in force is the last."""
        clues = [{"text": TEXT[slice(*span)], "gold": gold} for span, gold in golds.items()]
        (tmp_path / "c.jsonl").write_text(json.dumps({"text": TEXT, "categories": GOLD_LISTS, "clues": clues}))
        [entry] = read_corpora([tmp_path / "c.jsonl"], Limits())
        grid, found = Grid((*OTHERS, fees), 3), []
        for span, texts in pieces.items():
            readings = tuple(notation.read(text, grid) for text in texts)
            mentions = (Mention(Value("People", "AL"), (0, 2)),)
            found.append(Piece(span, readings[-1] if readings else None, "Stuck.", readings[:-1], mentions))
        return score_clues(entry, entry.grid, Parsed(grid, TEXT, found, list(golds)))

    return score


@pytest.mark.parametrize(
    ("gold", "parsed", "verdict"),
    [
        ('same("Al", "cat")', 'same("cats", "AL")', "right"),
        ('not same("Al", "dog") and not same("Al", "eel")', 'same("AL", "cats")', "right"),
        ('same("Al", "cat")', 'same("AL", "dogs")', "wrong"),
        ('rank("fee", "Al") < rank("fee", "Bo")', 'number("Cost", "BO") > number("Cost", "AL")', "right"),
        ('number("fee", "Al") == number("fee", "Bo") + 1', 'rank("Cost", "AL") == rank("Cost", "BO") + 1', "wrong"),
    ],
)
def test_meaning_decides_and_not_spelling(score, gold, parsed, verdict):
    assert score({FIRST: gold}, {FIRST: [parsed]})[0].verdict == verdict


def test_a_scale_read_backwards_is_wrong(score):
    backwards = Category("Cost", FEES.names[::-1], ordered=True)
    gold = {FIRST: 'rank("fee", "Al") < rank("fee", "Bo")'}
    assert score(gold, {FIRST: ['rank("Cost", "AL") < rank("Cost", "BO")']}, backwards)[0].verdict == "wrong"
    assert score(gold, {FIRST: ['rank("Cost", "AL") > rank("Cost", "BO")']}, backwards)[0].verdict == "right"


def test_places_that_the_text_never_lists_are_matched_in_order(score):
    places = Category("place", ("low", "middle", "high"), ordered=True, inferred=True)
    assert score({FIRST: 'same("Al", "$4")'}, {FIRST: ['same("AL", "high")']}, places)[0].verdict == "right"


def test_a_value_that_the_annotation_lacks_is_wrong(score):
    [clue] = score({FIRST: 'same("Al", "$4")'}, {FIRST: ['same("AL", "x")']}, Category("Cost", ("x", "y", "z")))
    assert clue.verdict == "wrong"


def test_a_wrong_clue_has_a_small_arrangement_that_tells_the_two_apart(score):
    [clue] = score({FIRST: 'same("Al", "cat")'}, {FIRST: ['not same("AL", "dogs")']})
    assert clue.counterexample.holds == "parsed"
    assert clue.counterexample.rows[0] == ["Al"] and sorted(clue.counterexample.rows[1:]) == [["cat"], ["dog"]]


def test_one_gold_clue_may_cover_several_and_the_reverse(score):
    apart = {FIRST: ['same("AL", "cats")'], SECOND: ['same("BO", "dogs")']}
    assert score({BOTH: 'same("Al", "cat") and same("Bo", "dog")'}, apart)[0].verdict == "right"
    joined = {BOTH: ['same("AL", "cats") and same("BO", "dogs")']}
    clues = score({FIRST: 'same("Al", "cat")', SECOND: 'same("Bo", "dog")'}, joined)
    assert [clue.verdict for clue in clues] == ["right", "right"]


def test_unread_is_declined_but_dropped_in_silence_is_wrong(score):
    unread, dropped = score({FIRST: 'same("Al", "cat")', SECOND: 'same("Bo", "dog")'}, {FIRST: []})
    assert (unread.verdict, unread.reason, dropped.verdict) == ("declined", "Stuck.", "wrong")
    assert [(mark.category, mark.span) for mark in dropped.mentions] == [("name", (0, 2))]


@pytest.mark.parametrize(
    ("parsed", "verdict"),
    [
        ('same("AL", "cats")', "right"),
        ('not same("AL", "dogs")', "declined"),
        ('same("AL", "cats") and same("BO", "dogs")', "wrong"),
    ],
)
def test_a_doubt_excuses_saying_too_little_and_not_too_much(score, parsed, verdict):
    assert score({FIRST: 'same("Al", "cat")'}, {(3, 13): [], FIRST: [parsed]})[0].verdict == verdict


def test_the_report(score):
    golds = {FIRST: 'same("Al", "cat")', SECOND: 'same("Bo", "dog")'}
    before = build_report([], score(golds, {FIRST: ['same("AL", "cats")'], SECOND: []}))
    pieces = {
        FIRST: ['same("AL", "cats")', 'not same("AL", "cats")'],
        SECOND: ['same("BO", "eels")', 'same("BO", "dogs")'],
    }
    report = build_report([], score(golds, pieces), before.verdicts)

    assert report.clues.model_dump() == {"total": 2, "right": 1, "declined": 0, "wrong": 1}
    assert (report.kinds["same"].precision, report.kinds["same"].recall) == (1, 0.5)
    assert (report.kinds["different"].precision, report.kinds["different"].recall) == (0, None)
    assert report.not_first.total == 1
    assert report.changes.broke == ["c.jsonl:1: Al <b>won</b>. (was right, now wrong)"]
    assert report.changes.fixed == ["c.jsonl:1: Bo lost. (was declined, now right)"]

    page = report_page(report)
    assert '<mark title="People">Al</mark> &lt;b&gt;won' in page and "<svg" in page
    assert "<b>" not in page and "src=" not in page and "href=" not in page
