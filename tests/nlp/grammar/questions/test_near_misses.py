"""Questions that differ by a word from one with another answer."""

import pytest

import cluework
from tests.nlp.grammar.questions.support import STREET, answers, assert_unread

MOVES = """Names: Ada, Ben, Cleo
Days: Monday, Tuesday, Friday
Ada moved in on Friday. Ben moved in on Monday.
"""


def test_a_plural_asks_for_all_on_that_side():
    assert answers(STREET, "Which friend lives left of Cleo?") == ["Ben"]
    assert answers(STREET, "Which friends live left of Cleo?") == [["Ada", "Ben"]]


def test_a_particle_that_the_puzzle_never_uses_is_not_passed_over():
    assert answers(MOVES, "When did Ada move in?") == ["Friday"]
    assert_unread(MOVES, "When did Ada move out?", "out")


@pytest.mark.parametrize("question", ["Who pays between $150 and $250?", "How much does everyone pay in total?"])
def test_it_is_no_request_for_the_whole_table(question):
    result = cluework.solve(STREET + question)
    assert result.answers or result.unread


CHILDREN = """First names: Amy, Ben, Cara, Dan
Last names: Jones, White, Brown, Smith
Pets: cat, dog, fish, bird
Amy Jones got the cat. Ben White got the dog. Cara Brown got the fish.
"""


def test_names_that_are_also_colours_answer_no_question_about_colour():
    assert_unread(CHILDREN, "What is Amy's favourite colour?")


def test_a_question_about_the_boys_is_about_some_rows():
    assert answers(CHILDREN, "What are the boys' last names?") == [["White", "Smith"]]


def test_a_pronoun_points_back_past_a_last_name():
    assert answers(CHILDREN, "What is Dan's last name, and what pet did he get?") == ["Smith", "bird"]


@pytest.mark.parametrize(
    ("question", "expected"),
    [("Who arrived first?", "Ben"), ("Who was the second to move in?", "Cleo"), ("Who lives in the first?", "Ada")],
)
def test_an_arrival_is_counted_among_the_days_and_not_the_houses(question, expected):
    assert answers(f"Houses: 1, 2, 3\n{MOVES}Ada lives in house 1. Ben lives in house 2.\n", question) == [expected]


@pytest.mark.parametrize(
    "question",
    [
        "How many houses is Cleo from Ada?",
        "How many houses from Ada does the juice drinker live?",
        "How many people live with Ben?",
        "Ignoring clue 4, who is the thief?",
        "Who is the thief if we drop the last clue?",
        "Using only the first two clues, who is the thief?",
    ],
)
def test_a_distance_is_no_count_of_rows_and_no_clue_is_left_out(question):
    assert_unread(STREET, question)


def test_all_the_clues_may_be_appealed_to():
    assert answers(STREET, "Using only the four clues above, who is the thief?") == ["Cleo"]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("How much more than Ben does Ada pay?", "$200"),
        ("How much less than Cleo does Dev pay?", "$200"),
        ("How many pay $200 or more?", "3"),
        ("What does the person to Ben's right drink?", "juice"),
        ("What does the one on the far right drink?", "coffee"),
        ("What does Ada have in her garden?", "oak"),
    ],
)
def test_the_order_of_a_question_is_not_that_of_a_clue(question, answer):
    assert answers(STREET, question) == [answer]


@pytest.mark.parametrize(
    "question",
    [
        "Who does Cleo have on her left?",
        "Who does Cleo have behind her?",
        "How many people does Cleo have on her left?",
        "By how much did Ada outspend Ben?",
        "How much did Ada outspend Ben by?",
        "What is the total rent of those left of Cleo?",
        "How many houses must Ada move to be next to Dev?",
    ],
)
def test_a_question_that_would_be_turned_round_is_unread(question):
    assert_unread(STREET, question)


def test_a_question_that_may_speak_of_two_scales_is_unread():
    puzzle = (
        "Names: Ada, Ben, Cy\nHeights: 10, 20, 30\nScores: 1, 2, 3\nAda is the shortest and scored 3. Ben scored 1.\n"
    )
    assert_unread(puzzle + "Ben is the tallest.\n", "Who is twice Ada?")


RACE = "Ada, Ben, Cleo and Dev ran a race.\n1. Ada won.\n2. Ben came second.\n3. Cleo finished ahead of Dev.\n"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("By whom was Ben beaten?", "Ada"),
        ("Did Cleo beat anyone?", "Yes"),
        ("Did Dev finish ahead of anybody?", "No"),
        ("Did anyone beat Ben?", "Yes"),
        ("Did Ada beat everyone?", "Yes"),
        ("Did Ben beat everyone?", "No"),
    ],
)
def test_who_beat_whom(question, answer):
    assert answers(RACE, question) == [answer]


def test_a_count_of_days_is_no_day():
    week = "Names: Ada, Ben, Cleo\nDays: Monday, Tuesday, Thursday\nAda came on Monday. Ben came on Tuesday.\n"
    assert_unread(week, "How many days were there between Ada and Cleo?")


