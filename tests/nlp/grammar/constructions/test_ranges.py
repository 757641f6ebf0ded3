from tests.nlp.support import NAMES, assert_means, assert_refused, near_misses, wordings

TIMES = {"time": ["9 am", "11 am", "2 pm", "3 pm"], "name": ["Ada", "Bruno", "Cleo", "Dev"]}


@wordings(
    {
        "time(Ada) < 3": [
            "Ada sings in the morning.",
            "Ada has a morning slot.",
            "Ada does not sing in the afternoon.",
        ],
        "time(Ada) > 2 and time(Bruno) > 2": ["Both Ada and Bruno sing in the afternoon."],
        "same(Ada, 9 am)": ["Ada sings at 9 am in the morning."],
    }
)
def test_parts_of_the_day(clue, meaning):
    assert_means(TIMES, clue, meaning)


@near_misses([("Ada sings at dusk.", None)])
def test_near_misses(clue, word):
    assert_refused(TIMES, clue, word)


@wordings(
    {
        "same(Ada, 1981) or same(Ada, 1984)": ["Ada moved in the 1980s.", "Ada moved in the eighties."],
        "not same(Ada, 2003)": ["Ada moved in the twentieth century."],
    }
)
def test_decades(clue, meaning):
    assert_means({"year": ["1978", "1981", "1984", "1992", "2003"], "name": NAMES}, clue, meaning)


@wordings(
    {
        "same(Ada, July)": ["Ada was born in the summer.", "Ada has a summer birthday."],
        "same(Ada, November)": ["Ada, who loves the summer, was born in November."],
    }
)
def test_seasons(clue, meaning):
    assert_means({"month": ["January", "February", "April", "July", "November"], "name": NAMES}, clue, meaning)
