"""Which categories have an order, and which of them a comparison is about."""

import pytest

import cluework
from tests.nlp.support import assert_means, assert_refused, read, rows_of

NAMES = ["Ada", "Bruno", "Cleo"]


@pytest.mark.parametrize(
    "name",
    [
        "2, 10, 33",
        "$9.50, $12, $1,000",
        "first, second, third",
        "900 g, 1 kg, 1.5 kg",
        "11:30 am, 12:15 pm, 1:00 pm",
        "March, July, November",
        "Monday, Wednesday, Friday",
        "May 30, June 2, June 11",
        "1899, 1950, 2004",
        "-5, 0, 5",
    ],
)
def test_values_are_put_in_their_order(name):
    low, middle, high = name.split(", ")
    grid = read("Good luck!", categories={"name": NAMES, "scale": [middle, low, high]}).grid
    assert grid.by_name["scale"].ordered
    assert grid.by_name["scale"].names == (low, middle, high)
    assert not grid.by_name["name"].ordered


@pytest.mark.parametrize(
    ("name", "values", "clue"),
    [
        ("price", "$1.25, $1.50, $2.00", "Bruno paid 25 cents more than Ada."),
        ("goals", "2, 5, 6", "Ada scored three fewer goals than Bruno."),
        ("year", "1980, 1990, 1995", "Bruno moved a decade after Ada."),
        ("month", "January, March, April", "Ada started two months before Bruno."),
        ("date", "May 28, June 4, June 6", "Bruno arrived a week later than Ada."),
        ("time", "11:45 am, 12:15 pm, 1:00 pm", "Ada left half an hour before Bruno."),
        ("time", "9 am, 11 am, 12 pm", "Bruno came 120 minutes after Ada."),
        ("distance", "1 mile, 1.5 miles, 3 miles", "Bruno ran half a mile farther than Ada."),
        ("height", "48 inches, 60 inches, 62 inches", "Bruno is a foot taller than Ada."),
        ("weight", "500 g, 1.5 kg, 2 kg", "Ada's parcel is 1 kg lighter than Bruno's."),
        ("budget", "$1 million, $1.5 million, $3 million", "Bruno spent $500,000 more than Ada."),
        ("age", "7, 9, 14", "Ada is two years younger than Bruno."),
        ("birth year", "1980, 1982, 1990", "Ada is two years older than Bruno."),
    ],
)
def test_an_exact_difference_is_in_the_unit_of_the_list(name, values, clue):
    low, middle, _ = values = values.split(", ")
    assert_means({name: values, "name": NAMES}, clue, f"same(Ada, {low}) and same(Bruno, {middle})")


@pytest.mark.parametrize(
    ("name", "values", "clue", "sign"),
    [
        ("age", "7, 9, 14", "Ada is older than Bruno.", ">"),
        ("year of birth", "1980, 1982, 1990", "Ada is older than Bruno.", "<"),
        ("place", "1st, 2nd, 3rd", "Ada is ahead of Bruno.", "<"),
        ("score", "10 points, 20 points, 30 points", "Ada is ahead of Bruno.", ">"),
        ("time", "50 seconds, 55 seconds, 60 seconds", "Ada was faster than Bruno.", "<"),
        ("speed", "50 mph, 55 mph, 60 mph", "Ada was faster than Bruno.", ">"),
        ("floor", "1, 2, 3", "Ada is higher than Bruno.", ">"),
        ("rank", "1st, 2nd, 3rd", "Ada is ranked higher than Bruno.", "<"),
    ],
)
def test_the_direction_depends_on_the_scale(name, values, clue, sign):
    assert_means({name: values.split(", "), "name": NAMES}, clue, f"{name}(Ada) {sign} {name}(Bruno)")


@pytest.mark.parametrize(
    ("clue", "meaning"),
    [
        ("Ada paid more than Bruno.", "fee(Ada) > fee(Bruno)"),
        ("Ada came later than Bruno.", "day(Ada) > day(Bruno)"),
        ("Ada is older than Bruno.", "age(Ada) > age(Bruno)"),
        ("The youngest paid the most.", "same(20, $15)"),
        ("The Monday visitor paid $5 less than the oldest.", "fee[Monday] == fee[40] - 5"),
    ],
)
def test_the_words_choose_among_several_scales(clue, meaning):
    scales = {"fee": ["$5", "$10", "$15"], "day": ["Monday", "Tuesday", "Friday"], "age": ["20", "30", "40"]}
    assert_means({"name": NAMES, **scales}, clue, meaning)


@pytest.mark.parametrize(
    "clue", ["Ada is heavier than Bruno.", "Ada came two days after Bruno.", "Ada paid 3 miles more than Bruno."]
)
def test_a_comparison_that_fits_no_scale_is_refused(clue):
    assert_refused({"name": NAMES, "price": ["$1", "$3", "$4"]}, clue, None)


@pytest.mark.parametrize(
    "name",
    [
        "Months: November, December, January",
        "Days: Saturday, Sunday, Monday",
        "Times: 11 pm, 12 am, 1 am",
        "Years: 300 BC, 200 BC, 100 BC",
    ],
)
def test_time_runs_on_past_the_end_of_a_year_a_week_or_a_day(name):
    result = cluework.solve(f"Names: Ada, Bruno, Cleo\n{name}\n\n1. Ada came after Bruno.\n2. Cleo came first.")
    rows = zip(["Cleo", "Bruno", "Ada"], name.split(": ")[1].split(", "), strict=True)
    assert rows_of(result) == {frozenset(map(frozenset, rows))}


def test_letters_are_in_order_only_as_grades():
    assert_means(
        {"name": NAMES, "grade": ["A", "B+", "C"]},
        "Ada got a higher grade than Bruno.",
        'rank("grade", "Ada") > rank("grade", "Bruno")',
    )
    for heading, values in (("grade", ["C", "B+", "A"]), ("team", ["A", "B+", "C"])):
        found = cluework.parse("Ada has A.", categories={"name": NAMES, heading: ["A", "B+", "C"]}).categories[1]
        assert (found.values, found.ordered) == (values, heading == "grade")
