import pytest

from tests.nlp.support import AGES, RACE, ROW, WEEK, assert_means, assert_refused, listing, near_misses, read, wordings


@wordings(
    {
        "same(Ada, cat)": ["Ada bought the cat last year.", "Ada, who moved here two years ago, has the cat."],
    }
)
def test_a_time_that_changes_nothing(clue, meaning):
    assert_means(AGES, clue, meaning)


@near_misses(
    [
        ("Ada will be 8 years old next year.", None),
        ("Ada was 8 years old last year.", None),
        ("A decade ago, Ada was 8.", None),
        ("Two years ago, Ada was 10 years old.", None),
        ("Ada had the cat last time.", None),
    ]
)
def test_near_misses_of_a_time_that_changes_nothing(clue, word):
    assert_refused(AGES, clue, word)


@near_misses([("Ada came first last season.", None), ("Bruno won last year.", None)])
def test_the_result_of_another_contest(clue, word):
    assert_refused(RACE, clue, word)


@near_misses(
    [
        ("Ada's Monday flight was pushed back a day.", None),
        ("Ada's trip on Tuesday was postponed.", None),
        ("Ada had been due to fly on Friday.", None),
        ("Ada should have picked Oslo.", None),
    ]
)
def test_a_time_that_was_changed(clue, word):
    assert_refused(WEEK, clue, word)


@wordings(
    {
        "same(Ada, cat)": ["Ada must have bought the cat."],
    }
)
def test_what_did_not_happen(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses(
    [
        ("Ada would have liked the cat.", None),
        ("Ada should have brought tea.", None),
        ("Ada claims to have the cat.", None),
    ]
)
def test_near_misses_of_what_did_not_happen(clue, word):
    assert_refused(ROW, clue, word)


def test_an_age_in_a_year_is_not_that_year():
    assert_refused({"name": ["Ada", "Bo"], "year": ["2012", "2013"]}, "Ada's shop was a year old in 2013.", "year")


@near_misses(
    [("Ada was booked for Monday but came a day late.", None), ("Were Ada in Rome, Bruno would be in Oslo.", None)]
)
def test_a_day_that_was_missed(clue, word):
    assert_refused(WEEK, clue, word)


@wordings(
    {
        "place(Ada) > place(Bruno)": [
            "Ada, the favourite to win, finished behind Bruno.",
            "Ada, who usually wins, finished behind Bruno.",
        ],
        "place(Ada) == 1": ["Ada went on to win."],
    }
)
def test_a_win_that_is_not_this_one(clue, meaning):
    assert_means(RACE, clue, meaning)


@near_misses([("Ada hoped to finish ahead of Bruno.", None)])
def test_near_misses_of_a_win_that_is_not_this_one(clue, word):
    assert_refused(RACE, clue, word)


@pytest.mark.parametrize(
    "clue", ["Ada was ahead of Bruno at the start.", "Ada started behind Bruno.", "Ada led Bruno until the last lap."]
)
def test_how_a_race_stood_on_the_way(clue):
    puzzle = read(f"Five friends ran a race.\n{listing(RACE)}- Cleo won.\n- {clue}")
    assert [one.passage.text for one in puzzle.unread] == [clue]
