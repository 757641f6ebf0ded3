"""First names and surnames, told apart."""

import cluework
from cluework.nlp.english.lexicon import name_leaning
from tests.nlp.support import sets_of, value_sets

CLUES = """
1. Nora, whose last name is not Reed, bought the scarf.
2. Mr. Reed bought the candle.
3. Paula Stone did not buy the vase.
4. Tully is not Nora or Owen.
5. Pike did not buy the kettle, and Victor did not buy the candle.
"""


def test_a_name_leans_to_a_first_name_or_a_surname():
    assert name_leaning("victor") > 0 > name_leaning("pike")
    assert name_leaning("kettledrum") is None


def test_unlisted_names_are_parted_and_people_of_the_story_left_out():
    text = "Four friends drew names for Secret Santa and shopped at Macy's. Find their full names and gifts." + CLUES
    assert value_sets(text) == sets_of(
        "Nora, Paula, Owen, Victor", "Mr. Reed, Stone, Tully, Pike", "scarf, candle, vase, kettle"
    )
    assert cluework.solve(text).status == "unique"


def test_the_list_whose_names_follow_a_title_holds_the_surnames():
    text = "1st names: Amy, Brad, Carol\n2nd names: Baker, Clark, Davis\n1. Amy is Ms. Baker.\n2. Mr. Clark is not Amy."
    assert cluework.solve(text).status == "unique"


def test_a_surname_is_not_the_word_that_it_resembles():
    text = (
        "Three women each baked a different treat. Find their full names and treats.\n1. Mrs. Cook did not make pies.\n"
        "2. Edna made cookies.\n3. Mrs. Hale made brownies.\n4. Faye is not Mrs. Hale or Mrs. Ross.\n5. Dot made pies."
    )
    assert frozenset(["pies", "cookies", "brownies"]) in value_sets(text)
