from tests.nlp.support import ROW, assert_means, wordings


@wordings(
    {
        "house(Ada) < house(Bruno) and house(Bruno) < house(Cleo)": [
            "Bruno is somewhere between Ada and Cleo, in that order.",
            "Bruno is somewhere to the right of Ada and somewhere to the left of Cleo.",
        ],
        "(house(Ada) < house(Bruno)) == (house(Bruno) < house(Cleo))": [
            "Bruno lives somewhere between Ada and Cleo.",
            "Bruno is between Cleo and Ada.",
        ],
        "abs(house(Ada) - house(Bruno)) == 1 and abs(house(Cleo) - house(Bruno)) == 1": [
            "Bruno is directly between Ada and Cleo.",
            "Bruno is flanked by Ada and Cleo.",
            "Bruno is sandwiched between Cleo and Ada.",
            "Bruno lives next to both Ada and Cleo.",
        ],
    }
)
def test_between(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "(house(Ada) < house(Cleo)) != (house(Bruno) < house(Cleo))": [
            "Ada and Bruno are on opposite sides of Cleo.",
            "Ada and Bruno are not on the same side of Cleo.",
        ]
    }
)
def test_sides_of_someone(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "(house(Ada) < house(Cleo)) != (house(Bruno) < house(Cleo))": [
            "Cleo separates Ada and Bruno.",
            "Ada and Bruno have Cleo between them.",
        ]
    }
)
def test_parting_two_others(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {"abs(house(Dev) - house(Ada)) == 1 and abs(house(Dev) - house(Elsa)) == 1": ["Dev lives between two women."]}
)
def test_between_two_of_a_gender(clue, meaning):
    assert_means({**ROW, "name": ["Ada", "Bruno", "Carl", "Dev", "Elsa"]}, clue, meaning)


@wordings({"(house(Ada) < house(Cleo)) != (house(Bruno) < house(Cleo))": ["Cleo is in the middle of Ada and Bruno."]})
def test_in_the_middle_of_two(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "abs(house(Ada) - house(Bruno)) == 1 and abs(house(Ada) - house(Cleo)) == 1": [
            "Ada is next to Bruno on one side and Cleo on the other."
        ]
    }
)
def test_next_to_one_on_each_side(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "abs(house(Ada) - house(vet)) == 1 and abs(house(Bruno) - house(vet)) == 1": [
            "Between Ada and Bruno there is only the vet.",
            "There is only the vet between Ada and Bruno.",
        ],
    }
)
def test_only_one_between(clue, meaning):
    assert_means(ROW, clue, meaning)