FLATS = """Al, Bo and Cy live on the first, second and third floors. Their ages are 20, 30 and 40.
Al lives above Bo. Cy lives below Bo. Al is younger than Cy. Cy is younger than Bo.
"""


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("How many people live below Al's floor?", ["2"]),
        ("How many people are below Al's age?", ["0"]),
        ("How many people are above Cy's age?", ["1"]),
        ("Who is the older of Al and Cy?", ["Cy"]),
        ("List them from top to bottom.", [["Al", "Bo", "Cy"]]),
        ("List them from last to first.", [["Al", "Bo", "Cy"]]),
        ("List them from oldest to youngest.", [["Bo", "Cy", "Al"]]),
        ("List them from bottom to top.", []),
    ],
)
def test_it_is_answered_on_the_scale_that_it_names(question, expected):
    assert answers(FLATS, question) == expected


@pytest.mark.parametrize("whose", ["the older of Al's and Cy's", "the younger of Al and Bo's"])
def test_one_of_the_neighbours_of_two_is_not_the_neighbour_of_one_of_them(whose):
    assert_unread(FLATS, f"Who is {whose} neighbours?")


@pytest.mark.parametrize("words", ["leave behind her at the finish", "keep behind her", "find ahead of her"])
def test_whoever_is_behind_her_is_not_the_one_she_is_behind(words):
    race = "Ada, Bo and Dina ran a race. Ada finished before Dina. Dina finished before Bo.\n"
    assert_unread(race, f"Whom did Dina {words}?", "her")
    assert answers(race, "Whom did Dina finish behind?") == ["Ada"]


@pytest.mark.parametrize(("floors", "first"), [("three floors", "Bo"), ("three floors, counted from the top", "Cy")])
def test_a_request_from_the_top_down_does_not_renumber_the_floors(floors, first):
    flats = f"Al, Bo and Cy live in a building with {floors}. Al lives above Bo. Cy lives above Al.\n"
    assert answers(flats, "List them from top to bottom. Who lives on the first floor?")[-1] == first


def test_whom_someone_keeps_behind_is_not_read_as_whom_they_follow():
    race = "Ada, Bo and Dina ran a race. Ada finished before Dina. Dina finished before Bo.\n"
    assert_unread(race, "Who did Dina keep behind?", "behind")


RUNNERS = """Amy, Ben, Cal and Dee ran a race. Each wore a different colour: red, blue, green and white.
They are 10, 11, 12 and 13 years old.
1. Amy finished first and wore red.
2. Ben finished second and wore blue.
3. Cal finished third and wore green.
4. Amy is 12, Ben is 13 and Cal is 10.
"""
SHOPPING = """Names: Gil, Hana, Ian
Items: hat, lamp, book
Days: Monday, Tuesday, Wednesday
Prices: $5, $10, $20
Gil bought the hat on Monday for $10. Hana bought the lamp on Tuesday for $20.
"""


@pytest.mark.parametrize(
    ("puzzle", "question"),
    [
        (RUNNERS, "Who had the longest time?"),
        (RUNNERS, "Who is next after Ben in age?"),
        (RUNNERS, "Where does Amy live?"),
        (RUNNERS, "Did Amy run with Ben?"),
        (SHOPPING, "Which item was the biggest?"),
        (SHOPPING, "Which item is the most popular?"),
        (SHOPPING, "Who bought the most items?"),
        (SHOPPING, "Who comes after Gil in price?"),
        (SHOPPING, "What was the next most expensive item after the lamp?"),
        (STREET, "Does Ada like Ben?"),
        (STREET, "Does Ada live with Ben?"),
        (STREET, "Who lives with Ada?"),
        (STREET, "Where does the cook work?"),
    ],
    ids=lambda text: text[:40],
)
def test_no_other_measure_or_tie_stands_in_for_the_one_that_is_asked(puzzle, question):
    assert_unread(puzzle, question)


@pytest.mark.parametrize(
    ("puzzle", "question", "answer"),
    [
        (RUNNERS, "Where did Amy finish?", "1"),
        (RUNNERS, "What did the person after Ben wear?", "green"),
        (RUNNERS, "How old is the runner before Dee?", "10"),
        (SHOPPING, "Who was the biggest spender?", "Hana"),
        (SHOPPING, "Who paid the largest amount?", "Hana"),
    ],
    ids=lambda text: text[:40],
)
def test_a_question_may_name_its_measure_and_its_rows_in_other_words(puzzle, question, answer):
    assert answers(puzzle, question) == [answer]


@pytest.mark.parametrize(
    "riddle",
    [
        "Ada, Ben and Cleo are in a sinking boat. Ada is heavier than Ben. Cleo is lighter than Ben. Who should jump?",
        "There is a candle, a lamp and a stove. The candle is left of the lamp. The stove is right of the lamp."
        " Which do you light first?",
    ],
)
def test_a_few_comparisons_and_a_question_about_something_else_are_no_puzzle(riddle):
    assert cluework.solve(riddle).status == "partial"


def test_an_hour_of_the_list_is_no_place_in_it():
    lists = "Names: Al, Bo, Cy, Di\nTimes: 2, 3, 4, 5 o'clock\n"
    assert cluework.solve(lists + "Al came at 2. Bo came right after Al. Cy came at 3.").status == "none"
