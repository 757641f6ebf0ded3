from tests.nlp.support import AGES, RACE, ROW, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "age(Ada) > age(Bruno) and age(Ada) > age(Cleo)": [
            "Ada is the oldest of Ada, Bruno and Cleo.",
            "Of Ada, Bruno and Cleo, Ada is the oldest.",
        ],
        "age(Ada) > age(Elsa)": ["Ada is the oldest girl."],
        "age(Ada) == 5": ["Ada is the oldest child."],
    }
)
def test_the_first_of_some(clue, meaning):
    assert_means(AGES, clue, meaning)


@wordings(
    {
        "abs(house(16) - house(12)) == 1": ["The two oldest live next to each other."],
        "age(house:1) > age(Ada) and age(house:5) > age(Ada)": ["The people at the ends are both older than Ada."],
    }
)
def test_the_first_few_together(clue, meaning):
    assert_means({**ROW, "age": AGES["age"]}, clue, meaning)


@wordings(
    {
        "place(Ada) > place(Clara) and place(Ada) > place(Elsa)": [
            "Of the three girls, Ada was the last.",
            "Ada was the last girl.",
        ],
        "place(Clara) < place(Bruno) and place(Clara) < place(David)": ["Clara finished ahead of the boys."],
    }
)
def test_the_first_of_a_gender(clue, meaning):
    assert_means(RACE | {"name": ["Ada", "Bruno", "Clara", "David", "Elsa"]}, clue, meaning)


@wordings(
    {
        "place(Anna) < place(Mary) and place(Anna) < place(Susan)": [
            "Anna finished first of the girls.",
            "Anna came first among the women.",
        ],
        "(place(Anna) < place(Mary)) != (place(Anna) < place(Susan))": [
            "Anna finished second among the girls.",
            "Anna was the second girl to finish.",
            "Anna was the second fastest girl.",
        ],
        "(same(vet, John) or same(vet, Peter)) and place(vet) >= place(John) and place(vet) >= place(Peter)": [
            "The slower of the two boys is the vet.",
            "Of John and Peter, the slower is the vet.",
        ],
    }
)
def test_a_place_among_some(clue, meaning):
    assert_means(
        {
            "place": ["1st", "2nd", "3rd", "4th", "5th"],
            "name": ["Anna", "Mary", "Susan", "John", "Peter"],
            "job": RACE["job"],
        },
        clue,
        meaning,
    )


@wordings(
    {
        "place(Ada) <= 3": [
            "Ada was among the first.",
            "Ada was one of the fastest.",
            "Ada was one of the first three.",
        ],
        "place(Ada) <= 3 and place(Ada) > 0": ["Ada was not one of the last to finish."],
        "place(Ada) > 1 and place(Ada) < 5": ["Ada took one of the middle places."],
    }
)
def test_one_of_those_near_an_end(clue, meaning):
    assert_means(RACE, clue, meaning)


@near_misses([("Ada finished ahead of most of the others.", None), ("Ada was the fastest of the rest.", None)])
def test_near_misses_of_one_of_those_near_an_end(clue, word):
    assert_refused(RACE, clue, word)


@wordings(
    {
        "place(Ada) == place(Bruno) + 1": [
            "Ada was the first of those who finished behind Bruno.",
            "Of all the runners who came after Bruno, Ada was the first.",
            "Ada was the first after Bruno.",
        ],
        "place(Ada) == 1": ["Ada was the first of the friends who went running."],
    }
)
def test_the_first_of_those_described(clue, meaning):
    assert_means(RACE, clue, meaning)
