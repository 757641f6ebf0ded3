from tests.nlp.support import ROW, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "same(Ada, tea) and same(Bruno, milk) and same(Cleo, juice)": ["Ada drinks tea, Bruno milk and Cleo juice."],
        "not same(Ada, tea) and not same(Bruno, tea)": [
            "Ada hates tea, and Bruno does too.",
            "Ada shuns tea; so does Bruno.",
        ],
        "abs(house(Ada) - house(vet)) == 4": ["Ada is at one end and the vet at the other."],
    }
)
def test_what_is_left_out_is_what_was_said_before(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses([("Nor is Bruno.", None), ("So does Bruno.", None)])
def test_nothing_was_said_before(clue, word):
    assert_refused(ROW, clue, word)
