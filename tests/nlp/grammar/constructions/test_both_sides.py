from tests.nlp.support import RACE, assert_means, wordings

MIXED = RACE | {"name": ["Ada", "Bruno", "Clara", "David", "Elsa"]}


@wordings(
    {
        "abs(place(Elsa) - place(Bruno)) == 1 and abs(place(Elsa) - place(David)) == 1": [
            "There was a man on either side of Elsa.",
            "Elsa had a boy on each side of her.",
            "Elsa had men on both sides.",
            "A man stood on each side of Elsa.",
        ],
        "abs(place(Elsa) - place(Bruno)) == 1": ["Bruno is on either side of Elsa."],
    }
)
def test_one_on_each_side(clue, meaning):
    assert_means(MIXED, clue, meaning)
