"""The words of a sentence that speak of the secret: "stole the ring", "is guilty", "the gold", "it"."""

from collections.abc import Iterator, Sequence

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import ADVERBS, ARTICLES, BE, DO, HAVE, NEGATORS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.meanings import Lacks
from cluework.nlp.speech.fillers import Phrases
from cluework.nlp.speech.secrets.contents import EMPTY
from cluework.nlp.speech.secrets.deeds import PARTICLES
from cluework.nlp.speech.secrets.model import Secret, noun_phrase
from cluework.nlp.speech.terminals.wording import Terminal, Wording, acts, sort
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import has_key, is_a, singular

_IN_IT = Phrases("in it, in on it, to blame, at fault, behind it, behind this")
_NO_PART = Phrases("nothing to do with it, nothing to do with this, no part in it, no part in this")
_DOING = vocabulary("do commit touch")
_PRONOUNS = vocabulary("it them him anything anyone")
_CIRCUMSTANCES = vocabulary("from in at on during without off while after")
_ADVISING = DO | vocabulary("should must would will to")
_CHOOSE = vocabulary("open choose pick take select enter drink follow go try")


def _object_end(secret: Secret, words: Sequence[Word], at: int) -> int:
    """Where the deed's object ends, with such circumstances as the story itself tells of."""
    start, end = noun_phrase(words, at)
    if key_at(words, at) in _PRONOUNS or (key_at(words, at) == "her" and end == start):
        end = at + 1
    elif not any(singular(word) in secret.objects or word.key in saying.CRIMES for word in words[start:end]):
        return at
    end += key_at(words, end) == "there"
    while key_at(words, end) in _CIRCUMSTANCES:
        start, further = noun_phrase(words, end + 1)
        if further == start or not is_a(words[further - 1], secret.story):
            break
        end = further
    return end


def _verb_length(secret: Secret, words: Sequence[Word], at: int) -> int:
    """Of "took the ring", "did it" or "committed the crime"; 0 if none begins here."""
    word, after = words[at], key_at(words, at + 1)
    if word.key == "dunnit" or (word.key in ("acted", "worked") and after in ("alone", "together", "with")):
        return 1
    auxiliary = next((one.key for one in reversed(words[:at]) if one.key not in ADVERBS | NEGATORS), "")
    if auxiliary in BE | {"got"} and not word.entry.can_be("G"):
        return 0  # Whoever "was robbed" did not rob.
    if is_a(word, secret.verbs) or (word.key == "has" and "steal" in secret.verbs and after == "the"):
        end = _object_end(secret, words, at + 1 + (after in PARTICLES))
        if word.key in HAVE and end == at + 1:
            return 0
        return end - at + (end > at + 1 and key_at(words, end) in PARTICLES - {"into"})
    end = _object_end(secret, words, at + 1) if is_a(word, _DOING) else at
    return end - at if end > at + 1 and (after == "it" or words[end - 1].key in saying.CRIMES) else 0


def _deed(wording: Wording, secret: Secret, at: int) -> Iterator[Terminal]:
    words, word, guilty = wording.words, wording.words[at], wording.scene.sought
    if length := _verb_length(secret, words, at):
        yield from acts(wording, at, at + length, guilty)
    if word.key in saying.GUILTY and key_at(words, at + 1) in ("of", "for", "in"):
        yield sort(wording, at, _object_end(secret, words, at + 2), guilty)
    if length := _IN_IT.length_at(words, at) or 2 * ([other.key for other in words[at:]] == ["the", "one"]):
        yield Terminal(at, at + length, "Property", guilty)
    if word.key in HAVE and at + 1 < len(words) and (length := _NO_PART.length_at(words, at + 1)):
        yield from acts(wording, at, at + length + 1, wording.scene.trait(secret.name, secret.values[-1]))
    if word.key == "not" and not at and len(words) == 2:
        yield Terminal(at, at + 1, "Judges", Lacks(guilty))
    if word.key == "with" and wording.key(at + 1) not in ARTICLES:
        yield Terminal(at, at + 1, "alongwith")
    if (end := _object_end(secret, words, at)) > at and key_at(words, end) in BE | HAVE:
        end += 1 + (key_at(words, end + 1) == "been")
        if end < len(words) and is_a(words[end], secret.verbs | _DOING) and key_at(words, end + 1) == "by":
            yield Terminal(at, end + 2, "Judges", guilty)


def _worth_choosing(wording: Wording, secret: Secret, at: int) -> Iterator[Terminal]:
    """The predicate of "... should you open?": having the one thing that is worth finding."""
    words = wording.words
    verb = next((n for n in range(at + 1, min(at + 5, len(words))) if words[n].key in _CHOOSE), None)
    if verb and len(secret.prizes) == 1 and not has_key(words[at:verb], NEGATORS):
        yield Terminal(at, verb + 1, "Predicate", wording.scene.trait(secret.name, secret.prizes[0]))


def secret_terminals(wording: Wording, secret: Secret, at: int) -> Iterator[Terminal]:
    scene, words, word = wording.scene, wording.words, wording.words[at]
    if value := secret.marks.get(singular(word)):
        yield sort(wording, at, at + 1, scene.trait(secret.name, value))
    for keys, value in secret.items.items():
        if tuple(map(singular, words[at : at + len(keys)])) == keys:
            yield sort(wording, at, at + len(keys), scene.trait(secret.name, value))
    if word.key == "it" and len(secret.values) == 2:
        yield sort(wording, at, at + 1, scene.sought)
    if secret.deed:
        yield from _deed(wording, secret, at)
    elif word.key in _ADVISING:
        yield from _worth_choosing(wording, secret, at)
    elif secret.items and word.key == "nothing":
        yield sort(wording, at, at + 1, scene.trait(secret.name, EMPTY))
