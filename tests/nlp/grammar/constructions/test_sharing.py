from tests.nlp.support import AGES, ROW, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "(same(Ada, tea) and same(Bruno, cat)) or (same(Ada, cat) and same(Bruno, tea))": [
            "Of Ada and Bruno, one drinks tea and the other keeps the cat.",
            "Between Ada and Bruno, one keeps the cat while the other drinks tea.",
            "One of Ada and Bruno drinks tea, and the other has the cat.",
            "Ada and Bruno are, in some order, the tea drinker and the cat owner.",
            "Ada and Bruno are the cat owner and the tea drinker, not necessarily in that order.",
        ],
        "distinct(Ada, vet) and ((same(Ada, tea) and same(vet, cat)) or (same(Ada, cat) and same(vet, tea)))": [
            "Of Ada and the vet, one drinks tea and the other keeps the cat.",
        ],
        "same(Ada, tea) and same(Bruno, milk)": [
            "Ada and Bruno drink tea and milk, respectively.",
            "Ada and Bruno drink, respectively, tea and milk.",
            "Ada and Bruno drink tea and milk, in that order.",
        ],
        "same(Ada, cat) and same(Bruno, dog) and same(Cleo, rabbit)": [
            "Ada, Bruno and Cleo keep the cat, the dog and the rabbit respectively."
        ],
        "not same(Ada, tea) and not same(Bruno, tea)": ["Of Ada and Bruno, neither drinks tea."],
    }
)
def test_shared_out(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses(
    [
        ("Ada and Bruno live across from each other.", "across"),
        ("Ada drinks tea and Bruno milk, or vice versa.", "vice"),
        ("The average of Ada's and Bruno's house numbers is 3.", "average"),
        ("Ada, Bruno and Cleo drink tea and milk, respectively.", None),
        ("There are several houses between Ada and the vet.", "several"),
    ]
)
def test_near_misses(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {
        "same(Ada, tea) and same(Bruno, milk) or same(Ada, milk) and same(Bruno, tea)": [
            "Of the two friends who drink tea and milk, one is Ada and the other is Bruno.",
            "Ada drinks either tea or milk; Bruno drinks the other.",
        ]
    }
)
def test_two_values_for_two_rows(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "age(Ada) >= 4 and age(Bruno) >= 4": [
            "Ada and Bruno are the two oldest, in one order or the other.",
            "Ada and Bruno are, in some order, the two oldest.",
        ],
    }
)
def test_places_in_some_order(clue, meaning):
    assert_means(AGES, clue, meaning)


@wordings(
    {
        "abs(house(Ada) - house(tea)) == 1 and abs(house(Ada) - house(cat)) == 1 and not same(tea, cat)": [
            "One of Ada's neighbours drinks tea, and the other has the cat."
        ],
    }
)
def test_one_neighbour_and_the_other(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "(same(Ada, cat) and same(Dev, tea)) or (same(Dev, cat) and same(Ada, tea))": [
            "Either Ada or Dev has the cat and the other drinks tea.",
            "Ada or Dev keeps the cat; the other has tea.",
        ],
    }
)
def test_either_of_two_and_the_other(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "same(red, 1) and same(white, 2) and same(blue, 3)": [
            "The first three houses are red, white and blue, in that order.",
            "The first three houses are, respectively, red, white and blue.",
        ],
    }
)
def test_the_first_places_in_turn(clue, meaning):
    assert_means(ROW, clue, meaning)
