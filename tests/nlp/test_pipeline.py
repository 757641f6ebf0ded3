"""The reader as a spaCy pipeline."""

import pickle
import subprocess
import sys

import pytest
import spacy
from spacy import displacy
from spacy.tokens import Doc, DocBin
from spacy.training import Example

from cluework.nlp.pipeline import make_pipeline
from tests.nlp.support import own_puzzles, read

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


def test_the_component_is_found_with_no_import():
    script = "import spacy; nlp = spacy.blank('en'); nlp.add_pipe('cluework'); print(nlp(input())._.puzzle.grid.size)"
    text = "Names: Ada, Bruno. Pets: cat, dog. Ada has the cat."
    ran = subprocess.run([sys.executable, "-c", script], input=text, capture_output=True, text=True, check=True)
    assert ran.stdout == "2\n"


def test_another_tokenizer_gives_the_same_puzzle_and_spans(pipeline):
    other = spacy.blank("en")
    other.add_pipe("cluework")
    assert other(TEXT)._.puzzle == pipeline(TEXT)._.puzzle
    assert _span_texts(other(TEXT))["mentions"] == _span_texts(pipeline(TEXT))["mentions"]


def test_sentences_are_set_each_with_its_number(pipeline):
    doc = pipeline("Pets: cat, dog\n1. Ada has the cat.\n2. Bo has the dog.")
    assert [one.text.strip() for one in doc.sents] == ["Pets: cat, dog", "1. Ada has the cat.", "2. Bo has the dog."]


def test_the_boundaries_of_a_parser_stand(pipeline):
    parsed = Doc(pipeline.vocab, words=["Go", ".", "Stop", "."], heads=[0, 0, 0, 0], deps=["ROOT", *["dep"] * 3])
    assert len(list(pipeline(parsed).sents)) == 1


@pytest.mark.parametrize("place", ["first", "last"])
def test_a_trained_pipeline_reads_the_same_and_keeps_its_own_labels(pipeline, tmp_path, place):
    spacy.util.fix_random_seed(0)
    trained = spacy.blank("en")
    for name in ("tagger", "parser", "ner"):
        trained.add_pipe(name, config={"min_action_freq": 1} if name == "parser" else {})
    labels = {"tags": ["NNP", "VBD"], "heads": [1, 1], "deps": ["nsubj", "ROOT"], "entities": ["U-PERSON", "O"]}
    examples = [Example.from_dict(trained.make_doc("Ada paid"), labels)]
    trained.initialize(lambda: examples)
    for _ in range(20):
        trained.update(examples)
    trained.add_pipe("cluework", **{place: True})
    trained.to_disk(tmp_path)

    loaded = spacy.load(tmp_path)
    assert loaded(TEXT)._.puzzle == pipeline(TEXT)._.puzzle
    assert _span_texts(loaded(TEXT))["mentions"] == _span_texts(pipeline(TEXT))["mentions"]
    ada = loaded("Ada paid")[0]
    assert (ada.tag_, ada.dep_, ada.ent_type_) == ("NNP", "nsubj", "PERSON")


def _span_texts(doc):
    return {group: [span.text for span in spans] for group, spans in doc.spans.items()}


def _through_disk(pipeline, folder):
    pipeline.to_disk(folder)
    return spacy.load(folder)(TEXT)


def _through_doc_bin(pipeline, _folder):
    stored = DocBin(store_user_data=True, docs=[pipeline(TEXT)]).to_bytes()
    return next(DocBin().from_bytes(stored).get_docs(pipeline.vocab))


@pytest.mark.parametrize(
    "copy",
    [
        _through_disk,
        _through_doc_bin,
        lambda pipeline, _: Doc(pipeline.vocab).from_bytes(pipeline(TEXT).to_bytes()),
        lambda pipeline, _: pickle.loads(pickle.dumps(pipeline))(TEXT),
        lambda pipeline, _: pickle.loads(pickle.dumps(pipeline(TEXT))),
        lambda pipeline, _: list(pipeline.pipe([TEXT, TEXT], n_process=2))[1],
    ],
    ids=["disk", "DocBin", "bytes", "pickled pipeline", "pickled Doc", "two processes"],
)
def test_a_copy_holds_the_same(pipeline, tmp_path, copy):
    doc, copied = pipeline(TEXT), copy(pipeline, tmp_path)
    assert copied._.puzzle == doc._.puzzle
    assert _span_texts(copied) == _span_texts(doc)
