from tests.nlp.support import ROW, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "abs(house(Ada) - house(Bruno)) < abs(house(Ada) - house(Cleo))": [
            "Ada lives closer to Bruno than to Cleo.",
            "Ada is farther from Cleo than from Bruno.",
        ],
        "abs(house(Ada) - house(Bruno)) == abs(house(Cleo) - house(Dev))": [
            "The number of houses between Ada and Bruno equals the number between Cleo and Dev.",
            "There are as many houses between Ada and Bruno as between Cleo and Dev.",
        ],
        "abs(house(Ada) - house(Bruno)) > abs(house(Cleo) - house(Dev))": [
            "There are more houses between Ada and Bruno than between Cleo and Dev."
        ],
    }
)
def test_distances(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses([("Ada is kinder to Bruno than to Cleo.", None)])
def test_near_misses(clue, word):
    assert_refused(ROW, clue, word)
