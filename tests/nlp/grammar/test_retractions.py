from tests.nlp.support import PEOPLE, ROW, assert_means, assert_refused, near_misses, wordings


@near_misses(
    [
        ("Ada wanted the cat, but Bruno had got the last one.", None),
        ("Everyone expected Ada to be the vet, but she isn't.", None),
        ("Ada hoped to live next to Bruno but could not.", None),
        ("Ada used to have the cat.", "used"),
        ("Ada was not happy that she got the cat.", None),
        ("The agent never lets the twins, Ada and Bruno, live next to each other.", None),
    ]
)
def test_story_that_takes_a_clue_back_is_not_passed_over(clue, word):
    assert_refused(ROW, clue, word)


@wordings({"same(Ada, cat)": ["Ada has the cat, but she is often away.", "Ada bought the cat and spoils it."]})
def test_story_that_only_goes_on_is(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses(
    [("Ada fed the cat while its owner was away.", None), ("Bruno walks the dog while its owner is at work.", None)]
)
def test_a_thing_that_has_another_owner(clue, word):
    assert_refused(ROW, clue, word)


@near_misses([("Ada usually drinks tea, but not today.", None)])
def test_what_is_not_so_today(clue, word):
    assert_refused(PEOPLE, clue, word)
