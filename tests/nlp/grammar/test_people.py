import pytest

from tests.nlp.support import PEOPLE, assert_means, read, wordings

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
