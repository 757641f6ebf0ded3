"""Wordings that no corpus has, each of which needs a rule of its own."""

from tests.nlp.support import ROW, assert_means, wordings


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
