"""Printed answers, examples, sample replies and comments are no clues."""

import random

import pytest

import cluework
from cluework.nlp.text import asides

LISTS = "Names: Ada, Bo, Cy\nPets: cat, dog, fish\n"
PUZZLE = f"{LISTS}1. Ada does not own the cat.\n2. Bo does not own the dog.\nWho owns the fish?\n"
ASIDES = {
    "Answer: Ada owns the dog, Bo owns the cat.": asides.ANSWER,
    "\nAnswer key:\nAda: dog\nBo: cat\nCy: fish": asides.ANSWER,
    "## Solution\n\n1. Ada owns the dog.\n\n2. So Bo owns the cat.": asides.ANSWER,
    "SPOILER ALERT! Ada owns the dog. Bo owns the cat.": asides.ANSWER,
    "The correct answer is that Cy owns the fish.": asides.ANSWER,
    "(Answer - Cy owns the fish.)": asides.ANSWER,
    "Cy owns the fish.": asides.ANSWER,
    ">!Bo owns the cat.!<": asides.ANSWER,
    "||Bo owns the cat. Ada owns the dog.||": asides.ANSWER,
    "[spoiler]Bo owns the cat.[/spoiler]": asides.ANSWER,
    "<details><summary>Reveal</summary>\n\nBo owns the cat.\n</details>": asides.ANSWER,
    "\nWalkthrough\nBo owns the cat.": asides.ANSWER,
    "\n3 Comments\nMark: Bo owns the cat.": asides.COMMENT,
    'Answer in a full sentence, such as "Bo owns the cat."': asides.SAMPLE,
    'A clue such as "Bo owns the cat" means that he feeds it.': asides.SAMPLE,
    "For example, if Ada owns the dog, write Ada-dog.": asides.EXAMPLE,
    "Example:\nAda owns the dog.": asides.EXAMPLE,
    "Give your answer in this form: Ada owns the dog.": asides.SAMPLE,
    'Set out your reply in this style: "Ada owns the dog."': asides.SAMPLE,
    "Reply like this:\nAda: dog\nBo: cat": asides.SAMPLE,
    "Comments\n\nBo owns the cat, surely.": asides.COMMENT,
    "Printed upside down at the foot of the page is the answer: Bo owns the cat.": asides.ANSWER,
    "It turns out that Cy owns the fish.": asides.ANSWER,
    "You should find that Cy owns the fish.": asides.ANSWER,
    "I tried giving Bo the cat.": asides.COMMENT,
    "So Bo owns the cat.": asides.ANSWER,
    "A: Bo owns the cat.": asides.ANSWER,
    "Key: Ada - dog, Bo - cat, Cy - fish": asides.ANSWER,
    "Scroll down for the answer.\n\n\nBo owns the cat.": asides.ANSWER,
    "Give up? Bo owns the cat.": asides.ANSWER,
    "Result: Bo owns the cat.": asides.ANSWER,
    "Here is how to solve it. Bo owns the cat.": asides.ANSWER,
    "\npuzzlefan99 wrote:\nCy owns the fish. Bo owns the cat.": asides.COMMENT,
    "I think Bo owns the cat. Ada owns the dog.": asides.COMMENT,
}


@pytest.mark.parametrize(("aside", "reason"), ASIDES.items())
def test_an_aside_is_ignored_with_its_reason(aside, reason):
    result = cluework.solve(PUZZLE + aside)
    assert (result.status, result.count) == ("multiple", 3)
    assert {passage.reason for passage in result.ignored} == {reason}


