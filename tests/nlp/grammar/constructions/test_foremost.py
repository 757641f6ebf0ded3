from tests.nlp.support import AGES, assert_means, wordings


@wordings(
    {
        "age(Ada) > age(Bruno) and age(Ada) > age(Cleo)": [
            "Ada is the oldest of Ada, Bruno and Cleo.",
            "Of Ada, Bruno and Cleo, Ada is the oldest.",
        ],
        "age(Ada) > age(Elsa)": ["Ada is the oldest girl."],
        "age(Ada) == 5": ["Ada is the oldest child."],
    }
)
def test_the_first_of_some(clue, meaning):
    assert_means(AGES, clue, meaning)
