"""The component that recognises a walk or a crossing, and reads it."""

from spacy.language import Language
from spacy.tokens import Doc

from nlp.plans.crossings.reader import may_be_crossing, read_crossing
from nlp.plans.walks.reader import may_be_walk, read_walk


@Language.component("cluework_plans", requires=["doc._.sentences"], assigns=["doc._.puzzle"])
def plans(doc: Doc) -> Doc:
    request = doc._.request
    if doc._.puzzle is not None or request.categories is not None:
        return doc
    keys = {word.key for word in doc._.words}
    for may_be, read in ((may_be_walk, read_walk), (may_be_crossing, read_crossing)):
        if may_be(keys):
            request.limits.check("sentence_words", max((len(one.words) for one in doc._.sentences), default=0))
            if puzzle := read(doc._.sentences, request):
                doc._.puzzle = puzzle
                break
    return doc
