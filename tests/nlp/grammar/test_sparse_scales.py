"""Scales of which some values are never named."""

import cluework

LISTS = "Names: Ann, Bo, Cy\nPets: cat, dog, fish\nAges: 30, 45\n1. Ann is 30.\n2. Bo is 45.\n3. Ann has the dog.\n"


def test_an_extreme_is_no_named_value_that_another_outdoes():
    result = cluework.solve(LISTS + "4. The youngest has the cat.\nWho has the cat?")
    assert [answer.answer for answer in result.answers] == ["Cy"]


def test_an_order_that_is_left_open_gives_no_confident_result():
    result = cluework.solve(LISTS + "4. The cat owner is older than the fish owner.\nWho has the cat?")
    assert result.status == "partial"
