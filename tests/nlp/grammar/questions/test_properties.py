"""What holds however a question is damaged."""

import random

from tests.nlp.grammar.questions.support import FILMS, lettered
from tests.nlp.grammar.questions.test_options import ENDINGS, LISTS, NUMBERS, RULES, STATEMENTS
from tests.nlp.support import read


def test_a_question_that_lost_words_is_still_accounted_for_and_is_no_clue():
    chance = random.Random(7)
    for stem, *options in [*STATEMENTS, *ENDINGS, *LISTS, *NUMBERS, *RULES]:
        words = stem.rstrip("?:").split()
        start = chance.randrange(1, len(words))
        damaged = " ".join(words[:start] + words[start + chance.randint(1, 3) :])
        puzzle = read(FILMS + lettered(f"Which of the following {damaged}?", *options))
        assert len(puzzle.clues) == 5, damaged
        assert len(puzzle.questions) + len(puzzle.unread) == 1, damaged
