"""The component that recognises a walk or a crossing, and reads it."""

from spacy.language import Language
from spacy.tokens import Doc

from nlp.plans.crossings.reader import may_be_crossing, read_crossing
from nlp.plans.walks.reader import may_be_walk, read_walk


@Language.component("cluework_plans", requires=["doc._.sentences"], assigns=["doc._.puzzle"])
def plans(doc: Doc) -> Doc:
    request = doc._.request
    if doc._.puzzle is None and request.categories is None:
        keys = {word.key for word in doc._.words}
        if may_be_walk(keys):
            doc._.puzzle = read_walk(doc._.sentences, request)
        if doc._.puzzle is None and may_be_crossing(keys):
            doc._.puzzle = read_crossing(doc._.sentences, request)
    return doc
