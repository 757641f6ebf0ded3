"""What speakers may say, family by family, and near misses that must be refused."""

import pytest

ISLAND = 'Knights never lie and knaves always do lie. You meet Al, Bo and Cy. Al says, "{}" Bo says, "Cy is a knave."'
THEFT = "One of Al, Bo and Cy stole the ring. Only one is lying.\nAl: {}\nBo: I am innocent.\nCy: Al is lying."
BOXES = (
    "Just one of three boxes holds a key. One label is true.\nBox 1: {}\nBox 2: This box is empty.\nBox 3: So is Box 1."
)
A, B, C = (f'same("{name}", "knight")' for name in ("Al", "Bo", "Cy"))
AL, BO, CY = (f'same("{name}", "guilty")' for name in ("Al", "Bo", "Cy"))
ONE, TWO, THREE = (f'same("Box {number}", "key")' for number in (1, 2, 3))

OF_ROLES = {
    f"{B} and not {A} and not {C}": [
        "Bo is the only knight among us.",
        "Bo is the sole knight of the three.",
        "Bo is the only one of us who tells the truth.",
        "Nobody but Bo is a knight.",
        "None of us except Bo is honest.",
    ],
    f"count({A}, {B}, {C}) < 2": [
        "There are fewer knights than knaves here.",
        "More of us are knaves than knights.",
        "Knaves are in the majority.",
    ],
    f"count({B}, {C}) == 1": [
        "There are as many knights as knaves among Bo and Cy.",
        "Bo and Cy are opposites.",
        "Bo and Cy are a knight and a knave.",
        "The other two are a knave and a knight.",
        "Exactly one is a knight among Bo and Cy.",
        "Bo and Cy are a liar and a truth-teller.",
        "Bo and Cy are neither two knights nor two knaves.",
    ],
    f"count({A}, {B}, {C}) != 2": ["We are not two knights and a knave."],
    f"count({A}, {B}, {C}) == 1": ["We are a knight and two knaves.", "Among us there are two knaves."],
    f"count({A}, {B}, {C}) > 1": [
        "There are more knights than knaves among us.",
        "Among us, there are more knights than knaves.",
    ],
    f"{B} or ({A} and {B} and {C})": ["If one of us is a knave, then Bo is a knight."],
    f"count({A}, {B}, {C}) < 3": ["Not all of us are knights."],
    f"count({A}, {B}, {C}) == 0": ["We three are knaves."],
    f"{A} and {B} and not {C}": ["Bo and I alone are knights."],
    "False": ["Bo is both a knight and a knave."],
    f"not {B}": [
        "Bo is a knave.",
        "Bo's no knight.",
        "Bo is not a knight but a knave.",
        "Bo is not a knight and is a liar.",
        "Bo never tells the truth.",
        "Bo is lying.",
        "What Bo says is false.",
        "Bo's statement is a lie.",
        "It is not the case that Bo is honest.",
        "Don't believe Bo.",
        "Only a knave could claim that Bo is a knight.",
        "Bo is a knave even if Cy is a knight.",
    ],
    f"not {B} and not {C}": [
        "Bo and Cy are both knaves.",
        "Bo and Cy are two knaves.",
        "Neither Bo nor Cy tells the truth.",
        "Bo is a knave, and so is Cy.",
        "The other two are liars.",
        "Those two are knaves.",
        "The brothers Bo and Cy are knaves.",
        "Neither Bo is a knight nor Cy is a knight.",
        "Everyone here except me is a knave.",
        "Bo is a knave; Cy, a knave.",
    ],
    f"not {B} or not {C}": [
        "Either Bo or Cy is a knave.",
        "Bo and Cy are not both knights.",
        "Bo and Cy are either a knight and a knave or both knaves.",
        "Of Bo and Cy, at least one is lying.",
        "If Bo is a knight, then Cy is not.",
        "Bo is a knave unless Cy is.",
        "Bo is a knight only if Cy is a knave.",
        "It is false that Bo is a knight and Cy is a knight.",
        "Bo or Cy lies, perhaps both.",
    ],
    f"{B} == {C}": [
        "Bo and Cy are of the same type.",
        "Bo and Cy are not a knight and a knave.",
        "Bo and Cy aren't one knight and one knave.",
        "The other two cannot be a liar and a knight.",
        "Bo is the same kind as Cy.",
        "Bo and Cy are both knights or both knaves.",
        "Bo and Cy either both lie or both tell the truth.",
        "Either none of Bo and Cy lies, or both do.",
        "Bo lies if and only if Cy does.",
        "Bo would tell you that Cy is a knight.",
        "If you asked Bo whether Cy is a knave, he would say no.",
    ],
    f"{B} != {C}": [
        "Bo and Cy belong to different tribes.",
        "Bo or Cy is a knave, but not both.",
        "Exactly one of the others is a knight.",
        "Bo would call Cy a knave.",
        "Of Bo and Cy, one is a knight and the other is a knave.",
    ],
    f"count({A}, {B}, {C}) <= 1": [
        "At most one of us is a knight.",
        "Most of us are knaves.",
        "There are at least two knaves among us.",
        "Knaves outnumber knights here.",
        "Fewer than two of us tell the truth.",
    ],
    f"count({A}, {B}, {C}) == 1 or count({A}, {B}, {C}) == 3": [
        "An odd number of us are knights.",
        "The number of knaves among us is even.",
        "Either exactly one or all three of us tell the truth.",
    ],
    f"({B} and {C}) or not {A}": ["Bo is a knight and Cy is a knight or I am a knave."],
    f"({B} or {C}) and not {A}": ["Bo is a knight or Cy is a knight, and I am a knave."],
}
OF_GUILT = {
    BO: ["Bo stole it.", "It was Bo.", "Bo took the ring.", "Bo is the one who did it.", "The ring was stolen by Bo."],
    f"not {AL}": ["It wasn't me.", "Not me!", "I didn't steal anything.", "I had nothing to do with it.", "I did not."],
    f"not {BO} and not {CY}": [
        "It wasn't Bo or Cy.",
        "Bo didn't do it, and neither did Cy.",
        "Bo and Cy are innocent.",
    ],
    f"{BO} or {CY}": ["It was either Bo or Cy.", "If Bo is innocent, Cy is guilty."],
}
OF_CONTENTS = {
    ONE: ["The key is in this box.", "The key is here.", "I hold the key.", "There is a key in the first box."],
    f"not {TWO}": ["Box 2 is empty.", "The key isn't in Box 2.", "The second box does not contain the key."],
    f"{TWO} or {THREE}": ["The key is in box 2 or 3.", "The key is either in Box 2 or in Box 3."],
}


