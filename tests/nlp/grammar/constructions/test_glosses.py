from tests.nlp.support import ROW, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "abs(house(Ada) - house(Bruno)) == 3": [
            "Ada is three doors away from Bruno (2 in between).",
            "Ada lives 3 houses from Bruno (two houses between them).",
        ],
        "house(Ada) + 2 == house(Bruno)": ["Ada is two houses left of Bruno (one in between)."],
    }
)
def test_a_gloss_that_agrees_adds_nothing(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses([("Ada is three doors away from Bruno (3 in between).", None), ("(2 in between)", None)])
def test_near_misses(clue, word):
    assert_refused(ROW, clue, word)
