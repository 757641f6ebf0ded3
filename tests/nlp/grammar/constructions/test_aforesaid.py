from tests.nlp.support import ROW, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "(house(Ada) < house(Bruno)) == (house(Ada) < house(Cleo))": [
            "Ada is either left of both Bruno and Cleo or right of both of them.",
            "Ada is either somewhere left of both Bruno and Cleo or somewhere right of both.",
        ],
        "(house(Ada) < house(Bruno)) != (house(Ada) < house(Cleo))": [
            "Ada is somewhere left of Bruno or somewhere left of Cleo, but not left of both."
        ],
        "house(Ada) < house(Bruno) and not same(Ada, tea) and not same(Bruno, tea)": [
            "Ada is somewhere left of Bruno, but neither of them drinks tea."
        ],
    }
)
def test_pairs(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses([("Ada is next to neither of them.", None)])
def test_near_misses(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {
        "distinct(Ada, vet, tea)": [
            "Ada is not the vet, and neither drinks tea.",
            "Ada is not the vet, and neither woman drinks tea.",
        ]
    }
)
def test_two_who_were_told_apart(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "not same(Ada, vet) and (same(Ada, tea) or same(vet, tea))": [
            "Ada is not the vet; one of those two drinks tea.",
            "Ada is not the vet, and one of these two has the tea.",
        ],
    }
)
def test_one_of_those_two(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses([("One of those two drinks tea.", None)])
def test_near_misses_of_one_of_those_two(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {
        "house(Ada) < house(vet) and not same(Ada, Nye) and not same(vet, Nye)": [
            "Ada lives left of the vet; neither is named Nye."
        ],
    }
)
def test_neither_before_a_participle(clue, meaning):
    assert_means({**ROW, "surname": ["Lowe", "Marsh", "Nye", "Orr", "Pike"]}, clue, meaning)


@wordings(
    {
        "abs(house(Ada) - house(Bruno)) == 1 and (same(Ada, cat) or same(Bruno, cat))": [
            "Ada and Bruno are neighbours, and one of them has the cat."
        ],
        "house(Ada) > 1 and house(Bruno) > 1 and (house(Ada) > house(Dev)) != (house(Bruno) > house(Dev))": [
            "Ada and Bruno do not live in house 1, but only one of them lives somewhere right of Dev."
        ],
        "house(Ada) == 2": ["Only one of them lives somewhere left of Ada."],
        "house(Ada) > 1 and house(Ada) < 5": ["Ada has neighbours on both sides, but neither of them has the dog."],
    }
)
def test_one_of_those_just_named(clue, meaning):
    assert_means(ROW, clue, meaning)
