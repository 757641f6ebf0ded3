from tests.nlp.support import AGES, RACE, ROW, SALE, WEEK, assert_means, assert_refused, near_misses, wordings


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


@wordings(
    {
        "house(Ada) + 1 == house(Bruno)": [
            "Bruno lives next door to Ada, on the right.",
            "Ada's neighbour on the right is Bruno.",
            "Ada has Bruno immediately to the right.",
        ],
        "house(Ada) == 3 and house(Bruno) == 2": ["Ada is in the middle, with Bruno directly on her left."],
    }
)
def test_one_on_a_side(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "age(Ada) > age(Bruno)": ["Ada is Bruno's big sister.", "Bruno is Ada's younger brother."],
        "age(Ada) == 4": ["Ada has exactly one older cousin."],
    }
)
def test_siblings_by_age(clue, meaning):
    assert_means(AGES, clue, meaning)


@wordings({"day(Ada) < day(Bruno)": ["Ada flew before Bruno won."]})
def test_a_win_that_only_dates(clue, meaning):
    assert_means(WEEK, clue, meaning)


@wordings({"age(Ada) > age(Bruno) and same(Bruno, cat)": ["Ada's little brother Bruno has the cat."]})
def test_a_sibling_by_name(clue, meaning):
    assert_means(AGES, clue, meaning)


@wordings(
    {
        "same(Ada, Tuesday) and day(Bruno) > day(Ada)": [
            "Ada left on Tuesday, and Bruno on a later day.",
            "Ada left on Tuesday; Bruno left at a later date.",
        ],
    }
)
def test_a_later_one(clue, meaning):
    assert_means(WEEK, clue, meaning)


@near_misses([("Bruno left on a later day.", None)])
def test_near_misses_of_a_later_one(clue, word):
    assert_refused(WEEK, clue, word)


@wordings(
    {
        "place(Ada) > place(vet)": ["Ada saw the vet in front of her."],
        "place(Ada) == place(Bruno) + 1": ["Ada could see the back of Bruno right in front of her."],
    }
)
def test_what_someone_sees_ahead(clue, meaning):
    assert_means(RACE, clue, meaning)


@near_misses([("Ada could not see Bruno in front of her.", None)])
def test_near_misses_of_what_someone_sees_ahead(clue, word):
    assert_refused(RACE, clue, word)


@wordings(
    {
        "price(lamp) > price(rug) and spot(rug) == spot(lamp) + 1": [
            "The lamp costs more than the rug, which is directly to its right."
        ],
    }
)
def test_it_may_be_the_subject(clue, meaning):
    assert_means({"spot": ["1", "2", "3", "4", "5"], "item": SALE["item"], "price": SALE["price"]}, clue, meaning)


@wordings(
    {
        "age(Ada) < age(Dev) and same(Ada, cat)": ["Ada, the younger sister of Dev, has the cat."],
    }
)
def test_a_younger_sibling_of_someone(clue, meaning):
    assert_means(AGES, clue, meaning)
