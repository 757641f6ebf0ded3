"""What is said of someone."""

from tests.nlp.support import ROW, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "same(Ada, tea)": [
            "Ada drinks tea.",
            "Ada is the tea drinker.",
            "Tea is what Ada drinks.",
            "Tea is drunk by Ada.",
            "Ada's drink is tea.",
            "Ada always starts the day with a pot of tea.",
            "Ada is fond of tea.",
            "Ada drinks tea rather than coffee.",
        ],
        "same(Bruno, ferret)": [
            "Bruno keeps a ferret.",
            "The ferret belongs to Bruno.",
            "The ferret is Bruno's.",
            "Bruno has ferrets.",
        ],
        "same(Ada, tea) and same(Ada, red)": [
            "Ada drinks tea in the red house.",
            "Ada drinks tea and lives in the red house.",
        ],
        "same(Ada, tea) and same(Ada, cat) and same(Ada, vet)": [
            "Ada drinks tea, keeps a cat and is the vet.",
            "Ada is a vet, drinks tea, and has a cat.",
        ],
    }
)
def test_belonging_together(clue, meaning):
    assert_means(ROW, clue, meaning)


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


@wordings(
    {
        "same(Ada, tea) or same(Ada, milk)": ["Ada drinks tea or milk.", "Ada drinks either tea or milk."],
        "same(Ada, tea) != same(Ada, cat)": [
            "Ada either drinks tea or keeps the cat.",
            "Ada drinks tea or keeps the cat, but not both.",
        ],
        "same(Ada, tea) or same(Ada, cat)": [
            "Ada drinks tea or keeps the cat.",
            "Ada either drinks tea or keeps the cat, or both.",
        ],
    }
)
def test_alternatives(clue, meaning):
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
