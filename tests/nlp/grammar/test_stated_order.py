"""Lists that say in which order they run."""

import pytest

import cluework

REST = "Names: Mira, Tom, Zoe\nMira is left of Tom. Zoe is right of Tom. Who lives in the red house?"


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (
            "Shelves, from top to bottom: oak, pine, elm\nBooks: atlas, novel, diary\n"
            "The atlas is above the novel. The diary is below the novel. Which shelf holds the atlas?",
            "oak",
        ),
        (
            "Ann, Bo and Cy are soldiers. The ranks, from highest to lowest, are major, captain and private. Ann "
            "has a higher rank than Bo. Cy has a lower rank than Bo. Who is the major?",
            "Ann",
        ),
        (
            "Acts, from last to first: juggler, singer, clown\nNames: Mira, Tom, Zoe\n"
            "Mira performs before Tom. Zoe performs after Tom. Who is the juggler?",
            "Zoe",
        ),
        (
            "From left to right, the houses are red, green and blue. Mira, Tom and Zoe each live in one. Mira is "
            "left of Tom. Zoe is right of Tom. Who lives in the red house?",
            "Mira",
        ),
        (
            "The three houses are red, green and blue, from right to left. Mira, Tom and Zoe each live in one. "
            "Mira is left of Tom. Zoe is right of Tom. Who lives in the red house?",
            "Zoe",
        ),
        (
            "Children (oldest to youngest): Mira, Tom, Zoe\nPets: cat, dog, fish\n"
            "The cat owner is older than the dog owner. The fish owner is younger than the dog owner. Who has the"
            " cat?",
            "Mira",
        ),
        (
            "Drinks, from cheapest to most expensive: tea, juice, wine\nNames: Mira, Tom, Zoe\n"
            "Mira paid less than Tom. Zoe paid more than Tom. Who had the wine?",
            "Zoe",
        ),
        (
            "Belts, from lowest to highest:\nwhite, green, black\nNames: Mira, Tom, Zoe\n"
            "Mira has a higher belt than Tom. Zoe has a lower belt than Tom. Who has the black belt?",
            "Mira",
        ),
        (
            "Names: Mira, Tom, Zoe\nPets: cat, dog, fish\nFrom left to right: Zoe, Tom, Mira\n"
            "The cat is left of the dog. The fish is right of the dog. Who has the cat?",
            "Zoe",
        ),
        (
            "Towns, from north to south: Ely, Rye, Hove\nNames: Mira, Tom, Zoe\n"
            "Mira lives north of Tom. Zoe lives south of Tom. Who lives in Ely?",
            "Mira",
        ),
        (
            "Runners, in order of finishing: Ann, Ben, Cy\nShirts: red, green, blue\nThe red shirt finished before "
            "the green shirt. The blue shirt finished after the green shirt. Who wore red?",
            "Ann",
        ),
        (
            "Houses, starting from the left: red, green, blue\nNames: Mira, Tom, Zoe\nMira is left of Tom. Zoe is "
            "right of Tom. Who lives in the red house?",
            "Mira",
        ),
        (
            "Children (oldest first): Mira, Tom, Zoe\nPets: cat, dog, fish\nThe cat owner is older than the dog "
            "owner. The fish owner is younger than the dog owner. Who has the cat?",
            "Mira",
        ),
        (
            "Houses, from left to right: 7, 5, 3\nNames: Mira, Tom, Zoe\nMira is left of Tom. Zoe is right of Tom. "
            "Who lives in house 7?",
            "Mira",
        ),
        (
            "Acts, in order: juggler, singer, clown\nNames: Mira, Tom, Zoe\nMira performs before Tom. Zoe performs "
            "after Tom. Who is the juggler?",
            "Mira",
        ),
    ],
)
def test_the_stated_order_holds(text, answer):
    result = cluework.solve(text)
    assert (result.status, [one.answer for one in result.answers]) == ("unique", [answer])


@pytest.mark.parametrize(
    "houses",
    [
        "Houses (from right to left): red, green, blue",
        "Houses, in order from right to left: red, green, blue",
        "Houses: red, green, blue (from right to left)",
        "Houses from left to right:\n- blue\n- green\n- red",
    ],
)
def test_the_order_is_no_part_of_the_name(houses):
    result = cluework.solve(f"{houses}\n{REST}")
    assert (result.status, result.answers[0].answer) == ("unique", "Zoe")
    assert "Houses" in [one.name for one in result.categories]


@pytest.mark.parametrize(
    "houses",
    [
        "Houses: red, green, blue",
        "The houses, not necessarily from left to right, are red, green and blue.",
        "The houses are numbered from left to right, and are red, green and blue.",
    ],
)
def test_a_list_that_states_no_order_has_none(houses):
    assert cluework.solve(f"{houses}\n{REST}").status != "unique"


@pytest.mark.parametrize(
    "text",
    [
        (
            "Houses (from right to left): red, green, blue\nNames: Mira, Tom, Zoe\nMira is in the first house. Zoe "
            "is not in the green house. Who lives in the red house?"
        ),
        (
            "Shelves, from bottom to top: 3, 2, 1\nBooks: atlas, novel, diary\nThe atlas is above the novel. The "
            "diary is below the novel. Which shelf holds the atlas?"
        ),
    ],
)
def test_an_order_that_runs_against_the_count_is_unread(text):
    result = cluework.solve(text)
    assert (result.status, result.unread[0].span[0]) == ("partial", 0)


def test_places_that_are_told_in_their_own_order_add_nothing():
    story = "Three huts stand on plots 1 to 3, from left to right.\nPlots: 1, 2, 3\nNames: Mira, Tom, Zoe\n"
    result = cluework.solve(story + "Mira is left of Tom. Zoe is right of Tom.")
    assert (result.status, result.unread, len(result.clues)) == ("unique", [], 2)
