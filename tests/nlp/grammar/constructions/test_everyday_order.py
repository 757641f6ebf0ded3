"""Each common relation of order and distance, in the wordings that cut across constructions."""

import pytest

import cluework
from tests.nlp.support import AGES, FLOORS, RACE, ROW, SALE, assert_means, assert_refused, near_misses, wordings

TIMES = {"time": ["9:00", "9:30", "10:00", "10:30", "11:00"], "name": ROW["name"]}
BESIDE_BOTH = "abs(house(Ada) - house(Bruno)) == 1 and abs(house(Ada) - house(Cleo)) == 1"


@wordings(
    {
        "same(Ada, 5)": [
            "Ada is the last one on the right.",
            "Ada has the farthest house to the right.",
            "Ada is furthest over on the right.",
            "Ada lives as far right as possible.",
            "Ada is the farthest one from the left.",
        ],
        "house(Ada) < house(Bruno)": [
            "Ada is further over to the left than Bruno.",
            "Ada lives a few houses to the left of Bruno.",
            "Ada is left of Bruno (not necessarily right beside him).",
            "Ada is left of Bruno, but they need not be adjacent.",
        ],
        "house(Bruno) == house(Ada) + 1": [
            "Ada is one house over to the left of Bruno.",
            "Ada is the first one to the left of Bruno.",
            "Ada and Bruno live side by side with Ada on the left.",
            "Ada has Bruno right behind her.",
            "Ada's dinghy is tied directly left of Bruno's.",
        ],
        "abs(house(Ada) - house(Bruno)) == 2": [
            "Ada is 2 along from Bruno.",
            "Ada is two from Bruno.",
            "Ada is two places removed from Bruno.",
            "Ada and Bruno live with one house in between.",
        ],
        "abs(house(Ada) - house(Bruno)) > 1": [
            "Ada and Bruno must be kept apart.",
            "Ada does not have Bruno on either side of her.",
        ],
        BESIDE_BOTH: [
            "Ada has Bruno on one side and Cleo on her other side.",
            "Ada has Bruno and Cleo on either side.",
            "Bruno and Cleo live on both sides of Ada.",
            "Bruno is on one side of Ada and Cleo is on the other.",
            "On one side of Ada is Bruno, and on the other is Cleo.",
        ],
        "same(Ada, 1) or same(Ada, 5)": [
            "Ada is next to only one person.",
            "Only one person lives next to Ada.",
            "Ada is at either the left or right end.",
        ],
        "same(Ada, red)": ["Ada lives behind the red door."],
        "same(Ada, tea)": ["Ada is the tea winner.", "Ada brews tea, most of which goes cold."],
    }
)
def test_in_a_row(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses([("Ada tied with Bruno.", "tied"), ("Several people live left of Ada.", "several")])
def test_near_misses_in_a_row(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {
        "place(Bruno) == place(Ada) + 1": [
            "Bruno was the first to finish after Ada.",
            "Ada was the last one to finish before Bruno.",
            "The person after Ada was Bruno.",
        ],
        "place(Ada) < place(Bruno)": ["Bruno never managed to catch up with Ada.", "Bruno was no match for Ada."],
        "place(Ada) > place(Bruno)": ["Ada did not do so well as Bruno.", "Ada was beneath Bruno."],
        "same(Ada, 1st)": ["Ada was champion.", "Ada started things off."],
        "same(Ada, 4th)": ["Ada was one from last.", "Ada was one spot off the bottom."],
        "same(Ada, 2nd) and same(Bruno, 1st)": ["Only one runner finished before Ada, and that was Bruno."],
    }
)
def test_in_a_race(clue, meaning):
    assert_means(RACE, clue, meaning)


@pytest.mark.parametrize(
    ("categories", "clue", "meaning"),
    [
        (AGES, "Of Ada and Bruno, Bruno is the younger.", "age(Ada) > age(Bruno)"),
        (AGES, "Bruno is younger compared to Ada.", "age(Ada) > age(Bruno)"),
        (FLOORS, "Ada is on the next floor up from Bruno.", "floor(Ada) == floor(Bruno) + 1"),
        (FLOORS, "Ada is Bruno's upstairs neighbour.", "floor(Ada) == floor(Bruno) + 1"),
        (TIMES, "Bruno came an hour and thirty minutes after Ada.", "time[Bruno] == time[Ada] + 90"),
        (SALE, "Ada paid $10 more or $10 less than Bruno.", "abs(price[Ada] - price[Bruno]) == 10"),
        (SALE, "Ada paid $30 and up.", "price[Ada] >= 30"),
        (SALE, "Ada paid less than Bruno did for the rug.", "price(Ada) < price(Bruno) and same(Bruno, rug)"),
        (SALE, "Ada's bill equals Bruno's plus Cleo's.", "price[Ada] == price[Bruno] + price[Cleo]"),
    ],
)
def test_on_other_scales(categories, clue, meaning):
    assert_means(categories, clue, meaning)


@near_misses([("Ada got $20 back.", "$20"), ("Ada paid an extra $10.", "$10")])
def test_a_difference_is_no_price(clue, word):
    assert_refused(SALE, clue, word)


@pytest.mark.parametrize(
    ("story", "clues", "first"),
    [
        ("swam a length", "Ada's time was higher than Bruno's. Cleo's time was lower than Bruno's.", "Cleo"),
        ("played a golf tournament", "Ada had a higher score than Bruno. Cleo had a lower score than Bruno.", "Cleo"),
    ],
)
def test_a_high_number_may_be_a_low_place(story, clues, first):
    result = cluework.solve(f"Ada, Bruno and Cleo {story} and the winner got a cup. {clues} Who came first?")
    assert [answer["answer"] for answer in result.to_dict()["answers"]] == [first]


def test_births_and_ages_are_one_order():
    text = "Ada, Bruno and Cleo are cousins. Ada was born before Bruno. Cleo is younger than Bruno. Who is the oldest?"
    assert [answer["answer"] for answer in cluework.solve(text).to_dict()["answers"]] == ["Ada"]


def test_in_front_of_a_thing_in_a_row_is_at_its_place():
    text = (
        "Three cottages stand side by side.\nOwners: Ada, Bruno, Cleo\nTrees: oak, elm, ash\n"
        "1. Ada lives on the far left.\n2. Bruno lives to the left of Cleo.\n"
        "3. Bruno lives behind the elm.\n4. The oak is to the right of the elm.\n"
    )
    (rows,) = cluework.solve(text).solutions
    assert [{"Bruno", "elm"} <= set(row.values()) for row in rows] == [False, True, False]


def test_a_sport_that_is_followed_is_no_order():
    text = (
        "Three people live in a row of houses, and all follow a sport.\nNames: Ada, Bruno, Cleo\n"
        "Sports: golf, polo, judo\n1. Ada follows judo.\n2. Bruno follows polo.\n"
    )
    rows = cluework.solve(text).solutions[0]
    assert any({"Ada", "judo"} <= set(row.values()) for row in rows)
