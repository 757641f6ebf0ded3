"""Find the question in a narrator's sentence, and part it from what the sentence takes for granted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, pairwise, takewhile

from cluework.nlp.english.closed_class import BE, DO, NEGATORS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.parsing.chart import Edge
from cluework.nlp.speech import terms
from cluework.nlp.speech.cast.model import NAMED, members_in
from cluework.nlp.speech.fillers import Phrases
from cluework.nlp.speech.meanings import Ask
from cluework.nlp.speech.parsing import Failure, parse
from cluework.nlp.speech.references import Context
from cluework.nlp.speech.relevance import topical_words
from cluework.nlp.speech.scene import Scene
from cluework.nlp.speech.terms import DASHES, has_a, has_key, is_a, is_plural, singular
from cluework.nlp.text.document import Request
from cluework.nlp.text.tokens import Word, key_at

_WH = vocabulary("who which what where whose how whether")
_INVERTED = BE | DO | {"can"}
_BEFORE_A_QUESTION = DASHES | vocabulary(", : ; so then")
_DIRECTIVES = vocabulary("determine find out identify decide infer deduce tell me say know discover guess is solve")
_URGING = vocabulary("determine find figure work identify decide infer deduce question solve say")
_SUPPOSING = Phrases(
    "if, given that, given, assuming that, assuming, knowing that, supposing that, supposing, suppose that, since,"
    "provided that"
)
_TAILS = Phrases(
    "no matter, regardless, in order to, to find, to get, to win, to be, to reach, to escape, and why, and how do,"
    "based on, if you, if he, if she, if any, if anyone, if possible, ("
)


@dataclass(frozen=True)
class Asked:
    premise: list[Word]  # the rest of the sentence
    question: list[Word]
    supposes: bool  # the premise begins with "if"


def _begins_question(words: Sequence[Word], at: int, asks: bool) -> bool:
    key, before, after = words[at].key, key_at(words, at - 1), key_at(words, at + 1)
    opens = not at or before in _BEFORE_A_QUESTION or (at == 1 and before in ("and", "but"))
    if key in ("name", "find", "identify"):
        return opens and after == "the" and len(words) < at + 6
    if key in ("in", "behind", "inside", "from", "through", "to"):
        return asks and opens and after == "which"
    if key in _INVERTED:
        return asks and opens and after not in ("you", "we", "i", "someone", "anyone")
    if key not in _WH and not (key == "if" and before in ("determine", "tell", "decide", "out")):
        return False
    if before in _DIRECTIVES:
        return asks or (has_key(words[:at], _URGING) and not has_key(words[:at], NEGATORS))
    another = any(a.key == "," and b.key in _WH for a, b in pairwise(words[at:]))
    relative = before == "," and key in ("who", "which") and another and not _SUPPOSING.length_at(words, 0)
    unmarked = before == ":" or (not at and key != "what" and words[-1].key != ":")
    return opens and (asks or unmarked) and not relative


def find_question(words: Sequence[Word]) -> Asked | None:
    asks = has_key(words, ("?",))
    if (start := next((at for at in range(len(words)) if _begins_question(words, at, asks)), None)) is None:
        return None
    premise, question = list(words[:start]), list(takewhile(lambda word: word.key != "?", words[start:]))
    for at in range(2, len(question)):
        if _TAILS.length_at(question, at):
            question = question[:at]
            break
        in_iff = key_at(question, at - 1) == "only" or key_at(question, at + 1) == "and"
        if _SUPPOSING.length_at(question, at) and not in_iff:
            premise, question = question[at:] + premise, question[:at]
            break
    premise = list(dropwhile(lambda word: word.key in ("so", "and", "but", ","), premise))
    supposing = _SUPPOSING.length_at(premise, 0) if premise else 0
    return Asked([word for word in premise[supposing:] if word.key != "then"], question, key_at(premise, 0) == "if")


def echoed(question: list[Word], before: list[Word]) -> list[Word]:
    """ "What about Bo?" asks the question before it of Bo."""
    if [word.key for word in question[1:]] == ["about", NAMED] and len(members_in(before)) == 1:
        return [question[2] if word.key == NAMED else word for word in before]
    return question


def _wants_one(words: Sequence[Word], topical: Sequence[Word]) -> bool:
    """ "Who is the thief?" and "Which box ...?" do; "Who is lying?" may have several answers."""
    for before, word in pairwise(words):
        definite = before.key == "the" and word in topical and word.key != "truth"
        if (definite or before.key in ("which", "what")) and not is_plural(word) and word.key not in ("of", "are"):
            return True
    return False


def _wants_the_table(scene: Scene, words: Sequence[Word], topical: Sequence[Word]) -> bool:
    """Of a question that the grammar does not read: "What type is each?", "What are Ann and Bo?"."""
    of_all = has_key(words, ("each", "everyone", "they", "their"))
    of_all |= any(is_a(word, terms.KINDS) and is_plural(word) for word in words)
    of_several = words[0].key in ("what", "who") and len(members_in(words)) > 1 and not topical
    both_ways = _asks_twice(words) or len({singular(word) for word in topical}) > 1
    return (of_all and not has_key(words, ("many",))) or of_several or (both_ways and not scene.secret)


def _asks_twice(words: Sequence[Word]) -> bool:
    return sum(word.key in ("who", "which") for word in words) > 1


def read_question(scene: Scene, words: Sequence[Word], context: Context, request: Request) -> tuple[Ask, ...] | Failure:
    """Nothing, where the question asks for the whole solution or for something outside it."""
    topical = topical_words(scene, words)
    roles = {role for word in words if (role := scene.roles.named_by(word))}
    if _asks_twice(words) and (len(roles) > 1 or not topical or scene.secret is None):
        return ()
    edge = parse(scene, words, "Question", context, request)
    if isinstance(edge, Edge):
        asks: tuple[Ask, ...] = edge.meaning
        return (
            tuple(replace(ask, several=False) for ask in asks)
            if len(asks) == 1 and _wants_one(words, topical)
            else asks
        )
    of_the_puzzle = topical or members_in(words) or has_a(words, terms.CONTAINERS)
    return edge if of_the_puzzle and not _wants_the_table(scene, words, topical) else ()
