import unicodedata

import pytest

from cluework.nlp.text.tokens import spell, split_words


def keys(text):
    return [word.key for word in split_words(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ada isn't here", "ada is not here"),
        ("Ada isn’t here", "ada is not here"),
        *((f"Ada isn{damage}t here", "ada is not here") for damage in ("\ufffd", "â€™", "Õ", "?", "`")),
        ("Genêt won\ufffdt", "genet will not"),
        ("Ada isnt here", "ada is not here"),
        ("Ada isn&#39;t here", "ada is not here"),
        ("won't can't cannot", "will not can not can not"),
        ("O'Neill's dog", "o'neill 's dog"),
        ("Zoë and José", "zoe and jose"),
        ("$1,250.50 at 9:30 a.m", "$ 1,250.50 at 9:30 am"),
        ("1,2,3", "1 , 2 , 3"),
        ("the 2nd on Wed", "the 2nd on wed"),
        ("**Ada** has `tea` and _milk_", "ada has tea and milk"),
        ("salt\u00a0&amp;\tpep\u00adper", "salt & pepper"),
        ("2½ miles", "2 1 / 2 miles"),
        ("\ufeff \r\n", ""),
    ],
)
def test_keys(text, expected):
    assert keys(text) == expected.split()


def test_offsets_are_those_of_the_text_as_sent():
    text = unicodedata.normalize("NFD", "\ufeffRené &amp;\r\nZoë")
    pieces = [text[word.start : word.end] for word in split_words(text)]
    assert pieces == ["Rene\u0301", "&amp;", "Zoe\u0308"]


def test_words_know_their_place_on_the_page():
    words = split_words("one\r\n\r\n  two three\rfour")
    assert [(word.breaks, word.column) for word in words] == [(0, 0), (2, 2), (0, 6), (1, 0)]


def test_a_capital_means_nothing_in_a_text_of_capitals():
    assert [word.capital for word in split_words("Ada sings")] == [True, False]
    assert [word.capital for word in split_words("ADA SINGS")] == [False, False]


def test_spelling_puts_words_on_one_line():
    assert spell(split_words("Ada’s   well-fed\ncat, too")) == "Ada's well-fed cat, too"


@pytest.mark.parametrize("struck", ["~~the cat~~", "<del>the cat</del>", "<s>the cat</s>"])
def test_words_that_are_struck_out_are_gone(struck):
    assert [word.key for word in split_words(f"Bo has {struck} the dog")] == ["bo", "has", "the", "dog"]


def test_tildes_that_adorn_a_heading_strike_nothing_out():
    assert "clues" in [word.key for word in split_words("~~ Clues ~~ and ~~~Clues~~~")][:3]
