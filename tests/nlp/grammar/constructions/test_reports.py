import cluework
from tests.nlp.support import ROW, assert_means, listing, wordings


@wordings(
    {
        "same(Ada, vet) and same(Ada, tea)": ["Ada, who is the vet, admits that she drinks tea."],
        "distinct(Ada, vet, Bruno) and same(Bruno, cat)": ["Ada told the vet that Bruno has the cat."],
        "same(Ada, tea)": ['"Ada drinks tea," said the landlady.', "Timothy: Ada drinks tea."],
    }
)
def test_what_is_said_holds(clue, meaning):
    assert_means(ROW, clue, meaning)


def test_what_is_not_said_is_no_fact():
    result = cluework.parse(listing(ROW) + "- Ada, who is the vet, never says that Bruno has the cat.")
    assert not any('same("Bruno", "cat")' in clue.relation for clue in result.clues)
