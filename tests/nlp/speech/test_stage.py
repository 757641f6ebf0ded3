"""Liars who speak of an order or a grid, and clues that may be false."""

import pytest

from cluework.service.engine import solve

RACE = (
    "Al, Bo and Cy ran a race. {}\nAl: I finished ahead of Bo.\nBo: I was last.\nCy: I didn't win.\nWho won the race?"
)
PETS = (
    "Tom, Dick and Harry own a cat, a dog and a fish, in some order. {}\n"
    "1. Tom owns the cat.\n2. Dick does not own the cat.\n3. Harry does not own the fish.\nWho owns the dog?"
)


def outcome(text):
    result = solve(text)
    assert result.kind == "liars"
    return result.status, [each.answer for each in result.answers]


def column(text, name):
    result = solve(text)
    assert (result.kind, result.status, result.unread) == ("liars", "unique", [])
    return [row[name] for row in result.solutions[0]]


@pytest.mark.parametrize(
    "rule",
    [
        "Only the winner lied.",
        "The winner lied. The other two told the truth.",
        "The runner who came first was the only one who lied.",
        "The winner is lying, and the rest are telling the truth.",
    ],
)
def test_truth_may_hang_on_the_order(rule):
    assert column(RACE.format(rule), "name") == ["Cy", "Al", "Bo"]
    assert outcome(RACE.format(rule)) == ("unique", ["Cy"])


@pytest.mark.parametrize(
    "addition",
    [
        "Two of them tied.",
        "Dee ran too.",
        "Cy was disqualified.",
        "Cy did not finish.",
        "They sat in a circle.",
        "One of them lied, and it was the last.",
    ],
)
def test_what_unsettles_the_order_is_not_passed_over(addition):
    assert outcome(RACE.format(f"Only the winner lied. {addition}"))[0] == "partial"


def test_the_narrator_may_place_them_too():
    assert outcome(RACE.format("Only the winner lied. Al beat Cy."))[0] == "none"


def test_no_word_of_a_statement_is_filler():
    result = solve(RACE.format("Only the winner lied.").replace("I finished ahead", "I dreamt I finished ahead"))
    assert [each.text for each in result.unread] == ["Al: I dreamt I finished ahead of Bo."]


def test_liars_speak_of_a_listed_grid():
    text = (
        "Tim, Tom and Tam are 8, 10 and 12 years old. The youngest one always lies."
        " The other two always tell the truth."
        ' Tim says, "Tom is 12." Tom says, "I\'m older than Tam." Tam says, "Tim is 8." How old is Tim?'
    )
    assert outcome(text) == ("unique", ["10"])


def test_truth_may_hang_on_a_value():
    text = (
        "Ann, Bo and Cy each own one pet: a cat, a dog or a parrot."
        " The dog owner always lies, and the other two always tell the truth.\n"
        "Ann: Bo has the dog.\nBo: I have the cat.\nCy: I have the parrot.\nCy: Bo is lying.\nWho has the dog?"
    )
    assert outcome(text) == ("unique", ["Bo"])


@pytest.mark.parametrize(
    "rule",
    [
        "Only one of the following statements is true:",
        "Two of these three clues are false.",
        "Of the clues below, just one is correct.",
        "One clue is true, and the rest are false.",
    ],
)
def test_clues_that_may_be_false(rule):
    result = solve(PETS.format(rule))
    assert (result.status, result.answers[0].answer) == ("unique", "Harry")
    assert [len(row) for row in result.solutions[0]] == [2, 2, 2]


@pytest.mark.parametrize("rule", ["All of the following statements are true:", "Which of these must be true?", ""])
def test_clues_that_all_hold_are_a_grid(rule):
    assert solve(PETS.format(rule)).kind == "grid"


def test_a_clue_that_is_not_read_may_be_the_true_one():
    result = solve(PETS.format("Only one of these clues is true:").replace("Tom owns", "Tom fears"))
    assert result.status == "partial" and result.count > 1
    assert [each.text for each in result.unread] == ["Tom fears the cat."]


@pytest.mark.parametrize(
    "rule",
    [
        "Each made one true and one false statement.",
        "Every runner had made one wrong claim and one correct claim.",
        "Each of them made two statements, one true and one false.",
        "One statement of each runner is true and the other is false.",
        "Each runner makes two claims. One is true and one is false.",
        "Each of them told exactly one lie.",
    ],
)
@pytest.mark.parametrize("joint", [". ", ", and "])
def test_one_true_and_one_false_each(rule, joint):
    if joint != ". " and "exactly" in rule:
        rule = f"Each made two statements. {rule}"
    said = {
        "Al": ("I was first", "Bo was second"),
        "Bo": ("I was first", "Al was third"),
        "Cy": ("I was first", "Al was first"),
    }
    lines = "".join(f"\n{name}: {joint.join(both)}." for name, both in said.items())
    assert column(f"Al, Bo and Cy ran a race. {rule}{lines}", "name") == ["Cy", "Bo", "Al"]


def test_onlookers_have_no_row():
    text = (
        "Three fans made predictions about Ace, Bolt and Comet.\n"
        'Pat: "Ace will win."\nLee: "Bolt will not be last."\nSue: "Comet will beat Ace."\n'
        "Only one of them was right. Ace did not finish first. Bolt finished behind Ace."
    )
    assert column(text, "name") == ["Comet", "Ace", "Bolt"]


def test_witnesses_are_no_suspects():
    text = (
        'The driver was Max, Ned or Otis. Only one witness was right. The first witness said, "It was Max."'
        ' The second witness said, "It wasn\'t Ned." The third witness said, "It wasn\'t Max." Who was the driver?'
    )
    assert column(text, "name") == ["Max", "Ned", "Otis"]
    assert outcome(text) == ("unique", ["Ned"])


def test_things_in_a_line_have_neighbours():
    text = (
        "Three boxes stand in a row, and one holds a coin. The two lying boxes are next to each other.\n"
        "Box A: The coin is in this box.\nBox B: The coin is not in Box A.\nBox C: The coin is in Box B.\n"
        "Which box holds the coin?"
    )
    assert outcome(text) == ("unique", ["Box A"])


@pytest.mark.parametrize("ends", [("first two", "last two"), ("top two runners", "bottom two runners")])
def test_those_at_either_end_may_differ_in_honesty(ends):
    text = (
        "Al, Bo, Cy and Di ran a race. The {} tell the truth, and the {} lie.\n"
        "Al: I won.\nBo: Al is lying.\nCy: Bo won.\nDi: I finished ahead of Al."
    )
    result = solve(text.format(*ends))
    assert not result.unread and result.solutions
    assert all([row["statement"] for row in rows] == ["true", "true", "false", "false"] for rows in result.solutions)
