"""Any text gives a valid result or TooLarge, and no other exception."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cluework
from tests.nlp.hostile import LISTS, hostile_texts
from tests.nlp.retyping import spoiled
from tests.nlp.support import assert_valid, own_puzzles

PUZZLES = own_puzzles()
HOSTILE = hostile_texts(5_000)
WORDS = (
    "Ada Bruno cat dog $2 3 0 first last not and or either neither nor if then unless of one other the who which is "
    "keeps left right next between more less than twice half exactly both she former 's , ; : ( ) . ? \n 1. A) -"
)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def assert_survives(text, **options):
    try:
        result = cluework.solve(text, **options)
    except cluework.TooLarge as refusal:
        assert refusal.limit.upper() in str(refusal)
    else:
        assert_valid(text, result)


@seeded
@given(st.sampled_from(["", LISTS]), st.text())
def test_any_unicode(lists, text):
    assert_survives(lists + text)


@seeded
@given(st.sampled_from(["", LISTS]), st.lists(st.sampled_from(WORDS.split(" ")), max_size=25))
def test_logic_words_in_any_order(lists, words):
    assert_survives(lists + " ".join(words))


@pytest.mark.parametrize(
    "text", ["\x00", "². ³) ①", "٣ houses, ٤th", "İstanbul ǅ ß", "1/0 0:99 $-", "&#0; &#99999999;", "½½ ⁄"]
)
def test_odd_characters(text):
    assert_survives(text)
    assert_survives(f"{LISTS}{text}\n1. Ada paid {text} more than Bruno.")


@pytest.mark.parametrize("name", PUZZLES)
def test_words_dropped_swapped_or_doubled(name):
    chance = random.Random(name)
    for _ in range(4):
        assert_survives(spoiled(PUZZLES[name]["text"], chance))


@pytest.mark.parametrize("name", HOSTILE)
def test_hostile_input(name):
    assert_survives(HOSTILE[name], time_limit=1)
