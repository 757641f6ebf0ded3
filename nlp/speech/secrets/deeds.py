"""The deed of a whodunit: the verbs and nouns that all come to "is guilty"."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import ARTICLES, AUXILIARIES, BE, FUNCTION_WORDS, HAVE
from cluework.nlp.english.lexicon import is_doer, vocabulary
from cluework.nlp.speech.cast.model import NAMED
from cluework.nlp.speech.secrets.model import Secret, Text, noun_phrase
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import has_a, has_key, is_a, past, singular

PARTICLES = vocabulary("up down out off over away into")
ACCUSE = vocabulary("accuse blame")
_NO_DEEDS = (
    saying.SAY | saying.TELL | saying.SPEECH_ACTS | saying.ASK | vocabulary("be do have lie know think see commit")
)
_CRIMES = frozenset[str]().union(*saying.SAME_DEEDS)
_DOERS = vocabulary(f"{NAMED} i he she who them us someone somebody one nobody")
_BEFORE_VERB = AUXILIARIES | vocabulary("not never also 's")
_NO_NOUN_FOLLOWS = frozenset({"it", "them", "him", "her", NAMED, "", "?"})
_DID_IT = frozenset({("did", "it"), ("do", "it"), ("done", "it"), ("was", "it"), ("it", "was")})


class _Use(NamedTuple):
    verb: str  # its lemma
    head: str  # of its object, if that is a noun


def _uses(words: Sequence[Word]) -> Iterator[_Use]:
    """Each verb that somebody does, or that is done to something."""
    for at, word in enumerate(words):
        if not word.entry.can_be("DPV") or word.key in FUNCTION_WORDS | saying.TRUTH_WORDS or is_a(word, _NO_DEEDS):
            continue
        verb, subject = word.entry.lemmas[0], at - 1
        subject = past(words, subject, _BEFORE_VERB, -1)
        if subject < 0 or (subject == at - 1 and not word.entry.can_be("DP")):
            continue
        if key_at(words, at - 1) in BE and word.entry.can_be("P"):
            if verb in _CRIMES or not word.entry.can_be("A"):
                yield _Use(verb, singular(words[subject]))
        elif words[subject].key in _DOERS or words[subject].entry.classes & {"person", "animal"}:
            start, end = noun_phrase(words, at + 1 + (key_at(words, at + 1) in PARTICLES))
            if end > start and words[end - 1].entry.can_be("CT") and not words[end - 1].entry.can_be("NSn"):
                continue  # "caught the most" places somebody in an order
            if end > start or key_at(words, at + 1) in _NO_NOUN_FOLLOWS:
                yield _Use(verb, singular(words[end - 1]) if end > start else "")


def _family(verb: str) -> frozenset[str]:
    return next((family for family in saying.SAME_DEEDS if verb in family), frozenset({verb}))


def _verbs(told: Text, spoken: list[str]) -> frozenset[str]:
    """The verb that the speakers use, or else the question, or else the story; with others for the same deed."""
    questions = (words[at:] for words in told for at, word in enumerate(words) if word.key in ("who", "which"))
    asked = [use.verb for words in questions for use in _uses(words[:20])]
    crimes = [use.verb for words in told for use in _uses(words) if use.verb in _CRIMES - {"take"}]
    by_one = [use.verb for words in told if has_key(words[:3], ("one", "someone", "somebody")) for use in _uses(words)]
    is_another_deed = by_one and asked and asked[-1] not in _CRIMES and by_one[0] in _CRIMES  # "Who mended it?"
    choices = sorted(set(asked) & set(spoken)) or spoken or (not is_another_deed and asked[-1:]) or crimes or by_one[:1]
    verbs = _family(Counter(choices).most_common(1)[0][0]) if choices else frozenset[str]()
    return verbs.union(*(family for family in map(_family, (*asked[-1:], *crimes[:1])) if family & verbs))


def _points_the_finger(words: Sequence[Word]) -> bool:
    accuses = len(words) == 2 and is_a(words[0], ACCUSE)
    is_named = key_at(words, 0) == "it" and key_at(words, 1) in ("is", "'s") and has_key(words[2:4], (NAMED, "me"))
    return accuses or is_named or not _DID_IT.isdisjoint(pairwise(word.key for word in words))


def _asked_for(told: Text) -> Iterator[str]:
    """The noun of "Who was the driver?"."""
    for words in told:
        for at in (at for at, word in enumerate(words) if word.key == "who" and key_at(words, at + 1) in BE):
            start, end = noun_phrase(words, at + 2)
            is_definite = key_at(words, at + 2) == "the" and end > start and not words[start].entry.can_be("T")
            if is_definite and not is_a(words[end - 1], saying.LIARS | saying.TRUTH_TELLERS):
                yield singular(words[end - 1])


def _of_one_of_them(told: Text) -> Iterator[_Use]:
    """What "one of them has", where the story tells of no deed."""
    for words in (words for words in told if has_key(words[:4], ("one",))):
        for at in (at for at, word in enumerate(words) if word.key in HAVE and key_at(words, at + 1) in ARTICLES):
            start, end = noun_phrase(words, at + 1)
            if end > start:
                yield _Use("have", singular(words[end - 1]))


def speaks_of_guilt(text: Text) -> bool:
    """Whether it has a word for the culprit, and not only a verb that may be a deed."""
    return any(has_a(words, saying.CULPRITS | saying.INNOCENT | {"guilty"}) for words in text)


def find_deed(told: Text, said: Text) -> Secret | None:
    in_story, in_speech = ([use for words in text for use in _uses(words)] for text in (told, said))
    story_lemmas = frozenset(lemma for words in told for word in words for lemma in word.entry.lemmas)
    spoken = [use.verb for use in in_speech if _family(use.verb) & story_lemmas or use.verb in _CRIMES]
    words = [word for part in (*said, *told) for word in part]
    nouns = [singular(word) for word in words if is_a(word, saying.CULPRITS)]
    if not (spoken or any(map(_points_the_finger, said)) or speaks_of_guilt([words])):
        return None
    if not (verbs := _verbs(told, spoken)) and (had := next(_of_one_of_them(told), None)):
        verbs, in_story = frozenset({had.verb}), [had]
    objects = {use.head for use in in_story if use.verb in verbs and use.head}
    heads = (use.head for use in in_speech if use.verb in verbs and use.head)
    known_heads = Counter(head for head in heads if head in story_lemmas or not objects)
    objects = (objects - known_heads.keys()) | {head for head, _ in known_heads.most_common(1)}  # It has but one.
    in_statements = any(is_a(word, saying.CULPRITS) for part in said for word in part)
    guilty = nouns[0] if in_statements and not has_key(words, ("guilty",)) else "guilty"
    nouns += [singular(word) for word in words if is_doer(singular(word), verbs)]
    nouns += [noun for noun in _asked_for(told) if any(map(_points_the_finger, said))]
    marks = dict.fromkeys([*nouns, *saying.GUILTY], guilty) | dict.fromkeys(saying.INNOCENT, "innocent")
    return Secret("guilt", [guilty, "innocent"], False, marks, {}, verbs, frozenset(objects), story_lemmas, deed=True)
