from tests.nlp.support import RACE, ROW, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "house(Ada) < house(Bruno) and house(Bruno) < house(Cleo)": [
            "Ada, Bruno and Cleo live in that order.",
            "From west to east, they are Ada, Bruno and Cleo.",
            "The houses from right to left are Cleo, Bruno and Ada.",
        ]
    }
)
def test_lineups(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "place(Ada) == 1 and place(Bruno) == 2": ["Ada came first, followed by Bruno.", "Ada came first, then Bruno."],
        "place(Ada) == 1 and place(Bruno) == 2 and place(Dev) == 5": [
            "Ada came first, followed by Bruno, and finally Dev."
        ],
    }
)
def test_one_after_another(clue, meaning):
    assert_means(RACE, clue, meaning)


@near_misses([("From right to left, Ada is second.", None)])
def test_near_misses(clue, word):
    assert_refused(ROW, clue, word)