@pytest.mark.parametrize(
    "text",
    [
        f"{LISTS}Answer the question from these clues.\n1. Ada owns the dog.\n2. Bo owns the cat.",
        f"{LISTS}The solution is unique.\n1. Ada owns the dog.\n2. Bo owns the cat.",
        f"{LISTS}1. Ada owns the dog.\nFor example, she walks it.\n2. Bo owns the cat.",
        f"Give your answer in this form: name, pet.\n{LISTS}Ada owns the dog. Bo owns the cat.",
        f"{LISTS}Who owns the fish?\nAnswer: ____\nClues:\nAda owns the dog. Bo owns the cat.",
        f"{LISTS}Ada owns the dog. Who owns the fish? Bo does not own the fish.",
        f"{LISTS}1. Ada owns the dog.\nWho owns the fish?\nHint: Cy owns the fish.",
        f"{LISTS}1. Ada owns the dog.\nWho owns the fish?\n2. Cy owns the fish.",
        f"{LISTS}1. Ada owns the dog.\nWho owns the fish?\nTo solve it you need this. Bo owns the cat.",
        f"{LISTS}1. Ada owns the dog.\nWho owns the fish?\nThere is only one solution. Bo owns the cat.",
        f"{LISTS}Ada owns the dog.\nOne more thing leads to the answer: Bo owns the cat.",
        f"{LISTS}1. Ada owns the dog.\nWho owns the fish?\nThe one that owns the fish is Cy.",
        f"Here are some pets.\n{LISTS}Who owns the fish?\nHow to solve it\nAda owns the dog. Bo owns the cat.",
    ],
)
def test_the_clues_around_an_aside_stay_clues(text):
    assert cluework.solve(text).status == "unique"


@pytest.mark.parametrize("lead", ["Easy!", "Give up?", "Scroll down.\n\n", "How to solve it\n"])
def test_the_answer_may_have_a_lead_in(lead):
    result = cluework.solve(f"{PUZZLE}{lead} Cy owns the fish. Bo owns the cat.")
    assert result.count == 3
    assert "Cy owns the fish." in [passage.text for passage in result.ignored if passage.reason == asides.ANSWER]


@pytest.mark.parametrize(
    "ending",
    [
        "It is not true that:\nBo owns the cat.",
        "None of this is true:\nBo owns the cat.",
        "Nothing below is true.\nBo owns the cat.",
        "The following is false:\nBo owns the cat.",
        "2. Bo owns the cat.\nIgnore clue 2.",
        "2. Bo owns the cat.\nOops, clue 1 should say Cy.",
        "2. Bo owns the cat.\nEverything above is the opposite of the truth.",
    ],
)
def test_a_remark_on_the_clues_is_no_aside(ending):
    assert cluework.solve(f"{LISTS}1. Ada owns the dog.\n{ending}").status in ("partial", "unread")


@pytest.mark.parametrize("seed", range(30))
def test_a_printed_answer_never_changes_a_result(seed):
    chance = random.Random(seed)
    names, pets = ["Ada", "Bo", "Cy"], ["cat", "dog", "fish"]

    def statements(verbs, count):
        return [f"{chance.choice(names)} {chance.choice(verbs)} the {chance.choice(pets)}." for _ in range(count)]

    mark, joint = chance.choice([("", " "), ("", "\n"), ("- ", "\n")])
    text = LISTS + joint.join(mark + clue for clue in statements(["owns", "does not own"], chance.randint(1, 3)))
    label = chance.choice(
        ["Answer:", "Solution:", "ANSWERS -", "Spoiler:", "**Final answer:**", "Here is the solution:"]
    )
    printed = (
        chance.choice(["\n", "\n\n"]) + label + chance.choice([" ", "\n", "\n\n"]) + joint.join(statements(["owns"], 2))
    )
    before, after = cluework.solve(text), cluework.solve(text + printed)
    assert (after.status, after.solutions) == (before.status, before.solutions)


@pytest.mark.parametrize(
    ("label", "status"),
    [("Sample response", "multiple"), ("Model reply", "multiple"), ("Expected output", "multiple"), ("Hint", "unique")],
)
def test_a_specimen_reply_is_no_clue(label, status):
    puzzle = "Names: Ada, Bo, Cy\nPets: cat, dog, fish\nAda has the cat.\n"
    assert cluework.solve(f"{puzzle}{label}: Bo has the dog.").status == status


@pytest.mark.parametrize(("lead", "count"), [("Look below if you give up.", 4), ("Don't give up!", 1)])
def test_an_answer_may_follow_with_no_question(lead, count):
    assert (
        cluework.solve(f"{LISTS}Ada does not own the cat.\n{lead}\nAda owns the dog. Bo owns the cat.").count == count
    )
