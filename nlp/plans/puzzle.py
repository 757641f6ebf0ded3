"""Recognise a walk or a crossing, and read it."""

from cluework.nlp.plans.crossings.reader import may_be_crossing, read_crossing
from cluework.nlp.plans.walks.reader import may_be_walk, read_walk
from cluework.nlp.text.document import Document
from cluework.solver.puzzle import Puzzle


def read_plan(document: Document) -> Puzzle | None:
    """None where the text is neither."""
    request = document.request
    if request.categories is not None:
        return None
    keys = {word.key for word in document.words}
    for may_be, read in ((may_be_walk, read_walk), (may_be_crossing, read_crossing)):
        if may_be(keys):
            request.limits.check("sentence_words", max((len(one.words) for one in document.sentences), default=0))
            if puzzle := read(document.sentences, request):
                return puzzle
    return None
