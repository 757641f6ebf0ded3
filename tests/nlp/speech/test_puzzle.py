"""Recognition, limits, saved forms of a text, and whole corpora."""

import contextlib
import itertools
import json
import random
import re
import textwrap
from pathlib import Path

import pytest

import cluework
from cluework.nlp.speech.puzzle import read_liars
from cluework.nlp.text.document import Request, segment
from cluework.nlp.text.tokens import split_words
from cluework.service.engine import solve
from cluework.solver.grid import InvalidOption
from cluework.solver.limits import Deadline, Limits, TimeUp, TooLarge
from tests.nlp.support import read

ROOT = Path(__file__).parents[3]
PAIR = 'Knights always tell the truth and knaves always lie. Al says, "Bo and I are both knaves."'
NAMES = ["".join(parts) for parts in itertools.product("BDKLM", "aeiou", ("rk", "lm", "nd"), "o")]


def records(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


OWN = records(ROOT / "corpora" / "data" / "liars.jsonl")
own = pytest.mark.parametrize("record", OWN, ids=lambda record: record["id"])


@pytest.fixture(scope="module")
def claim():
    """The puzzle that this component alone finds in a text."""
    return lambda text: read_liars(segment(Request(text), split_words(text)))


def outcome(text):
    result = solve(text)
    return result.status, json.dumps([result.solutions, [each.answer for each in result.answers]]).lower()


@own
def test_own_corpus(record):
    result, expect = solve(record["text"]), record["expect"]
    assert (result.kind, result.status, result.unread) == ("liars", expect["status"], [])
    assert [each.answer for each in result.answers] == expect.get("answers", [])
    for wanted, row in zip(expect.get("rows", []), result.solutions[0], strict="rows" in expect):
        assert set(wanted) <= set(row.values())


@own
def test_every_word_is_accounted_for(record):
    puzzle = read(record["text"])
    passages = [*(each.passage for each in (*puzzle.clues, *puzzle.questions)), *puzzle.lists, *puzzle.ignored]
    covered = {at for passage in passages for at in range(*passage.span)}
    assert [word[0] for word in re.finditer("[A-Za-z]+", record["text"]) if word.start() not in covered] == []


@own
@pytest.mark.parametrize(
    "save",
    [
        str.upper,
        str.lower,
        lambda text: "\n".join(textwrap.fill(line, 60) for line in text.split("\n")),
        lambda text: re.sub('"([^"]*)"', r"“\1”", text).replace("'", "’").replace("\n", "\r\n"),
    ],
    ids=["capitals", "lower case", "wrapped", "curly"],
)
def test_saved_forms_give_the_same_solution(record, save):
    assert outcome(save(record["text"])) == outcome(record["text"])


@pytest.mark.parametrize("frame", ["In Bo's words:", "In a statement by Bo:", "Bo asserted:"])
def test_a_frame_may_be_wrapped_anywhere(frame):
    text = f'{PAIR} {frame} "Al is a knave, and I am a knight." Who is what?'
    assert {outcome(textwrap.fill(text, width)) for width in range(40, 120)} == {outcome(text)}
    assert outcome(text)[0] == "unique"


def test_a_long_chain_of_claims():
    claims = [f"{speaker} says {subject} lies." for subject, speaker in itertools.pairwise(NAMES[:41])]
    random.Random(1).shuffle(claims)
    result = solve(f"{' '.join(claims)} {NAMES[0]} tells the truth. Does {NAMES[40]} lie? Does {NAMES[39]} lie?")
    assert (result.status, [each.answer for each in result.answers]) == ("unique", ["No", "Yes"])


@pytest.mark.parametrize(
    "text",
    [
        "The knight lives next to the baker. The red house lies left of the blue one. Who owns the horse?",
        'Names: Al, Bo\nPets: cat, dog\nAl says his cat is a true friend. The sign says "Beware of the dog".',
        "Al and Bo ran. Exactly one of these is true: Al won, or Bo came last. Bo said he kept to the right.",
        'Al, Bo and Cy raced. Two of them spoke, and both told the truth. Al: "I beat Bo." Bo: "I was not last."',
        'Al, Bo and Cy raced, and nobody lied about it. Al: "I beat Bo." Bo: "I was not last."',
    ],
)
def test_a_grid_puzzle_is_not_claimed(claim, text):
    assert claim(text) is None


def test_no_other_kind_in_the_corpora_is_claimed(claim, shared_corpora):
    puzzles = [each for path in shared_corpora.glob("*.jsonl") for each in records(path)]
    # A teaser of no kind that is solved, or a grid with false clues, may well be about liars.
    others = [each for each in puzzles if each["kind"] not in ("liars", "other") and "shape" not in each]
    suspects = [
        each
        for each in others
        if re.search(r"(?i)\b(lie|lying|liar|tru|false|honest|believ|correct|wrong|sa[iy]|kn)", each["text"])
    ]
    assert suspects
    with_false_clues = {
        "reports-only-one-clue-is-true",
        "wild-rows-bakeoff-one-false-clue",
        "wild-rows-schoolgirls-half-true",
    }
    assert {each["id"] for each in suspects if claim(each["text"])} <= with_false_clues


@pytest.mark.parametrize("name", ["kk-hku", "kk-xie", "kk-spies", "truthquest"])
def test_public_sets(shared_corpora, name):
    for record in records(shared_corpora / f"{name}.jsonl")[::8]:
        result = solve(record["text"])
        assert result.status == "unique", record["id"]
        assert sorted(list(row.values()) for row in result.solutions[0]) == sorted(record["expect"]["rows"])


def test_rules_with_no_statement_say_how_to_write_one():
    result = solve("Knights always tell the truth and knaves always lie. Devise one question that finds the road.")
    assert result.status == "unread" and "no statement" in result.unread[0].reason


@pytest.mark.parametrize(
    ("limit", "text"),
    [
        ("speakers", PAIR + " Cy says Bo lies."),
        ("clues", PAIR + " Bo says Al lies." * 2),
        ("sentence_words", PAIR.replace("both knaves", "knaves or Bo lies or Bo lies or Bo lies")),
    ],
)
def test_limits(limit, text):
    with pytest.raises(TooLarge) as raised:
        read(text, limits=Limits(**{limit: 12 if limit == "sentence_words" else 2}))
    assert raised.value.limit == limit


def test_the_deadline():
    with pytest.raises(TimeUp):
        read(PAIR, deadline=Deadline(0))


@pytest.mark.parametrize("part", ["Bo lies and Al lies or ", "Bo would say that ", "Bo is the only one who "])
def test_an_endless_statement_is_declined(part):
    puzzle = read(f'{PAIR} Bo says, "{part * 30}Al lies."')
    assert len(puzzle.clues) == 1 and "too many" in puzzle.unread[0].reason


def test_given_categories_add_to_the_cast():
    result = solve(PAIR, categories={"name": ["Al", "Bo", "Cy"], "role": ["knight", "knave"]})
    assert (result.count, result.categories[0].values) == (2, ["Al", "Bo", "Cy"])


@pytest.mark.parametrize("categories", [{"name": ["Al", "Cy"]}, {"name": ["Al", "Bo"], "pet": ["cat", "dog"]}])
def test_given_categories_that_do_not_fit_are_refused(categories):
    with pytest.raises(InvalidOption):
        read(PAIR, categories=categories)


def test_mangled_text_raises_nothing(claim):
    chance, claimed = random.Random(5), 0
    for _ in range(300):
        words = re.findall(r"\s*(?:\w+|\S)", chance.choice(OWN)["text"])
        for _ in range(chance.choice([1, 3, 10])):
            word = words.pop(chance.randrange(len(words)))
            for _ in range(chance.randrange(3)):
                words.insert(chance.randrange(len(words)), word)
        with contextlib.suppress(TooLarge):
            claimed += claim("".join(words)) is not None
    assert claimed > 200


def test_options_are_no_statements(claim):
    text = (
        "Three cases stand in a row, and each case holds one gem. The amber is in case 1 or case 3.\n"
        "Which one of the following could be true?\n(A) The amber is in case 2.\n(B) The amber is in case 3."
    )
    assert claim(text) is None


@pytest.mark.parametrize(("question", "answer"), [("Who won?", "Cy"), ("Who finished last?", "Bo")])
def test_a_question_of_the_grid_may_follow_story_and_speech(question, answer):
    race = """Ada, Bo and Cy ran a race. It was a hot day. The winner lied twice, and the others told the truth.
Ada: I finished ahead of Bo. Cy was not last.
Bo: I was last. Ada was second.
Cy: I did not win. Ada was last.
"""
    result = cluework.solve(race + question)
    assert result.kind == "liars"
    assert [one.answer for one in result.answers] == [answer]


@pytest.mark.parametrize(
    ("frame", "status"),
    [
        *((frame, "partial") for frame in ("Gus hears", "Gus is told", "Gus thinks", "Gus jokes", "Gus almost says")),
        ("Gus's mother says", "partial"),
        *((frame, "unique") for frame in ("Gus laughs", "Gus thinks hard and says", "You hear Gus say")),
    ],
)
def test_a_quotation_is_a_statement_only_of_whoever_says_it(frame, status):
    story = "Knights always tell the truth and knaves always lie. You meet Gus and Hana."
    speech = f'Hana says, "We are the same kind." {frame}, "Hana is a knave."'
    assert cluework.solve(f"{story} {speech}").status == status


def test_a_question_may_be_about_some_of_them_or_all_but_one():
    text = 'Knights tell the truth and knaves lie. Al says, "Bo and Cy are knaves." Bo says, "I am a knave or Cy is not'
    text += ' a knight." Cy says, "Al is a knight." '
    assert [one.answer for one in cluework.solve(text + "What are Bo and Cy?").answers] == ["knight", "knave"]
    assert [one.answer for one in cluework.solve(text + "Who is not the knight?").answers] == [["Al", "Cy"]]


def test_somebody_who_is_first_named_among_the_speeches_may_be_making_one():
    text = (
        "One of four children broke a vase. Only one tells the truth.\nAl: Bo did it.\nBo: Di did it.\nDi: Bo lies.\n"
    )
    assert cluework.solve(text + "Cy confessed.").status == "partial"
    assert cluework.solve(text + "Cy says nothing.").status == "multiple"
