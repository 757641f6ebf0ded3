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


RACE = """Five friends (Amy, Ben, Carl, Dina and Ed) ran a race.
Dina finished before Amy. Amy finished right before Ed. Ed finished before Ben.
"""
WHOLE_RACE = RACE + "Carl finished last.\n"


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Name the winner.", ["Dina"]),
        ("Who lost what, where?", []),
        ("Which of the five came last?", ["Carl"]),
        ("Your job is to find the winner.", ["Dina"]),
        ("I want to know who came third.", ["Ed"]),
        ("Any idea who came third?", ["Ed"]),
        ("And the winner is...?", ["Dina"]),
        ("Third place went to whom?", ["Ed"]),
        ("Who won and who lost?", ["Dina", "Carl"]),
        ("Who won the game?", ["Dina"]),
        ("Who on earth was the slowest runner, then?", ["Carl"]),
        ("Can you tell me whether Ben beat Amy?", ["No"]),
        ("Starting from the back, who was second?", ["Ben"]),
        ("Which two runners were behind Ed?", [["Ben", "Carl"]]),
        ("Who came in 1st, 2nd, 3rd, 4th and 5th?", []),
        ("What was the final order, from first to fifth?", []),
        ("Work out for each runner:\n1. where they came and\n2. if they won or lost.", []),
        ("List them from last to first.", [["Carl", "Ben", "Ed", "Amy", "Dina"]]),
    ],
)
def test_a_question_is_found_however_it_is_put(question, expected):
    assert answers(WHOLE_RACE, question) == expected


@pytest.mark.parametrize(
    "question",
    [
        "Who won last year?",
        "Who started first?",
        "Who was second from the other end?",
        "Who finished just before Dina?",
        "Which two runners were behind Amy?",
        "Apart from Dina, who was second?",
        "If the order is reversed, who is second?",
        "When Dina drops out, who will be second?",
        "What place did you come in?",
        "What about third place?",
        "Find the culprit.",
    ],
)
def test_a_word_that_may_change_the_sense_leaves_a_question_unread(question):
    assert_unread(WHOLE_RACE, question)


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("What are Ben's drink and rent?", ["milk", "$100"]),
        ("Give Ben's drink and rent.", ["milk", "$100"]),
        ("Who has the elm, and in which house?", ["Ben", "2"]),
        ("One of them drinks coffee. Who is it?", ["Dev"]),
        ("Somebody drinks coffee, but who?", ["Dev"]),
        ("What is the last name of the maid?", ["Bell"]),
        ("What do Ada, Ben, Cleo and Dev drink?", []),
        ("Match Ada, Ben, Cleo and Dev with their drinks.", []),
    ],
)
def test_what_is_left_unsaid_is_filled_in(question, expected):
    assert answers(STREET, question) == expected


@pytest.mark.parametrize(
    "closing",
    [
        "Given that Carl won, what was the order?",
        "What was the order if Carl won?",
        "Knowing that Carl won, can you put them in order?",
        "Since Carl won, who was second?",
        "Carl won, so who was second?",
        "If Carl won, then who was second?",
    ],
)
def test_what_the_only_question_supposes_is_a_clue(closing):
    result = cluework.solve(RACE + closing)
    assert (result.status, result.solutions[0][0]["name"]) == ("unique", "Carl")


@pytest.mark.parametrize(
    "closing",
    ["If Carl won, who could be second?", "If Carl won, who was second? Who was last?", "Can you tell if Carl won?"],
)
def test_any_other_supposition_leaves_the_grid_open(closing):
    assert cluework.solve(RACE + closing).count == cluework.solve(RACE).count


def test_a_further_question_supposes_nothing_for_the_grid():
    result = cluework.solve(RACE, questions=["If Carl won, who was second?"])
    assert (result.status, result.answers[0].answer) == ("multiple", "Dina")


ROOMS = """Three suspects (Al, Bo and Cy) were each in a different room (hall, kitchen, cellar).
1. Al was in the kitchen.
2. Bo was not in the hall.
"""


@pytest.mark.parametrize("story", ["The murder took place in the cellar.", "The killer was in the cellar."])
@pytest.mark.parametrize("question", ["Whodunit?", "Name the murderer."])
def test_the_story_may_mark_the_culprit(story, question):
    assert answers(ROOMS, f"{story} {question}") == ["Bo"]


@pytest.mark.parametrize(
    "story", ["The killer avoided the cellar.", "Whoever was in the hall saw the killer.", "The killer visited Al."]
)
def test_a_value_beside_the_crime_is_no_mark(story):
    assert not cluework.solve(f"{ROOMS}{story} Who did it?").answers


@pytest.mark.parametrize(("question", "expected"), [("Who has to wash up?", ["Cy"]), ("Who has to dry up?", [])])
def test_the_story_may_tell_of_whoever_has_a_value(question, expected):
    result = cluework.solve(f"{ROOMS}Whoever was in the hall has to wash up. {question}")
    assert [one.answer for one in result.answers] == expected


def test_you_pick_the_prize():
    chests = """Three chests (oak, tin, jade) each hold one thing (sand, snakes, treasure).
1. The oak chest holds the sand.
2. The tin chest does not hold the snakes.
"""
    assert answers(chests, "Which chest should you open?") == ["tin"]
    assert_unread(chests, "Which chest should you not open?")


def test_a_closing_question_is_no_part_of_the_last_item():
    result = cluework.solve(ROOMS.lower().removesuffix(".\n") + "\nwhat room was everyone in??")
    assert (result.status, result.unread) == ("unique", [])


COUPLES = """Three couples dined. The men are Hank, Ivan and Joe. The women are Rita, Sue and Tess.
Meals: fish, steak, pasta
1. Hank is not married to Rita or Sue.
2. Ivan ordered the fish.
3. Sue ordered the steak.
"""


@pytest.mark.parametrize(
    "question", ["Which woman had the fish?", "Whose husband had the fish?", "Who is Ivan's wife?"]
)
def test_a_word_of_gender_picks_the_list_of_names(question):
    assert answers(COUPLES, question) == ["Rita"]


def test_a_side_that_depends_on_who_looks_is_not_guessed():
    panel = "Al, Bo and Cy sit in a row. Al is in the middle. Bo is on Al's left. "
    assert cluework.solve(panel + "Facing them, can you name them from your left to your right?").status != "unique"


@pytest.mark.parametrize(
    "question", ["who came third.", "With that in mind, who came third", "Third place went to whom"]
)
def test_a_question_needs_no_question_mark(question):
    assert answers(WHOLE_RACE, question) == ["Ed"]


@pytest.mark.parametrize(
    "clue",
    [
        "What Carl did was finish last.",
        '"How sad, Carl was last," said Amy.',
        "when it ended Carl was last",
        "I don't know who won, but Carl was last.",
    ],
)
def test_a_clue_with_a_question_word_is_no_question(clue):
    result = cluework.solve(RACE + clue)
    assert not result.answers
    assert not any("question" in one.reason for one in result.unread)


def test_any_noun_may_stand_for_the_only_list():
    assert answers(WHOLE_RACE, "Which greyhound came last?") == ["Carl"]
    assert_unread(WHOLE_RACE, "Which colour did Carl wear?")


def test_the_verb_of_a_description_asks_for_nothing():
    assert answers(STREET, "What is the garden of the person who drinks tea?") == ["oak"]
    assert answers(STREET, "What is the role of the person who drinks tea?") == ["cook"]
