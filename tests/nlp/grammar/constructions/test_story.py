from tests.nlp.support import ROW, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "house(Ada) == 3": [
            "Ada loves attention, so she lives in the middle.",
            "Ada, who hums all day, lives in the middle.",
            "Ada sings in a choir and lives in the middle.",
        ],
        "same(Ada, tea)": ["Ada drinks tea, which her doctor recommended."],
    }
)
def test_story_is_passed_over(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses([("Ada hums or drinks tea.", None), ("If Ada hums, she drinks tea.", None)])
def test_near_misses(clue, word):
    assert_refused(ROW, clue, word)


def test_words_of_place_are_never_dropped_as_mere_story():
    assert_means(
        ROW,
        "Ada is between Bruno and Cleo, and is next to both.",
        "abs(house(Bruno) - house(Cleo)) == 2 and 2 * house(Ada) == house(Bruno) + house(Cleo)",
    )


@near_misses([("The cat and the tea can be found at the same address.", None)])
def test_things_that_may_go_together_are_not_parted(clue, word):
    assert_refused(ROW, clue, word)
