from tests.nlp.support import assert_means, assert_refused, near_misses, wordings

HOBBIES = {"name": ["Ada", "Bruno", "Cleo"], "bird": ["seagulls", "owls", "ducks"], "item": ["sofa", "desk", "lamp"]}
TRIPS = {"name": ["Ada", "Bruno", "Cleo", "Dev"], "transport": ["car", "bike", "plane", "foot"]}


@wordings(
    {
        "same(Ada, seagulls)": ["Ada fed the gulls."],
        "same(Ada, sofa)": ["Ada bought the couch."],
        "not same(Ada, sofa)": ["Ada did not buy a couch."],
    }
)
def test_a_value_in_other_words(clue, meaning):
    assert_means(HOBBIES, clue, meaning)


@near_misses([("Ada bought the chair.", None), ("Ada fed the birds.", None)])
def test_near_misses_of_a_value_in_other_words(clue, word):
    assert_refused(HOBBIES, clue, word)


@wordings(
    {
        "same(Ada, car)": ["Ada drove."],
        "same(Ada, bike)": ["Ada cycles to work."],
        "same(Ada, plane)": ["Ada flew."],
        "same(Ada, foot)": ["Ada walked."],
    }
)
def test_a_verb_for_a_means_of_travel(clue, meaning):
    assert_means(TRIPS, clue, meaning)


@near_misses([("Ada swam.", None)])
def test_near_misses_of_a_verb_for_a_means_of_travel(clue, word):
    assert_refused(TRIPS, clue, word)
