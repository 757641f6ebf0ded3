"""Questions with lettered options. Each case gives the right option, and then a wrong one."""

import pytest

import cluework
from tests.nlp.grammar.questions.support import FILMS, answers, assert_unread, lettered

GOOD, BAD = "L, F, G, H, J, K", "F, L, G, H, J, K"
STATEMENTS = [
    ("Which of these could be false?", "L is shown first.", "F is shown before H."),
    ("Which is NOT possible?", "G is shown second.", "L is shown first."),
    ("All of the following must be true EXCEPT:", "L is shown first.", "F is shown before H."),
    ("Which of the following statements about the order can't be true?", "G is shown second.", "L is shown first."),
    ("Which of the following must be true of every acceptable order?", "F is shown before H.", "L is shown first."),
    ("If K is shown last, then it must be true that", "L is shown first", "G is shown second"),
    ("Which of the following must be true?", "If K is last, L is first.", "L is first only if K is last."),
]
ENDINGS = [
    ("If K is shown last, the film just after F must be", "G", "H"),
    ("If K is shown last, then G must be shown", "immediately after F", "before F"),
    ("G could be shown in any of the following positions EXCEPT", "second", "third"),
    ("F cannot be shown", "fifth", "fourth"),
    ("If L is shown third, the first film must be either", "J or G", "F or K"),
    ("H can be shown no earlier than", "fourth", "third"),
]
LISTS = [
    ("Going from first to last, which of these could be the order?", GOOD, BAD),
    ("Which of these is a possible order of the screenings, from last to first?", "K, J, H, G, F, L", GOOD),
    ("Which of the following orders breaks the rules?", BAD, GOOD),
    ("Which of these sequences conforms to the conditions?", GOOD, BAD),
    ("Which of the following could be the first three films, in order?", "L, F, G", "F, L, G"),
    ("Which of these could be the second, third and fourth films, respectively?", "F, G, H", "G, F, H"),
    ("Which of the following could be a partial order?", "first: L; third: G", "first: J; third: G"),
    ("Which of the following is a pair of films that cannot be shown consecutively?", "F and H", "F and G"),
    ("Which of these is a complete and accurate list of the films that could be shown last?", "H, K", "G, H, K"),
    ("Which of the following lists all the films that cannot be shown first?", "F, G, H, K", "F, G, H"),
    ("Which is a full list of the positions in which G could be shown?", "third, fourth, fifth", "third, fourth"),
]
NUMBERS = [
    ("What is the earliest position in which H could be shown?", "fourth", "fifth"),
    ("The latest that F can be shown is", "fourth", "third"),
    ("How many different films could be shown last?", "two", "one"),
    ("What is the least number of films that must be shown before H?", "3", "2"),
    ("What is the greatest number of films that could be shown between F and G?", "2", "1"),
    ("If L is shown first, how many orders are possible?", "four", "three"),
    ("If J is shown first, for how many of the films can the position be determined?", "three", "two"),
]
RULES = [
    ("The order is fully determined if which of these is true?", "K is shown last.", "H is shown last."),
    ("Which of the following, if known, would determine the whole order?", "K is shown last.", "H is shown last."),
    (
        "Which of these, if put in place of the rule that L is not shown last, would have the same effect?",
        "Either H or K is shown last.",
        "L is shown first.",
    ),
    (
        "If the rule that L is not shown last is dropped, which of the following could be true?",
        "L is shown last.",
        "F is shown first.",
    ),
]


@pytest.mark.parametrize(("stem", "right", "wrong"), [*STATEMENTS, *ENDINGS, *LISTS, *NUMBERS, *RULES])
def test_the_one_that_fits(stem, right, wrong):
    assert answers(FILMS, lettered(stem, wrong, right)) == ["B"]


@pytest.mark.parametrize(
    "question",
    [
        lettered("Which of the following could be the order in reverse?", GOOD, BAD),
        lettered("Which of the following could be the alphabetical order?", GOOD, BAD),
        lettered("Which of the following could be the order?", "L, F, G", "F, L, G"),
        lettered("Which of the following is the funniest statement?", "L is shown first.", "F is shown first."),
        lettered(
            "If the rule that H and J are neighbours is dropped, which could be true?", "L is last.", "F is last."
        ),
    ],
)
def test_near_misses(question):
    assert_unread(FILMS, question)


def test_a_list_runs_the_way_that_the_story_says():
    story = "Three crates (K, L and M) are stacked from bottom to top.\n- K is above L.\n- L is above M.\n"
    result = cluework.solve(story + lettered("Which of the following is the order?", "K, L, M", "M, L, K"))
    assert [answer.answer for answer in result.answers] == ["B"]


@pytest.mark.parametrize("stem", ["Which statement is at odds with the facts?", "Which claim clashes with the clues?"])
@pytest.mark.parametrize("clues", ["1. Al has the cat.\n2. Bo has the dog.", "Al has the cat. Bo has the dog."])
def test_a_question_that_names_the_clues_does_not_make_clues_of_its_options(stem, clues):
    puzzle = f"Names: Al, Bo, Cy\nPets: cat, dog, fish\n{clues}\n"
    assert answers(puzzle, lettered(stem, "Cy has the fish.", "Cy has the dog.")) == ["B"]
