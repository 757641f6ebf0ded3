import pytest

from cluework.nlp.text.chatter import is_chatter
from cluework.nlp.text.tokens import split_words


@pytest.mark.parametrize(
    "text", ["Good luck!", "I hope you like it.", "(adapted from a quiz)", "Explain why it works."]
)
def test_chatter(text):
    assert is_chatter(split_words(text))


@pytest.mark.parametrize("text", ["The tide turns soon.", "Rain doubles everything!"])
def test_a_statement_is_no_chatter(text):
    assert not is_chatter(split_words(text))
