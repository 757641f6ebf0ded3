import pytest

import cluework
from tests.nlp.support import ROW, read, read_clue


def risk_of(clue):
    return max((guess.risk for guess in read_clue(ROW, clue)[1].guesses), default=0.0)


@pytest.mark.parametrize(
    "clue",
    [
        "Ada drinks tea.",
        "The vet never has cocoa.",
        "Bruno bought the parrot.",
        "Ada is the one who enjoys tea breaks.",
    ],
)
def test_a_plain_clue_is_no_guess(clue):
    assert risk_of(clue) == 0


@pytest.mark.parametrize(
    ("clue", "word"),
    [
        ("Ada begrudges the cat.", "begrudges"),
        ("Ada is wary of the dog.", "wary"),
        ("Ada was going to buy the ferret.", "going"),
        ("Ada never walks her dog.", "walks"),
        ("Ada did not enjoy the cocoa.", "enjoy"),
        ("Ada's parrot is fine.", "fine"),
        ("Ada fed somebody else's rabbit.", None),
    ],
)
def test_a_word_that_may_turn_a_fact_round_makes_it_a_guess(clue, word):
    guess = read_clue(ROW, clue)[1].guesses[0]
    assert guess.risk > 0.15
    assert word in (None, guess.word)


def test_story_that_turns_is_riskier_than_story_that_goes_on():
    assert risk_of("Ada ordered tea, but the kettle broke.") > risk_of("Ada ordered tea, and the kettle sang.")


CARS = """Each drives a car.
Names: Ada, Ben, Cleo
Cars: green, red, blue
Pets: cat, dog, newt
1. Ada owns the cat.
2. Cleo owns the dog.
3. """


@pytest.mark.parametrize(
    ("clue", "word"),
    [
        ("Ben draws the line at newts.", "line"),
        ("Ben's house is green.", "house"),
        ("Ben wears a blue hat.", "hat"),
        ("Ben washed the newt.", "washed"),
        ("Newts bore Ben.", "bore"),
        ("Ben never takes off the newt.", "off"),
        ("A rash prevented Ben from having the newt.", "prevented"),
        ("Ben did not sleep a wink in the red car.", "wink"),
    ],
)
def test_among_terse_clues_a_stray_word_makes_a_guess(clue, word):
    assert [guess.word for guess in read(CARS + clue).clues[-1].guesses] == [word]


@pytest.mark.parametrize(
    "clue", ["Ben's car is green.", "Ben drives a blue jeep.", "Ben has a spotted newt.", "Ben keeps the newt."]
)
def test_the_words_that_go_with_a_value_are_no_strays(clue):
    assert not read(CARS + clue).clues[-1].guesses


@pytest.mark.parametrize(("story", "status"), [("own", "partial"), ("borrowed", "unique")])
def test_what_is_borrowed_is_not_owned(story, status):
    lists = f"Ada, Bo and Cy each {story} a different tool: a saw, a drill and a rake."
    assert cluework.solve(f"{lists} Ada borrowed the saw. Bo borrowed the rake.").status == status


@pytest.mark.parametrize(
    ("clue", "status"),
    [
        ("Ada was furious about her saw.", "unique"),
        ("Ada boasted about her drill.", "unique"),
        ("Ada was furious about the saw.", "partial"),
    ],
)
def test_what_is_called_hers_is_hers_whatever_the_verb(clue, status):
    assert (
        cluework.solve(f"Names: Ada, Bo, Cy\nTools: saw, drill, rake\n1. Bo has the rake.\n2. {clue}").status == status
    )
