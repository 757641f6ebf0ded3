"""The reader as a spaCy pipeline."""

import pytest
from spacy import displacy

from nlp.pipeline import make_pipeline
from nlp.reader import read
from tests.nlp.support import own_puzzles

TEXT = "Names: Ada, Bruno\r\nFees: $2, $5\r\n\r\n1. Ada paid  $3 more than Bruno on Wed.\r\n"


@pytest.fixture(scope="module")
def pipeline():
    return make_pipeline()


def test_every_component_has_what_it_requires(pipeline):
    assert not any(pipeline.analyze_pipes()["problems"].values())


@pytest.mark.parametrize("text", [TEXT, "", "  ", "Zoe\u0308 &amp; 2½\u00a0cats\n"])
def test_a_doc_keeps_the_text(pipeline, text):
    assert pipeline(text).text == text


def test_pipe_reads_as_the_reader_does(pipeline):
    texts = [puzzle["text"] for puzzle in own_puzzles().values()][:6]
    assert [doc._.puzzle for doc in pipeline.pipe(texts)] == [read(text) for text in texts]


def test_span_groups(pipeline):
    doc = pipeline(TEXT)
    spans = doc.spans
    assert [span.text for span in spans["sentences"]] == [
        "Names: Ada, Bruno",
        "Fees: $2, $5",
        "Ada paid  $3 more than Bruno on Wed.",
    ]
    assert [span.text for span in spans["quantities"]] == ["$2", "$5", "$3", "Wed"]
    last = spans["sentences"][-1]
    assert [(span.text, span.label_) for span in spans["mentions"] if span.start >= last.start] == [
        ("Ada", "Names"),
        ("Bruno", "Names"),
    ]


def test_displacy_shows_the_mentions(pipeline):
    page = displacy.render(pipeline(TEXT), style="span", options={"spans_key": "mentions"}, jupyter=False)
    unmarked = displacy.render(pipeline(TEXT), style="span", options={"spans_key": "quantities"}, jupyter=False)
    assert page.count("Names") > unmarked.count("Names")
