from tests.nlp.support import ROW, WEEK, assert_means, assert_refused, near_misses, wordings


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
        ("Ada drinks tea; otherwise Bruno keeps the dog.", "otherwise"),
        ("Ada drinks tea until Bruno keeps the cat.", "until"),
        ("It is unlikely that Ada drinks tea.", "unlikely"),
        ("Ada drinks tea in case Bruno keeps the cat.", None),
        ("Perhaps Ada drinks tea.", "perhaps"),
        ("Bruno suspects that Ada drinks tea.", "suspects"),
        ("If Ada drinks tea.", "if"),
        ("If it rains, Ada drinks tea.", None),
        ("Ada drinks tea unless she is tired.", None),
        ("Ada drinks tea, and Bruno likewise.", "likewise"),
    ]
)
def test_near_misses(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {
        "same(red, cat)": ["If you visit the red house, you will find the cat."],
        "not same(red, cat)": ["If you go to the red house you won't find the cat."],
    }
)
def test_what_you_find_where_you_look(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "not same(Bruno, Monday) or same(Ada, Rome)": ["Ada visits Rome as long as Bruno is on Monday."],
    }
)
def test_as_long_as(clue, meaning):
    assert_means(WEEK, clue, meaning)
