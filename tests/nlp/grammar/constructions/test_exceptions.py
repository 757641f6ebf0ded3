from tests.nlp.support import AGES, RACE, ROW, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "place(Ada) == 2 and place(Bruno) == 1": [
            "Nobody beat Ada except Bruno.",
            "No one finished ahead of Ada but Bruno.",
            "Nobody but Bruno finished ahead of Ada.",
            "Apart from Bruno, nobody finished before Ada.",
            "Everyone finished behind Ada except Bruno.",
            "With the exception of Bruno, everybody came after Ada.",
            "Ada was beaten only by Bruno.",
        ],
        "place(Ada) == 3 and place(Bruno) < 3 and place(Cleo) < 3": [
            "Everyone except Bruno and Cleo finished behind Ada."
        ],
        "place(Ada) == 4 and place(Bruno) == 5": ["Ada beat nobody but Bruno."],
        "place(Ada) == 5 and place(Bruno) == 1": ["Nobody finished behind Ada but Bruno came first."],
    }
)
def test_an_exception_to_all_or_none(clue, meaning):
    assert_means(RACE, clue, meaning)


@wordings(
    {
        "age(Ada) == 4 and age(Bruno) == 5": [
            "Ada is the oldest apart from Bruno.",
            "Except for Bruno, Ada is the oldest.",
            "After Bruno, Ada is the oldest.",
            "Ada is the oldest after Bruno.",
            "Next to Bruno, Ada is the oldest.",
        ],
    }
)
def test_an_exception_to_a_superlative(clue, meaning):
    assert_means(AGES, clue, meaning)


@near_misses([("Ada is the oldest, apart from sometimes Bruno.", None)])
def test_near_misses_of_an_exception_to_a_superlative(clue, word):
    assert_refused(AGES, clue, word)


@wordings(
    {
        "abs(house(Ada) - house(Bruno)) == 1 and abs(house(Ada) - house(Cleo)) == 1": [
            "Only Ada lives between Bruno and Cleo."
        ],
    }
)
def test_the_only_one_between(clue, meaning):
    assert_means(ROW, clue, meaning)
