import pytest

from tests.nlp.support import ROW, assert_means, assert_refused, wordings

KITES = {"name": ["Ada", "Bruno", "Cleo"], "span": ["2 m", "3 m", "4 m"], "wins": ["12", "15", "18"]}


@pytest.mark.parametrize(
    ("clue", "meaning"),
    [
        ("Ada has 15 wins.", "same(Ada, 15)"),
        ("The flyer with 12 wins is not Cleo.", "not same(Cleo, 12)"),
        ("Ada's kite is 3 m across.", "same(Ada, 3 m)"),
    ],
)
def test_a_word_of_logic_may_be_a_plain_one_after_an_amount(clue, meaning):
    assert_means(KITES, clue, meaning)


def test_across_from_somebody_is_no_measure():
    assert_refused(KITES, "Ada is 3 m across from Cleo.", "across")


@wordings(
    {
        "same(Ada, cat)": ["Ada feeds her cat every Sunday."],
        "house(Ada) > house(vet)": ["Ada follows the vet."],
    }
)
def test_what_is_done_every_week_and_who_is_followed(clue, meaning):
    assert_means(ROW, clue, meaning)


@pytest.mark.parametrize("category", ["team", "family"])
@pytest.mark.parametrize("clue", ["Ada follows the Hawks.", "The vet follows the Lions."])
def test_following_a_group_may_be_an_order_or_a_liking(category, clue):
    assert_refused({**ROW, category: ["Hawks", "Lions", "Otters", "Rams", "Wolves"]}, clue, "follows")
