from tests.nlp.support import RACE, WEEK, assert_means, assert_refused, wordings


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


@wordings(
    {
        "place(Elsa) == 1 and place(Bruno) == 2": [
            "Elsa was the only runner to beat Bruno.",
            "Elsa was the only one who finished ahead of Bruno.",
        ],
        "place(Elsa) < place(Bruno) and place(Ada) > place(Bruno) and place(Clara) > place(Bruno)": [
            "Elsa was the only woman ahead of Bruno."
        ],
        "place(David) < place(Bruno)": ["David was the first man to finish."],
        "same(Elsa, vet)": ["Elsa was the only vet."],
    }
)
def test_the_only_one_so_placed(clue, meaning):
    assert_means(RACE | {"name": ["Ada", "Bruno", "Clara", "David", "Elsa"]}, clue, meaning)
