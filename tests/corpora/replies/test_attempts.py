"""Replies as models write them, scored through the real engine."""

import json

import pytest

import cluework
from cluework.corpora.records import Record
from cluework.service.bulk import Solver

PUZZLE = """There are 3 houses in a row, numbered 1 to 3 from left to right.
Names: Dan, Dana, Will
Pets: cat, mouse, guinea pig
Drinks: tea, green tea, milk

1. Dan lives in the first house.
2. Will lives in the third house.
3. Dan has the mouse.
4. Dana has the cat.
5. Will drinks milk.
6. Dana drinks green tea.
"""
ROWS = [["1", "Dan", "mouse", "tea"], ["2", "Dana", "cat", "green tea"], ["3", "Will", "guinea pig", "milk"]]
SWAPPED = [["1", "Dan", "cat", "tea"], ["2", "Dana", "mouse", "green tea"], ROWS[2]]
HEADER = ["House", "Name", "Pet", "Drink"]


def judged(reply, text=PUZZLE):
    return Solver(cluework.Limits(), 60, 10)(Record(0, "in", text, attempt=reply))["attempt"]


def markdown(rows, header=HEADER):
    return "\n".join(f"| {' | '.join(line)} |" for line in (header, ["---"] * len(header), *rows))


def each(template):
    return lambda rows: "\n".join(template.format(*row) for row in rows)


def objects(rows):
    return [dict(zip(HEADER, row, strict=True)) for row in rows]


def by_house(rows):
    return {f"House {row.pop('House')}": row for row in objects(rows)}


def turned(rows):
    return [list(line) for line in zip(HEADER, *rows, strict=True)]


