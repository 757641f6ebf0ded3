import cluework
from tests.service.client import LISTS


def test_a_tree_ends_with_the_words_that_were_skipped():
    [clue] = cluework.parse(f"{LISTS}1. Young Ada drinks hot tea.").clues
    skipped = clue.tree.splitlines()[-1].removeprefix("skipped: ").split(", ")
    assert {"Young", "hot"} <= set(skipped) and {"Ada", "tea"}.isdisjoint(skipped)


def test_a_declined_clue_shows_its_tokens_and_the_largest_parts_that_parse():
    [entry] = cluework.parse(f"{LISTS}1. Cleo drinks cocoa.\n2. Ada drinks tea probably unless.").unread
    tokens, parts = entry.tree.split("largest parts")
    assert '"probably" not understood' in tokens and 'Statement "Ada drinks tea"' in parts
