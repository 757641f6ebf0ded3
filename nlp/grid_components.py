"""The components that read a grid puzzle, where no other family has claimed the text."""

from spacy.language import Language
from spacy.tokens import Doc

from nlp.categories.finding import find_setting
from nlp.clues import find_mentions
from nlp.document import mark
from nlp.grid_puzzle import assemble


@Language.component("cluework_categories", requires=["doc._.sentences"], assigns=["doc._.setting", "doc._.roles"])
def categories(doc: Doc) -> Doc:
    if doc._.puzzle is None:
        doc._.setting, doc._.roles = find_setting(doc._.sentences, doc._.request)
    return doc


@Language.component("cluework_mentions", requires=["doc._.setting"], assigns=["doc._.mentions", "doc.spans"])
def mentions(doc: Doc) -> Doc:
    if doc._.puzzle is None:
        doc._.mentions = found = find_mentions(list(doc._.roles), doc._.setting, doc._.request.deadline)
        spans = ((s.words[one.start : one.end], one.value.category) for s, some in found.items() for one in some)
        mark(doc, "mentions", spans)
    return doc


@Language.component("cluework_grammar", requires=["doc._.mentions", "doc._.roles"], assigns=["doc._.puzzle"])
def grammar(doc: Doc) -> Doc:
    if doc._.puzzle is None:
        doc._.puzzle = assemble(doc._.setting, doc._.roles, doc._.mentions, doc._.request)
    return doc
