import pytest

from tests.nlp.support import ROW, read_clue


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
