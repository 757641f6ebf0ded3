from tests.nlp.support import RACE, ROW, assert_means, wordings

DEPOTS = {
    "distance": ["10 miles", "20 miles", "30 miles"],
    "name": ["Ada", "Bruno", "Cleo"],
    "hobby": ["painting", "sailing", "weaving"],
}


@wordings(
    {
        "abs(house(Ada) - house(vet)) == 1": [
            "Ada lives next to the vet.",
            "Ada is beside the vet.",
            "Ada lives next door to the vet.",
            "Ada's house is adjacent to the vet's.",
            "Ada is the vet's neighbour.",
            "Ada is directly left or right of the vet.",
        ],
        "abs(house(Ada) - house(vet)) != 1": [
            "Ada does not live next to the vet.",
            "Ada is not a neighbour of the vet.",
        ],
        "abs(house(Ada) - house(vet)) == 2": [
            "Ada lives two houses away from the vet.",
            "Ada is two doors from the vet.",
            "Ada is separated from the vet by one house.",
        ],
        "abs(house(Ada) - house(Bruno)) <= 2": [
            "Ada lives within two houses of Bruno.",
            "Ada is at most two houses away from Bruno.",
        ],
        "house(Ada) % 2 == house(Bruno) % 2": ["Ada's position has the same parity as Bruno's."],
    }
)
def test_distance(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "abs(house(Ada) - house(vet)) == 1": [
            "Ada and the vet are neighbours.",
            "Ada and the vet live next to each other.",
            "Ada and the vet live side by side.",
            "There is no house between Ada and the vet.",
            "Nobody lives between Ada and the vet.",
        ],
        "abs(house(Ada) - house(vet)) > 1": ["Ada and the vet are not neighbours."],
        "abs(house(Ada) - house(vet)) == 2": [
            "There is one house between Ada and the vet.",
            "One house separates Ada from the vet.",
            "Ada and the vet live two houses apart.",
        ],
        "abs(house(Ada) - house(vet)) == 3": [
            "There are two houses between Ada and the vet.",
            "Two people live between Ada and the vet.",
            "Between Ada and the vet there are two houses.",
            "Ada and the vet have two houses between them.",
            "Ada and the vet are separated by two houses.",
        ],
        "abs(house(Ada) - house(vet)) >= 2": ["There is at least one house between Ada and the vet."],
    }
)
def test_space_between(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "distance[Ada] == distance[Bruno] + 10": [
            "Ada lives 10 miles farther away from town than Bruno.",
            "Ada is 10 miles further away from us than Bruno.",
        ],
        "same(Ada, painting)": ["Ada paints.", "The person who paints is Ada."],
        "same(10 miles, painting)": ["The 10 miles tenant paints."],
    }
)
def test_distances_and_values_as_verbs(clue, meaning):
    assert_means(DEPOTS, clue, meaning)


@wordings(
    {
        "abs(house(Ada) - house(Bruno)) == 2": [
            "Ada lives next door but one to Bruno.",
            "Ada and Bruno share a neighbour.",
            "There is a single house between Ada and Bruno.",
        ],
        "abs(house(Ada) - house(Bruno)) == 3": [
            "Ada has two houses between her and Bruno.",
            "Ada and Bruno are separated by two others.",
        ],
        "abs(house(Ada) - house(Bruno)) >= 2": ["There is a house between Ada and Bruno."],
    }
)
def test_other_ways_to_count(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "abs(house(Ada) - house(vet)) == 1": [
            "Ada rubs shoulders with the vet.",
            "Ada is bumping elbows with the vet.",
        ],
        "not same(Ada, tea)": ["Ada would not go near tea.", "Ada never goes anywhere near the tea."],
        "abs(house(Ada) - house(Bruno)) != 1": ["Ada will not go near Bruno."],
    }
)
def test_being_in_touch_and_keeping_away(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "abs(house(red) - house(blue)) != 1": ["The red house is not touching the blue one."],
    }
)
def test_books_that_touch(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "abs(house(Ada) - house(Bruno)) == 3 and abs(house(Ada) - house(Dev)) == 2": [
            "Ada is three houses away from Bruno, and two from Dev."
        ],
    }
)
def test_a_second_distance_without_its_noun(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "abs(place(Ada) - place(Dev)) == 3": ["Between Ada and Dev, two runners finished."],
    }
)
def test_the_count_may_come_last(clue, meaning):
    assert_means(RACE, clue, meaning)


@wordings(
    {
        "abs(house(Ada) - house(Bruno)) == 2": [
            "Ada and Bruno live in houses that are separated from each other by exactly one house."
        ],
    }
)
def test_places_that_are_so_far_apart(clue, meaning):
    assert_means(ROW, clue, meaning)
