"""Rules as exams word them, for things that only stand in an order."""

import cluework
from tests.nlp.support import ROW, WEEK, assert_means, wordings


@wordings(
    {
        "abs(day(Ada) - day(Bruno)) > 1": [
            "Ada is neither immediately before nor immediately after Bruno.",
            "Ada is separated from Bruno by at least one other person.",
            "At least one day must separate Ada from Bruno.",
        ],
        "abs(day(Ada) - day(Bruno)) == 3": [
            "Ada and Bruno are separated by exactly two other people.",
            "Ada and Bruno are separated from each other by exactly two places.",
            "Exactly two people separate Ada from Bruno.",
            "Exactly two people travel either after Ada and before Bruno, or after Bruno and before Ada.",
        ],
        "day(Bruno) == day(Ada) + 3": ["Exactly two people travel after Ada but before Bruno."],
        "(day(Ada) < day(Bruno)) != (day(Ada) < day(Cleo))": ["Ada is before Bruno or Cleo, but not before both."],
        "day(Ada) > day(Bruno) or day(Cleo) < day(Bruno)": ["If Ada travels before Bruno, then so does Cleo."],
        "abs(day(Ada) - day(Bruno)) == abs(day(Cleo) - day(Dev))": [
            "The number of people between Ada and Bruno is the same as the number between Cleo and Dev."
        ],
        "day(Ada) > day(Cleo) or day(Bruno) > day(Cleo)": ["Ada and Bruno cannot both travel before Cleo."],
        "day(Ada) > 1 and day(Ada) < 5": ["Ada is not seen first, nor is she seen last."],
        "day(Ada) == day(Bruno) + 1": ["Ada travels on the morning after Bruno travels."],
        "day(Ada) < 4": ["Ada travels on one of the first three days."],
    }
)
def test_rules(clue, meaning):
    assert_means(WEEK, clue, meaning)


def first_of(text):
    result = cluework.solve(text)
    assert result.status == "unique"
    return set(result.solutions[0][0].values())


def test_it_is_the_subject_where_there_is_nothing_else():
    story = "Three films (K, L and M) are shown one at a time.\n- K is before L.\n- M is not last.\n"
    assert first_of(story + "- If K is not last, it is second.") == {"1", "M"}


def test_places_that_count_from_the_bottom():
    clues = "\n- K is somewhere above L.\n- L is somewhere above M."
    assert first_of("Three crates (K, L and M) are stacked, numbered 1 to 3 from bottom to top." + clues) == {"1", "M"}
    assert first_of("Three crates (K, L and M) are stacked, numbered 1 to 3 from top to bottom." + clues) == {"1", "K"}


def test_the_higher_is_nearer_the_first_where_places_count_from_the_top():
    story = "Three toys (K, L and M) are on three shelves, numbered 1 to 3 from top to bottom."
    assert first_of(story + "\n- K is on a higher shelf than L.\n- L is on a higher shelf than M.") == {"1", "K"}


def test_directly_on_someones_side():
    assert_means(ROW, "Ada is immediately to Bruno's left.", "house(Bruno) == house(Ada) + 1")


def test_the_storys_she_is_in_no_row():
    story = "A baker makes three loaves (K, L and M). She bakes each once. The rules are as follows:"
    assert first_of(
        story + " She bakes L before she bakes M. She does not bake K last. She does not bake K first."
    ) == {"1", "L"}
