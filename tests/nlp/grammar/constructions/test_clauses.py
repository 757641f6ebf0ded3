from tests.nlp.support import AGES, PEOPLE, RACE, ROW, SALE, WEEK, assert_means, assert_refused, near_misses, wordings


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
        "same(Ada, cat) and same(Bruno, dog) or same(Ada, dog) and same(Bruno, cat)": [
            "Either Ada has the cat and Bruno has the dog, or Ada has the dog and Bruno has the cat."
        ]
    }
)
def test_alternatives_of_several_facts(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "house(Ada) == 3 and house(vet) == 2": ["Ada is in the middle, with the vet directly on her left."],
        "same(vet, tea) and not same(vet, Ada)": ["It is the vet, not Ada, who drinks tea."],
        "house(Ada) == 1": ["Ada must live in the first house, or she sulks."],
    }
)
def test_what_hangs_on_a_clause(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "same(Ada, vet)": ["Ada, unlike Bruno, is the vet.", "Not Bruno but Ada is the vet."],
        "place(Ada) < place(vet) and place(Bruno) < place(vet)": ["Ada, like Bruno, finished ahead of the vet."],
        "not same(Ada, vet)": ["It's not true that Ada is the vet."],
    }
)
def test_a_subject_set_against_another(clue, meaning):
    assert_means(RACE, clue, meaning)


@near_misses([("Ada, unlike Bruno.", None)])
def test_near_misses_of_a_subject_set_against_another(clue, word):
    assert_refused(RACE, clue, word)


@wordings(
    {
        "price[Ada] < 30 and price[Dev] >= 30": ["Ada paid under $30, unlike Dev."],
    }
)
def test_unlike_at_the_end(clue, meaning):
    assert_means(SALE, clue, meaning)


@wordings(
    {
        "same(Ada, cat)": [
            "It is Ada, rather than Bruno, who keeps the cat.",
            "It was Ada instead of Bruno who had the cat.",
            "It is Ada, and not Bruno, who keeps the cat.",
        ],
    }
)
def test_a_cleft_with_a_contrast(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses([("It is Ada, rather than tea and, who keeps the cat.", None)])
def test_near_misses_of_a_cleft_with_a_contrast(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {
        "place(Ada) == 1 and place(Bruno) == 3": [
            "Ada won, with Bruno in third place.",
            "Ada was first, with Bruno a distant third.",
            "Ada came first, with Bruno finishing third.",
        ],
    }
)
def test_another_who_is_ranked_after_with(clue, meaning):
    assert_means(RACE, clue, meaning)


@wordings(
    {
        "not same(Ada, cat) and not same(Bruno, cat)": [
            "It wasn't Ada or Bruno who kept the cat.",
            "It is not either Ada or Bruno that has the cat.",
        ],
    }
)
def test_a_denied_cleft_of_several(clue, meaning):
    assert_means(PEOPLE, clue, meaning)


@wordings(
    {
        "same(Ada, 8) and not same(Ada, dog)": ["Being only 8, Ada does not keep the dog.", "Aged 8, Ada has no dog."],
    }
)
def test_a_quality_that_leads_in(clue, meaning):
    assert_means(AGES, clue, meaning)
