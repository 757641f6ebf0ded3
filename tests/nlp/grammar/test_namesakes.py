import pytest

import cluework
from tests.nlp.support import assert_means, read, rows_of, wordings

TRADES = {"surname": ["Mr. Baker", "Mr. Cook", "Mr. Mason"], "job": ["baker", "cook", "mason"]}
PETS = {"name": ["Cleo", "Dev", "Pia"], "pet": ["cat", "dog", "parrot"]}
UNMATCHED = "not same(Cleo, cat) and not same(Dev, dog) and not same(Pia, parrot)"


@wordings(
    {
        "not same(Mr. Baker, baker) and not same(Mr. Cook, cook) and not same(Mr. Mason, mason)": [
            "Nobody has the job that matches his name.",
            "No man's job corresponds to his surname.",
            "Each one's job is different from his name.",
        ]
    }
)
def test_namesakes(clue, meaning):
    assert_means(TRADES, clue, meaning)


@wordings(
    {
        UNMATCHED: [
            "No pet has the same initial as its owner.",
            "Nobody's pet starts with the same letter as their name.",
        ],
        "count(same(Cleo, cat), same(Dev, dog), same(Pia, parrot)) == 1": ["Only one pet shares its owner's initial."],
        "not same(Dev, dog)": ["Dev's pet does not start with the same letter as his name."],
    }
)
def test_initials(clue, meaning):
    assert_means(PETS, clue, meaning)


@pytest.mark.parametrize(
    "clue",
    [
        "Not every pet has the same initial as its owner.",
        "No pet ends in the same letter as its owner's name.",
        "Each has a different name.",
    ],
)
def test_near_misses(clue):
    assert not read(f"- {clue}", categories=PETS).clues


def test_whoever_replies_is_not_the_speaker():
    text = '"Not one of us has the job that matches his name," said Mr. Cook. "How true," replied the mason.'
    assert rows_of(cluework.solve(text, categories=TRADES)) == {
        frozenset(map(frozenset, [("Mr. Cook", "baker"), ("Mr. Baker", "mason"), ("Mr. Mason", "cook")]))
    }


@pytest.mark.parametrize(
    "talk",
    [
        '"We have the trades of our names, only none of us has his own," laughs Mr. Cook. "Pah," grunts the mason.',
        '"How odd," said Mr. Cook to the mason, "that not one of us has the trade he is named after."',
    ],
)
def test_any_verb_beside_a_quotation_tells_who_speaks(talk):
    assert {"Mr. Cook", "baker"} in next(iter(rows_of(cluework.solve(talk, categories=TRADES))))
