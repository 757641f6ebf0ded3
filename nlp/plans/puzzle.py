"""Recognise a walk or a crossing, and read it."""

from cluework.nlp.plans.crossings.reader import may_be_crossing, read_crossing
from cluework.nlp.plans.questions import one_question_each
from cluework.nlp.plans.walks.reader import may_be_walk, read_walk
from cluework.nlp.text.document import Document
from cluework.solver.puzzle import Puzzle


def read_plan(document: Document) -> Puzzle | None:
    """The text as a walk or a crossing; None where it is neither."""
    keys = document.keys
    for may_be, read in ((may_be_walk, read_walk), (may_be_crossing, read_crossing)):
        if document.request.categories is None and may_be(keys):
            document.request.limits.check("sentence_words", max(len(one.words) for one in document.sentences))
            if puzzle := read(one_question_each(document)):
                return puzzle
    return None
