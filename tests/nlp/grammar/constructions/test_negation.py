import cluework
from tests.nlp.support import NAMES, PEOPLE, ROW, WEEK, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "not same(Ada, tea)": [
            "Ada does not drink tea.",
            "Ada doesn't drink tea.",
            "Ada doesnt drink tea.",
            "Ada never drinks tea.",
            "Ada hates tea.",
            "Ada refuses to drink tea.",
            "Ada is allergic to tea.",
            "Ada drinks anything but tea.",
            "Ada drinks no tea.",
            "Ada won't touch tea.",
            "Ada cannot stand tea.",
            "Ada steers clear of tea.",
            "Ada drinks something other than tea.",
            "The tea belongs to someone besides Ada.",
            "Not true: Ada drinks tea.",
            "Ada leaves the tea to someone else.",
            "Ada no longer drinks tea.",
        ],
        "same(Ada, tea) and not same(Ada, cat)": [
            "Ada drinks tea but has no cat.",
            "Ada drinks tea but does not keep the cat.",
            "Ada doesn't keep the cat, but drinks tea.",
        ],
        "not same(Ada, tea) and not same(Ada, milk)": [
            "Ada drinks neither tea nor milk.",
            "Ada does not drink tea or milk.",
            "Ada doesn't drink either tea or milk.",
            "Ada does not drink tea, nor milk.",
        ],
        "not same(Ada, tea) and not same(Ada, cat)": [
            "Ada neither drinks tea nor keeps the cat.",
            "Ada does not drink tea or keep the cat.",
            "Ada does not drink tea and does not keep the cat.",
        ],
    }
)
def test_denial(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses(
    [
        ("Ada probably drinks tea.", "probably"),
        ("Ada sometimes drinks tea.", "sometimes"),
        ("Ada might keep the cat.", "might"),
        ("Ada hardly drinks tea.", "hardly"),
        ("Ada drinks lemonade.", "lemonade"),
        ("Bruno thinks that Ada drinks tea.", "thinks"),
        ("Ada swapped her cat for tea.", "swapped"),
        ("Ada is Bruno.", None),
        ("Ada may drink tea.", "may"),
        ("Ada is not necessarily the vet.", None),
        ("Ada rarely drinks tea.", "rarely"),
        ("Ada doesn't hate tea.", "hate"),
        ("Ada sold her cat to Bruno.", None),
    ]
)
def test_near_misses(clue, word):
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
        "not same(Ada, tea)": [
            "Ada has a tea allergy.",
            "Ada is too young for tea.",
            "Ada has yet to try tea.",
            "Tea disgusts Ada.",
            "Ada has sworn off tea.",
            "Ada nevr drinks tea.",
        ]
    }
)
def test_denials_without_not(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "same(Ada, tea)": [
            "Ada drinks nothing but tea.",
            "Ada never drinks anything but tea.",
            "Ada has never touched any drink but tea.",
            "Ada doesn't mind tea.",
        ],
        "not same(Ada, tea)": ["Ada would sooner go thirsty than drink tea.", "Ada drinks anything but tea."],
    }
)
def test_exceptions_and_preferences(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "same(Ada, tea)": [
            "Ada chose tea over milk.",
            "Ada prefers the tea to the milk.",
            "Ada picked the tea over the cocoa.",
        ],
    }
)
def test_one_thing_chosen_over_another(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses([("Ada does not prefer tea to milk.", None)])
def test_near_misses_of_one_thing_chosen_over_another(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {
        "not same(Ada, Monday)": [
            "Ada is out of town on Monday.",
            "Ada was off sick on Monday.",
            "Ada is busy on Monday.",
        ],
        "same(Ada, Rome)": ["Ada is away in Rome."],
    }
)
def test_being_away_at_a_time(clue, meaning):
    assert_means(WEEK, clue, meaning)


@near_misses([("Ada is not busy on Monday.", None)])
def test_near_misses_of_being_away_at_a_time(clue, word):
    assert_refused(WEEK, clue, word)


def test_being_away_is_a_link_where_the_puzzle_is_about_it():
    text = "Each of them was away on one day.\nNames: Ada, Bo\nDays: Monday, Friday\n1. Ada was away on Monday."
    assert {"Names": "Ada", "Days": "Monday"} in cluework.solve(text).solutions[0]


@wordings(
    {
        "not same(Ada, cat)": ["Ada hates the cat."],
    }
)
def test_to_hate_is_not_to_wear_a_hat(clue, meaning):
    assert_means({"name": NAMES, "gift": ["hat", "scarf", "coat", "belt", "tie"], "pet": ROW["pet"]}, clue, meaning)


@wordings(
    {
        "not same(Ada, tea)": [
            "Ada leaves the tea to the others.",
            "Tea is a closed book to Ada.",
            "Ada is jealous of the tea drinker.",
        ],
        "same(Ada, tea)": ["Ada could not put down the tea."],
    }
)
def test_idioms_that_turn_a_link_round(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses([("Bruno is not the vet and the dog owner.", None)])
def test_what_is_denied_of_a_pair_parts_nobody(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {
        "same(Ada, parrot)": ["Ada hates her parrot."],
        "not same(Ada, parrot)": ["Ada hates parrots."],
    }
)
def test_what_one_hates_of_ones_own_one_has(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "not (same(Ada, tea) and same(Bruno, cat))": ["It is not true that Ada drinks tea and Bruno keeps the cat."],
        "not same(Ada, tea) and same(Bruno, cat)": ["It is not true that Ada drinks tea, but Bruno keeps the cat."],
    }
)
def test_a_denial_of_two_statements(clue, meaning):
    assert_means(PEOPLE, clue, meaning)
