from tests.nlp.support import AGES, assert_means, wordings


@wordings(
    {
        "age[Ada] > age[Bruno] and age[Ada] > age[Cleo]": [
            "Ada is older than both Bruno and Cleo.",
            "Ada is older than either Bruno or Cleo.",
            "Bruno and Cleo are younger than Ada.",
        ],
        "age[Ada] > age[Bruno] and age[Ada] < age[Cleo]": ["Ada is older than Bruno but younger than Cleo."],
        "abs(age[Ada] - age[Bruno]) == 2": ["Ada is two years older or younger than Bruno."],
    }
)
def test_several_comparisons(clue, meaning):
    assert_means(AGES, clue, meaning)
