"""Categories that are worked out from the clues."""

import pytest

import cluework
from tests.nlp.support import sets_of, value_sets

STREET = """Three houses stand in a row.
1. The Finn lives in the red house.
2. The Czech drinks tea.
3. The Scot lives in the first house.
4. The green house is directly left of the red house.
5. The owner of the blue house keeps a goat.
6. The Scot drinks cocoa.
7. The Finn keeps a parrot.
8. The Scot does not keep a goat.
"""


def test_values_are_grouped_by_their_frames():
    text = STREET + "Who drinks milk? Who keeps the ferret?"
    assert value_sets(text) == sets_of(
        "1, 2, 3", "Finn, Czech, Scot", "red, green, blue", "tea, cocoa, milk", "goat, parrot, ferret"
    )
    assert all(category.inferred for category in cluework.parse(text).categories)


def test_the_question_supplies_the_last_value():
    result = cluework.solve(STREET + "Who drinks milk? Who keeps the ferret?")
    assert (result.status, [answer.answer for answer in result.answers]) == ("unique", ["Finn", "Scot"])


def test_a_value_that_is_never_named_is_null():
    result = cluework.solve(STREET)
    assert result.status == "unique"
    assert [set(row.values()) for row in result.solutions[0]] == [
        {"1", "Scot", "green", "cocoa", None},
        {"2", "Finn", "red", None, "parrot"},
        {"3", "Czech", "blue", "tea", "goat"},
    ]


def test_the_size_comes_from_the_largest_group():
    result = cluework.solve(STREET.split("\n", 1)[1])
    assert (result.status, len(result.solutions[0])) == ("unique", 3)


def test_frames_group_words_that_no_dictionary_has():
    text = STREET.replace("tea", "blick").replace("cocoa", "snarp").replace("goat", "wug").replace("parrot", "fendle")
    assert sets_of("blick, snarp, zorf", "wug, fendle, toma") <= value_sets(
        text + "Who drinks zorf? Who keeps the toma?"
    )


def test_some_categories_listed_and_some_not():
    text = (
        "Names: Ada, Bruno, Cleo\n\n1. Ada plays the harp.\n2. Bruno does not play the flute.\n"
        "3. Cleo does not play the oboe."
    )
    result = cluework.solve(text)
    assert [(set(one.values), one.inferred) for one in result.categories] == [
        ({"Ada", "Bruno", "Cleo"}, False),
        ({"harp", "flute", "oboe"}, True),
    ]
    assert result.status == "unique"


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Three friends ran a race. Ada beat Bruno. Cleo finished behind Bruno. Who came last?", "Cleo"),
        ("Ada is taller than Bruno. Cleo is shorter than Bruno. Who is the tallest?", "Ada"),
        ("There are three floors. Ada lives above Bruno. Cleo lives below Bruno. Who is on the top floor?", "Ada"),
        (
            "A shelf holds an atlas, a diary and a novel. The atlas is left of the novel. "
            "The diary is the leftmost. Which is in the middle?",
            "atlas",
        ),
        ("Ada is older than Bruno but younger than Cleo. Who is the youngest?", "Bruno"),
    ],
)
def test_a_plain_ordering(text, answer):
    result = cluework.solve(text)
    assert (result.status, [one.answer for one in result.answers]) == ("unique", [answer])


@pytest.mark.parametrize(
    "text",
    [
        "Who keeps the ferret?",
        "The question is who keeps the ferret.",
        "So who keeps the ferret?\n\nThanks in advance.",
        "Who keeps the ferret? Post your answers below!",
    ],
)
def test_chatter_and_questions_give_no_category(text):
    result = cluework.solve(f"hi all, my niece sent me this one and I'm stuck!\n\n{STREET}\n{text}")
    assert len(result.categories) == 5
    assert (result.status, [answer.answer for answer in result.answers]) == ("unique", ["Scot"])


def test_more_values_than_rows_give_no_confident_answer():
    result = cluework.solve(STREET + "9. The Dane lives in the pink house.\n")
    assert result.status in ("partial", "unread") or result.unread


def test_values_that_differ_only_in_a_sign():
    text = "Three pupils got marks.\n1. Ada got a B+.\n2. Bo did not get a B-.\n3. Cy did not get an A+."
    assert sets_of("B+, B-, A+") <= value_sets(text)


@pytest.mark.parametrize(
    "names", ["June, Walter, Greta, Oscar", "Tom Reed, Ann Monday, Joe Hill, Kay Frost", "Aiko, Sven, Kofi, Dmitri"]
)
def test_names_that_look_like_other_things_are_of_one_category(names):
    first, second, third, fourth = names.split(", ")
    text = f"Four people ran a race.\n1. {second} finished before {first}.\n2. {third} finished after {first}.\n"
    assert frozenset(names.split(", ")) in value_sets(f"{text}3. {fourth} finished before {second}.")


def test_what_is_read_over_an_unsound_category_is_withheld():
    text = (
        "Al, Bo, Cy, Di and Ed sit in a row.\n- Al is left of Bo.\n- Cy is left of Di.\n"
        "1. Zorp has the Quux.\n2. Blen is left of the Frob.\n3. Quux is next to Wug.\n"
        "4. Mirl is not next to Frob.\n5. Tove is right of Blick.\n6. Dax is left of Zorp."
    )
    result = cluework.solve(text)
    assert result.status == "partial" and [clue.text for clue in result.clues][:2] == [
        "Al is left of Bo.",
        "Cy is left of Di.",
    ]
    assert any("could not be told from the clues" in one.reason for one in result.unread)
