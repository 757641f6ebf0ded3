import pytest

import cluework

STORY = """One of three guests is the murderer.
Names: Ada, Bruno, Cleo
Rooms: attic, hall, study
1. Ada was in the hall.
2. Bruno was not in the attic.
3. {}
Who is the murderer?"""


def answers(clues):
    return [one.answer for one in cluework.solve(STORY.format(clues)).answers]


@pytest.mark.parametrize(
    "clues",
    [
        "The killer was in the attic.",
        "The murderer was not in the hall.\n4. The culprit was not in the study.",
        "Ada is innocent.\n4. Whoever was in the study is not guilty.",
        "The murderer was not in the hall.\n4. Bruno didn't do it.",
        "The murderer is not Ada.\n4. The crime took place in the attic.",
        "The murderer is not Ada.\n4. The murder was committed in the attic.",
        "The murderer is not Ada.\n4. The guilty party was in the attic.",
    ],
)
def test_one_culprit_in_many_words(clues):
    assert answers(clues) == ["Cleo"]


@pytest.mark.parametrize(
    "clue",
    ["The thief was in the attic.", "The murder was discovered by Cleo.", "Cleo slept while the murder took place."],
)
def test_another_crime_or_a_witness_names_no_murderer(clue):
    assert "Cleo" not in answers(f"The murderer is not Ada.\n4. {clue}")
