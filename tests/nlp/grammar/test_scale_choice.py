import pytest

import cluework
from tests.nlp.support import assert_means, wordings

TENANTS = """Four tenants (Ada, Bruno, Cleo and Dev) each moved in during a different month.
Months: January, March, May, July
Floors: 1, 2, 3, 4
1. Dev lives above Cleo.
2. """
PUPILS = """Three pupils presented their pets.
Names: Ada, Bruno, Cleo
Grades: 1st, 2nd, 3rd
Pets: cat, dog, fish
They presented at 9:00, 9:30 and 10:00.
1. Bruno has the dog.
2. """


def last_relation(text):
    return cluework.parse(text).clues[-1].relation


def test_whoever_came_earlier_has_been_there_longer():
    assert last_relation(TENANTS + "Ada has lived there longer than Bruno.") == (
        'rank("Months", "Ada") < rank("Months", "Bruno")'
    )


def test_whoever_left_later_stayed_longer():
    text = TENANTS.replace("moved in", "left") + "Ada stayed longer than Bruno."
    assert last_relation(text) == 'rank("Months", "Ada") > rank("Months", "Bruno")'


def test_an_ordinal_counts_what_its_noun_says():
    assert last_relation(PUPILS + "The second presentation was about the cat.") == 'same("9:30", "cat")'
    assert last_relation(PUPILS + "The second grader has the cat.") == 'same("2nd", "cat")'


def test_long_is_said_of_a_duration_where_one_is_listed():
    trips = {"name": ["Ada", "Bruno", "Cleo"], "month": ["May", "June", "July"], "stay": ["3 days", "5 days", "7 days"]}
    text = "1. The May trip was not Cleo's.\n2. Ada's was the second-longest trip."
    assert cluework.parse(text, categories=trips).clues[-1].relation == 'same("Ada", "5 days")'


TALKS = {"room": ["101", "102", "103"], "time": ["9:00", "9:20", "9:40"], "name": ["Ada", "Bruno", "Cleo"]}


@wordings(
    {
        "same(Ada, 9:00)": ["Ada spoke first."],
        "same(Ada, 9:40)": ["Ada sang last."],
        "abs(time(Ada) - time(Cleo)) == 1": ["Ada and Cleo spoke back to back."],
        "same(Ada, 101)": ["Ada is in the first room."],
    }
)
def test_what_is_done_first_is_done_earliest(clue, meaning):
    assert_means(TALKS, clue, meaning)


BIBS = """Three boys ran in a race: Bruno, Dev and Ivan. They wore the numbers 7, 12 and 20. There were no ties.
1. Bruno finished before Dev.
2. Ivan did not come last.
3. """


@pytest.mark.parametrize(
    ("clue", "scale"),
    [
        ("Ivan was faster than number 12.", "place"),
        ("Number 7 finished two places ahead of number 20.", "place"),
        ("Ivan's number is higher than Dev's.", "number"),
    ],
)
def test_a_number_that_is_worn_measures_nothing(clue, scale):
    assert ('("place",' in last_relation(BIBS + clue)) == (scale == "place")


CARS = {
    "make": ["Audi", "Fiat", "Kia"],
    "day": ["Monday", "Tuesday", "Wednesday"],
    "year": ["2005", "2008", "2011"],
    "price": ["$4,000", "$6,000", "$8,000"],
}


@wordings(
    {
        "year(Kia) < year(Fiat)": ["The Kia is older than the Fiat.", "The Kia was made before the Fiat."],
        "day(Kia) < day(Fiat)": ["The Kia was sold before the Fiat.", "The Kia went earlier than the Fiat."],
        "same(2005, Monday)": ["The oldest car was sold first."],
    }
)
def test_a_thing_is_old_by_its_year_and_early_by_its_day(clue, meaning):
    assert_means(CARS, clue, meaning)


STAFF = """Names: Ada, Bruno, Cleo
Floors: 1, 2, 3
Time with the firm: 1 year, 3 years, 5 years
Salary: $30,000, $40,000, $50,000
1. Bruno works above Cleo.
2. """
ANGLERS = """Three anglers (Ada, Bruno and Cleo) each caught one fish (bass, carp, pike).
The fish weighed 3, 6 and 8 pounds and were 12, 16 and 24 inches long. They were caught at 6:00, 7:00 and 8:00.
1. Bruno's fish was lighter than the carp.
2. """


@pytest.mark.parametrize(
    ("text", "part"),
    [
        (STAFF + "Ada was hired after Bruno.", '"Ada") < rank("time", "Bruno")'),
        (STAFF + "Ada makes more than Bruno.", '"Ada") > rank("Salary", "Bruno")'),
        (ANGLERS + "The first fish caught was the pike.", '"6:00"'),
        (ANGLERS + "The pike was caught at eight.", '"8:00"'),
        (
            ANGLERS + "The pike was twice the weight of the bass.",
            'number("weight", "pike") == 2 * number("weight", "bass")',
        ),
    ],
)
def test_the_words_around_tell_one_scale_among_several(text, part):
    relation = last_relation(text)
    assert part in relation and " or " not in relation


@pytest.mark.parametrize(
    ("story", "listed", "clue", "value"),
    [
        (
            "bought shirts",
            "Sizes: small, large, extra large",
            "Ada wears a bigger size than anyone else.",
            "extra large",
        ),
        ("came to a meeting", "Minutes early: 5, 10, 15", "Ada arrived before everyone else.", "15"),
        ("ran a marathon", "Times: 3:05, 3:10, 3:15", "Ada beat everyone else.", "3:05"),
    ],
)
def test_which_way_a_scale_runs(story, listed, clue, value):
    result = cluework.solve(f"Three friends {story}.\nNames: Ada, Bo, Cy\n{listed}\n1. {clue}")
    assert all(any({"Ada", value} <= set(row.values()) for row in rows) for rows in result.solutions)
    assert result.count == 2


@pytest.mark.parametrize(
    ("clue", "winner"), [("Ada took less time than Bo.", "Ada"), ("Ada took more time than Bo.", "Bo")]
)
def test_less_time_is_a_better_place(clue, winner):
    result = cluework.solve(f"Three friends ran a race.\nNames: Ada, Bo, Cy\n1. Cy came last.\n2. {clue}\nWho won?")
    assert result.answers[0].answer == winner


def test_a_multiple_is_of_the_noun_that_is_owned():
    lists = "Names: Ada, Bo, Cy\nAges: 10, 20, 30\nRents: 100, 200, 300\n"
    relation = cluework.parse(lists + "1. Ada is twice Bo's age.").clues[0].relation
    assert "Ages" in relation and "Rents" not in relation


def test_the_noun_before_a_relative_clause_names_the_scale():
    lists = "Names: Ada, Bo, Cy\nGardens: 10, 20, 30\nKitchens: 4, 5, 6\n"
    relation = cluework.parse(lists + "1. Ada has a kitchen that is larger than Bo's.").clues[0].relation
    assert "Kitchens" in relation and "Gardens" not in relation
