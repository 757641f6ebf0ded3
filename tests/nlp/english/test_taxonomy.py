"""What is a kind of what."""

import pytest

from cluework.nlp.english.taxonomy import is_kind_of, likeness, noun


@pytest.mark.parametrize(
    ("thing", "kind", "holds"),
    [
        ("trombone", "brass instrument", True),
        ("flute", "brass instrument", False),
        ("apples", "fruit", True),
        ("carrot", "fruit", False),
        ("parrot", "birds", True),
    ],
)
def test_kinds(thing, kind, holds):
    assert is_kind_of(noun(thing), noun(kind)) is holds


def test_a_cat_is_more_like_a_dog_than_a_poem():
    assert likeness(noun("cat"), noun("dog")) > likeness(noun("cat"), noun("poem")) + 2


def test_a_word_that_is_no_noun():
    assert noun("blick") is None
