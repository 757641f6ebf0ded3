import pytest

import cluework
from cluework.solver import notation
from tests.nlp.support import NAMES, PEOPLE, assert_equivalent, in_notation, read

PLACES = {"position": ["1", "2", "3", "4", "5"], "name": NAMES}
SCORES = {"score": ["72", "75", "78", "81", "84"], "name": NAMES}
GRADES = {"grade": ["3rd", "4th", "5th", "6th", "7th"], "name": NAMES}
MINUTES = {"minutes": ["15", "30", "45", "60", "90"], "name": NAMES}
YEARS = {"years": ["2", "4", "6", "8", "10"], "name": NAMES}
JOINED = {"year": ["2001", "2004", "2007", "2010", "2013"], "name": NAMES}
JOBS = {"name": NAMES, "job": PEOPLE["job"]}


@pytest.mark.parametrize(
    ("story", "categories", "clue", "meaning"),
    [
        ("Five friends ran a race.", PLACES, "Ada placed higher than Bruno.", "position(Ada) < position(Bruno)"),
        ("Five friends live on five floors.", PLACES, "Ada lives above Bruno.", "position(Ada) > position(Bruno)"),
        (
            "Five friends stand in a row.",
            PLACES,
            "Ada's number is twice Bruno's.",
            "position(Ada) == 2 * position(Bruno)",
        ),
        (
            "Five friends stand from tallest to shortest.",
            PLACES,
            "Ada is taller than Bruno.",
            "position(Ada) < position(Bruno)",
        ),
        (
            "Five friends wait at a door.",
            PLACES,
            "Ada is nearer the door than Bruno.",
            "position(Ada) < position(Bruno)",
        ),
        ("One sings each day.", PLACES, "Ada sings two days after Bruno.", "position(Ada) == position(Bruno) + 2"),
        ("Five friends played golf.", SCORES, "Ada beat Bruno.", "score(Ada) < score(Bruno)"),
        ("Five friends took a test.", SCORES, "Ada came second.", "same(Ada, 81)"),
        ("Five friends left a party.", PLACES, "Ada outstayed Bruno.", "position(Ada) > position(Bruno)"),
        ("Five friends joined a club.", JOINED, "Ada has been a member longer than Bruno.", "year(Ada) < year(Bruno)"),
        ("Five friends took a test.", SCORES, "Ada came last.", "same(Ada, 72)"),
        ("Five friends played darts.", SCORES, "Ada beat Bruno.", "score(Ada) > score(Bruno)"),
        (
            "Five friends go to one school.",
            GRADES,
            "Ada is one grade ahead of Bruno.",
            "grade(Ada) == grade(Bruno) + 1",
        ),
        ("Five friends work at a mill.", YEARS, "Ada is the newest.", "years(Ada) == 1"),
        ("Five friends all practise.", MINUTES, "Ada plays for half an hour.", "same(Ada, 30)"),
        ("Five friends were slow.", MINUTES, "Ada plays for an hour.", "same(Ada, 60)"),
        ("Five friends met for lunch.", JOBS, "Ada sat between the vet and the nurse.", "distinct(Ada, vet, nurse)"),
    ],
)
def test_the_story_tells_how_a_scale_runs(story, categories, clue, meaning):
    puzzle = read(f"{story}\n\n1. {clue}", categories=categories)
    assert_equivalent(puzzle.grid, puzzle.clues[0].readings[0].relation, in_notation(meaning, categories))


@pytest.mark.parametrize(
    ("story", "is_read"), [("Five friends have overdue books.", True), ("Five friends like books.", False)]
)
def test_any_adjective_compares_once_the_story_measures_by_it(story, is_read):
    puzzle = read(f"{story}\n\n1. Ada's book is more overdue than Bruno's.", categories=MINUTES)
    written = [notation.write(clue.readings[0].relation, puzzle.grid) for clue in puzzle.clues]
    assert written == ['rank("minutes", "Ada") > rank("minutes", "Bruno")'] * is_read


@pytest.mark.parametrize(
    ("text", "first"),
    [
        (
            "Ada, Ben and Cleo are three cousins. Ada is older than Ben. Cleo was born before Ada. Who is oldest?",
            "Cleo",
        ),
        (
            "Three books, red, blue and green, lie in a pile. Red is right under blue."
            " Green is higher than blue. Which is on top?",
            "green",
        ),
    ],
)
def test_all_the_words_of_one_order_run_the_same_way(text, first):
    result = cluework.solve(text)
    assert (result.status, result.answers[0].answer) == ("unique", first)


def test_those_who_sit_in_a_row_are_not_placed_by_their_scores():
    puzzle = read("Five friends sat in a row for a test.\n\n1. Ada sat next to Bruno.", categories=SCORES)
    assert "score" not in notation.write(puzzle.clues[0].readings[0].relation, puzzle.grid)


def test_a_time_names_no_plain_number_where_times_are_listed():
    classes = {"time": ["9:00 am", "10:00 am", "11:00 am"], "size": ["9", "10", "11"], "name": NAMES[:3]}
    puzzle = read("- Ada has the 11:00 am class.", categories=classes)
    assert_equivalent(puzzle.grid, puzzle.clues[0].readings[0].relation, 'same("Ada", "11:00 am")')


def test_what_one_has_on_top_is_no_place():
    lists = "Names: Ada, Bo, Cy\nToppings: fudge, honey, nuts\n"
    assert cluework.solve(lists + "1. Ada had fudge on top.\n2. Bo had honey on top.").status == "unique"


@pytest.mark.parametrize(
    ("story", "clue", "status"),
    [
        ("Three friends sit in a row. Seat 1 is on the far right.", "Ada is on the far left.", "unread"),
        ("Three friends sit in a row of cars. Car 3 is at the front.", "Ada is at the front.", "unread"),
        ("Three friends sit in a row. Seat 1 is on the far left.", "Ada is on the far left.", "unique"),
        ("Three friends played a quiz.", "Ada won. Bo was knocked out before Cy.", "partial"),
    ],
)
def test_places_that_run_the_other_way_prove_nothing(story, clue, status):
    assert cluework.solve(f"{story}\nNames: Ada, Bo, Cy\n1. {clue}\n2. Cy is next to Ada.").status == status
