"""Find the question in a narrator's sentence, and part it from what the sentence takes for granted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from nlp.chart import Edge
from nlp.closed_class import BE, DO
from nlp.document import Request
from nlp.lexicon import vocabulary
from nlp.liars import terms
from nlp.liars.asides import is_topical
from nlp.liars.cast import DASHES, member_of
from nlp.liars.fillers import Phrases
from nlp.liars.meanings import Ask
from nlp.liars.parsing import Failure, parse
from nlp.liars.references import Setting
from nlp.liars.scene import Scene
from nlp.liars.terms import is_a, is_plural, key_at, singular
from nlp.words import Word

_WH = vocabulary("who which what where whose how whether")
_DIRECTIVES = vocabulary("determine find out identify decide infer deduce tell me say know discover guess is solve")
_URGING = vocabulary("determine find figure work identify decide infer deduce question solve say")
_SUPPOSING = Phrases(
    "if, given that, given, assuming that, assuming, knowing that, supposing that, supposing, suppose that, since, provided that"
)
_TAILS = Phrases(
    "no matter, regardless, in order to, to find, to get, to win, to be, to reach, to escape, and why, and how do, based on, if you, if he, if she"
)


@dataclass
class Asked:
    premise: list[Word]  # the rest of the sentence
    question: list[Word]
    supposes: bool = False


def _start(words: Sequence[Word], asks: bool) -> int | None:
    for at, word in enumerate(words):
        before = key_at(words, at - 1)
        opens = not at or before in DASHES | {",", ":", ";", "so", "then"} or (before in ("and", "but") and at == 1)
        if (
            word.key in ("name", "find", "identify")
            and opens
            and key_at(words, at + 1) == "the"
            and len(words) < at + 6
        ):
            return at
        if word.key in _WH or (word.key == "if" and before in ("determine", "tell", "decide", "out")):
            urged = before in _DIRECTIVES and (asks or any(other.key in _URGING for other in words[:at]))
            relative = (
                before == ","
                and word.key in ("who", "which")
                and any(w.key in _WH and key_at(words, n - 1) == "," for n, w in enumerate(words) if n > at)
                and not _SUPPOSING.length_at(words, 0)
            )
            plain = not at and word.key != "what" and words[-1].key != ":"
            if (urged and (asks or terms.NEGATIONS.isdisjoint(w.key for w in words[:at]))) or (
                opens and (asks or plain or before == ":") and not relative
            ):
                return at
            if asks and at == 1 and before in ("in", "behind", "inside", "from", "through", "to"):
                return 0
        elif (
            asks
            and opens
            and word.key in BE | DO | {"can"}
            and key_at(words, at + 1) not in ("you", "we", "i", "someone", "anyone")
        ):
            return at
    return None


def find_question(words: Sequence[Word], asks: bool) -> Asked | None:
    if (start := _start(words, asks)) is None:
        return None
    premise, question = list(words[:start]), list(words[start:])
    end = next((at for at, word in enumerate(question) if word.key == "?"), len(question))
    question = question[:end]
    for at in range(2, len(question)):
        if _TAILS.length_at(question, at) or question[at].key == "(":
            question = question[:at]
            break
        if (
            _SUPPOSING.length_at(question, at)
            and key_at(question, at + 1) not in ("any", "anyone")
            and "only" not in (key_at(question, at - 1), key_at(question, at + 2))
        ) or (question[at].key == "if" and key_at(question, at + 1) == "only"):
            premise, question = question[at:], question[:at]
            break
    while premise and premise[0].key in ("so", "and", "but", ","):
        del premise[0]
    length = _SUPPOSING.length_at(premise, 0) if premise else 0
    return Asked(
        [word for word in premise[length:] if word.key != "then"],
        question,
        supposes=length > 0 and premise[0].key == "if",
    )


def echoed(question: list[Word], before: list[Word]) -> list[Word]:
    """ "What about Bo?" asks the question before it of Bo."""
    about = len(question) == 3 and question[1].key == "about" and member_of(question[2])
    if about and sum(member_of(word) is not None for word in before) == 1:
        return [question[2] if member_of(word) else word for word in before]
    return question


def _wants_the_table(scene: Scene, words: Sequence[Word]) -> bool:
    """ "Who is a knight and who is a knave?", "What are they?" """
    roles = {role for word in words if (role := scene.roles.named_by(word))}
    asks_twice = sum(word.key in ("who", "which") for word in words) > 1
    return asks_twice and (len(roles) > 1 or not any(is_topical(scene, words, at) for at in range(len(words))))


def read_question(scene: Scene, words: Sequence[Word], setting: Setting, request: Request) -> tuple[Ask, ...] | Failure:
    """Nothing, where the question asks for the whole solution or for something outside it."""
    if _wants_the_table(scene, words) or any(word.key == "following" for word in words):
        return ()
    edge = parse(scene, words, "Question", setting, request)
    if isinstance(edge, Edge):
        definite = any(
            word.key == "the"
            and at + 1 < len(words)
            and is_topical(scene, words, at + 1)
            and words[at + 1].key != "truth"
            and not is_plural(words[at + 1])
            for at, word in enumerate(words)
        )
        one = any(
            a.key in ("which", "what") and b.key not in ("of", "ones", "are") and not is_plural(b)
            for a, b in pairwise(words[:3])
        )
        asks: tuple[Ask, ...] = edge.meaning
        return tuple(replace(ask, several=ask.several and not (definite or one)) for ask in asks)
    topical = [word for at, word in enumerate(words) if is_topical(scene, words, at)]
    whole = any(
        word.key in ("each", "everyone", "they", "their") or (is_a(word, terms.KINDS) and is_plural(word))
        for word in words
    )
    names = sum(member_of(word) is not None for word in words)
    both_ways = sum(word.key in ("who", "which") for word in words) > 1 or len({singular(word) for word in topical}) > 1
    if (
        (whole and not any(word.key == "many" for word in words))
        or (words[0].key in ("what", "who") and names > 1 and not topical)
        or (both_ways and not scene.secret)
    ):
        return ()
    return edge if topical or names or any(is_a(word, terms.CONTAINERS) for word in words) else ()
