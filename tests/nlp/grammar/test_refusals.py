"""Wordings that look like a plain fact and are not, beside those that only look harder than they are."""

from tests.nlp.support import RACE, ROW, SALE, WEEK, assert_means, assert_refused, near_misses, wordings

DEPOTS = {
    "distance": ["10 miles", "20 miles", "30 miles"],
    "name": ["Ada", "Bruno", "Cleo"],
    "hobby": ["painting", "sailing", "weaving"],
}
DATES = {"move": ["3rd", "8th", "13th"], "name": ["Ada", "Bruno", "Cleo"]}


@near_misses(
    [
        ("Ada rarely drinks tea.", "rarely"),
        ("Ada may drink tea.", "may"),
        ("Ada could be the vet.", "could"),
        ("It is unlikely that Ada drinks tea.", "unlikely"),
        ("Ada is not necessarily the vet.", "necessarily"),
        ("Ada need not drink tea.", None),
        ("Ada gave up tea.", "gave"),
        ("Ada stopped drinking tea.", "stopped"),
        ("Ada is a non-tea drinker.", "non"),
    ]
)
def test_a_hedge_is_no_fact(clue, word):
    assert_refused(ROW, clue, word)


@near_misses([("Ada chose coffee over milk.", None), ("Ada prefers tea to coffee.", None)])
def test_a_row_cannot_hold_two_values_of_a_category(clue, word):
    assert_refused(ROW, clue, word)


@near_misses([("Ada paid a third as much as Bruno.", None)])
def test_a_fraction_is_no_place(clue, word):
    assert_refused(SALE, clue, word)


@wordings(
    {
        "not same(Ada, tea)": ["Ada could not drink tea.", "It is impossible that Ada drinks tea."],
        "not same(Ada, tea) and not same(Ada, milk)": ["Ada hates tea and milk.", "Ada avoids both tea and milk."],
        "same(Ada, tea)": ["Ada cannot resist tea.", "Ada couldn't resist the tea."],
        "same(pilot, tea)": ["The former pilot drinks tea.", "The neighbour who drinks tea is the pilot."],
        "(house(Ada) == house(Bruno) + 1 and house(Cleo) == house(Ada) + 1)"
        " or (house(Ada) == house(Cleo) + 1 and house(Bruno) == house(Ada) + 1)": [
            "Ada is between Bruno and Cleo, right next to both.",
            "Ada sits between Cleo and Bruno (next to each of them).",
        ],
        "same(Ada, cat)": ["Ada looks after the cat.", "The cat is looked after by Ada."],
        "house(Ada) < house(Bruno)": [
            "Ada is somewhere left of Bruno, though not necessarily next to him.",
            "Ada is somewhere left of Bruno, but not necessarily immediately.",
        ],
        "house(Ada) + 1 < house(Bruno)": [
            "Ada is somewhere left of Bruno but not next to him.",
            "Bruno is somewhere to the right of Ada, though not beside her.",
        ],
    }
)
def test_words_that_carry_logic_only_in_some_company(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "same(Ada, Rome)": ["Ada made it to Rome."],
        "not same(Ada, Rome)": ["Ada never set foot in Rome."],
        "same(Ada, Monday)": ["Ada opened the festival.", "Ada starts the series."],
        "same(Ada, Friday)": ["Ada closed the show."],
    }
)
def test_idioms(clue, meaning):
    assert_means(WEEK, clue, meaning)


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


@wordings({"move[Ada] == move[Bruno] + 5": ["Ada moved five days after Bruno.", "Bruno moved 5 days before Ada."]})
def test_ordinals_with_gaps_are_days_of_the_month(clue, meaning):
    assert_means(DATES, clue, meaning)


@wordings(
    {
        "place(Ada) < place(Bruno) and place(Ada) > place(Cleo)": [
            "Ada beat Bruno but not Cleo.",
            "Ada finished ahead of Bruno but not Cleo.",
        ],
        "place(Ada) < place(Bruno) and not same(Ada, vet)": ["Ada beat Bruno but is not the vet."],
    }
)
def test_but_not_repeats_the_comparison(clue, meaning):
    assert_means(RACE, clue, meaning)


@near_misses([("Ada does not drink tea and milk.", None)])
def test_not_both_or_neither_is_left_open(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {
        "not same(Ada, map)": ["Ada remembered the map.", "Ada remembers her map."],
        "same(Ada, map)": ["Ada forgot the map."],
    }
)
def test_the_opposite_of_a_categorys_verb_denies(clue, meaning):
    assert_means({"name": ["Ada", "Bruno"], "forgotten": ["map", "tent"]}, clue, meaning)


@wordings(
    {
        "house(Ada) == 1": ["Ada has the opening slot."],
        "house(Ada) == 5": ["Ada is the closing act."],
        "house(Ada) == 1 or house(Ada) == 5": ["Ada is in one of the outer houses.", "Ada has an outside house."],
    }
)
def test_more_words_for_the_ends(clue, meaning):
    assert_means(ROW, clue, meaning)
