from fractions import Fraction

import pytest

from cluework.nlp.text.quantities import Form, find_quantities
from cluework.nlp.text.tokens import split_words


def quantities(text):
    return find_quantities(split_words(text))


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("7", 7),
        ("seven", 7),
        ("twenty-one", 21),
        ("forty two", 42),
        ("two hundred and five", 205),
        ("a dozen", 12),
        ("1,250", 1250),
        ("0.1", "1/10"),
        ("3/4", "3/4"),
        ("2 1/2", "5/2"),
        ("2½", "5/2"),
        ("two and a half", "5/2"),
        ("three quarters", "3/4"),
        ("1.5 million", 1_500_000),
        ("40k", 40_000),
        ("-5", -5),
        ("$4.50", "9/2"),
    ],
)
def test_numbers_are_exact(text, total):
    (found,) = quantities(text)
    assert (found.form, found.total) == (Form.NUMBER, Fraction(total))


@pytest.mark.parametrize(
    ("text", "other"),
    [
        ("half a mile", "880 yards"),
        ("a week", "7 days"),
        ("an hour and a half", "90 minutes"),
        ("a quarter of an hour", "15 min"),
        ("$0.25", "25 cents"),
        ("2 feet", "24 inches"),
        ("1.5 kg", "1,500 grams"),
        ("a decade", "ten years"),
        ("2 lbs", "32 oz"),
    ],
)
def test_units_convert(text, other):
    (first,), (second,) = quantities(text), quantities(other)
    assert first.unit.dimension == second.unit.dimension
    assert first.total * first.unit.size == second.total * second.unit.size


@pytest.mark.parametrize(
    ("text", "form", "number"),
    [
        ("third", Form.ORDINAL, 3),
        ("22nd", Form.ORDINAL, 22),
        ("twenty-first", Form.ORDINAL, 21),
        ("9:30 am", Form.CLOCK, 570),
        ("2 p.m.", Form.CLOCK, 840),
        ("14:15", Form.CLOCK, 855),
        ("noon", Form.CLOCK, 720),
        ("12:30 am", Form.CLOCK, 30),
        ("12:30pm", Form.CLOCK, 750),
        ("half past nine", Form.CLOCK, 570),
        ("ten o'clock", Form.CLOCK, 600),
        ("February 3", Form.DATE, 34),
        ("Feb. 3rd", Form.DATE, 34),
        ("3rd of February", Form.DATE, 34),
        ("October", Form.MONTH, 10),
        ("Sept", Form.MONTH, 9),
        ("Wed", Form.WEEKDAY, 3),
        ("Fridays", Form.WEEKDAY, 5),
    ],
)
def test_places_and_times(text, form, number):
    (found,) = quantities(text)
    assert (found.form, found.number) == (form, number)


@pytest.mark.parametrize("text", ["a house", "someone", "an only child", "well-fed", "$"])
def test_no_quantity(text):
    assert quantities(text) == []


@pytest.mark.parametrize(
    ("text", "vague"), [("sat", True), ("may", True), ("9:30", True), ("Saturday", False), ("9:30 pm", False)]
)
def test_what_may_be_something_else_is_vague(text, vague):
    assert [found.vague for found in quantities(text)] == [vague]


def test_several_in_a_sentence():
    found = quantities("The third house is 2 doors from houses 4-5")
    assert [(one.start, one.end, one.number) for one in found] == [(1, 2, 3), (4, 5, 2), (8, 9, 4), (10, 11, 5)]
    assert found[1].noun == "door"
