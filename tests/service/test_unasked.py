import cluework

LISTS = "Three friends went to a party.\nNames: Ada, Ben, Cleo\nHats: fez, cap, beret\n"


def test_an_order_that_one_clue_speaks_of_in_passing_is_left_out():
    result = cluework.solve(LISTS + "1. Ada wore the fez.\n2. Ben sat next to the friend in the cap.")
    assert result.status == "unique"
    assert [category.name for category in result.categories] == ["Names", "Hats"]
    assert {"Names": "Cleo", "Hats": "cap"} in result.solutions[0]


def test_an_order_that_the_story_announces_is_kept():
    story = LISTS.replace("went to a party", "sat in a row")
    result = cluework.solve(story + "1. Ada wore the fez.\n2. Ben sat next to the friend in the cap.")
    assert (result.status, len(result.categories)) == ("multiple", 3)
