import textwrap

import pytest

from cluework.nlp.text.sentences import lay_out
from cluework.nlp.text.tokens import spell, split_words

LISTS = [
    "Knights: Sir Aldous, Sir Bertram, Sir Cuthbert, Sir Dunstan, Sir Eustace, Sir Fulke",
    'Loads: ["50 crates", "75 crates", "100 crates", "125 crates", "150 crates", "175 crates"]',
    "Stalls: apples | baskets | candles | damsons | easels | fudge | gloves | honey",
    "Films: silent comedies, nature films, space operas, spy thrillers, sea stories",
]
WITHOUT_STOPS = [
    "the guest who ordered the mushroom soup sits somewhere between the guest who wears tweed and the florist",
    "the guest who came by ferry sits at one of the two ends",
    "the guest who wears a carnation is not the one who always orders lemonade",
    "the guest who wears tweed sits directly to the left of the guest who came by tram",
]
STORY = [
    "Three gardeners of one small village take turns with the only wheelbarrow.",
    "Ada comes from the north end and digs before the beekeeper.",
    "One gardener grows leeks and one is Bruno.",
    "Lady Cleo Marsh never digs on the same day as the man who grows the prize marrows.",
]


def sentences(text):
    return [spell(sentence.words) for sentence in lay_out(split_words(text))]


def wrapped(text, width):
    return "\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in text.split("\n"))


@pytest.mark.parametrize("width", range(44, 84, 4))
def test_a_list_wrapped_inside_an_item(width):
    assert sentences(wrapped("\n".join(LISTS), width)) == LISTS


@pytest.mark.parametrize("below", ["Clues", "Good luck", "Ada keeps bees", "Ada sings.", "Ada, Bruno and Cleo sing."])
def test_what_follows_the_longest_list_is_no_part_of_it(below):
    lines = ["Names: Ada, Bruno, Cleo", "Drinks: cocoa, green tea, orange juice, lemonade", below]
    assert sentences("\n".join(lines)) == lines


@pytest.mark.parametrize("width", range(44, 84, 4))
@pytest.mark.parametrize("case", [str.lower, str.upper, str.capitalize])
def test_wrapped_items_without_full_stops(width, case):
    clues = list(map(case, WITHOUT_STOPS))
    assert sentences(wrapped("\n".join(f"- {clue}" for clue in clues), width)) == clues


@pytest.mark.parametrize("case", [str.lower, str.upper, str.capitalize])
@pytest.mark.parametrize("last", [[], ["each guest came alone."]])
def test_long_lines_without_full_stops_stay_apart(case, last):
    clues = list(map(case, [*WITHOUT_STOPS, "the guest who came by tram gave up", *WITHOUT_STOPS[:2], *last]))
    assert sentences("\n".join(clues)) == clues


@pytest.mark.parametrize("first", [64, 68, 72, 80])
@pytest.mark.parametrize("second", [50, 60])
def test_text_that_was_wrapped_twice(first, second):
    assert sentences(wrapped(wrapped(" ".join(STORY), first), second)) == STORY


@pytest.mark.parametrize(
    "text",
    [
        "The woman who keeps the tortoise does not live at no.\n1.",
        "The man in the green coat was off work with a heart\ncondition.",
        "The prizes (a badge, a book token, a kite and a Blue\nRibbon) went to four children.",
    ],
)
def test_the_end_of_a_sentence_is_no_marker_or_heading(text):
    assert sentences(text) == [text.replace("\n", " ")]


@pytest.mark.parametrize("question", ["Given all this, who sings?", "Using these facts, who sings?", "Who sings?"])
def test_a_question_under_an_item_with_no_full_stop(question):
    clues = ["Ada drinks tea", "Bruno is somewhere to the left of the tailor"]
    assert sentences(f"1. {clues[0]}\n2. {clues[1]}\n{question}") == [*clues, question]


@pytest.mark.parametrize("width", range(44, 84, 2))
def test_numbered_clues_that_run_on_stay_items(width):
    text = wrapped(" ".join(f"{number}. {clue}" for number, clue in enumerate(STORY * 2, 1)), width)
    assert sentences(text) == STORY * 2
    assert all(sentence.in_list for sentence in lay_out(split_words(text)))


@pytest.mark.parametrize("name", ["J. R. Costa", "J. Costa", "A. P. Costa"])
def test_initials_are_no_list_marker(name):
    lines = [f"{name} keeps the cat.", "Bruno drinks tea."]
    assert sentences("\n".join(lines)) == lines


def test_initials_that_only_happen_to_be_neighbours_stay():
    lines = ["C. Amin keeps the cat.", "D. Boyle drinks tea.", "R. Costa is the vet."]
    assert sentences("\n".join(lines)) == lines


def test_letters_in_sequence_are_list_markers():
    assert sentences("J. Costa keeps the cat.\nK. Bruno drinks tea.") == ["Costa keeps the cat.", "Bruno drinks tea."]


def test_a_clue_with_a_roman_number_is_no_part_of_the_list_above_it():
    text = "Days of the visits: Monday, Tuesday, Wednesday\nI. Kira went on Wednesday.\nII. Ivy went before Jack."
    assert sentences(text)[1:] == ["Kira went on Wednesday.", "Ivy went before Jack."]
