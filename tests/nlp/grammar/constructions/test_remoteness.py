from tests.nlp.support import AGES, RACE, ROW, SALE, WEEK, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "abs(house(Ada) - house(Bruno)) < abs(house(Ada) - house(Cleo))": [
            "Ada lives closer to Bruno than to Cleo.",
            "Ada is farther from Cleo than from Bruno.",
        ],
        "abs(house(Ada) - house(Bruno)) < abs(house(Cleo) - house(Bruno))": ["Ada is nearer to Bruno than Cleo is."],
        "2 * house(Ada) == house(Bruno) + house(Cleo)": [
            "Ada lives halfway between Bruno and Cleo.",
            "Ada is midway between Cleo and Bruno.",
        ],
        "abs(house(Ada) - house(Bruno)) == abs(house(Cleo) - house(Dev))": [
            "There are as many houses between Ada and Bruno as between Cleo and Dev."
        ],
        "abs(house(Ada) - house(Bruno)) == 4": [
            "Ada is as far from Bruno as possible.",
            "Ada and Bruno live as far apart as possible.",
        ],
    }
)
def test_distances(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "age[Ada] - age[Bruno] == age[Dev] - age[Cleo] and age[Ada] > age[Bruno]": [
            "Ada is as much older than Bruno as Cleo is younger than Dev."
        ]
    }
)
def test_the_same_lead(clue, meaning):
    assert_means(AGES, clue, meaning)


@near_misses([("Ada lives halfway between Bruno.", None)])
def test_near_misses(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {
        "abs(house(Ada) - house(Cleo)) == abs(house(Bruno) - house(Cleo))": [
            "Ada and Bruno are equally far from Cleo.",
            "Ada and Bruno are the same distance from Cleo.",
        ]
    }
)
def test_equally_far(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "2 * price[lamp] == price[rug] + price[vase]": [
            "The price of the lamp was halfway between the prices of the rug and the vase.",
            "The lamp's price was midway between the rug's and the vase's.",
        ],
        "2 * day(lamp) == day(rug) + day(vase)": ["The lamp arrived halfway between the rug and the vase."],
    }
)
def test_the_subject_may_name_the_scale(clue, meaning):
    assert_means({**SALE, "day": WEEK["day"]}, clue, meaning)


@wordings(
    {
        "abs(house(Ada) - house(Bruno)) == abs(house(Cleo) - house(Dev))": [
            "Ada and Bruno are as far apart as Cleo and Dev.",
            "Ada and Bruno live the same distance apart as Cleo and Dev do.",
        ],
    }
)
def test_two_pairs_as_far_apart(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "place(Bruno) - place(Ada) == place(Ada) - place(Cleo) and place(Ada) < place(Bruno)": [
            "Ada finished as many places ahead of Bruno as she did behind Cleo."
        ],
    }
)
def test_a_pronoun_in_the_second_lead_is_the_subject(clue, meaning):
    assert_means(RACE, clue, meaning)
