"""The paraphrases and steps of a table and of a block."""

import pytest

import cluework
from tests.nlp.grammar.shapes import shaped


@pytest.mark.parametrize(
    ("story", "clue", "paraphrase"),
    [
        (shaped.TABLE, "Ada is on Bruno's left.", "Ada is immediately to the left of Bruno."),
        (shaped.TABLE, "Ada does not face Bruno.", "Ada is not opposite Bruno."),
        (shaped.TABLE, "Ada sits between Bruno and Cleo.", "Ada is directly between Bruno and Cleo."),
        (shaped.OUTWARD, "Ada is two seats clockwise from Bruno.", "Ada is second to the right of Bruno."),
        (shaped.EITHER_WAY, "Ada is second to the left of Bruno.", "Ada is second to the left of Bruno."),
        (shaped.CORNERS, "Ada faces the centre.", "Ada is at a corner."),
        (shaped.ROWS, "Ada faces Bruno.", "Ada is opposite Bruno."),
        (shaped.ROWS, "Ada faces north.", "Ada is in row 2."),
        (shaped.FLOORS, "Ada lives directly below Bruno.", "Ada is directly below Bruno."),
        (shaped.TIES, "Ada and Bruno tied.", "Ada is tied with Bruno."),
        (shaped.TEAMS, "Ada plays for the red team.", "Ada is on the red team."),
    ],
    ids=lambda text: text[-30:],
)
def test_a_place_is_said_in_the_words_of_its_shape(story, clue, paraphrase):
    assert cluework.parse(shaped.text_of(story, clue)).clues[-1].paraphrase == paraphrase


def test_the_first_step_at_a_table_chooses_a_seat():
    result = cluework.solve(f"{shaped.TABLE} Ada is opposite Bruno. Cleo is on Ada's left.", explain=True)
    assert result.steps[0].technique == "layout"
    assert result.steps[0].text.startswith("Any solution can be turned round, so take it that Ada sits in seat 1.")
    assert (result.layout.form, result.layout.along, result.layout.turn) == ("round", "seat", True)
