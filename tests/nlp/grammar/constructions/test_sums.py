from tests.nlp.support import AGES, SALE, assert_means, assert_refused, near_misses, wordings

MATCH = {"name": ["Ada", "Bruno", "Cleo"], "goals": ["1", "5", "9"], "fouls": ["3", "4", "7"]}


@wordings(
    {
        "age[Ada] + age[Bruno] == 18": ["Ada's age plus Bruno's age is 18.", "The ages of Ada and Bruno add up to 18."],
        "age[Ada] == age[Bruno] + age[Cleo]": [
            "Ada's age is the sum of Bruno's and Cleo's ages.",
            "Ada is as old as Bruno and Cleo put together.",
            "Bruno and Cleo together are as old as Ada.",
        ],
        "age[Ada] > age[Bruno] + age[Cleo]": ["Ada is older than Bruno and Cleo combined."],
    }
)
def test_added(clue, meaning):
    assert_means(AGES, clue, meaning)


@wordings(
    {
        "goals[Ada] + 2 == fouls[Ada]": ["Ada had 2 fewer goals than fouls.", "Ada had two fouls more than goals."],
        "fouls[Ada] > goals[Ada]": ["Ada had more fouls than goals."],
    }
)
def test_across_scales(clue, meaning):
    assert_means(MATCH, clue, meaning)


@near_misses([("Ada had more corners than goals.", None)])
def test_near_misses(clue, word):
    assert_refused(MATCH, clue, word)


@wordings(
    {
        "price[Ada] + price[Bruno] == 60": [
            "Ada and Bruno spent $60 between them.",
            "Between them, Ada and Bruno spent $60.",
        ],
        "price[Ada] + price[Bruno] == price[Cleo]": ["Ada and Bruno together spent the same amount as Cleo."],
    }
)
def test_between_them(clue, meaning):
    assert_means(SALE, clue, meaning)


@wordings(
    {
        "age[Ada] + age[Bruno] == age[Cleo]": ["Ada's age and Bruno's age add up to Cleo's."],
        "age[Ada] + age[Bruno] == 16": ["Ada's age and Bruno's age add up to 16."],
    }
)
def test_adding_up_to_a_third(clue, meaning):
    assert_means(AGES, clue, meaning)
