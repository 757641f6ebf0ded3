import cluework
from tests.nlp.support import NAMES, RACE, SALE, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "place(Ada) < place(Bruno)": [
            "Ada has beaten Bruno.",
            "Ada edged out Bruno.",
            "Bruno was bested by Ada.",
            "Bruno couldn't catch Ada.",
            "Bruno failed to overtake Ada.",
            "Ada outran Bruno.",
            "Bruno was outplayed by Ada.",
        ],
        "place(Ada) + 1 == place(Bruno)": ["Bruno finished hot on the heels of Ada."],
        "place(Ada) == 1": ["Ada took the gold medal.", "Ada was the champion."],
        "place(Ada) == 3": ["Ada is the bronze medallist."],
        "place(Ada) == 4": ["Ada narrowly avoided last place."],
        "place(Ada) != 1": ["Ada lost the race."],
    }
)
def test_ahead(clue, meaning):
    assert_means(RACE, clue, meaning)


@wordings({"price(Ada) > price(Bruno)": ["Ada outspent Bruno.", "Bruno was outbid by Ada.", "Ada out-paid Bruno."]})
def test_any_verb_with_out(clue, meaning):
    assert_means(SALE, clue, meaning)


@near_misses([("Ada outfitted Bruno.", None), ("Ada narrowly missed.", None)])
def test_near_misses(clue, word):
    assert_refused(RACE, clue, word)


@wordings(
    {
        "place(Ada) == 1": ["Ada took the gold.", "Ada came out on top."],
        "place(Ada) == 3": ["Ada won bronze."],
        "place(Ada) <= 3": ["Ada won a medal.", "Ada made the podium."],
        "place(Ada) > 3": ["Ada missed the podium."],
        "place(Ada) < place(Bruno)": ["Bruno did not do as well as Ada.", "Ada got more points than Bruno."],
    }
)
def test_medals(clue, meaning):
    assert_means(RACE, clue, meaning)


@wordings({"place(Ada) < place(Bruno) and not place(Ada) < place(vet)": ["Ada beat Bruno, but not the vet."]})
def test_one_verb_for_two(clue, meaning):
    assert_means(RACE, clue, meaning)


def test_a_repeated_by_joins_two_winners():
    assert_means(
        RACE, "Ada was beaten by the vet and by the baker.", "place(Ada) > place(vet) and place(Ada) > place(baker)"
    )


@wordings(
    {
        "place(Ada) == place(Bruno) + 1": [
            "Ada was hot on Bruno's heels.",
            "Ada was right on the tail of Bruno.",
            "Ada was close on Bruno's heels.",
        ],
    }
)
def test_on_someones_heels(clue, meaning):
    assert_means(RACE, clue, meaning)


@near_misses([("Ada admired Bruno's heels.", None)])
def test_near_misses_of_on_someones_heels(clue, word):
    assert_refused(RACE, clue, word)


def test_the_winner_of_an_event_has_that_event():
    text = (
        "Three athletes (Ada, Bruno, Cleo) each won one event: high jump, discus and shot put.\n"
        "Ages: 14, 15, 16\n1. Ada is 14.\n2. The winner of the high jump is older than Bruno."
    )
    assert cluework.parse(text).clues[-1].relation == 'rank("Ages", "high jump") > rank("Ages", "Bruno")'


@wordings(
    {
        "sprint(Ada) == 1": ["Ada won the sprint."],
        "relay(Ada) != 1": ["Ada did not win the relay."],
    }
)
def test_a_win_in_one_of_two_contests(clue, meaning):
    assert_means({"name": NAMES[:3], "sprint": ["1st", "2nd", "3rd"], "relay": ["1st", "2nd", "3rd"]}, clue, meaning)


@wordings(
    {
        "place(Ada) == 1 and same(Bruno, vet)": [
            "Ada won, whereas Bruno is the vet.",
            "Ada won (Bruno is the vet).",
            "Ada won - Bruno is the vet.",
        ],
    }
)
def test_a_win_before_another_clause(clue, meaning):
    assert_means(RACE, clue, meaning)
