from tests.nlp.support import PEOPLE, WEEK, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "same(Ada, cat)": [
            "It turns out that Ada has the cat.",
            "It is no surprise that Ada has the cat.",
            "There is no denying that Ada has the cat.",
            "The animal that Ada has is the cat.",
            "It is Ada that has the cat.",
        ],
    }
)
def test_a_clause_that_is_left_true(clue, meaning):
    assert_means(PEOPLE, clue, meaning)


@near_misses(
    [
        ("The idea that Ada has the cat is laughable.", None),
        ("It is a common misconception that Ada has the cat.", None),
        ("My guess is that Ada has the cat.", None),
        ("Imagine that Ada has the cat.", None),
        ('"Ada has the cat" is a falsehood.', None),
        ("It is not clear that Ada has the cat.", None),
    ]
)
def test_near_misses_of_a_clause_that_is_left_true(clue, word):
    assert_refused(PEOPLE, clue, word)


@near_misses([("Ada asked Bruno to visit Rome.", None), ("Ada paid Bruno to fly on Monday.", None)])
def test_what_another_is_to_do(clue, word):
    assert_refused(WEEK, clue, word)
