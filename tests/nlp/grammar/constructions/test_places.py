import pytest

import cluework
from tests.nlp.support import (
    AGES,
    FLOORS,
    NAMES,
    RACE,
    ROW,
    SALE,
    WEEK,
    assert_means,
    assert_refused,
    near_misses,
    wordings,
)


@wordings(
    {
        "house(Ada) == 1": [
            "Ada lives in the first house.",
            "Ada lives in house 1.",
            "Ada is on the far left.",
            "Ada lives in the leftmost house.",
            "Ada is at the left end.",
            "Ada lives in house number one.",
            "Ada lives in house #1.",
        ],
        "house(Ada) == 2": ["Ada lives in the 2nd house.", "Ada is second from the left."],
        "house(Ada) == 3": ["Ada lives in the middle.", "Ada lives in the centre house.", "The third house is Ada's."],
        "house(Ada) == 4": [
            "Ada is second from the right.",
            "Ada lives in the penultimate house.",
            "Ada is next to last.",
            "Ada is second to last.",
            "Ada is second from the end.",
        ],
        "house(Ada) == 5": [
            "Ada lives in the last house.",
            "Ada is the rightmost.",
            "Ada lives in the last house on the right.",
        ],
        "house(Ada) == 1 or house(Ada) == 5": [
            "Ada lives at one end.",
            "Ada is at one of the ends.",
            "Ada lives in an end house.",
            "Ada is first or last.",
        ],
        "house(Ada) > 1 and house(Ada) < 5": [
            "Ada is not at either end.",
            "Ada is neither first nor last.",
            "Ada does not live at an end.",
        ],
        "house(Ada) % 2 == 1": ["Ada lives in an odd-numbered house.", "Ada is in an odd position."],
        "house(Ada) % 2 == 0": ["Ada's house number is even.", "Ada is not in an odd position."],
        "house(Ada) <= 2": ["Ada lives in one of the first two houses."],
    }
)
def test_in_a_row(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "place(Ada) == 1": ["Ada won.", "Ada was the winner.", "Ada came first.", "Ada won the race."],
        "place(Ada) == 2": ["Ada was the runner-up.", "Ada took second place."],
        "place(Ada) == 5": ["Ada came last.", "Ada finished in last place."],
        "place(Ada) <= 3": ["Ada finished in the top three."],
        "place(Ada) != 1": ["Ada did not win."],
    }
)
def test_in_a_race(clue, meaning):
    assert_means(RACE, clue, meaning)


@wordings(
    {
        "age(Ada) == 1": ["Ada is the youngest."],
        "age(Ada) == 4": ["Ada is the second oldest.", "Ada is the second-eldest child."],
        "age(Ada) >= 4": ["Ada is one of the two oldest."],
    }
)
def test_by_age(clue, meaning):
    assert_means(AGES, clue, meaning)


@wordings(
    {
        "price(lamp) == 5": [
            "The lamp was the most expensive.",
            "The lamp cost the most.",
            "The lamp had the highest price.",
        ],
        "price(lamp) == 2": ["The lamp was the second-cheapest.", "The lamp was the second least expensive item."],
    }
)
def test_by_price(clue, meaning):
    assert_means(SALE, clue, meaning)


@wordings(
    {
        "floor(Ada) == 5": ["Ada lives on the top floor.", "Ada lives on the highest floor."],
        "floor(Ada) == 1": ["Ada lives on the ground floor.", "Ada lives at the bottom."],
        "floor(Ada) == 4": ["Ada lives on the second floor from the top."],
    }
)
def test_on_floors(clue, meaning):
    assert_means(FLOORS, clue, meaning)


@near_misses(
    [
        ("Ada lives in the corner house.", "corner"),
        ("Ada lives in a house with an average number.", "average"),
        ("Ada is almost last.", "almost"),
        ("Ada lives in the ninth house.", None),
        ("Ada is the tallest.", "tallest"),
    ]
)
def test_near_misses(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {"3 * price[Ada] == price[Bruno]": ["Ada paid a third as much as Bruno.", "Ada paid one third of what Bruno paid."]}
)
def test_a_fraction_is_no_place(clue, meaning):
    assert_means(SALE, clue, meaning)


