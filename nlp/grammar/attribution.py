"""Who says a clue, and what they say: 'Ada: I am third', '"Bo is last," said the vet', 'Ada says that she skis'."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from cluework.nlp.english.closed_class import AUXILIARIES, CONDITIONALS, NEGATORS, SLOT_NOUNS, TITLES
from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.english.open_class import FACTIVE_WORDS, SAYING_VERBS, WORDS_OF_LYING
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.verbs import Use, find_verbs
from cluework.solver.grid import Value

_SELF = vocabulary("i me my mine myself")
_INTRODUCING_A_FACT = FACTIVE_WORDS | {"thing"}
_HEDGING = WORDS_OF_LYING | vocabulary("may might wrongly")
_WRITINGS = vocabulary("clue sign note hint label inscription statement says reads")
_OPENING = vocabulary("if we the there no neither either both one only")
_INTERJECTIONS = vocabulary("no nope yes yeah well sorry ok okay ah alas hey")
_INTRODUCING = {("i", "am"), ("my", "name", "is"), ("me", "("), ("i", "("), ("myself", "(")}
_NO_REPORT = vocabulary("when because as while until so and but before above earlier")  # "cried when she fell"
_ENDS_SPEECH = vocabulary(", ! ? .")
_MOST_IN_A_HEADING = 6
_LONGEST_FRAME = 9  # words, as in "grunted the one in the green hat"


class Speech(NamedTuple):
    speaker: Value | None  # None for someone outside the grid
    said: Sequence[int]  # the places of the words that are said


def attribution(sentence: Sentence, found: Sequence[Found], cast: Cast) -> Speech | None:
    """None unless at most one value stands for whoever speaks."""
    keys, everywhere = sentence.keys, range(len(sentence.words))
    if ":" not in keys and SAYING_VERBS.isdisjoint(sentence.lemmas):
        return None
    named = places_of(found)
    verb = next((at for at in everywhere if at not in named and _says(sentence.words[at])), None)
    said: Sequence[int]
    if ":" in keys[:_MOST_IN_A_HEADING] and _is_a_speakers(sentence, found, cast):
        said = range(keys.index(":") + 1, len(keys))
    elif verb is not None and (quoted := _quoted(keys)) and verb not in quoted:
        said = quoted
    elif verb is not None and key_at(sentence.words, verb + 1) in _NO_REPORT:
        return None
    elif verb is not None and not any(use.value for use in find_verbs(sentence.words, named)[:verb]):
        said = range(verb + 1 + (key_at(sentence.words, verb + 1) in ("that", ",", ":")), len(keys))
    elif ":" in keys[:_MOST_IN_A_HEADING] and keys[keys.index(":") + 1 :][:1] == ['"']:
        said = range(keys.index(":") + 1, len(keys))
    else:
        return None
    speakers = {one.value for one in found if one.start not in said}
    has_clause = any(
        use is Use.FINITE or use is Use.MAYBE_FINITE for use in find_verbs([sentence.words[at] for at in said])
    )
    is_hedged = any(keys[at] in NEGATORS or keys[at] in CONDITIONALS for at in everywhere if at not in said)
    return Speech(next(iter(speakers), None), said) if len(speakers) < 2 and has_clause and not is_hedged else None


def _speaks_of_itself(sentence: Sentence) -> bool:
    keys = sentence.keys
    return ":" in keys[:_MOST_IN_A_HEADING] and not _SELF.union(["this"]).isdisjoint(keys[keys.index(":") :])


def _is_a_speakers(sentence: Sentence, found: Sequence[Found], cast: Cast) -> bool:
    """Whether the heading says who speaks, as "Ann:" and "Red door's sign:" do, and not who is spoken of."""
    if _speaks_of_itself(sentence):
        return True
    colon = sentence.keys.index(":")
    heading, listings = (
        sentence.words[:colon],
        [cast.setting.by_name[x.value.category] for x in found if x.end <= colon],
    )
    is_a_name = all(word.key in TITLES or word.key == "." or first_name_gender(word.key) for word in heading)
    is_one_of_them = bool(listings) and not listings[0].scale and any(map(_speaks_of_itself, cast.setting.roles))
    has_subject = key_at(sentence.words, colon + 1) in _OPENING or colon + 1 in places_of(found)
    return bool(heading) and has_subject and (is_a_name or is_one_of_them or heading[-1].key in _WRITINGS)


def _says(word: Word) -> bool:
    return word.entry.can_be("ZD") and not SAYING_VERBS.isdisjoint(word.entry.lemmas)


def _quoted(keys: Sequence[str]) -> list[int]:
    places, inside = [], False
    for at, key in enumerate(keys):
        if key == '"':
            inside = not inside
        elif inside:
            places.append(at)
    return places if len(places) > 2 else []


def named_narrator(cast: Cast) -> Value | None:
    """Whoever tells the story, if that is one of the rows: "Ann (that's me)", "My name is Ann"."""
    people = {x.words[0].key: value for one in cast.people for x, value in zip(one.items, one.values, strict=True)}
    story = (one.keys for one in cast.setting.roles if one not in cast.clues and '"' not in one.keys)
    own = (keys for keys in story if not _SELF.isdisjoint(keys))
    return next(
        (people[key] for keys in own for at, key in enumerate(keys) if key in people and _is_me(keys, at)), None
    )


def _is_me(keys: Sequence[str], at: int) -> bool:
    is_introduced = any(tuple(keys[max(0, at - size) : at]) in _INTRODUCING for size in (2, 3))
    return is_introduced or ("(" in keys[at + 1 : at + 2] and ("me", ")") in pairwise(keys[at : at + 6]))


def self_mentions(sentence: Sentence, speaker: Value, cast: Cast) -> Iterator[Found]:
    """ "I" and "my"; and "this door", where doors speak."""
    for at, word in enumerate(sentence.words):
        if word.key in _SELF:
            yield Found(at, at + 1, speaker)
        elif word.key == "this" and at + 1 < len(sentence.words):
            noun = sentence.words[at + 1]
            if cast.is_kind(noun) or noun.key in SLOT_NOUNS or noun.key == "one":
                yield Found(at, at + 2, speaker)


def speakers_of(sentence: Sentence, found: Sequence[Found]) -> list[Found]:
    """The mention of whoever speaks the quoted words, and of whoever they are said to; none if that is unclear."""
    keys = sentence.keys
    if '"' not in keys:
        return []
    marks = [-1, *(at for at, key in enumerate(keys) if key == '"'), len(keys)]
    for start, end in pairwise(marks):
        adjoins_speech = (start > 0 and keys[start - 1] in _ENDS_SPEECH) or (end < len(keys) and keys[end - 1] in ",:")
        frame = sentence.words[start + 1 : end]
        has_verb = any(word.entry.can_be("ZD") and word.key not in AUXILIARIES for word in frame)
        is_frame = any(map(_says, frame)) or (adjoins_speech and has_verb and len(frame) <= _LONGEST_FRAME)
        if is_frame:
            named = list({one.value: one for one in found if start < one.start < end}.values())
            is_addressed = len(named) == 2 and "to" in keys[named[0].end : named[1].start]
            return named if len(named) == 1 or is_addressed else []
    return []


def after_lead_in(sentence: Sentence, found: Sequence[Found]) -> list[int]:
    """The places of the clue itself, after "I remember that" or "No,"; else none."""
    keys = sentence.keys
    if keys[0] in _INTERJECTIONS and keys[1:2] == [","] and found and found[0].start > 1:
        return list(range(2, len(keys)))
    if "that" not in keys or "that" not in keys[: min((one.start for one in found), default=0)]:
        return []
    that = keys.index("that")
    verbs = [word for word in sentence.words[:that] if _INTRODUCING_A_FACT.intersection(word.entry.lemmas)]
    is_hedged = any(key in NEGATORS or key in CONDITIONALS or key in _HEDGING for key in keys[:that])
    is_its_object = bool(verbs) and verbs[-1] in sentence.words[max(0, that - 4) : that]
    said = range(that + 1, len(keys)) if is_its_object and not is_hedged else ()
    return [at for at in said if keys[at] != "that" or keys[at - 1] not in (",", ";", "and", "but")]
