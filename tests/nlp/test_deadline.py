import pytest

import cluework
from cluework.nlp.setting.lists.labelled import set_out_lists
from cluework.nlp.setting.lists.selection import Lists
from cluework.nlp.setting.roles import assign_roles
from cluework.nlp.text.document import Request, segment
from cluework.nlp.text.sentences import lay_out
from cluework.nlp.text.tokens import split_words
from cluework.solver.limits import Deadline, Limits, TimeUp, TooLarge

LISTS = "Names: Ada, Bruno\nPets: cat, dog\n\n"
CLUE = "1. Ada keeps the cat."


def test_laying_out_heeds_the_deadline():
    with pytest.raises(TimeUp):
        lay_out(split_words(LISTS + CLUE), Deadline(0))


def test_segmenting_heeds_the_deadline():
    with pytest.raises(TimeUp):
        segment(Request(LISTS + CLUE, deadline=Deadline(0)), split_words(LISTS + CLUE))


def test_finding_lists_heeds_the_deadline():
    sentences = lay_out(split_words(LISTS + CLUE))
    with pytest.raises(TimeUp):
        set_out_lists(sentences, Deadline(0))
    with pytest.raises(TimeUp):
        Lists(assign_roles(sentences, ()), [], Deadline(0))


@pytest.mark.parametrize("piece", ["Ada, Bruno and ", "1, 22 ", "the cat sits by the one who is in the\n"])
@pytest.mark.parametrize("before", ["", LISTS])
def test_an_endless_sentence_is_refused_by_its_limit(piece, before):
    with pytest.raises(TooLarge) as refusal:
        cluework.parse(before + piece * 1000)
    assert refusal.value.limit == "sentence_words"


def test_long_chatter_does_not_refuse_a_puzzle():
    chatter = "so it went on " * Limits().sentence_words + "and on."
    assert cluework.solve(f"{LISTS}{chatter}\n\n{CLUE}").status == "unique"


def test_endless_lists_are_refused_by_their_limit():
    text = "".join(f"Set {n}: red{n}, blue{n}, green{n}\n" for n in range(1200))
    with pytest.raises(TooLarge) as refusal:
        cluework.parse(text)
    assert refusal.value.limit == "categories"
