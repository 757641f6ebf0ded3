from tests.nlp.support import ROW, WEEK, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "house(Ada) < house(Bruno)": ["Ada is ahead of Bruno, though not necessarily directly ahead of him."],
        "abs(house(Ada) - house(Bruno)) == 1": [
            "Ada is next to Bruno, regardless of who is further left.",
            "Ada is next to Bruno, whether or not Cleo drinks tea.",
            "No matter who keeps the cat, Ada is next to Bruno.",
            "Ada and Bruno, irrespective of their order, are neighbours.",
        ],
    }
)
def test_what_is_left_open_says_nothing(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses([("Ada knows whether Bruno drinks tea.", "whether")])
def test_near_misses(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {
        "same(Bruno, Oslo)": ["Even if Ada goes on Monday, Bruno visits Oslo."],
    }
)
def test_even_if(clue, meaning):
    assert_means(WEEK, clue, meaning)
