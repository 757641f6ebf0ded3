import cluework
from tests.nlp.support import NAMES, RACE, ROW, SALE, WEEK, assert_means, assert_refused, listing, near_misses, wordings

DATES = {"move": ["3rd", "8th", "13th"], "name": ["Ada", "Bruno", "Cleo"]}


@wordings(
    {
        "house(Ada) < house(vet)": [
            "Ada lives somewhere to the left of the vet.",
            "Ada is left of the vet.",
            "The vet lives somewhere on Ada's right.",
            "The vet is further right than Ada.",
            "Ada comes before the vet.",
            "Ada's house has a lower number than the vet's.",
            "Ada is to the left of the vet, though not necessarily directly.",
        ],
        "house(Ada) + 1 == house(vet)": [
            "Ada lives directly left of the vet.",
            "The vet is immediately to the right of Ada.",
            "Ada is just to the left of the vet.",
            "The vet has Ada on her immediate left.",
            "Ada is the vet's left-hand neighbour.",
            "The vet lives next to Ada, on her right.",
            "Ada is immediately followed by the vet.",
            "Ada is followed immediately by the vet.",
            "The vet is preceded directly by Ada.",
            "The vet comes right after Ada.",
        ],
        "house(Ada) + 2 == house(vet)": [
            "Ada lives two houses to the left of the vet.",
            "The vet is two doors to the right of Ada.",
            "Ada is second to the left of the vet.",
        ],
        "house(Ada) + 2 <= house(vet)": [
            "Ada lives at least two houses to the left of the vet.",
            "The vet is two or more houses to the right of Ada.",
        ],
        "house(Ada) + 1 == house(vet) or house(Ada) + 2 == house(vet)": [
            "Ada is one or two houses to the left of the vet."
        ],
        "house(Ada) + 2 == house(vet) or house(Ada) + 3 == house(vet)": [
            "Ada is two or three houses to the left of the vet."
        ],
        "house(Ada) + 1 < house(Bruno)": ["Ada is somewhere left of Bruno but not next to him."],
        "house(Ada) >= house(vet)": ["Ada is not anywhere to the left of the vet."],
    }
)
def test_left_and_right(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "price[Ada] > price[lamp]": [
            "Ada paid more than the buyer of the lamp.",
            "The lamp was cheaper than Ada's purchase.",
            "The lamp cost less than what Ada bought.",
            "Ada's item was more expensive than the lamp.",
        ],
        "price[rug] == price[lamp] + 20": [
            "The rug cost $20 more than the lamp.",
            "The lamp was twenty dollars cheaper than the rug.",
            "The rug's price exceeded the lamp's by $20.",
        ],
        "price[rug] >= price[lamp] + 20": ["The rug cost at least $20 more than the lamp."],
        "price[rug] > price[lamp] + 20": ["The rug cost more than $20 more than the lamp."],
        "price[rug] == 2 * price[lamp]": [
            "The rug cost twice as much as the lamp.",
            "The lamp cost half as much as the rug.",
            "The rug was double the price of the lamp.",
        ],
        "price[rug] == 3 * price[lamp]": [
            "The rug cost three times as much as the lamp.",
        ],
        "price[Ada] >= price[lamp]": [
            "Ada paid at least as much as the buyer of the lamp.",
            "Ada paid no less than the buyer of the lamp.",
        ],
        "price(Ada) == 5": ["Nobody paid more than Ada."],
        "price[Ada] > 25": ["Ada paid more than $25.", "Ada spent at least $30.", "Ada spent over $20."],
        "price[Ada] <= 30": [
            "Ada paid at most $30.",
            "Ada paid no more than $30.",
            "Ada paid $30 or less.",
            "Ada paid under $40.",
        ],
        "same(Ada, lamp) and price[Ada] > price[Bruno]": ["Ada paid more for the lamp than Bruno paid."],
    }
)
def test_amounts(clue, meaning):
    assert_means(SALE, clue, meaning)


@wordings(
    {
        "place(Ada) < place(vet)": [
            "Ada beat the vet.",
            "Ada finished ahead of the vet.",
            "The vet lost to Ada.",
            "The vet was beaten by Ada.",
            "The vet finished behind Ada.",
            "Ada did better than the vet.",
            "Ada placed higher than the vet.",
        ],
        "place(Ada) + 2 == place(vet)": [
            "Ada finished two places ahead of the vet.",
            "Ada beat the vet by two places.",
        ],
    }
)
def test_in_a_race(clue, meaning):
    assert_means(RACE, clue, meaning)


@wordings(
    {
        "day(Ada) < day(Rome)": [
            "Ada flew before the trip to Rome.",
            "The Rome trip was later in the week than Ada's.",
            "Ada left earlier than the person who went to Rome.",
        ],
        "day(Ada) <= 3": [
            "Ada flew no later than Wednesday.",
        ],
        "day(Ada) + 1 == day(Bruno)": ["Ada flew the day before Bruno.", "Bruno flew one day after Ada did."],
        "same(Bruno, Rome) and day(Ada) < day(Bruno)": ["Ada left before Bruno flew to Rome."],
    }
)
def test_in_time(clue, meaning):
    assert_means(WEEK, clue, meaning)


@near_misses(
    [
        ("Ada lives opposite the vet.", "opposite"),
        ("Ada lives diagonally from the vet.", "diagonally"),
        ("Ada is funnier than Bruno.", "funnier"),
        ("Ada lives far from the vet.", "far"),
        ("Ada lives approximately two houses left of the vet.", "approximately"),
        ("Ada is taller than Bruno.", "taller"),
        ("Ada is between the vet.", "between"),
        ("Ada lives three miles to the left of Bruno.", None),
    ]
)
def test_near_misses(clue, word):
    assert_refused(ROW, clue, word)


@wordings({"move[Ada] == move[Bruno] + 5": ["Ada moved five days after Bruno.", "Bruno moved 5 days before Ada."]})
def test_ordinals_with_gaps_are_days_of_the_month(clue, meaning):
    assert_means(DATES, clue, meaning)


def test_opposite_comparisons_do_not_share_their_object():
    result = cluework.solve(listing(RACE) + "- Ada finished before the juggler, but after Bruno.")
    assert result.status == "partial"


def test_the_word_before_left_of_is_a_verb():
    result = cluework.solve("Houses: 1, 2, 3\nNames: Ada, Ben, Cleo\nAda lives left of Ben. Cleo is not in house 1.")
    assert (result.status, result.count) == ("multiple", 2)


@wordings(
    {
        "price(lamp) > price(rug) and day(lamp) > day(rug)": [
            "The lamp was dearer and later than the rug.",
            "The lamp was sold later than the rug and cost more.",
        ],
        "price[lamp] == price[rug] + 10 and day(lamp) == day(rug) + 1": [
            "The lamp was bought a day later than the rug and for $10 more.",
            "The lamp, which cost $10 more than the rug, was bought a day later.",
        ],
    }
)
def test_two_comparisons_with_one_row(clue, meaning):
    assert_means({**SALE, "day": WEEK["day"]}, clue, meaning)


@wordings(
    {
        "same(Ada, $6.50)": ["Ada paid six dollars and fifty cents.", "Ada paid 6 dollars 50 cents."],
        "bill[Ada] == bill[Dev] + 1.5": ["Ada paid a dollar and fifty cents more than Dev."],
    }
)
def test_an_amount_in_two_units(clue, meaning):
    assert_means({"name": NAMES, "bill": ["$5.50", "$6.00", "$6.50", "$7.00", "$7.50"]}, clue, meaning)
