from spacy.language import Language
from spacy.tokens import Doc


@Language.component("cluework_liars", requires=["doc._.sentences"], assigns=["doc._.puzzle"])
def liars(doc: Doc) -> Doc:
    return doc
