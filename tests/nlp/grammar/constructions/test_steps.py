from tests.nlp.support import WEEK, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "day(Ada) == day(Bruno) + 1": [
            "Ada is the next person after Bruno.",
            "Ada was the first person to travel after Bruno.",
        ],
        "day(Ada) == day(Bruno) + 2": ["Ada is the second person after Bruno."],
        "day(Ada) > day(Bruno) + 1": [
            "Ada travels after Bruno, but not immediately.",
            "Ada follows Bruno, though not directly.",
        ],
        "day(Ada) > day(Bruno)": [
            "Ada does not travel until after Bruno.",
            "Ada cannot travel until Bruno has travelled.",
        ],
        "day(Ada) <= 3": ["Ada travels on or before Wednesday.", "Ada travels on Wednesday or earlier."],
    }
)
def test_steps(clue, meaning):
    assert_means(WEEK, clue, meaning)


@near_misses([("Ada does not travel until Wednesday.", None), ("Ada stays until Bruno travels.", None)])
def test_near_misses(clue, word):
    assert_refused(WEEK, clue, word)
