"""Clauses, and the ways to join them."""

from tests.nlp.support import ROW, WEEK, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "abs(house(Ada) - house(vet)) == 1": ["Next to Ada lives the vet.", "Beside the vet is Ada."],
        "house(baker) == 1 or house(baker) == 5": ["At one end is the baker."],
        "same(Ada, tea)": ["It is Ada who drinks tea.", "As for Ada, she drinks tea.", "We know that Ada drinks tea."],
        "not same(Ada, tea)": [
            "It is not Ada who drinks tea.",
            "It is false that Ada drinks tea.",
            "It is impossible that Ada drinks tea.",
            "It is not the case that Ada drinks tea.",
        ],
    }
)
def test_word_order(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "same(Ada, Monday) and same(Ada, Rome)": ["On Monday, Ada flew to Rome.", "On Monday Ada flew to Rome."],
        "same(Ada, Rome) and day(Ada) == day(Bruno) + 2": ["Two days after Bruno, Ada flew to Rome."],
    }
)
def test_a_setting_in_front(clue, meaning):
    assert_means(WEEK, clue, meaning)


@wordings(
    {
        "same(Ada, cat) and same(Bruno, ferret)": [
            "Ada keeps the cat and Bruno keeps the ferret.",
            "Ada keeps the cat; Bruno keeps the ferret.",
            "Ada keeps the cat, while Bruno has the ferret.",
            "Ada keeps the cat, and Bruno the ferret.",
        ],
        "same(Ada, tea) and not same(vet, tea)": [
            "Ada drinks tea, but the vet doesn't.",
            "Unlike the vet, Ada drinks tea.",
            "The vet does not drink tea, but Ada does.",
        ],
        "not same(Ada, tea) and not same(Bruno, tea)": [
            "Ada does not drink tea, and neither does Bruno.",
            "Ada doesn't drink tea, nor does Bruno.",
        ],
        "not same(Ada, tea) and not same(Ada, cat)": [
            "Ada does not drink tea, nor does she keep the cat.",
            "Ada doesn't drink tea, and she doesn't keep the cat.",
        ],
        "house(Ada) < house(Bruno) and same(Ada, tea)": ["Ada lives somewhere left of Bruno; the former drinks tea."],
        "house(Ada) < house(Bruno) and same(Bruno, tea)": [
            "Ada lives somewhere left of Bruno, and the latter drinks tea."
        ],
    }
)
def test_several_facts(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "not same(Ada, tea) or same(Bruno, cat)": [
            "If Ada drinks tea, then Bruno keeps the cat.",
            "If Ada drinks tea, Bruno keeps the cat.",
            "Bruno keeps the cat if Ada drinks tea.",
            "Ada drinks tea only if Bruno keeps the cat.",
            "Ada does not drink tea unless Bruno keeps the cat.",
            "Unless Bruno keeps the cat, Ada doesn't drink tea.",
            "If Bruno does not keep the cat, Ada does not drink tea.",
            "Bruno keeps the cat provided that Ada drinks tea.",
        ],
        "same(Ada, tea) == same(Bruno, cat)": [
            "Ada drinks tea if and only if Bruno keeps the cat.",
            "Ada drinks tea if, and only if, Bruno keeps the cat.",
            "Ada drinks tea exactly when Bruno keeps the cat.",
        ],
        "not (same(Ada, tea) and same(Cleo, dog)) or same(Bruno, cat)": [
            "If Ada drinks tea and Cleo keeps the dog, then Bruno keeps the cat."
        ],
        "not same(Ada, tea) or (same(Cleo, dog) and same(Bruno, cat))": [
            "If Ada drinks tea, then Cleo keeps the dog and Bruno keeps the cat."
        ],
    }
)
def test_conditions(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "same(Ada, tea) or same(Bruno, cat)": [
            "Ada drinks tea or Bruno keeps the cat.",
            "Either Ada drinks tea or Bruno keeps the cat, or both.",
            "At least one of these is true: Ada drinks tea; Bruno keeps the cat.",
        ],
        "same(Ada, tea) != same(Bruno, cat)": [
            "Ada drinks tea or Bruno keeps the cat, but not both.",
            "Exactly one of these statements is true: Ada drinks tea; Bruno keeps the cat.",
        ],
        "same(Ada, tea) or same(Bruno, tea)": ["Either Ada drinks tea or Bruno does."],
        "count(same(Ada, tea), same(Bruno, cat), same(Cleo, vet)) == 2": [
            "Exactly two of the following are true: Ada drinks tea, Bruno keeps the cat, and Cleo is the vet."
        ],
    }
)
def test_alternatives(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses(
    [
        ("If Ada drinks tea, Bruno keeps the cat; otherwise he keeps the dog.", "otherwise"),
        ("Ada drinks tea until Bruno keeps the cat.", "until"),
        ("It is unlikely that Ada drinks tea.", "unlikely"),
        ("Ada drinks tea in case Bruno keeps the cat.", None),
        ("Perhaps Ada drinks tea.", "perhaps"),
        ("Bruno says that Ada drinks tea.", "says"),
        ("If Ada drinks tea.", "if"),
        ("If it rains, Ada drinks tea.", None),
        ("Ada drinks tea unless she is tired.", None),
        ("Ada drinks tea, and Bruno likewise.", "likewise"),
    ]
)
def test_near_misses(clue, word):
    assert_refused(ROW, clue, word)
