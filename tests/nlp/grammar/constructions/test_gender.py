from tests.nlp.support import assert_means, assert_refused, near_misses, wordings

CLASS = {
    "seat": ["1", "2", "3", "4"],
    "name": ["Anna", "Mary", "John", "Peter"],
    "hat": ["cap", "fez", "beret", "bowler"],
}


@wordings(
    {
        "not same(Anna, cap) and not same(Mary, cap)": [
            "The girls do not wear the cap.",
            "Neither girl wears the cap.",
            "A boy wears the cap.",
        ],
        "seat(Anna) + seat(Mary) == 5 and abs(seat(Anna) - seat(Mary)) == 1": ["Both girls sit in the middle."],
        "abs(seat(John) - seat(Peter)) != 1": ["No two boys sit next to each other.", "The boys are not neighbours."],
        "not same(Anna, cap) and not same(Mary, cap) and not same(Anna, fez) and not same(Mary, fez)": [
            "Boys wear the cap and the fez."
        ],
    }
)
def test_words_of_gender_choose_among_the_names(clue, meaning):
    assert_means(CLASS, clue, meaning)


@near_misses([("No two girls wear.", None)])
def test_near_misses(clue, word):
    assert_refused(CLASS, clue, word)
