import pytest

from cluework.service.console import Screen
from cluework.service.results import Parse, Result
from cluework.service.terminal import show_hint, show_parse, show_result

MARKUP = "[red]a[/bold] :smile: \x1b]0;title\x07\x9b2J\u202e"
SHOWN = "[red]a[/bold] :smile: \ufffd]0;title\ufffd\ufffd2J\ufffd"


@pytest.mark.parametrize(("show", "places"), [(show_result, 12), (show_hint, 5)])
def test_a_users_text_stays_text(capsys, show, places):
    passage = {"text": MARKUP, "span": (0, 1)}
    result = Result(
        status="unique",
        count=1,
        count_exact=True,
        categories=[{"name": MARKUP, "values": [MARKUP], "ordered": False, "inferred": False}],
        solutions=[[{MARKUP: MARKUP}]],
        clues=[passage | {"index": 0, "relation": MARKUP, "paraphrase": MARKUP}],
        answers=[{"question": MARKUP, "answer": [MARKUP]}],
        unread=[passage | {"reason": MARKUP}],
        assumptions=[{"clue": 0, "message": MARKUP}],
        steps=[{"text": MARKUP, "clues": [0], "uses": [], "concludes": [], "by_cases": False}],
        conflict=[0],
        redundant=[0],
    )
    show(Screen(), result)
    out = capsys.readouterr().out
    assert out.count(SHOWN) == places and "\x1b" not in out


@pytest.mark.parametrize("basis", ["stated", "inferred"])
def test_the_headline_says_if_the_reading_is_inferred(capsys, basis):
    show_result(Screen(), Result(status="unique", basis=basis))
    assert ("inferred" in capsys.readouterr().out.splitlines()[0]) == (basis == "inferred")


def test_a_passage_that_looks_like_a_clue_is_shown_with_why_it_is_none(capsys):
    answer = {"text": "Answer: Al won.", "span": (0, 1), "reason": "It is the printed answer."}
    show_result(Screen(), Result(status="multiple", ignored=[answer, {"text": "Enjoy!", "span": (1, 2)}]))
    out = capsys.readouterr().out
    assert answer["text"] in out and answer["reason"] in out and "Enjoy" not in out


def test_the_tree_shows_the_setting_that_won_and_how_its_rivals_differ(capsys):
    won = {"categories": {"name": ["Al", "Bo"], "pet": ["cat", "dog"]}, "cost": 0, "features": {}}
    rival = {"categories": {"name": ["Al", "Bo"], "toy": ["cat", "top"]}, "cost": 5, "features": {"no solution": 1}}
    show_parse(Screen(), Parse(status="read", settings=[won, rival]), tree=True)
    first, second = capsys.readouterr().out.split("Rival setting 1, at a cost of 5")
    assert "pet: cat, dog" in first
    assert second.split() == ["toy:", "cat,", "top", "Without:", "pet", "Against", "it:", "no", "solution", "(1)"]


def test_a_clue_is_named_by_the_texts_own_label(capsys):
    clue = {"text": "Al won.", "span": (0, 1), "index": 0, "cited_as": "b", "relation": "True"}
    unread = {"text": "Bo snorfs.", "span": (1, 2), "label": "c", "reason": "Why."}
    notes = [{"clue": 0, "message": "So."}]
    show_result(Screen(), Result(status="none", clues=[clue], conflict=[0], unread=[unread], assumptions=notes))
    out = capsys.readouterr().out
    assert all(line in out for line in ("Clue b: Al won.", "Clue b: So.", "Clue c: Bo snorfs."))
