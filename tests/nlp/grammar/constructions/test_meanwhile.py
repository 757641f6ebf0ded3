from tests.nlp.support import RACE, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "place(Ada) < place(Bruno)": [
            "Ada had already finished when Bruno came in.",
            "By the time Bruno finished, Ada had finished.",
            "Bruno was still running when Ada finished.",
            "When Bruno arrived, Ada was already there.",
        ],
        "place(Ada) + 1 == place(Bruno)": ["Bruno finished as soon as Ada had finished."],
    }
)
def test_what_had_happened_when(clue, meaning):
    assert_means(RACE, clue, meaning)


@near_misses([("Ada finished when Bruno finished.", None)])
def test_when_alone_gives_no_order(clue, word):
    assert_refused(RACE, clue, word)
