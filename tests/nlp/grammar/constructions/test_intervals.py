from tests.nlp.support import WEEK, assert_means, assert_refused, wordings


@wordings(
    {
        "day(Bruno) == day(Ada) + 2": [
            "Exactly one person travels after Ada but before Bruno.",
            "There is exactly one person before Bruno and after Ada.",
        ],
        "day(Bruno) > day(Ada) + 2": ["At least two people travel after Ada and before Bruno."],
        "abs(day(Ada) - day(Bruno)) == 1 and abs(day(Ada) - day(Cleo)) == 1": [
            "Ada is the only person between Bruno and Cleo.",
        ],
    }
)
def test_stretches(clue, meaning):
    assert_means(WEEK, clue, meaning)


def test_an_upper_bound_would_not_say_who_is_first():
    assert_refused(WEEK, "At most two people travel after Ada but before Bruno.", None)
