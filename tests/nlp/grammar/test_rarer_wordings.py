"""Wordings that no corpus has, each of which needs a rule of its own."""

from tests.nlp.support import AGES, ROW, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "(house(Ada) < house(vet)) == (house(vet) < house(Bruno)) and distinct(Ada, Bruno, vet)": [
            "Ada and Bruno are separated by the vet."
        ],
        "house(Ada) + 1 == house(Bruno)": [
            "Bruno lives adjacent to the right of Ada.",
            "Ada is the left neighbour of Bruno.",
        ],
        "abs(house(Ada) - house(Bruno)) == 2": ["There is a gap of one house between Ada and Bruno."],
        "house(vet) == house(Ada) or house(vet) == house(Bruno)": ["The vet is one of Ada and Bruno."],
        "abs(house(Ada) - house(vet)) != 1": ["Ada has no neighbour who is the vet."],
        "distinct(Ada, Bruno, vet)": ["Ada, Bruno and the vet are three."],
        "distinct(Ada, Bruno, Cleo, vet)": ["Ada is not the vet, and neither are Bruno or Cleo."],
        "house(Ada) > 1 and house(Ada) < 5": ["Ada lives in one of the middle three houses."],
    }
)
def test_rarer_wordings(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "same(Ada, cat)": ["Ada cried when she found her cat."],
        "same(Ada, dog)": ["Ada used to keep the cat, but now she has the dog."],
    }
)
def test_the_subject_of_story_is_whom_a_pronoun_means(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses(
    [
        ("Ada ate 12 plums.", None),
        ("Ada walked 8 miles.", None),
        ("Ada sleeps in room 10.", None),
    ]
)
def test_a_number_that_counts_something_else_is_no_age(clue, word):
    assert_refused(AGES, clue, word)
