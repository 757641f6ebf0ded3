import pytest

from cluework.service.console import Screen
from cluework.service.results import Result
from cluework.service.terminal import show_hint, show_result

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
