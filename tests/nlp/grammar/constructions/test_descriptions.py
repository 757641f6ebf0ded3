from tests.nlp.support import PEOPLE, RACE, ROW, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "same(cat, tea)": [
            "The one who keeps the cat drinks tea.",
            "The person with the cat drinks tea.",
            "Whoever keeps the cat drinks tea.",
            "The cat owner is the tea drinker.",
            "The owner of the cat drinks tea.",
            "The cat's owner drinks tea.",
            "The person whose pet is a cat drinks tea.",
            "Tea is drunk in the house where the cat lives.",
        ],
        "same(Ada, vet) and same(Ada, tea)": [
            "Ada, the vet, drinks tea.",
            "Ada (the vet) drinks tea.",
            "Ada, who is the vet, drinks tea.",
            "Ada the vet drinks tea.",
            "The vet, Ada, drinks tea.",
        ],
        "abs(house(Ada) - house(tea)) == 1": [
            "Ada's neighbour drinks tea.",
            "The person next to Ada drinks tea.",
            "One of Ada's neighbours drinks tea.",
        ],
    }
)
def test_descriptions(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "not same(vet, Bruno) and same(vet, tea)": [
            "The vet, who isn't Bruno, drinks tea.",
            "The vet (not Bruno) drinks tea.",
            "The vet (who is not Bruno) drinks tea.",
        ],
        "same(Ada, vet) and not same(Ada, tea)": [
            "Ada, who is the vet, does not drink tea.",
            "Ada, the vet, never drinks tea.",
        ],
    }
)
def test_an_aside_is_asserted_whatever_is_denied(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses(
    [
        ("Several of the tea drinkers keep cats.", "several"),
        ("Many who drink tea keep a cat.", "many"),
        ("The person whose name has the same first letter as the vet drinks tea.", None),
        ("The astronaut drinks tea.", "astronaut"),
    ]
)
def test_near_misses(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {
        "same(Bruno, vet) and house(Ada) < house(Bruno)": ["Ada lives somewhere left of Bruno, the vet."],
        "not same(tea, Ada) and not same(tea, cat)": ["The person (who isn't Ada) that drinks tea has no cat."],
        "same(Ada, red) and same(Ada, cat)": ["Ada, whose house is red, has a cat that was born in 2011."],
    }
)
def test_asides(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "abs(house(Ada) - house(vet)) == 1": ["Ada rents the house next door to where the vet is staying."],
        "house(Ada) < house(vet) and house(Ada) > house(Bruno)": [
            "Ada is left of where the vet lives and right of Bruno."
        ],
    }
)
def test_where_someone_lives_is_their_place(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings({"same(cat, tea) and distinct(cat, Ada)": ["The one with the cat and tea is not Ada."]})
def test_two_things_in_one_description(clue, meaning):
    assert_means(PEOPLE, clue, meaning)


@wordings(
    {
        "house(Cleo) == house(Bruno) + 1": ["Bruno is whispering to Cleo, who is immediately to his right."],
        "house(Ada) == house(vet) + 1": ["Ada passed the sugar to the vet, who lives just left of her."],
    }
)
def test_a_pronoun_in_an_aside_is_not_its_own_subject(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses([("Ada lives next to herself.", None)])
def test_near_misses_of_a_pronoun_in_an_aside_is_not_its_own_subject(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {
        "same(Dev, ferret) and not same(ferret, red) and not same(ferret, blue)": [
            "Dev owns the ferret, which is not in the red or the blue house."
        ],
        "(same(cat, Ada) or same(cat, Dev)) and not same(cat, tea)": [
            "Whoever has the cat (it is Ada or Dev) does not drink tea.",
            "The one with the cat (Ada or Dev) does not drink tea.",
        ],
        "not same(Ada, tea)": ["Ada paid her own bill and that of her friend, who had the tea."],
    }
)
def test_where_an_aside_ends(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "house(tea) == house(Ada) + 1": ["Ada is directly to the left of who drinks tea."],
        "not same(tea, 2)": ["Who drinks tea does not live in the second house."],
    }
)
def test_a_relative_clause_with_no_head(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses([("Ada is to the left of who.", None)])
def test_near_misses_of_a_relative_clause_with_no_head(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {
        "same(tea, red)": ["The one, who drinks tea, lives in the red house."],
        "abs(house(Ada) - house(tea)) == 1": ["Ada lives next to the person, who drinks tea."],
    }
)
def test_a_comma_too_many_before_who(clue, meaning):
    assert_means(ROW, clue, meaning)


def test_a_participle_after_her_is_not_hers():
    assert_refused(ROW, "Ada waved at Bruno, who sits next to her drinking tea.", None)


@wordings(
    {
        "place(vet) == place(Ada) + 1": ["The runner after Ada was the vet.", "The finisher before the vet was Ada."],
        "not same(vet, Ada)": ["The vet is not the girl named Ada."],
    }
)
def test_the_one_after_is_the_next(clue, meaning):
    assert_means(RACE, clue, meaning)
