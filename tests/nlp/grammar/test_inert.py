from tests.nlp.support import PEOPLE, ROW, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "same(Ada, tea)": ["Ada eats eleven biscuits with tea.", "Ada sat among several pigeons with tea."],
        "distinct(Ada, vet)": ["Ada sent eleven postcards to the vet."],
        "not same(Ada, cat)": ["Ada never feeds or keeps the cat."],
    }
)
def test_logic_words_of_the_story_are_passed_over(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses([("Ada does not eat eleven biscuits with tea.", None), ("Ada passes three houses with tea.", None)])
def test_near_misses(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {
        "same(Ada, tea)": ["Ada bought some tea for later."],
        "same(Ada, cat) and not same(Ada, vet)": ["Ada (who isn't the vet) got the cat in 1936."],
    }
)
def test_words_of_a_scale_that_the_puzzle_lacks(clue, meaning):
    assert_means(PEOPLE, clue, meaning)
