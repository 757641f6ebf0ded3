import pytest

import cluework
from tests.nlp.support import PEOPLE, assert_means, assert_refused, near_misses, read, wordings

COUPLES = {"husband": ["Abe", "Hugo", "Ivan"], "wife": ["Dora", "Elsa", "Nell"]}


@wordings(
    {
        "distinct(Ada, vet, Bruno)": [
            "Ada wishes the vet would stop pestering Bruno.",
            "Ada doubts the vet ever forgave Bruno.",
            "Ada and the vet both laughed when Bruno lost his hat.",
            "Ada owes the vet ten dollars and Bruno twenty.",
        ],
        "distinct(Ada, vet)": ["Ada writes the vet's letters.", "The vet was a witness at Ada's wedding."],
        "distinct(Ada, tea) and same(Ada, cat)": ["Ada's cat gets on the nerves of the man who drinks tea."],
    }
)
def test_people_named_together_are_different(clue, meaning):
    assert_means(PEOPLE, clue, meaning)


@pytest.mark.parametrize("clue", ["Ada wishes Bruno were the vet.", "Ada or the vet doubts the pilot."])
def test_people_who_may_be_one_are_not_told_apart(clue):
    readings = [one.readings[0] for one in read(f"- {clue}", categories=PEOPLE).clues]
    assert not any(
        {"Bruno", "vet"} == {value.name for value in getattr(one.relation, "values", ())} for one in readings
    )


@wordings({"not same(Abe, Dora)": ["Abe's wife went shopping with Dora.", "Dora's husband plays chess with Abe."]})
def test_a_partner_who_meets_another_is_of_another_couple(clue, meaning):
    assert_means(COUPLES, clue, meaning)


@wordings(
    {
        "not same(Dora, tea)": ["Dora gossiped with the woman who drinks tea."],
        "same(Abe, tea)": ["Abe is married to the woman who drinks tea."],
    }
)
def test_two_of_one_list_are_of_two_couples(clue, meaning):
    assert_means(COUPLES | {"drink": ["tea", "milk", "juice"]}, clue, meaning)


@wordings({"same(Ada, cat)": ["Ada left her cat on the bus the very next day.", "Ada lost her cat within an hour."]})
def test_what_is_hers_holds_though_the_rest_is_unread(clue, meaning):
    assert_means(PEOPLE, clue, meaning)


@near_misses([("Ada says Mabel lost her cat within an hour.", None)])
def test_not_where_it_may_be_another_persons(clue, word):
    assert_refused(PEOPLE, clue, word)


@wordings(
    {
        "distinct(Ada, vet, baker)": ["Ada owes the vet ten dollars and the baker twenty."],
        "same(cat, vet) and distinct(cat, Ada)": ["The cat isn't Ada's, and it belongs to the vet."],
        "distinct(cat, Ada) and same(Ada, vet)": ["The cat isn't Ada's, and she is the vet."],
        "same(Ada, cat) and distinct(Ada, tea)": ["Ada has the cat and her best friend drinks tea."],
        "distinct(vet, Ada)": ["The vet is married to Ada's sister."],
        "not same(Ada, cat)": ["No, Ada does not have the cat."],
    }
)
def test_who_is_meant(clue, meaning):
    assert_means(PEOPLE, clue, meaning)


def test_a_job_gives_a_gender_where_the_puzzle_needs_it():
    text = "Greg, Martha and Philip work as a cook, a waitress and a cashier. Greg is not the cook. Who is the cook?"
    result = cluework.solve(text)
    assert result.answers[0].answer == "Philip"
    assert any("waitress" in one.message for one in result.assumptions)


@wordings(
    {
        "distinct(Ada, vet)": ["Ada's best friend is the vet."],
        "distinct(Ada, vet) and same(Ada, cat)": [
            "The vet thinks Ada's cat is ugly.",
            "Ada drove the vet home with her cat.",
        ],
        "not same(cat, Ada) and same(cat, vet)": ["The cat is not Ada's pet, but it is the vet's."],
    }
)
def test_whose_it_is(clue, meaning):
    assert_means(PEOPLE, clue, meaning)


@wordings(
    {
        "same(Bruno, vet) and distinct(cat, Ada, Bruno)": ["The cat is not Ada's, or Bruno's (he is the vet)."],
    }
)
def test_a_pronoun_in_brackets(clue, meaning):
    assert_means(PEOPLE, clue, meaning)


def test_an_unknown_verb_between_two_people_casts_no_doubt_on_their_being_two():
    text = "The vet is always grumbling to Ada. Bo is not the cook. The nurse owes Bo a drink. Ada is not the nurse."
    result = cluework.solve(text, categories={"name": ["Ada", "Bo", "Cy"], "job": ["cook", "nurse", "vet"]})
    assert result.status == "unique"
