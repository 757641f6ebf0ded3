import pytest

from cluework.nlp.english.lexicon import entry


@pytest.mark.parametrize("word", ["retreat", "log", "bar", "vet"])
def test_a_verb_that_is_often_a_noun_has_a_singular_and_a_plural(word):
    assert entry(word).can_be("N")
    assert {"S", "Z"} <= set(entry(f"{word}s").tags)


@pytest.mark.parametrize("word", ["carries", "knows", "feels"])
def test_a_verb_that_is_hardly_ever_a_noun_has_no_plural(word):
    assert not entry(word).can_be("S")
