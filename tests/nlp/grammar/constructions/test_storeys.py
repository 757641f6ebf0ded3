from tests.nlp.support import FLOORS, ROW, assert_means, wordings


@wordings(
    {
        "floor(Ada) == floor(Bruno) + 2": [
            "Bruno goes up two floors to visit Ada.",
            "Ada lives two floors up from Bruno.",
            "Ada has to go down two flights to see Bruno.",
        ],
        "floor(Ada) > floor(Bruno)": ["Bruno has to go upstairs to visit Ada.", "Ada lives somewhere over Bruno."],
        "floor(Ada) == floor(Bruno) + 1": ["Ada lives on the floor above Bruno.", "Ada lives directly over Bruno."],
    }
)
def test_the_way_up_or_down(clue, meaning):
    assert_means(FLOORS, clue, meaning)


@wordings({"abs(house(Ada) - house(Bruno)) == 2": ["Ada lives two doors down from Bruno."]})
def test_down_the_street_is_either_way(clue, meaning):
    assert_means(ROW, clue, meaning)
