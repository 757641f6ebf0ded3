import random
from typing import NamedTuple

import pytest

from cluework.nlp.parsing.matcher import PhraseMatcher, expansions


class Token(NamedTuple):
    key: str


def tokens(text):
    return list(map(Token, text.split()))


@pytest.mark.parametrize("forms", [None, lambda token: [token.key]])
def test_the_longest_expansion_is_found_with_the_entries_of_all_its_patterns_in_order(forms):
    chance = random.Random(0)
    for _ in range(200):
        matcher, phrases = PhraseMatcher(forms), {}
        for entry in range(4):
            pattern = " ".join(chance.choices(["a", "b", "a|c", "b?", "a|b?", "c?"], k=chance.randint(1, 4)))
            matcher.add(pattern, entry)
            for words in {tuple(filter(None, words)) for words in expansions(pattern)}:
                phrases.setdefault(words, []).append(entry)
        text = tuple(chance.choices("abc", k=4))
        longest = next(((0, end, phrases[text[:end]]) for end in (4, 3, 2, 1) if text[:end] in phrases), None)
        assert matcher.match(list(map(Token, text)), 0) == longest


def test_a_scan_passes_over_hyphens_and_keeps_clear_of_what_is_taken():
    matcher = PhraseMatcher()
    matcher.add("next door?", "beside")
    assert [found[:2] for found in matcher.scan(tokens("next - door is next door"), taken={5})] == [(0, 3), (4, 5)]


def test_a_pattern_may_be_added_after_a_match():
    matcher = PhraseMatcher()
    assert matcher.match(tokens("far"), 0) is None
    matcher.add("far", 1)
    assert matcher.match(tokens("far"), 0) == (0, 1, [1])
