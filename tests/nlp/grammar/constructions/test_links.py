import pytest

import cluework
from tests.nlp.support import RACE, ROW, WEEK, assert_means, assert_refused, near_misses, read_clue, wordings


@wordings(
    {
        "same(Ada, tea)": [
            "Ada drinks tea.",
            "Ada is the tea drinker.",
            "Tea is what Ada drinks.",
            "Tea is drunk by Ada.",
            "Ada's drink is tea.",
            "Ada always starts the day with a pot of tea.",
            "Ada is fond of tea.",
            "Ada drinks tea rather than coffee.",
        ],
        "same(Bruno, ferret)": [
            "Bruno keeps a ferret.",
            "The ferret belongs to Bruno.",
            "The ferret is Bruno's.",
            "Bruno has ferrets.",
        ],
        "same(Ada, tea) and same(Ada, red)": [
            "Ada drinks tea in the red house.",
            "Ada drinks tea and lives in the red house.",
        ],
        "same(Ada, tea) and same(Ada, cat) and same(Ada, vet)": [
            "Ada drinks tea, keeps a cat and is the vet.",
            "Ada is a vet, drinks tea, and has a cat.",
        ],
    }
)
def test_belonging_together(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses([("Ada poured coffee into milk.", None), ("Ada went from tea to coffee.", None)])
def test_a_row_cannot_hold_two_values_of_a_category(clue, word):
    assert_refused(ROW, clue, word)


def test_what_a_thing_has_in_it_is_its_own():
    meaning = "same(red, cat) and same(blue, dog) or same(red, dog) and same(blue, cat)"
    assert_means(
        ROW, "Of the red house and the blue house, one has a cat in it and the other has a dog in it.", meaning
    )


HOBBIES = {**ROW, "hobby": ["blogging", "bouldering", "chess", "marbles", "unicycling"]}


@pytest.mark.parametrize(
    ("clue", "meaning"),
    [
        ("Ada is left of the person who blogs.", "house(Ada) < house(blogging)"),
        ("The one who unicycles is not Bruno.", "not same(unicycling, Bruno)"),
        ("The vet is the one who boulders.", "same(vet, bouldering)"),
    ],
)
def test_a_noun_after_who_is_its_verb(clue, meaning):
    assert_means(HOBBIES, clue, meaning)
    assert read_clue(HOBBIES, clue)[1].doubt is None


def test_a_plural_that_does_not_follow_who_is_no_verb():
    assert "Doing" not in str(read_clue(HOBBIES, "Ada is the one who likes marbles.")[1].tree)


@wordings(
    {
        "same(Ada, tea) and not same(Ada, vet)": ["Ada, who insisted on tea, is not the vet."],
        "not same(Ada, tea)": ["Ada would not dream of drinking tea.", "Ada does not know a thing about tea."],
        "same(Ada, pilot)": ["Ada put on a cap to play the pilot."],
    }
)
def test_verbs_of_thought_that_lead_to_none(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses([("Ada insists that Bruno drinks tea.", None), ("Ada dreams of drinking tea.", None)])
def test_near_misses_of_verbs_of_thought_that_lead_to_none(clue, word):
    assert_refused(ROW, clue, word)


LEAGUE = """Three teams (Hawks, Bears and Lions) each wear a different colour (red, blue and gold).
Coaches: Adams, Brooks, Carter
Wins: 3, 6, 9
1. The Hawks wear gold.
2. """


@pytest.mark.parametrize(
    ("clue", "relation"),
    [
        ("The Bears played the red team.", 'distinct("Bears", "red")'),
        ("The Bears are the red team.", 'same("Bears", "red")'),
        ("Adams coaches the red team.", 'same("Adams", "red")'),
        ("The Bears had an odd number of wins.", 'same("Bears", "3") or same("Bears", "9")'),
    ],
)
def test_a_team_that_plays_a_team_is_another(clue, relation):
    assert cluework.parse(LEAGUE + clue).clues[-1].relation == relation


@wordings(
    {
        "not same(Ada, vet) and same(vet, cat)": ["Ada borrowed the vet's cat.", "Ada stole the vet's cat."],
        "same(Ada, cat)": ["Ada borrowed the cat.", "Ada borrowed her aunt's cat."],
    }
)
def test_nobody_borrows_their_own(clue, meaning):
    assert_means(ROW, clue, meaning)


def test_a_title_under_a_heading_of_things_is_no_person():
    papers = "Names: Ada, Bo, Cy\nPapers: Herald, Courier, Tribune\n"
    papers += "1. Ada writes for the Courier.\n2. Bo writes for the Herald."
    assert cluework.solve(papers).solutions[0][2] == {"Names": "Cy", "Papers": "Tribune"}


def test_a_small_word_is_no_doer():
    assert_means(ROW, "Ada bought the parrot for her third birthday party.", "same(Ada, parrot)")


@pytest.mark.parametrize("clue", ["The red box sits on the box of toys.", "The red box hides the box with the toys."])
def test_two_of_the_rows_things_are_two_rows(clue):
    boxes = "Three boxes are stacked.\nColours: red, blue, green\nContents: toys, hats, maps\n1. "
    assert cluework.parse(boxes + clue).clues[0].relation == 'distinct("red", "toys")'


@pytest.mark.parametrize(
    ("story", "listed", "clue"),
    [
        ("each have a team", "Teams: Giants, Pirates, Rangers", "Ada plays for the Giants."),
        ("each hired a different tradesman", "Tradesmen: plumber, painter, roofer", "Ada phoned the plumber."),
    ],
)
def test_people_whom_each_row_deals_with_are_no_other_row(story, listed, clue):
    parsed = cluework.parse(f"Three friends {story}.\nNames: Ada, Bo, Cy\n{listed}\n1. {clue}")
    assert parsed.clues[0].relation.startswith("same(")


def test_a_woman_is_one_of_the_mothers_and_not_of_their_children():
    lists = "Mothers: Ann, Beth, Carol\nChildren: Tom, Lucy, Sam\nPets: cat, dog, newt\n"
    assert cluework.parse(lists + "1. The woman with the cat has Tom.").clues[0].relation == 'same("cat", "Tom")'


@wordings(
    {
        "distinct(Ada, tea)": ["Ada chatted with the owner of the house that serves tea."],
    }
)
def test_the_owner_of_a_thing_is_a_person(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings(
    {
        "place(Ada) > 1": ["The winner congratulated Ada.", "Ada hugged the winner."],
        "place(Ada) == 1": ["The winner was Ada."],
    }
)
def test_the_winner_is_someone(clue, meaning):
    assert_means(RACE, clue, meaning)


@wordings(
    {
        "not same(Ada, Rome)": ["Ada knows someone in Rome."],
    }
)
def test_a_stranger_is_someone_else(clue, meaning):
    assert_means(WEEK, clue, meaning)
