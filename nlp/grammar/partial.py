"""Where a sentence cannot be read whole, find the parts that can be left out without changing what the rest says."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from cluework.nlp.english.closed_class import RELATIVES
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.logic_words import find_logic
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.text.quantities import Form
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.verbs import Use, find_verbs

_MARKS = vocabulary(", ; : ( ) -- --- — – -")
_CONJOINING = vocabulary("and but so since because although though while whereas yet as")
# Under these nothing is asserted outright, so nothing can be left out.
_CONDITIONAL = frozenset({"if", "onlyif", "iff", "unless", "these", "falsely", "Rider", "InOrder", "anyorder"})
_IDLE = frozenset({"and", "but", "comma", "semi", "open", "close", "somewhere", "directly", "every", "someone"})
_PLACING = frozenset({"Direction", "Comparative", "Extreme", "Region", "Side", "next", "between", "Won", "InOrder"})
_SPEAKERS = vocabulary("he she i we you it which who")
_WHEN = vocabulary("before after when once until")
_DENYING = vocabulary("not never no neither nor")
_POINTING_BACK = vocabulary("it them one")
_MOST_PARTS = 14


class Part(NamedTuple):
    places: range
    has_value: bool
    has_logic: bool
    places_someone: bool
    opens_with_verb: bool  # "and keeps bees"
    has_subject: bool  # one of its own, which a later verb might go on about


def _around_dates(sentence: Sentence, named: set[int]) -> Iterator[int]:
    """ "Was built in 1820 for Ann" is still about Ann without the year; "was not built in 1820" is not."""
    keys = sentence.keys
    for quantity in sentence.quantities:
        start, end = quantity.start, quantity.end
        clause = takewhile(lambda key: key not in _MARKS, reversed(keys[:start]))
        is_set_in_time = start > 1 and keys[start - 1] in ("in", "on", "since") and named.isdisjoint(range(start, end))
        is_date = quantity.form in (Form.WEEKDAY, Form.MONTH, Form.DATE) or quantity.number > 100
        if is_set_in_time and is_date and _DENYING.isdisjoint(clause):
            yield from (start - 1, end)


def _cuts(sentence: Sentence, named: set[int], uses: Sequence[Use]) -> list[int]:
    words, keys = sentence.words, sentence.keys
    cuts = [0]
    for at in range(1, len(words) - 1):
        is_mark = keys[at] in _MARKS and (words[at].spaced or keys[at] != "-")
        clause_follows = any(use is not Use.NONE for use in uses[at + 1 : at + 5])
        conjoins = (
            keys[at] in _CONJOINING and keys[at - 1] not in _MARKS and clause_follows and "as" not in keys[at + 1 :]
        )
        first_verb = (
            uses[at] is Use.FINITE and not any(use.value for use in uses[:at]) and not RELATIVES.intersection(keys[:at])
        )
        conjoins = conjoins or (
            keys[at] in _WHEN
            and clause_follows
            and not _DENYING.intersection(keys)
            and named.isdisjoint(range(at, len(words)))
        )
        if at not in named and (is_mark or conjoins or first_verb or keys[at] == "i"):
            cuts.append(at + (keys[at] == ")"))
    return sorted({*cuts, *_around_dates(sentence, named), len(words)})


def _parts(sentence: Sentence, found: Sequence[Found]) -> list[Part]:
    words, keys = sentence.words, sentence.keys
    named = places_of(found)
    terms = {start: term.symbol for start, _, term in find_logic(words, named) if term.symbol or term.skip}
    if _CONDITIONAL.intersection(terms.values()):
        return []
    uses = find_verbs(words, named)
    numbers = {quantity.start for quantity in sentence.quantities if not quantity.vague}
    parts = []
    for start, end in pairwise(_cuts(sentence, named, uses)):
        places = range(start, end)
        symbols = {terms[at] for at in places if at in terms}
        inner = next((at for at in places if keys[at] not in _MARKS | _CONJOINING), end - 1)
        has_verb = any(uses[at].value for at in places)
        parts.append(
            Part(
                places,
                has_value=not named.isdisjoint(places),
                has_logic=bool(symbols - _IDLE) or not numbers.isdisjoint(places),
                places_someone=bool(symbols & _PLACING) or not numbers.isdisjoint(places),
                opens_with_verb=bool(uses[inner].value),
                has_subject=has_verb and not uses[inner].value and keys[inner] not in _SPEAKERS,
            )
        )
    return parts if len(parts) <= _MOST_PARTS else []


def _can_go(index: int, parts: Sequence[Part], keys: Sequence[str]) -> bool:
    part, following = parts[index], parts[index + 1] if index + 1 < len(parts) else None
    edges = [*keys[part.places.start : part.places.start + 2], *keys[part.places.stop : part.places.stop + 2]]
    if {"or", "nor"}.intersection(edges):
        return False
    own = keys[part.places.start : part.places.stop]
    if _POINTING_BACK.intersection(own) and (_DENYING.intersection(own) or "but" in own):
        return False  # "admired the hat but left it" takes back what came before
    if following and following.opens_with_verb and (part.has_subject or not index):
        return False
    # A verb that is left behind must not pass its subject to the words after it, as in "is not A, B or C".
    goes_on = (
        following
        and not following.opens_with_verb
        and keys[following.places.start] == ","
        and keys[following.places.start + 1] not in _CONJOINING
    )
    return not (part.opens_with_verb and part.has_value and goes_on)


def omissions(sentence: Sentence, found: Sequence[Found]) -> Iterator[list[Part]]:
    """What to leave out, least first: chatter, then whatever names no value, then one clause that does."""
    parts, keys = _parts(sentence, found), sentence.keys
    movable = [part for index, part in enumerate(parts) if _can_go(index, parts, keys)]
    valueless = [part for part in movable if not part.has_value]
    chatter = [part for part in valueless if not part.places_someone]
    clauses = [
        part
        for part in movable
        if part.has_value and part.places.start and (part.opens_with_verb or keys[part.places.start] in _MARKS)
        if any(use.value for use in find_verbs(sentence.words)[part.places.start : part.places.stop])
    ]
    tried: list[list[Part]] = [[]]
    for omitted in (
        *([part] for part in reversed(valueless)),
        chatter,
        valueless,
        *([*chatter, part] for part in clauses),
    ):
        if omitted not in tried and len(omitted) < len(parts):
            tried.append(omitted)
            yield omitted
