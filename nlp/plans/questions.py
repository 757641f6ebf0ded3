"""The questions that any plan may be asked: how it goes, whether there is one, and what it costs."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import replace
from itertools import pairwise

from cluework.nlp.english.closed_class import (
    ARTICLES,
    AUXILIARIES,
    CONDITIONALS,
    NEGATORS,
    ORDINALS,
    POSSESSIVES,
    QUESTION_WORDS,
)
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.sentences import ParsedSentence
from cluework.nlp.text.document import Document
from cluework.nlp.text.quantities import Form
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word
from cluework.nlp.text.words import has_a, is_a
from cluework.solver.plans.questions import Overall

BEST = vocabulary("shortest fewest minimum minimal smallest least quickest fastest lowest best optimal")
MOVES = vocabulary("move step trip turn leg journey voyage crossing")
# Words that any question about a plan's steps may hold.
_GLUE = (ARTICLES | POSSESSIVES | BEST).union(
    AUXILIARIES - {"can", "could", "may", "might"},
    vocabulary("'s there on in of to at for and so then altogether total need plan solution route path way make made"),
)
_PLACES_IN_ORDER = {**ORDINALS, "1st": 1, "2nd": 2, "3rd": 3, "last": -1, "final": -1}
_PLANS = vocabulary(
    "way route path walk plan sequence order strategy solution step move trip crossing schedule method procedure"
    " escape journey tour course direction do they secret trick answer"
)
_DEGREES = vocabulary("many much few long short far soon quickly fast often")
_HOW_TO = AUXILIARIES | vocabulary("to then on exactly best")
_FIGURES = vocabulary("number fewest time length")
_AT_BEST = BEST | vocabulary("few short soon quickly fast need require take must necessary have route walk path")
_BY_THE_WAY = vocabulary("each every per average longest left spare")
_SINGLING_OUT = vocabulary("slowest return").union(_PLACES_IN_ORDER)
_SOLVING = vocabulary("help find solve work figure show tell think devise plan see explain prove")
_ACHIEVING = vocabulary(
    "possible able get reach cross arrive make manage achieve accomplish succeed complete finish end go come take bring"
    " carry ferry transport travel row leave catch survive save solve"
)
_CONDITIONS = CONDITIONALS | NEGATORS | vocabulary("suppose given with only")


def one_question_each(document: Document) -> Document:
    """The document with "How long does it take, and who goes last?" as two sentences."""

    def parts(sentence: Sentence) -> Iterator[Sentence]:
        joints = (
            at for at, (key, after) in enumerate(pairwise(sentence.keys)) if key == "and" and after in QUESTION_WORDS
        )
        cuts = [at for at in joints if sentence.asks and sentence.keys[0] in QUESTION_WORDS]
        for start, end in pairwise([0, *cuts, len(sentence.words)]):
            yield sentence.part(start, end) if cuts else sentence

    return replace(document, sentences=[part for sentence in document.sentences for part in parts(sentence)])


def asked_in(sentence: Sentence) -> list[Word]:
    """The words from where its question opens; none if it asks nothing."""
    words, keys = sentence.words, sentence.keys
    openers = QUESTION_WORDS | {"why"} | AUXILIARIES if sentence.asks else {"who", "what", "which", "how"}
    starts = (at for at, before in enumerate(["and", *keys[:-1]]) if before in ("and", "so", ",", ":", "("))
    opens = [at for at in starts if keys[at] in openers and (sentence.asks or not set(keys[:at]) - {"and"})]
    opens = [at for at in opens if keys[at] not in ("when", "where")] or opens
    return [word for word in words[opens[0] :] if word.wordlike] if opens and keys[-1] != "!" else []


def says_only(words: Iterable[Word], lemmas: Set[str]) -> bool:
    return all(is_a(word, lemmas | _GLUE) or word.key in _PLACES_IN_ORDER for word in words if word.wordlike)


def step_numbers(words: Iterable[Word]) -> list[int]:
    """1 for "first", -1 for "last"."""
    return [_PLACES_IN_ORDER[word.key] for word in words if word.key in _PLACES_IN_ORDER]


def nth(number: int) -> str:
    return next(word for word, place in _PLACES_IN_ORDER.items() if place == number)


def overall_question(parsed: ParsedSentence, units: Set[str], is_of_all: bool = True) -> Overall | None:
    """Whether the sentence asks if there is a plan, or what it costs.

    None for a statement, for a request for the plan itself, and for a question that is refused. `units` are the words
    that ask for the cost. `is_of_all` tells whether the sentence is about the whole plan.
    """
    if len(words := asked_in(parsed.sentence)) < 2:
        return None
    first, second = words[0].key, words[1].key
    if first in ("can", "could") or (
        first in AUXILIARIES and (second == "there" or has_a(words, {"possible", "able"}))
    ):
        if has_a(words[2:4], _SOLVING | {"my"}):
            return None
        compares = any(word.entry.can_be("C") or word.key in ("more", "less") for word in words)
        if has_a(words[2:], _ACHIEVING | _PLANS) and (parsed.meanings or not compares):
            return Overall.POSSIBLE
    head = words[1:9]
    figures = second in _DEGREES if first == "how" else first == "what" and has_a(head, _FIGURES)
    asked = [word for word in head if word.key not in _GLUE | {"many", "much", "number", "amount", "possible"}][:1]
    of_a_part = has_a(words, _BY_THE_WAY) or any(
        one.key in _SINGLING_OUT and is_a(after, MOVES) for one, after in pairwise(words)
    )
    is_at_best = has_a(words, _AT_BEST) or len(words) == 3  # "How many trips?"
    if figures and has_a(asked, units) and is_at_best and is_of_all and not of_a_part:
        return Overall.COST
    for_the_plan = second in _HOW_TO if first == "how" else first in ("what", "which") and has_a(head, _PLANS)
    if figures or not (for_the_plan or (first in AUXILIARIES and second == "you")):
        _refuse(parsed, words)
    return None


def _refuse(parsed: ParsedSentence, words: Sequence[Word]) -> None:
    """A question that only asks for something leaves the plan standing; one that may lay something down does not."""
    keys = set(parsed.sentence.keys)
    has_figures = any(quantity.form is not Form.ORDINAL for quantity in parsed.sentence.quantities)
    of_a_plan = words[0].key in ("what", "which") and has_a(words[:5], {"way", "route", "path", "walk", "plan"})
    if words[0].key not in AUXILIARIES and not (keys & _CONDITIONS or has_figures or of_a_plan):
        parsed.refuse_question()
    else:
        parsed.refuse("The question was not understood, and may change the rules.")