def cases(table):
    return [(wording, claim) for claim, wordings in table.items() for wording in wordings]


@pytest.mark.parametrize(("wording", "claim"), cases(OF_ROLES))
def test_statements_about_roles(means, wording, claim):
    means(ISLAND, wording, f"{A} == ({claim})")


@pytest.mark.parametrize(("wording", "claim"), cases(OF_GUILT))
def test_statements_about_guilt(means, wording, claim):
    means(THEFT, wording, f'same("Al", "true") == ({claim})')


@pytest.mark.parametrize(("wording", "claim"), cases(OF_CONTENTS))
def test_statements_about_contents(means, wording, claim):
    means(BOXES, wording, f'same("Box 1", "true") == ({claim})')


@pytest.mark.parametrize(
    ("setting", "wording", "word"),
    [
        (ISLAND, "Bo is probably a knave.", "probably"),
        (ISLAND, "Bo is a taller knight than Cy.", "taller"),
        (ISLAND, "Bo rarely lies.", "rarely"),
        (ISLAND, "Bo denies being a knave.", "denies"),
        (ISLAND, "Bo is the only knight in the kitchen.", "kitchen"),
        (ISLAND, "There are twice as many knights as knaves.", "twice"),
        (ISLAND, "We are both knaves.", "both"),
        (ISLAND, "If one of them is a knight, the other is a knave.", "other"),
        (ISLAND, "We are not knights and knaves.", "We"),
        (ISLAND, "We are not a knight and a knave.", "We"),
        (ISLAND, "Bo is not a knight and a knave.", "knight"),
        (ISLAND, "Bo and Cy are a knave and a knave.", "knave"),
        (ISLAND, "Bo or Cy lies, and he is a knight.", "he"),
        (ISLAND, "The person is lying.", "person"),
        (ISLAND, "Bo is a knight ↔ Cy is a knave.", "↔"),
        (THEFT, "Bo stole the car.", "car"),
        (THEFT, "Bo did it in the kitchen.", "kitchen"),
        (THEFT, "I was at home.", "home"),
        (THEFT, "Bo was robbed.", "robbed"),
        (BOXES, "The key is in the other box.", "other"),
        (BOXES, "The key is in a neighbouring box.", "neighbouring"),
    ],
)
def test_a_near_miss_is_unread_and_the_word_is_named(reading, setting, wording, word):
    _, clues, unread = reading(setting, wording)
    assert not clues
    assert [each.word for each in unread] == [word]
    assert word in unread[0].reason


def test_a_bare_number_is_exact_first_and_a_floor_second(reading):
    _, (clue,), _ = reading(ISLAND, "One of us is a knave.")
    assert [[choice.option for choice in each.choices] for each in clue.readings] == [[0], [1]]
    assert clue.readings[0].relation != clue.readings[1].relation


def test_each_sentence_of_a_knave_is_false(means):
    means(ISLAND, "Bo is a knave. Cy isn't.", f"({A} == (not {B})) and ({A} == {C})")


def test_hearsay_says_nothing_if_it_is_false(means):
    means(ISLAND, "Cy said that Bo is a knight.", f"not {A} or ({C} == {B})")


def test_a_clue_has_its_mentions_and_its_tree(reading):
    _, (clue,), _ = reading(ISLAND, "Bo and Cy are knaves.")
    text = ISLAND.replace("{}", "Bo and Cy are knaves.")
    found = [(text[slice(*mention.span)], mention.value.name) for mention in clue.mentions]
    assert found == [("Al", "Al"), ("Bo", "Bo"), ("Cy", "Cy"), ("knaves", "knave")]
    assert "being of a sort" in clue.tree


@pytest.mark.parametrize("reply", ["No Al, that's not true.", "No, that is a lie.", "No, Al, you are wrong."])
def test_a_reply_judges_the_statement_before_it(means, reply):
    setting = THEFT.replace("Al: {}\nBo: I am innocent.", "Al: Cy stole it.\nBo: {}")
    means(setting, reply, 'same("Bo", "true") != same("Al", "true")')


ACCUSED = "One of Al, Bo and Cy stole the ring. Only one is lying.\nBo: I am innocent.\nCy: Bo stole it.\nAl: {}"


@pytest.mark.parametrize(
    ("wording", "claim"),
    [("No, he didn't.", f"not {BO}"), ("Yes, he did.", BO), ("He is lying.", 'not same("Cy", "true")')],
)
def test_an_echo_is_of_the_one_named_and_a_verdict_is_of_the_speaker(means, wording, claim):
    means(ACCUSED, wording, f'same("Al", "true") == ({claim})')


@pytest.mark.parametrize(("setting", "wording"), [(ACCUSED, "He is innocent."), (ISLAND, "I like Cy.")])
def test_an_open_pronoun_and_a_liking_are_not_read(reading, setting, wording):
    assert reading(setting, wording)[2]
