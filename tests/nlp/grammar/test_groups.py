"""Statements about several at once."""

from tests.nlp.support import AGES, ROW, SALE, assert_means, assert_refused, near_misses, wordings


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


@wordings(
    {
        "distinct(Ada, vet, tea, cat, red)": [
            "The five people are Ada, the vet, the tea drinker, the cat owner and the one in the red house.",
            "Ada, the vet, the tea drinker, the cat owner and the owner of the red house are all different people.",
        ],
        "distinct(Ada, vet, tea)": [
            "Ada, the vet and the tea drinker are three different people.",
            "Ada, the vet and the tea drinker live in different houses.",
        ],
        "distinct(Ada, vet)": [
            "Ada and the vet both sing.",
            "Ada and the vet are not the same person.",
            "Ada is married to the vet.",
            "Ada is a friend of the vet.",
            "Ada visited the vet.",
        ],
    }
)
def test_all_different(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "abs(house(Ada) - house(vet)) == 1": [
            "Ada and the vet are neighbours.",
            "Ada and the vet live next to each other.",
            "Ada and the vet live side by side.",
            "There is no house between Ada and the vet.",
            "Nobody lives between Ada and the vet.",
        ],
        "abs(house(Ada) - house(vet)) != 1": ["Ada and the vet are not neighbours."],
        "abs(house(Ada) - house(vet)) == 2": [
            "There is one house between Ada and the vet.",
            "One house separates Ada from the vet.",
            "Ada and the vet live two houses apart.",
        ],
        "abs(house(Ada) - house(vet)) == 3": [
            "There are two houses between Ada and the vet.",
            "Two people live between Ada and the vet.",
            "Between Ada and the vet there are two houses.",
            "Ada and the vet have two houses between them.",
            "Ada and the vet are separated by two houses.",
        ],
        "abs(house(Ada) - house(vet)) >= 2": ["There is at least one house between Ada and the vet."],
    }
)
def test_space_between(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "price[Ada] + price[Bruno] == 70": [
            "Ada and Bruno paid $70 in total.",
            "Together, Ada and Bruno paid $70.",
            "Ada and Bruno spent a total of $70.",
            "Ada and Bruno paid $70 altogether.",
        ],
        "abs(price[rug] - price[lamp]) == 20": [
            "The difference between the rug and the lamp was $20.",
            "The prices of the rug and the lamp differ by $20.",
        ],
    }
)
def test_sums_and_differences(clue, meaning):
    assert_means(SALE, clue, meaning)


@wordings(
    {
        "age[Ada] + age[Bruno] == 18": [
            "The sum of Ada's and Bruno's ages is 18.",
            "The ages of Ada and Bruno add up to 18.",
        ]
    }
)
def test_sums_of_bare_numbers(clue, meaning):
    assert_means(AGES, clue, meaning)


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
