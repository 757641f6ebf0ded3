"""A scale that only describes the rows does not take the words that put them in order."""

import pytest

from cluework.solver.shapes import scales
from tests.nlp.support import read

LISTS = {
    "Ages": ("20, 22, 24, 26", "is older than Cleo"),
    "Shoe sizes": ("5, 6, 7, 8", "has bigger shoes than Cleo"),
    "Birth months": ("January, March, May, July", "has a later birthday than Cleo"),
    "Heights": ("150 cm, 155 cm, 160 cm, 165 cm", "is taller than Cleo"),
}
STORIES = {
    "Four friends ran a race.": ("finished before", "finished behind", "beat"),
    "Four friends waited at the bank.": ("stood behind", "was in front of", "stood in front of"),
    "Four friends live on different floors.": ("lives above", "lives higher than", "lives below"),
}


def scales_used(story, heading, values, clues):
    numbered = "".join(f"{number}. {clue}.\n" for number, clue in enumerate(clues, 1))
    puzzle = read(f"{story}\nNames: Ada, Beth, Cleo, Dora\n{heading}: {values}\n{numbered}")
    return [set(scales(clue.readings[0].relation)) for clue in puzzle.clues]


@pytest.mark.parametrize("heading", LISTS)
@pytest.mark.parametrize("story", STORIES)
def test_words_of_order_speak_of_the_order_in_the_story(story, heading):
    values, measured = LISTS[heading]
    clues = [f"{name} {words} Beth" for name, words in zip(["Ada", "Cleo", "Dora"], STORIES[story], strict=True)]
    *placed, last = scales_used(story, heading, values, [*clues, f"Dora {measured}"])
    assert last == {heading}
    assert len(placed) == 3 and all(used and heading not in used for used in placed)


@pytest.mark.parametrize(
    ("story", "heading", "values", "words"),
    [
        ("Four sisters have birthdays coming.", "Ages", "20, 22, 24, 26", "was born before"),
        ("Four friends entered a pumpkin contest.", "Weights", "20 kg, 22 kg, 24 kg, 26 kg", "beat"),
        ("Four friends climbed a rope.", "Heights", "4 feet, 6 feet, 8 feet, 10 feet", "got higher than"),
    ],
)
def test_a_scale_that_they_do_speak_of_keeps_them(story, heading, values, words):
    assert scales_used(story, heading, values, [f"Ada {words} Beth", f"Cleo {words} Dora"]) == [{heading}] * 2
