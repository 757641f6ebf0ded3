from tests.nlp.support import RACE, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "place(Ada) > place(Bruno)": [
            "Ada finished not far behind Bruno.",
            "Ada came in not long after Bruno.",
            "Ada finished three lengths behind Bruno.",
            "Ada finished a second after Bruno.",
        ],
        "place(Ada) == place(Bruno) + 3": ["Ada finished three places behind Bruno."],
    }
)
def test_a_margin_that_counts_no_places(clue, meaning):
    assert_means(RACE, clue, meaning)


@near_misses(
    [
        ("Ada did not finish far behind Bruno.", None),
        ("Ada was not much faster than Bruno.", None),
        ("Ada didn't come in long before Bruno.", None),
    ]
)
def test_near_misses_of_a_margin_that_counts_no_places(clue, word):
    assert_refused(RACE, clue, word)
