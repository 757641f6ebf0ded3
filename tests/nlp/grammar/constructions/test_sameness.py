from tests.nlp.support import ROW, assert_means, wordings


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
