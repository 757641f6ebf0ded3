"""What the story tells of the puzzle's size, its order and its question."""

import pytest

import cluework

DAYS = "Names: Ada, Bruno, Cleo\nDays: Monday, Tuesday, Friday\n\n"
HEIGHTS = "1. Ada is taller than Bruno.\n2. Cleo is shorter than Bruno."
CLUES = "Ada keeps the cat. Bruno does not keep the dog. Cleo does not keep the ferret."


@pytest.mark.parametrize(
    "story",
    [
        "Worksheet 12 - Pets\n\nThree friends each keep a different pet.",
        "There is a lane with three neighbouring cottages, each with a different pet.",
        "No two of three friends keep the same pet.",
        "Ada and two friends each keep a different pet.",
    ],
)
def test_only_the_count_of_the_rows_sets_the_size(story):
    result = cluework.solve(f"{story}\n\n{CLUES}")
    assert result.status == "unique"
    assert len(result.solutions[0]) == 3


def test_first_is_the_first_of_the_listed_days():
    result = cluework.solve(f"{DAYS}1. Cleo came first.\n2. Ada came after Bruno.")
    assert result.status == "unique"
    assert [category.name for category in result.categories] == ["Names", "Days"]


def test_first_in_a_line_is_no_day():
    text = f"{DAYS}1. Cleo has the first seat.\n2. Ada is left of Bruno."
    assert len(cluework.parse(text).categories) == 3


@pytest.mark.parametrize(
    ("ending", "answers"),
    [
        ("One of them is the tallest. Who is it?", ["Ada"]),
        ("The shortest of them needs a stool. But which one is it?", ["Cleo"]),
        ("One of them needs a stool. Who is it?", []),
    ],
)
def test_it_in_a_question_is_the_superlative_before_it(ending, answers):
    text = f"Ada, Bruno and Cleo differ in height. {ending}\n\n{HEIGHTS}"
    assert [answer.answer for answer in cluework.solve(text).answers] == answers


def test_options_after_except_need_no_question_mark():
    text = (
        "Ada, Bruno and Cleo stand in a queue. Ada stands somewhere in front of Bruno.\n"
        "All of the following could be true EXCEPT\n\n(a) Ada is second\n(b) Bruno is first\n(c) Cleo is third"
    )
    assert [answer.answer.upper() for answer in cluework.solve(text).answers] == ["B"]


@pytest.mark.parametrize(("last_name", "letter"), [("Ada", "C"), ("Cleo", "A")])
def test_none_of_these_is_the_answer_only_where_no_other_is(last_name, letter):
    text = (
        f"Names: Ada, Bruno, Cleo\nPets: cat, dog, ferret\n\n1. {last_name} keeps the cat.\n2. Bruno keeps the dog.\n"
        "Who keeps the cat?\nA. Cleo\nB. Bruno\nC. None of these"
    )
    assert [answer.answer for answer in cluework.solve(text).answers] == [letter]


@pytest.mark.parametrize(
    ("request_", "answers"),
    [
        ("Print the pet of Cleo.", ["dog"]),
        ("Name the person who keeps the ferret.", ["Bruno"]),
        ("Find the pet of each friend.", []),
    ],
)
def test_a_request_for_one_value_is_a_question(request_, answers):
    text = f"Names: Ada, Bruno, Cleo\nPets: cat, dog, ferret\n\n{CLUES}\n\n{request_}"
    result = cluework.solve(text)
    assert (result.status, [answer.answer for answer in result.answers]) == ("unique", answers)


def test_a_date_that_is_no_value_is_left_out():
    result = cluework.solve("Names: Ada, Bruno\nPets: cat, dog\n\n1. The cat was bought in 1998 by Ada.")
    assert (result.status, result.solutions[0][0]) == ("unique", {"Names": "Ada", "Pets": "cat"})


def test_a_date_under_a_denial_is_not_passed_over():
    text = "Names: Ada, Bruno\nPets: cat, dog\n\n1. The cat was not bought in 1998 by Ada."
    assert cluework.solve(text).status == "partial"


def test_colour_codes_from_a_terminal_change_nothing():
    plain = f"Names: Ada, Bruno, Cleo\nPets: cat, dog, ferret\n\n{CLUES}"
    coloured = plain.replace("Ada", "\x1b[1;31mAda\x1b[0m")
    assert cluework.solve(coloured).solutions == cluework.solve(plain).solutions


@pytest.mark.parametrize("last", ["and even a ferret", "and finally a ferret", "and a ferret"])
def test_an_adverb_is_no_part_of_the_last_value(last):
    parsed = cluework.parse(f"Ada, Bruno and Cleo keep a cat, a dog {last}.\n\n{CLUES}")
    assert ["cat", "dog", "ferret"] in [category.values for category in parsed.categories]


@pytest.mark.parametrize(
    ("last_clue", "adas", "way"), [("Cleo did not score 74.", "74", "higher"), ("Cleo scored 74.", "70", "lower")]
)
def test_which_way_a_score_is_better_is_reported(last_clue, adas, way):
    lists = "Names: Ada, Bruno, Cleo\nScores: 70, 72, 74\n\n"
    result = cluework.solve(f"{lists}1. Ada had the best score.\n2. Bruno did better than Cleo.\n3. {last_clue}")
    assert {"Names": "Ada", "Scores": adas} in result.solutions[0]
    assert any(f"a {way} one" in assumption.message for assumption in result.assumptions)


@pytest.mark.parametrize(
    ("story", "size"),
    [
        ("Two boys and three girls each keep a different pet.", 5),
        ("Ada, Bruno and two other children each keep a different pet.", 4),
        ("On Monday, Ada and three friends each bought a different pet.", 4),
        ("A family of four each keep a different pet.", 4),
    ],
)
def test_a_count_may_come_in_parts(story, size):
    more = " Dora keeps the newt." + " Emma does not keep the goat." * (size > 4)
    assert len(cluework.solve(f"{story}\n\n{CLUES}{more}").solutions[0]) == size
