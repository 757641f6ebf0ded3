from tests.nlp.support import FLOORS, WEEK, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "day(Bruno) == day(Ada) + 1 and day(Cleo) == day(Bruno) + 1": [
            "Ada, Bruno and Cleo travel on consecutive days, in that order.",
            "Ada, Bruno and Cleo travel one after another, in that order.",
        ],
        "abs(day(Ada) - day(Bruno)) < 3 and abs(day(Ada) - day(Cleo)) < 3 and abs(day(Cleo) - day(Bruno)) < 3": [
            "Ada, Bruno and Cleo travel consecutively.",
            "Ada, Bruno and Cleo travel on three consecutive days, in some order.",
        ],
        "abs(day(Ada) - day(Bruno)) > 2 or abs(day(Ada) - day(Cleo)) > 2 or abs(day(Cleo) - day(Bruno)) > 2": [
            "Ada, Bruno and Cleo cannot travel consecutively."
        ],
    }
)
def test_runs(clue, meaning):
    assert_means(WEEK, clue, meaning)


@near_misses(
    [
        ("Ada, Bruno and Cleo are next to each other.", None),
        ("Ada, Bruno and Cleo travel on two consecutive days.", None),
    ]
)
def test_near_misses(clue, word):
    assert_refused(WEEK, clue, word)


@wordings(
    {
        "floor(Ada) == floor(Bruno) + 1": ["Ada and Bruno live on adjacent floors, with Ada on top."],
    }
)
def test_the_foremost_at_an_end(clue, meaning):
    assert_means(FLOORS, clue, meaning)
