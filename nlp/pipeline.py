"""The spaCy pipeline: blank English, and components that leave their findings on the Doc.

Each family of puzzles has a component that sets `doc._.puzzle` if the text is of its kind and none before it has.
"""

import spacy
from spacy.language import Language

from nlp import components
from nlp.grid_components import categories, grammar, mentions
from nlp.liars.component import liars
from nlp.plans.component import plans

COMPONENTS = (components.layout, components.quantities, plans, liars, categories, mentions, grammar)


def make_pipeline() -> Language:
    pipeline = spacy.blank("en", config={"nlp": {"tokenizer": {"@tokenizers": components.TOKENIZER}}})
    for component in COMPONENTS:
        pipeline.add_pipe(f"cluework_{component.__name__}")
    return pipeline
