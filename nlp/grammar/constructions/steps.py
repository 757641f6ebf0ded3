"""How soon one follows another: "the next act after Bo", "after Bo, but not immediately", "and Bo the day after"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cluework.nlp.english.closed_class import (
    CLAUSE_ENDS,
    COORDINATORS,
    DETERMINERS,
    INDEFINITES,
    ORDINALS,
    RELATIVES,
    SLOT_NOUNS,
)
from cluework.nlp.english.lexicon import entry, vocabulary
from cluework.nlp.english.senses import SENSES
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.order import Order, steps
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.meanings import ONE_STEP, Cues, Gap, Property, Reference, Scaled, Someone
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import FILLER, Term, Word, key_at

rules = Construction()
_DIRECTLY = vocabulary("immediately directly right just straight")
_ONWARD = {"next": "after", "following": "after", "previous": "before", "preceding": "before"}
_TURNS = SLOT_NOUNS | vocabulary("day night week month year round one")
_LONGEST_NOUN = 5  # words, as in "film to be shown"


def _direction_at(words: Sequence[Word], at: int) -> int:
    """Where the words of a direction end, if they start here; else 0."""
    term = words[at].term if at < len(words) else None
    return at + words[at].term_length if term and term.symbol in ("Direction", "Side") else 0


def _direction_after(words: Sequence[Word], start: int, named: set[int]) -> int | None:
    """Where it stands in "next film to be shown after", but not in "next to the one behind"."""
    for at in range(start, min(len(words), start + _LONGEST_NOUN + 1)):
        if _direction_at(words, at):
            return at
        opens_a_noun = words[at].key in DETERMINERS | INDEFINITES | RELATIVES and not _direction_at(words, at + 1)
        if at in named or opens_a_noun or not words[at].wordlike or words[at].key in COORDINATORS:
            break
    return None


@rules.add_phrases(frozenset(_ONWARD))
def _next(words: Sequence[Word], found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    named = places_of(found)
    for at, word in enumerate(words):
        if word.key not in _ONWARD or at in named:
            continue
        before, after = key_at(words, at - 1), key_at(words, at + 1)
        direction = _direction_after(words, at + 1, named) if word.key == "next" and after != "door" else None
        if word.key == "next" and key_at(words, at + 2) in ("up", "down") and key_at(words, at + 3) == "from":
            direction = at + 2
        is_turn = before in ("the", "very") and after in _TURNS and key_at(words, at + 2) not in ("to", "of")
        if not at and after == ",":
            yield Located(at, at + 1, FILLER)
        elif (
            word.key == "next"
            and after == "to"
            and entry(key_at(words, at + 2)).can_be("T")
            and before == "the"
            and key_at(words, at + 2) != "last"
        ):
            yield Located(at, at + 2, Term("Ordinal", (2, Cues())))  # "the next to oldest"
        elif direction and words[direction].key != "following":
            yield Located(at, direction, Term("directly"))
        elif is_turn or (word.key == "next" and after in CLAUSE_ENDS):
            yield Located(at, at + 1 + is_turn, Term("Onward", SENSES[_ONWARD[word.key]]))


@rules.add_phrases(vocabulary("immediately directly not between"))
def _afterthoughts(words: Sequence[Word], _found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """ "..., but not right after", "follows Bo directly", "with no other car in between" """
    for at, word in enumerate(words):
        if word.key == "not" and key_at(words, at + 1) in _DIRECTLY:
            end = at + 2 + 2 * ((key_at(words, at + 2), key_at(words, at + 3)) == ("to", "the"))
            end = _direction_at(words, end) or end + (key_at(words, end) in ("so", "ahead"))
            if key_at(words, end) in CLAUSE_ENDS:
                yield Located(at, end, Term("notdirectly"))
        elif word.key in ("directly", "immediately") and key_at(words, at + 1) in CLAUSE_ENDS:
            if key_at(words, at - 1) not in ("not", "necessarily"):
                yield Located(at, at + 1, Term("besideboth", skip=0.6))
        elif word.key == "with" and key_at(words, at + 1) in ("no", "nobody", "nothing"):
            end = next((end + 1 for end in range(at + 2, at + 7) if key_at(words, end) == "between"), 0)
            if end and key_at(words, end := end + (key_at(words, end) == "them")) in CLAUSE_ENDS:
                yield Located(at, end, Term("besideboth"))


def _steps_before(draft: Draft, direction: int) -> tuple[int, int] | None:
    """Where the count starts, and its number, in "the second film shown after" and "the last to leave before"."""
    for at in range(direction - 2, max(0, direction - _LONGEST_NOUN - 1), -1):
        key, between = draft.key(at), range(at + 1, direction)
        number = 1 if key == "last" and draft.key(direction) == "before" else ORDINALS.get(key)
        if number and draft.key(at - 1) in ("the", "very"):
            is_plain = all(draft.key(x).isalpha() and (draft.is_free(x) or draft.key(x) == "one") for x in between)
            return (at, number) if is_plain else None
    return None


@rules.add_terminals_at(["after", "before", "following", "behind", "or"])
def _add_steps(draft: Draft, _cast: Cast) -> None:
    for start, end, _ in (one for one in draft.terms if one.term != FILLER):
        key = draft.key(start)
        if key in ("after", "before", "following", "behind") and (counted := _steps_before(draft, start)):
            draft.add(counted[0], start, "Steps", steps(counted[1]))
        if key in ("after", "before") and draft.key(end + (draft.key(end) == "that")) in CLAUSE_ENDS:
            draft.add(start, end + (draft.key(end) == "that"), "Stranded", (SENSES[key], draft.cues_around(start, end)))
        elif key == "or" and draft.key(start - 1) in ("on", "at", "in") and draft.symbol_at(end) == "Direction":
            draft.add(start, end, "oron")


@rules.add("Property", "Onward")
def the_next(way: Scaled) -> Related:
    """ "Ann sang, and Bo came next" """
    return Related(Order(*way, ONE_STEP), Someone(Reference.OTHER))


@rules.add("Property", "Gap Stranded", "Directly Stranded", cost=0.2)
def so_long_after(size: Gap | bool, way: Scaled) -> Related:
    """ "Ann sang, and Bo sang two days after that" """
    return Related(Order(*way, size if isinstance(size, Gap) else ONE_STEP), Someone(Reference.OTHER))


@rules.add("Comparison", "Steps Direction")
def so_many_steps(size: Gap, way: Scaled) -> Order:
    return Order(*way, size)


@rules.add("Property", "Property comma|open? but notdirectly close?")
def but_not_directly(placed: Property) -> Related | None:
    if not (isinstance(placed, Related) and isinstance(placed.comparison, Order)) or placed.comparison.gap:
        return None
    return Related(replace(placed.comparison, gap=steps(2, ">=")), placed.noun)


@rules.add("Order", "oron Direction")
def on_or_before(way: Scaled) -> Order:
    return Order(*way, loose=True, or_equal=True)