REASONING = "Suppose Will has the cat. Then Dana has the guinea pig.\nDan is not next to Will.\n\n"
CHECKING = "\n\nClue 1: Dan lives in the first house.\nDan has the mouse.\nSo Will drinks milk."
FORMS = {
    "markdown": markdown,
    "bold and capitals": lambda rows: markdown([[f"**{cell.upper()}**" for cell in row] for row in rows]),
    "other headings": lambda rows: markdown([[*row, "sure"] for row in rows], ["#", "Who", "Animal", "Sips", "Note"]),
    "turned": lambda rows: markdown(turned(rows)[1:], ["", "House 1", "House 2", "House 3"]),
    "no places": lambda rows: markdown([row[1:] for row in rows], HEADER[1:]),
    "html": lambda rows: f"<table>{each('<tr><td>{}<td>{}<td>{}<td>{}')(rows)}</table>",
    "amid reasoning": lambda rows: REASONING + markdown(rows) + CHECKING,
    "after a draft": lambda rows: f"{markdown([[*row[:3], 'milk'] for row in rows])}\n\nNo:\n\n{markdown(rows)}",
    "after thinking": lambda rows: f"<think>{markdown(rows[::-1])} Wait.</think>{markdown(rows)}",
    "objects": objects,
    "lists": lambda rows: [row[1:] for row in rows],
    "columns": lambda rows: {line[0]: line[1:] for line in turned(rows)},
    "header and rows": lambda rows: {"header": HEADER, "rows": rows},
    "fenced": lambda rows: f"Here:\n```json\n{json.dumps({'reasoning': REASONING, 'solution': by_house(rows)})}\n```",
    "python": lambda rows: repr(by_house(rows)),
    "text in json": lambda rows: {"answer": markdown(rows)},
    "bare": each("House {}: {}, {}, {}"),
    "numbered": each("{}. {} - {} - {}"),
    "sentences": each("- {1} lives in house {0}, keeps a {2} and drinks {3}."),
    "pronouns": each("In house {} lives {}. They own the {}. Their favourite drink is {}."),
    "headings": each("### House {}\n- **Name:** {}\n- Animal: {}\n- Drink: {}\n"),
    "prose amid reasoning": lambda rows: REASONING + "Final answer:\n" + each("House {}: {}, {}, {}")(rows),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_is_scored_alike(form):
    right, wrong = judged(FORMS[form](ROWS)), judged(FORMS[form](SWAPPED))
    assert (right["verdict"], right["cells"], right["broken"]) == ("solved", 1, [])
    assert (wrong["verdict"], wrong["cells"], wrong["broken"]) == ("wrong", 0.7778, [2, 3])


def test_articles_plurals_and_ordinals():
    rows = [
        ["First", "dan", "Mice", "Teas"],
        ["2nd", "DANA", "the cats", "Green-Tea"],
        ["three", "will", "pig", "milk"],
    ]
    assert judged(markdown(rows))["verdict"] == "solved"


@pytest.mark.parametrize(
    ("reply", "cells"),
    [
        (markdown(ROWS[:1]), 0.3333),
        (markdown([["1", "Dan", "?", ""], ["2", "-", "cat", "unknown"]]), 0.2222),
        ("Dan has the mouse, and Dana has the cat.", 0.2222),
        ("The one who drinks milk is Will.", 0.1111),
        (markdown([row[1:] for row in ROWS[::-1]], HEADER[1:]), 0.6667),
    ],
)
def test_a_part_of_the_grid_is_consistent(reply, cells):
    attempt = judged(reply)
    assert (attempt["verdict"], attempt["cells"]) == ("consistent", cells) and attempt["hint"]


@pytest.mark.parametrize(
    "reply",
    [
        "",
        7,
        "I cannot solve this.",
        "Dan does not have the cat.",
        "Dan doesn’t have the cat.",
        "Dan eschews milk.",
        "Dan is scared of the cat.",
        "Dan lives left of the cat owner.",
        "Does Dan have the cat?",
        "Dan has the cat or the mouse.",
        "Dan and Will have the mouse and the guinea pig.",
        "Names: Dan, Dana, Will\nPets: cat, mouse, guinea pig",
        "Step 3: Dan has the mouse.",
        REASONING,
        "<think>" + markdown(SWAPPED),
        markdown(SWAPPED) + "\n\nWait, that breaks a clue. Let me",
        markdown([["1", "Dan", "not the cat", "tea"], *ROWS[1:]]),
        markdown([["1", "Dan", "cat/mouse", "tea"], *ROWS[1:]]),
        markdown([["1", "Danielle", "mouse", "tea"], *ROWS[1:]]),
        markdown([["Dan", "✗", "✓", "✗"], ["Dana", "✓", "✗", "✗"]], ["", "cat", "mouse", "guinea pig"]),
        "[" * 100_000,
        "Dan has the mouse. " * 20_000,
    ],
    ids=lambda reply: ascii(reply)[-40:],
)
def test_a_reply_that_cannot_be_read_is_undecided(reply):
    attempt = judged(reply)
    assert (attempt["verdict"], attempt["cells"]) == ("undecided", None) and attempt["reason"]


def test_a_puzzle_that_is_not_read_leaves_the_reply_undecided():
    assert judged(markdown(SWAPPED), "A fine day.")["verdict"] == "undecided"


def test_a_value_may_hold_a_full_stop_and_a_title_tells_rivals_apart():
    text = "Names: Mr. Lee, Mrs. Lee\nPeaks: Mt. Ash, Mt. Elm\nMr. Lee climbed Mt. Ash."
    assert judged("Mr. Lee climbed Mt. Ash. Mrs Lee climbed Elm.", text)["verdict"] == "solved"
    assert judged("Mrs. Lee climbed Mt. Ash.", text)["verdict"] == "wrong"
    assert judged("Lee climbed Mt. Elm.", text)["verdict"] == "undecided"


def test_a_word_of_two_categories_is_told_by_its_column_or_its_neighbour():
    text = "Names: Al, Bo\nHats: red, blue\nCars: red, blue\nAl has the red hat.\nAl has the blue car."
    for template in ("| Name | Car | Hat |\n| Al | {} | {} |", "Al drives the {} car and wears the {} hat."):
        assert judged(template.format("blue", "red"), text)["verdict"] == "consistent"
        assert judged(template.format("red", "blue"), text)["verdict"] == "wrong"
    assert judged("Al: blue, red", text)["verdict"] == "undecided"


@pytest.mark.parametrize(
    ("reply", "verdict", "cells"),
    [
        ("A is a knave and B is a knight.", "solved", 1),
        ({"A": "Knave", "B": "Knight"}, "solved", 1),
        ("A and B are knaves.", "wrong", 0.5),
    ],
)
def test_liars(reply, verdict, cells):
    text = 'Knights always tell the truth, and knaves always lie. You meet A and B. A says, "We are both knaves."'
    attempt = judged(reply, text)
    assert (attempt["verdict"], attempt["cells"]) == (verdict, cells)


@pytest.mark.parametrize("template", ["{}, {}, {}", "1. {}\n2. {}\n3. {}", '["{}", "{}", "{}"]'])
def test_an_order_of_names(template):
    text = "Al, Bo and Cy ran a race, with no ties. Cy finished first. Al finished before Bo."
    assert judged(template.format("Cy", "Al", "Bo"), text)["verdict"] == "solved"
    assert judged(template.format("Al", "Cy", "Bo"), text)["verdict"] == "wrong"


def test_a_bare_order_may_run_either_way():
    text = "Al, Bo and Cy ran a race, with no ties. Cy finished first. Al finished before Bo."
    assert [judged(reply, text)["verdict"] for reply in ("Bo, Al, Cy", "1. Bo\n2. Al\n3. Cy")] == ["undecided", "wrong"]
