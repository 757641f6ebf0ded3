from spacy.language import Language
from spacy.tokens import Doc


@Language.component("cluework_plans", requires=["doc._.sentences"], assigns=["doc._.puzzle"])
def plans(doc: Doc) -> Doc:
    return doc
