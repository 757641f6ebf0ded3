from tests.nlp.support import RACE, ROW, WEEK, assert_means, assert_refused, near_misses, wordings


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
        "same(Ada, vet)": ["Ada became the vet at her 3rd attempt."],
    }
)
def test_an_ordinal_that_counts_their_own(clue, meaning):
    assert_means(RACE, clue, meaning)
