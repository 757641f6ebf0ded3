"""How authors end a puzzle: with requests for the whole table, and with several questions at once."""

import pytest

import cluework
from tests.nlp.grammar.questions.support import FILMS, STREET, answers, assert_unread


@pytest.mark.parametrize(
    "request_",
    [
        "What is the order?",
        "Who drinks what?",
        "Who drinks what, and how much does he pay?",
        "Can you say who lives where, what she drinks, and what it costs?",
        "Can you give each friend's full name (one surname is Cole), what she drinks, and her rent?",
        "How did it go?",
        "Can you do as well as the postman, who never forgets?",
        "What are the drinks from the bottom up?",
    ],
)
def test_a_request_with_no_short_answer_gets_no_entry(request_):
    assert answers(STREET, request_) == []


@pytest.mark.parametrize(
    "question",
    [
        "Who did it?",
        "So, who is guilty?",
        "Who stole the silver?",
        "Can you name the thief?",
        "Identify the thief.",
        "Who, then, is the thief?",
        "Who do you think is the thief?",
        "Who is the thief, and how do you know?",
        "Which of the four friends is the thief?",
        "Can you work out what each drinks, and who is the thief?",
        "Can you tell me the name of the person who drinks juice?",
    ],
)
def test_ways_to_ask_who(question):
    assert answers(STREET, question) == ["Cleo"]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Who drinks tea, who has the pine, and who is the maid?", ["Ada", "Cleo", "Ben"]),
        ("Who is the thief, and what does she drink?", ["Cleo", "juice"]),
        ("Who drinks tea? What is her surname?", ["Ada", "Ames"]),
        ("Which house has the elm, and who lives in it?", ["2", "Ben"]),
        ("If Ada drinks tea, who lives next to her?", ["Ben"]),
    ],
)
def test_several_questions_and_their_pronouns(question, expected):
    assert answers(STREET, question) == expected


def test_nobody_is_guilty_where_no_value_is():
    assert_unread(FILMS, "Who did it?")
    assert_unread(STREET, "Who killed the gardener?")


def test_what_a_request_supposes_is_never_lost():
    result = cluework.solve(FILMS + "If K is shown last, what is the order?")
    assert result.count == 1 or (result.status, len(result.unread)) == ("partial", 1)


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Which of them has the elm?", ["Ben"]),
        ("Who is the proud owner of the elm?", ["Ben"]),
        ("Who has the elm, and what do they drink?", ["Ben", "milk"]),
        ("Who has the elm (and what does he drink)?", ["Ben", "milk"]),
        ("Who is last, and what does he drink?", ["Dev", "coffee"]),
        ("Can you name the thief and the cook?", ["Cleo", "Ada"]),
        ("Who has the elm?\nSo who has the elm?", ["Ben"]),
    ],
)
def test_each_thing_asked_has_one_entry(question, expected):
    assert answers(STREET, question) == expected


@pytest.mark.parametrize("question", ["Which door do you open?", "Where is the treasure?", "What is the password?"])
def test_a_question_about_one_thing_is_never_passed_over(question):
    assert_unread(STREET, question)


def test_a_pronoun_stands_for_whoever_won():
    race = "Three friends ran a race.\nNames: Ada, Ben, Cleo\nShirts: red, blue, green\n"
    clues = "1. Ada beat Ben.\n2. Ben beat Cleo.\n3. Ada wore red.\n4. Ben wore blue.\n"
    assert answers(race + clues, "Who won and what did she wear?") == ["Ada", "red"]


def test_an_instruction_with_a_short_answer_is_a_question():
    assert answers(STREET, "Determine who is last.") == ["Dev"]
    assert answers(STREET, "Find out who has which drink.") == []
    assert_unread(STREET, "Work out which box holds the prize.")
