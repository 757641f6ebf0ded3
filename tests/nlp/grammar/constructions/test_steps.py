from tests.nlp.support import AGES, RACE, WEEK, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "day(Ada) == day(Bruno) + 1": [
            "Ada is the next person after Bruno.",
            "Ada was the first person to travel after Bruno.",
        ],
        "day(Ada) == day(Bruno) + 2": ["Ada is the second person after Bruno."],
        "day(Ada) > day(Bruno) + 1": [
            "Ada travels after Bruno, but not immediately.",
            "Ada follows Bruno, though not directly.",
        ],
        "day(Ada) > day(Bruno)": [
            "Ada does not travel until after Bruno.",
            "Ada cannot travel until Bruno has travelled.",
            "Ada must wait until Bruno has left.",
            "Once Bruno had gone, Ada travelled.",
            "Ada set off when Bruno had already left.",
        ],
        "day(Ada) >= 3": ["Ada does not travel until Wednesday.", "Ada cannot leave till Wednesday at the earliest."],
        "day(Ada) <= 3": ["Ada travels on or before Wednesday.", "Ada travels on Wednesday or earlier."],
    }
)
def test_steps(clue, meaning):
    assert_means(WEEK, clue, meaning)


@near_misses([("Ada stays until Bruno travels.", None), ("Ada does not meet Cleo until Bruno travels.", None)])
def test_near_misses(clue, word):
    assert_refused(WEEK, clue, word)


@wordings(
    {
        "place(Ada) + 1 == place(Bruno)": [
            "Bruno was the next to finish after Ada.",
            "Bruno came next after Ada.",
            "Ada finished, and Bruno came next.",
            "Bruno followed Ada directly.",
            "Ada was ahead of Bruno, with no other runner in between.",
            "Ada finished a single place ahead of Bruno.",
        ],
        "place(Ada) + 1 < place(Bruno)": [
            "Bruno came after Ada, but not right after.",
            "Ada finished ahead of Bruno, though not directly ahead.",
        ],
        "place(Ada) + 2 == place(Bruno)": ["Ada finished a couple of places ahead of Bruno."],
    }
)
def test_the_next_one(clue, meaning):
    assert_means(RACE, clue, meaning)


@wordings(
    {
        "day(Ada) + 1 == day(Bruno)": [
            "Ada flew, and Bruno flew the next day.",
            "Bruno flew, and Ada had flown the previous day.",
            "Ada flew, and Bruno flew the day after that.",
        ]
    }
)
def test_a_day_told_from_the_one_before(clue, meaning):
    assert_means(WEEK, clue, meaning)


@near_misses([("Bruno flew the next day.", None)])
def test_nobody_to_come_next_after(clue, word):
    assert_refused(WEEK, clue, word)


@wordings({"age(Ada) == 4": ["Ada is the next to oldest."]})
def test_next_to_an_extreme(clue, meaning):
    assert_means(AGES, clue, meaning)


@wordings(
    {
        "day(Oslo) == day(Cork) + 2": ["I flew to Cork, and two days later I flew to Oslo."],
    }
)
def test_so_long_later(clue, meaning):
    assert_means(WEEK, clue, meaning)
