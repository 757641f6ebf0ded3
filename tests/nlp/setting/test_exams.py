"""Settings as exams word them."""

import pytest

import cluework

RULES = " The following conditions apply: K is before L. L is before M."
OPTIONS = "\nWhich one of the following must be true?\n(A) K is last.\n(B) M is after K."
STORY = "Exactly four talks—K, L, M, and N—are given one at a time."


def outcome(text):
    result = cluework.solve(text)
    return result.status, [answer.answer for answer in result.answers]


@pytest.mark.parametrize(
    "rule", ["There are no ties.", "No talk is given more than once.", "None of the talks overlap."]
)
def test_what_every_grid_takes_for_granted(rule):
    assert outcome(f"{STORY}{RULES} {rule}{OPTIONS}") == ("multiple", ["B"])


def test_a_rule_for_every_row_is_not_taken_for_granted():
    assert outcome(f"{STORY}{RULES} No talk is longer than the one before it.{OPTIONS}")[0] == "partial"


def test_options_may_finish_the_question():
    assert outcome(f"{STORY}{RULES}\nIf N is first, then L must be\n(A) second\n(B) third") == ("multiple", ["B"])


def test_an_option_may_pair_places_with_values():
    options = "\nWhich could be the order?\n(A) 1: L; 2: K; 3: M; 4: N\n(B) 1: N; 2: K; 3: L; 4: M"
    assert outcome(STORY + RULES + options) == ("multiple", ["B"])


@pytest.mark.parametrize(
    "times",
    [
        "They start on the hour, the first at 1 pm and the last at 4 pm.",
        "They are in the morning at 9 am or 10 am, or else in the afternoon at 2 pm or 3 pm.",
    ],
)
def test_times(times):
    found = cluework.parse(f"{STORY} {times}{RULES}").categories
    assert [len(category.values) for category in found if "m" in category.values[0]] == [4]


def test_consecutive_days_are_places():
    story = "Four talks—K, L, M, and N—are given on four consecutive days, one a day."
    assert cluework.solve(f"{story}{RULES} N is on day 4.").status == "unique"


def test_a_long_question_may_break_off_at_any_word():
    stem = "If N is given at some time before K is given, then the talk L must be given in the"
    assert outcome(f"{STORY}{RULES}\n{stem}\n(A) second slot\n(B) third slot") == ("multiple", ["B"])


def test_whatever_follows_which_is_offered():
    text = (
        "Names: Ada, Bo\nPets: cat, dog\n1. Ada has the cat.\nWhich is wrong? (A) Ada has the cat. (B) Bo has the cat."
    )
    assert outcome(text) == ("unique", ["B"])


def test_a_request_for_the_whole_order_may_hold_the_last_clue():
    assert outcome(f"{STORY}{RULES} If N is before K, in what order are they given?") == ("unique", [])
    assert outcome(f"{STORY}{RULES} If N is before K, which is first?") == ("unique", ["N"])


def test_the_headings_of_a_data_set():
    text = f"Passage: {STORY}{RULES}\n\nQuestion: If N is first, L must be\nOptions:\n(A) second\n(B) third"
    assert outcome(text) == ("multiple", ["B"])


def test_several_numbered_questions():
    stems = "1. If N is first, L must be", "2. If N is last, L must be"
    questions = "".join(f"\n\n{stem}\n(A) second\n(B) third" for stem in stems)
    assert outcome(STORY + RULES + questions) == ("multiple", ["B", "A"])
