from tests.nlp.support import ROW, WEEK, assert_means, assert_refused, near_misses, wordings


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
        "abs(house(Ada) - house(Bruno)) == 1": [
            "Ada and Bruno share a printer and need adjoining houses.",
            "Ada and Bruno are neighbours and often quarrel.",
        ],
        "abs(house(Ada) - house(Bruno)) == 1 and not same(Ada, tea) and not same(Bruno, tea)": [
            "Ada and Bruno are neighbours, but do not drink tea."
        ],
    }
)
def test_said_of_two_beside_something_else(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "same(cat, tea)": ["The cat and the tea go together.", "The tea and the cat belong together."],
        "not same(cat, tea)": ["The cat and the tea do not go together."],
        "distinct(Ada, vet)": ["Ada and the vet jog together."],
    }
)
def test_things_that_go_together(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "distinct(Ada, vet, tea)": [
            "No two of these are the same: Ada, the vet, the tea drinker.",
            "The following are all different: Ada, the vet and the tea drinker.",
        ],
    }
)
def test_a_list_said_to_be_different(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses([("No two of these are the same: Ada or the vet.", None)])
def test_near_misses_of_a_list_said_to_be_different(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {
        "abs(day(Cork) - day(Oslo)) == 1": [
            "She visited Cork and Oslo on consecutive days.",
            "We saw Oslo and Cork on successive days.",
        ],
    }
)
def test_what_the_teller_did_with_two(clue, meaning):
    assert_means(WEEK, clue, meaning)
