from tests.nlp.support import ROW, assert_means, assert_refused, read, wordings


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
