from tests.nlp.support import NAMES, assert_means, assert_refused, near_misses, wordings

BAND = {
    "name": ["Ada", "Bruno", "Cleo"],
    "instrument": ["trumpet", "oboe", "violin"],
    "day": ["Friday", "Saturday", "Sunday"],
}


@wordings(
    {
        "same(Ada, trumpet)": ["Ada plays a brass instrument."],
        "not same(Ada, violin)": ["Ada plays a wind instrument.", "Ada does not play a stringed instrument."],
        "same(Ada, Saturday) or same(Ada, Sunday)": ["Ada plays at the weekend.", "Ada does not play on a weekday."],
    }
)
def test_kinds_of_thing(clue, meaning):
    assert_means(BAND, clue, meaning)


@near_misses([("Ada plays a percussion instrument.", None), ("Ada plays a musical instrument.", None)])
def test_near_misses(clue, word):
    assert_refused(BAND, clue, word)


@wordings(
    {
        "same(Ada, apple) or same(Ada, banana)": ["Ada ordered fruit."],
        "not same(Ada, cheddar)": ["Ada does not eat dairy."],
    }
)
def test_a_kind_among_unlike_things(clue, meaning):
    assert_means({"name": NAMES, "snack": ["apple", "carrot", "salmon", "banana", "cheddar"]}, clue, meaning)


@wordings(
    {
        "same(Ada, France) or same(Ada, Italy)": ["Ada went to Europe.", "Ada visited a European country."],
        "not same(Ada, Japan) and not same(Ada, China)": ["Ada did not go to Asia."],
    }
)
def test_countries_by_continent(clue, meaning):
    assert_means({"name": NAMES, "country": ["France", "Japan", "Italy", "Egypt", "China"]}, clue, meaning)


@near_misses([("Ada went to Paris.", None)])
def test_near_misses_of_countries_by_continent(clue, word):
    assert_refused({"name": NAMES, "country": ["France", "Japan", "Italy", "Egypt", "China"]}, clue, word)
