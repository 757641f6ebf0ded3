from tests.nlp.support import RACE, SALE, WEEK, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "price[Ada] >= 30": ["Ada paid a minimum of $30.", "Ada paid upwards of $30."],
        "price[Ada] > 20": ["Ada paid in excess of $20.", "Ada's bill topped $20."],
        "price[Ada] <= 20": ["Ada paid $20 max.", "Ada paid $20 at the most.", "Ada's bill did not reach $30."],
    }
)
def test_amounts(clue, meaning):
    assert_means(SALE, clue, meaning)


@wordings(
    {
        "day(Ada) <= 2": ["Ada had travelled by Tuesday.", "Ada travelled on Tuesday at the latest."],
        "day(Ada) >= 3": ["Ada went on Wednesday at the earliest.", "Ada went on Wednesday or later."],
        "day(Ada) == 3": ["Ada left on the eve of Thursday."],
    }
)
def test_times(clue, meaning):
    assert_means(WEEK, clue, meaning)


@wordings(
    {
        "place(Ada) >= 2": ["Ada finished second at best."],
        "place(Ada) > 2": ["Ada finished outside the top two.", "Ada is not among the two best."],
    }
)
def test_places(clue, meaning):
    assert_means(RACE, clue, meaning)


@near_misses([("Ada travelled at the latest.", None)])
def test_near_misses(clue, word):
    assert_refused(WEEK, clue, word)


@wordings(
    {
        "day(Ada) <= 2": ["Ada had left by Tuesday night.", "Ada was gone by Tuesday morning."],
    }
)
def test_a_deadline_in_a_part_of_the_day(clue, meaning):
    assert_means(WEEK, clue, meaning)


@wordings(
    {
        "price[Ada] > 30": ["Ada's bill was over the $30 limit.", "Ada went above the $30 mark."],
        "price[Ada] < 30": ["Ada stayed under her $30 budget."],
    }
)
def test_a_value_as_a_threshold(clue, meaning):
    assert_means(SALE, clue, meaning)
