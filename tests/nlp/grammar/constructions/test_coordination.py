from tests.nlp.support import AGES, RACE, ROW, WEEK, assert_means, assert_refused, near_misses, read_clue, wordings


@wordings(
    {
        "same(Ada, tea) or same(Bruno, tea)": [
            "Ada or Bruno drinks tea.",
            "Either Ada or Bruno drinks tea.",
            "The tea drinker is Ada or Bruno.",
        ],
        "same(Ada, tea) != same(vet, tea)": [
            "Either Ada or the vet drinks tea.",
            "The tea drinker is either Ada or the vet.",
        ],
        "same(Ada, tea) or same(vet, tea)": ["Ada and/or the vet drinks tea."],
        "not same(Ada, tea) and not same(Bruno, tea)": [
            "Neither Ada nor Bruno drinks tea.",
            "The tea drinker is neither Ada nor Bruno.",
            "Ada and Bruno do not drink tea.",
        ],
        "distinct(Ada, Bruno, Cleo, tea)": [
            "Neither Ada, Bruno nor Cleo drinks tea.",
            "Neither Ada nor Bruno nor Cleo drinks tea.",
            "None of Ada, Bruno and Cleo drinks tea.",
            "The tea drinker is not Ada, Bruno or Cleo.",
        ],
    }
)
def test_several_joined(clue, meaning):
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
        "same(Ada, tea) and same(Ada, cat)": ["Ada has both the tea and the cat."],
        "not same(tea, cat)": ["Nobody has both the tea and the cat.", "Nobody chose both tea and a cat."],
    }
)
def test_both_leaves_no_doubt_that_the_verb_has_two_objects(clue, meaning):
    assert_means(ROW, clue, meaning)
    assert read_clue(ROW, clue)[1].doubt is None


@wordings(
    {
        "same(Ada, vet) != same(Ada, cat)": [
            "Ada is either the vet or keeps the cat.",
            "Ada has either the cat or is the vet.",
        ],
    }
)
def test_either_after_the_first_verb(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses([("Ada is either the vet or sings.", None)])
def test_near_misses_of_either_after_the_first_verb(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {
        "same(Ada, Monday) or same(Ada, Friday)": [
            "Ada only travels on Mondays and Fridays.",
            "Ada can travel only on Monday and Friday.",
        ],
    }
)
def test_only_these_are_alternatives(clue, meaning):
    assert_means(WEEK, clue, meaning)


@near_misses([("Ada travels on Monday and Friday.", None)])
def test_near_misses_of_only_these_are_alternatives(clue, word):
    assert_refused(WEEK, clue, word)


@wordings(
    {
        "age(Ada) > age(Bruno) and not same(Bruno, cat) and not same(Bruno, dog)": [
            "Ada is older than Bruno, who doesn't keep the cat or the dog."
        ],
        "not same(8, cat) and not same(8, dog)": ["The child who doesn't have a cat or a dog is 8."],
        "same(8, cat) or same(8, dog)": ["The child who has the cat or the dog owner is 8."],
    }
)
def test_an_alternative_at_the_end_of_a_description(clue, meaning):
    assert_means(AGES, clue, meaning)
