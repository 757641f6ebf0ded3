from tests.nlp.support import RACE, ROW, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "not same(cat, tea)": [
            "No one who keeps a cat drinks tea.",
            "Nobody with a cat drinks tea.",
            "No cat owner drinks tea.",
        ],
        "same(cat, tea)": ["Everyone who keeps a cat drinks tea."],
        "same(Ada, tea)": ["Nobody but Ada drinks tea.", "Everyone except Ada avoids tea."],
        "abs(house(Ada) - house(vet)) != 1": [
            "Neither of Ada's neighbours is the vet.",
        ],
        "same(Ada, tea) != same(vet, tea)": ["Exactly one of Ada and the vet drinks tea."],
        "distinct(Ada, vet) and (same(Ada, tea) or same(vet, tea))": ["At least one of Ada and the vet drinks tea."],
        "house(Ada) <= 3": [
            "Ada lives to the left of at least two others.",
            "At least two others live to the right of Ada.",
        ],
    }
)
def test_counted(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "place(Ada) == 5": ["Everyone beat Ada.", "Ada did not beat anyone.", "Nobody was as slow as Ada."],
        "place(Ada) == 1": ["Ada finished before anybody else."],
        "place(Ada) == 5 and place(Bruno) == 4": ["Everyone except Ada beat Bruno."],
    }
)
def test_everyone_and_anyone(clue, meaning):
    assert_means(RACE, clue, meaning)


@near_misses([("Nobody lives next to Ada.", None)])
def test_everyone_has_a_neighbour(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {
        "house(red) >= house(Ada)": ["No house to the left of Ada is red."],
    }
)
def test_nobody_who_is_so_placed(clue, meaning):
    assert_means(ROW, clue, meaning)