@wordings(
    {
        "house(Ada) == 1": ["Ada has the opening slot."],
        "house(Ada) == 5": ["Ada is the closing act."],
        "house(Ada) == 1 or house(Ada) == 5": ["Ada is in one of the outer houses.", "Ada has an outside house."],
    }
)
def test_more_words_for_the_ends(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "house(red) + 2 == house(blue)": [
            "There is one house between the red and the blue, and the red is on the left."
        ],
        "house(Ada) == 4": ["Ada lives in the last house but one."],
        "house(red) <= 2 and house(blue) <= 2": ["The first two houses are red and blue, in some order."],
        "abs(house(Ada) - house(Bruno)) == 4": ["The two end houses belong to Ada and Bruno."],
    }
)
def test_places_told_with_others(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "same(Ada, tea)": [
            "Finally, Ada drinks tea.",
            "First, Ada drinks tea.",
            "Next, Ada drinks tea.",
            "Ada finally chose the tea.",
            "Ada likes tea best.",
            "At first Ada drank tea.",
            "Ada keeps her tea at the back of the cupboard.",
            "In the end Ada chose tea.",
        ],
        "house(Ada) == 5": ["Finally, Ada moved in."],
        "same(Ada, tea) and house(Ada) == 1": ["Ada drinks tea in the first house."],
        "house(Ada) == 2 or house(Ada) == 4": ["Ada is second from an end."],
    }
)
def test_a_word_of_place_that_places_nobody(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings({"abs(house(Ada) - house(Bruno)) == 4": ["Ada is on one end and Bruno is on the other."]})
def test_one_end_and_the_other(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {"same(Ada, tea)": ["Ada had tea at the opening.", "Ada drank tea on the last day.", "Ada had tea on the podium."]}
)
def test_an_occasion_is_no_place_in_a_street(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "same(Friday, Rome)": ["The tour wrapped up with Rome.", "The tour concluded with Rome."],
        "same(Monday, Rome)": ["The tour kicked off with Rome."],
        "same(Ada, Rome)": ["Ada ended up with Rome."],
    }
)
def test_opening_and_closing_with(clue, meaning):
    assert_means(WEEK, clue, meaning)


@wordings(
    {
        "same(Ada, $50)": ["Ada was paid the top fee.", "Ada asked the top price."],
    }
)
def test_the_top_of_a_named_amount(clue, meaning):
    assert_means(WEEK | {"fee": SALE["price"]}, clue, meaning)


@wordings(
    {
        "same(6, third)": ["The youngest won third prize."],
        "prize(Ada) < prize(Bruno)": ["Ada placed higher than Bruno."],
    }
)
def test_a_prize_that_is_won_need_not_be_the_first(clue, meaning):
    assert_means(
        {"prize": ["first", "second", "third", "fourth", "fifth"], "name": NAMES, "age": AGES["age"]}, clue, meaning
    )


@wordings(
    {
        "(house(Ada) == 2 or house(Ada) == 4) and (house(Dev) == 2 or house(Dev) == 4)": [
            "Ada and Dev live in even houses."
        ],
        "house(Ada) <= 3": [
            "Ada lives closer to the left end than the right.",
            "Ada is nearer the left than the other end.",
        ],
    }
)
def test_regions_in_other_words(clue, meaning):
    assert_means(ROW, clue, meaning)


@pytest.mark.parametrize(
    "clue", ["Ada lives at the corner.", "Ada lives in a corner house.", "Ada is in one of the corners."]
)
def test_the_corners_of_a_row_are_its_ends(clue):
    read = cluework.parse(f"1. Bruno lives left of Cleo.\n2. {clue}", categories=ROW).clues[-1]
    assert read.relation == 'same("Ada", "1") or same("Ada", "5")'


@wordings(
    {
        "same(Ada, 1st)": ["Ada was second to none."],
    }
)
def test_second_to_none(clue, meaning):
    assert_means(RACE, clue, meaning)


@wordings(
    {
        "house(red) < house(Ada) and house(blue) > house(Ada)": [
            "To the left of Ada is the red house, and to the right is the blue one."
        ],
        "house(blue) >= 4": ["The blue house is on the right."],
    }
)
def test_a_bare_side_after_a_landmark(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "same(Ada, Friday)": ["Ada flew at the end of the week."],
        "same(Ada, Wednesday)": ["Ada flew midweek."],
        "day(Ada) > 1 and day(Ada) < 5": ["Ada did not fly at the beginning or the end of the week."],
    }
)
def test_the_parts_of_the_week(clue, meaning):
    assert_means(WEEK, clue, meaning)


@wordings(
    {
        "same(Ada, 4)": ["Ada lives in the second house from the right."],
    }
)
def test_a_count_from_an_unknown_end(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses([("Ada lives in the second house from the gate.", None), ("Ada is third from the river.", None)])
def test_near_misses_of_a_count_from_an_unknown_end(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {
        "house(Ada) == 1": ["Ada has no neighbour on the left.", "Ada does not have a neighbor to her left."],
        "abs(house(Ada) - house(Bruno)) < 4": ["Ada and Bruno do not live at opposite ends."],
    }
)
def test_an_end_with_no_neighbour(clue, meaning):
    assert_means(ROW, clue, meaning)
