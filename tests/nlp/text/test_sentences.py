import textwrap

import pytest

from cluework.nlp.text.lines import Marker
from cluework.nlp.text.sentences import lay_out
from cluework.nlp.text.tokens import spell, split_words

CLUES = ["Ada drinks tea.", "Bruno keeps the cat.", "Cleo is the vet."]


def sentences(text):
    return [spell(sentence.words) for sentence in lay_out(split_words(text))]


@pytest.mark.parametrize("between", ["\n", "\r\n", "\n\n"])
@pytest.mark.parametrize(
    ("name", "marker"),
    [
        ("{n}. ", Marker.NUMBER),
        ("{n}) ", Marker.NUMBER),
        ("({n}) ", Marker.NUMBER),
        ("[{n}] ", Marker.NUMBER),
        ("1. ", Marker.NUMBER),
        ("{n}.\t", Marker.NUMBER),
        ("{n} - ", Marker.NUMBER),
        ("{n} ", Marker.NUMBER),
        ("#{n} ", Marker.NUMBER),
        ("Clue {n}: ", Marker.NUMBER),
        ("{letter}) ", Marker.LETTER),
        ("{letter}. ", Marker.LETTER),
        ("- ", Marker.BULLET),
        ("  * ", Marker.BULLET),
        ("• ", Marker.BULLET),
        ("> ", Marker.NONE),
        ("", Marker.NONE),
    ],
)
def test_list_markers_are_set_aside(name, marker, between):
    text = between.join(name.format(n=n, letter="abc"[n - 1]) + clue for n, clue in enumerate(CLUES, 1))
    assert sentences(text) == CLUES
    assert {sentence.marker for sentence in lay_out(split_words(text))} == {marker}


@pytest.mark.parametrize(
    "text",
    [
        "Ada drinks tea. Bruno keeps the cat. Cleo is the vet.",
        "Ada drinks tea.Bruno keeps the cat.Cleo is the vet.",
        "1. Ada drinks tea. 2. Bruno keeps the cat. 3. Cleo is the vet.",
        "(a) Ada drinks tea. (b) Bruno keeps the cat. (c) Cleo is the vet.",
        "• Ada drinks tea. • Bruno keeps the cat. • Cleo is the vet.",
    ],
)
def test_clues_run_together(text):
    assert sentences(text) == CLUES


@pytest.mark.parametrize(
    "text",
    [
        "Mr. Amin met Dr. Boyle at 9 a.m. on Monday.",
        "The lamp cost $4.50 and weighs 2.5 lbs. more than the rug.",
        "J. R. Costa lives on St. Anne's Road.",
        "The vet lives at No. 3 with the cat.",
        "Ada (who is no vet. She is a pilot) drinks tea.",
    ],
)
def test_a_full_stop_that_ends_no_sentence(text):
    assert sentences(text + " Cleo is the vet.") == [text, "Cleo is the vet."]


def test_lines_without_full_stops_stay_apart():
    bare = [clue.rstrip(".") for clue in CLUES]
    assert sentences("\n".join(bare)) == bare


@pytest.mark.parametrize("width", [40, 50, 60, 72, 80])
@pytest.mark.parametrize("numbered", [False, True])
def test_wrapped_lines_are_joined(width, numbered):
    clues = [
        "The person who keeps the ferret lives somewhere to the left of Bruno and somewhere to the right of Cleo.",
        "The tailor, who has never once been seen to drink coffee, lives in house 3.",
        "Of Dev and the owner of the yellow house, one is the pilot and the other keeps the parrot.",
    ]
    items = [f"{n}. {clue}" for n, clue in enumerate(clues, 1)] if numbered else [" ".join(clues)]
    assert sentences("\n".join(textwrap.fill(item, width) for item in items)) == clues


def test_headings_blocks_and_questions():
    title, first, second, question = lay_out(split_words("## Pets\n1. Ada sings. She skis.\n\nWho sings?"))
    assert title.marker is Marker.HEADING
    assert (first.line, first.label) == (second.line, "1")
    assert question.block != first.block
    assert question.asks and not first.asks


def test_a_passage_is_the_text_as_sent():
    text = "Hello.\r\n\r\n1.\u00a0Ada&#39;s cat isn’t   grey."
    passage = lay_out(split_words(text))[1].passage(text)
    assert passage.text == text[slice(*passage.span)] == "Ada&#39;s cat isn’t   grey."
