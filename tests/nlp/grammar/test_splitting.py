from tests.nlp.support import PEOPLE, ROW, assert_means, assert_refused, near_misses, read, wordings


@wordings(
    {
        "same(Ada, tea) and same(Cleo, cat)": [
            "Ada drinks tea, Bruno lives diagonally from the vet, and Cleo keeps the cat.",
            "I remember that Ada drinks tea, and that Cleo keeps the cat.",
        ]
    }
)
def test_each_clause_stands_alone(clue, meaning):
    assert_means(ROW, clue, meaning)


def test_a_clause_that_is_left_out_is_unread():
    puzzle = read("- Ada drinks tea, Bruno lives diagonally from the vet.", categories=ROW)
    assert [one.passage.text.rstrip(".") for one in puzzle.unread] == ["Bruno lives diagonally from the vet"]


def test_a_condition_is_never_cut_off():
    assert_refused(ROW, "If Bruno lives diagonally from the vet, Ada drinks tea.", None)


@wordings(
    {
        "same(Ada, cat)": ["Ada screamed so loud when she got the cat.", "Ada, who hums, said her cat was too fat."],
        "not same(Ada, cat)": ["Ada cried because she didn't get the cat."],
    }
)
def test_a_fact_after_a_conjunction_or_a_verb_of_saying(clue, meaning):
    assert_means(PEOPLE, clue, meaning)


@near_misses([("Ada never said that she got the cat.", None), ("Ada wished that she had the cat.", None)])
def test_what_is_only_wished_or_not_said_is_no_fact(clue, word):
    assert_refused(PEOPLE, clue, word)
