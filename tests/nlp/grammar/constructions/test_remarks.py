from tests.nlp.support import RACE, ROW, SALE, assert_means, assert_refused, near_misses, read, wordings


@wordings(
    {
        "same(Ada, cat)": [
            "If I remember correctly, Ada has the cat.",
            "Ada has the cat, if you must know.",
            "Best of all, Ada has the cat.",
            "On top of that, Ada has the cat.",
            "As far as I know, Ada has the cat.",
            "As I said before, Ada has the cat.",
            "For the third year running, Ada has the cat.",
            "Ada has the cat for the rest of the night.",
            "Likewise, Ada has the cat.",
            "Ada has the cat, leaving the others to wonder.",
            "On second thoughts, Ada has the cat.",
            "Top secret: Ada has the cat.",
            "In the third photo, Ada has the cat.",
            "Ada, who is second in command, has the cat.",
            "Ada, a first-time visitor, has the cat.",
            "Contrary to what I said before, Ada has the cat.",
            "The funny thing is that Ada has the cat.",
            "Do not forget that Ada has the cat.",
            "Ada has the cat after all.",
            "Ada (lucky her!) has the cat.",
        ],
        "same(Ada, cat) and same(Ada, 3)": ["In the third house, Ada has the cat.", "Ada, third in line, has the cat."],
        "not same(Ada, tea)": [
            "Ada does not drink tea, though nobody knows it.",
            "Ada does not drink tea as it keeps her awake.",
            "It so happens that Ada has no tea.",
        ],
    }
)
def test_a_remark_changes_nothing(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses(
    [
        ("If I remember the cat, Ada has tea.", None),
        ("Likewise, Ada.", None),
        ("After lunch Ada had the cat.", "after"),
        ("Tea is the last thing that Ada would drink.", "last"),
    ]
)
def test_what_only_looks_like_a_remark(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {
        "same(Ada, cat)": [
            "After a long day at work, Ada has the cat.",
            "After much debate, Ada has the cat.",
            "Ada, tired after work, has the cat.",
        ],
        "house(Ada) > house(vet)": ["Ada lives after the grumpy old vet."],
    }
)
def test_a_preposition_does_not_reach_past_its_own_object(clue, meaning):
    assert_means(ROW, clue, meaning)


def test_a_superlative_of_something_else_is_no_rank():
    assert_means(RACE, "Ada, the best dancer in town, is the vet.", "same(Ada, vet)")
    assert_means(SALE, "Ada, who talks the most, bought the lamp.", "same(Ada, lamp)")
    assert_means(SALE, "Ada paid the most.", "same(Ada, $50)")


def test_the_first_to_do_something_may_sit_anywhere():
    clues = "Five sit in a row.\n- Bruno is left of Cleo.\n- Ada, the first to laugh, has the cat."
    relation = read(clues, categories={"name": ROW["name"], "pet": ROW["pet"]}).clues[1].readings[0].relation
    assert {relation.first.name, relation.second.name} == {"Ada", "cat"}
