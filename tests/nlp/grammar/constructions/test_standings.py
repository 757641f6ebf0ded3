from tests.nlp.support import RACE, ROW, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "house(Ada) == 5": [
            "There is nobody behind Ada.",
            "Ada has no one behind her.",
            "Nobody lives to the right of Ada.",
        ],
        "house(Ada) == 3": [
            "Ada has exactly two people ahead of her.",
            "Only two residents are left of Ada.",
            "There are two houses to the right of Ada.",
        ],
        "house(Ada) == 2": ["Ada is in front of all but one person.", "Just one person lives to the left of Ada."],
        "house(Ada) >= 3": ["At least two people live to the left of Ada."],
        "house(Ada) == 3 and house(Bruno) > 3 and house(Dev) > 3": [
            "Ada has two friends who live east of her; Bruno and Dev."
        ],
        "house(Ada) == 1 or house(Ada) == 5": ["Ada has only one neighbour.", "Ada has just one neighbor."],
    }
)
def test_so_many_beyond(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "place(Ada) == 3": ["Ada beat two runners.", "Ada finished ahead of exactly two others."],
        "place(Ada) == 4": ["Ada was beaten by exactly three people.", "Three runners finished before Ada."],
        "place(Ada) == 4 and place(Bruno) == 5": ["Ada beat only Bruno."],
        "place(Ada) == 2 and place(Bruno) == 1": ["Ada beat everyone except Bruno."],
    }
)
def test_so_many_passed(clue, meaning):
    assert_means(RACE, clue, meaning)


@near_misses([("Ada has four neighbours.", None), ("Ada is in front of all but.", None)])
def test_near_misses(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {
        "(house(Ada) == 1 or house(Ada) == 5) and abs(house(Ada) - house(Bruno)) == 1": [
            "Ada's only neighbour is Bruno.",
            "Bruno is Ada's only neighbour.",
        ],
        "house(Ada) == 3": ["There are as many houses to Ada's left as to her right."],
        "house(Ada) + house(Bruno) == 6": ["As many people live left of Ada as right of Bruno."],
    }
)
def test_neighbours_and_balance(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "house(Ada) > 3": [
            "There are more houses to Ada's left than to her right.",
            "Ada has fewer people on her right than on her left.",
        ]
    }
)
def test_more_on_one_side(clue, meaning):
    assert_means(ROW, clue, meaning)


def test_the_one_neighbour_that_someone_has():
    meaning = "(house(Ada) == 1 or house(Ada) == 5) and abs(house(Ada) - house(vet)) == 1"
    assert_means(ROW, "Ada has only one neighbour, and that is the vet.", meaning)


@wordings(
    {
        "place(Ada) == 3 and place(vet) < place(Ada)": [
            "Ada was beaten by exactly two people, one of whom was the vet.",
            "Two people finished ahead of Ada, among them the vet.",
        ],
        "(house(Ada) == 1 or house(Ada) == 5) and abs(house(Ada) - house(vet)) == 1": [
            "Ada has only one neighbour, the vet."
        ],
    }
)
def test_those_counted_may_be_named(clue, meaning):
    assert_means({**RACE, "house": ROW["house"]}, clue, meaning)


@wordings(
    {
        "place(Ada) == 3": ["Behind Ada there were exactly two runners.", "Ahead of Ada were two people."],
    }
)
def test_the_count_after_the_place(clue, meaning):
    assert_means(RACE, clue, meaning)
