import pytest

import cluework

LISTS = "Name: Ada, Ben, Cleo\nDrink: cocoa, juice, tea\n\n"
CLUES = "Ada does not drink tea.", "Ada drinks cocoa.", "Ben does not drink cocoa.", "Ben drinks tea."
QUESTION = "\n\nWho drinks juice?\n"


@pytest.mark.parametrize("marker", ["{}. ", "({}) ", "Clue {}: ", "{} - ", "- ", ""])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_spare_clues_go_with_their_markers(marker, line_end):
    def text(clues):
        lines = "\n".join(marker.format(number) + clue for number, clue in enumerate(clues, 1))
        return (LISTS + lines + QUESTION).replace("\n", line_end)

    trimmed = cluework.trim(text(CLUES))
    assert (trimmed.keep, trimmed.text) == ([1, 3], text(CLUES[1::2]))


def test_an_item_keeps_its_number_while_it_has_a_clue():
    trimmed = cluework.trim(f"{LISTS}1. {CLUES[0]} {CLUES[1]}\n2. {CLUES[3]} {CLUES[2]}{QUESTION}")
    assert trimmed.text == f"{LISTS}1. {CLUES[1]}\n2. {CLUES[3]}{QUESTION}"


def test_a_clue_stays_if_another_leans_on_its_words():
    text = f"{LISTS}1. Ada does not drink tea. She drinks cocoa.\n2. Ben drinks tea."
    assert cluework.solve(cluework.trim(text).text).solutions == cluework.solve(text).solutions


def test_only_a_puzzle_with_one_solution_is_trimmed():
    trimmed = cluework.trim(LISTS + CLUES[0])
    assert (trimmed.status, trimmed.keep, trimmed.text) == ("multiple", [], None)
    assert cluework.trim(LISTS, time_limit=1e-9).status == "timeout"
