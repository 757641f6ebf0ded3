from tests.nlp.support import AGES, SALE, assert_means, assert_refused, near_misses, wordings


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


@wordings(
    {
        "age[Ada] >= 8 and age[Ada] <= 12": ["Ada is between 7 and 13 years old."],
        "age[Ada] < 10": ["Ada is 8 or under.", "Ada is under ten.", "Ada's age is a single digit."],
    }
)
def test_ranges(clue, meaning):
    assert_means(AGES, clue, meaning)


@near_misses(
    [("In two years Ada will be as old as Bruno is now.", None), ("Two years ago Ada was twice as old as Bruno.", None)]
)
def test_ages_at_another_time_are_not_those_of_today(clue, word):
    assert_refused(AGES, clue, word)


@near_misses([("Ada paid half as much again as Bruno.", None)])
def test_half_as_much_again_is_no_half(clue, word):
    assert_refused(SALE, clue, word)
