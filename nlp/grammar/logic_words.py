"""Find the logic words of a sentence, where the vocabulary alone cannot tell: "left" may be a verb, "even" an adverb."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from nlp.closed_class import ARTICLES, BE, FUNCTION_WORDS, POSSESSIVES, SLOT_NOUNS
from nlp.grammar.senses import IRREGULAR_DEGREES, SENSES, Sense
from nlp.grammar.vocabulary import FILLER, UNKNOWN, Term, scan
from nlp.lexicon import vocabulary
from nlp.quantities import Quantity
from nlp.words import Word

_BEFORE_SIDE = POSSESSIVES | vocabulary("the 's immediate direct directly immediately just from either or and on to")
_SIDE_NOUNS = vocabulary("neighbour neighbor half")
_ALSO_THINGS = vocabulary("match matches tie faces")
_SAYINGS = vocabulary("statement statements clue clues claim claims")
_CONTESTS = vocabulary("race contest competition tournament event prize final marathon")
_MORE_OR_LESS = vocabulary("more less fewer most least fewest")
_WINS = vocabulary("won wins win")


class Located(NamedTuple):
    start: int
    end: int
    term: Term


def _sense_of(word: Word) -> Sense | None:
    lemmas = (IRREGULAR_DEGREES[word.key],) if word.key in IRREGULAR_DEGREES else word.entry.lemmas
    return next((SENSES[lemma] for lemma in lemmas if lemma in SENSES), None)


def _key(words: Sequence[Word], at: int) -> str:
    return words[at].key if 0 <= at < len(words) else ""


def _in_context(words: Sequence[Word], start: int, end: int, term: Term) -> Term:
    before, key, after = _key(words, start - 1), words[start].key, _key(words, end)
    if term.symbol == "Side" and end == start + 1:
        if key == "right" and (after in ("in", "at", "on", "next", "beside", "between", "before", "after", "behind")
                               or after in ("above", "below", "under", "ahead", "by", "to")) and before not in ("the", "'s"):  # fmt: skip
            return Term("directly", skip=0.0)
        if before not in _BEFORE_SIDE - {"and", "to", "just"} and after not in ("or", "neighbour", "neighbor"):
            return FILLER if key == "left" else UNKNOWN
    if (
        key == "right"
        and term.symbol == "Side"
        and end == start + 1
        and after not in FUNCTION_WORDS | SLOT_NOUNS | _SIDE_NOUNS
    ):
        if end < len(words) and words[end].entry.can_be("N") and not words[end].entry.can_be("ZD"):
            return UNKNOWN
    if key in ("end", "edge") and before not in ("at", "on", "in"):
        return FILLER
    if key == "away" and start and words[start - 1].entry.can_be("C"):
        return FILLER
    if (
        end == start + 1
        and term.symbol in ("Direction", "next")
        and before in ARTICLES
        and words[start].entry.can_be("N")
        and key[:5] != "neigh"
    ):
        return FILLER
    if (
        key == "either"
        and end == start + 1
        and not after[:1].isalnum()
        and after not in ("$", "£", "€", '"', "#", "(", ":")
    ):
        return FILLER
    if (
        term.symbol == "Side"
        and before in POSSESSIVES
        and _key(words, start - 2) not in ("on", "to", "at")
        and not after.startswith("neighbo")
    ):
        return FILLER  # "his left hand"
    if term == UNKNOWN and key in _ALSO_THINGS and before in ARTICLES | POSSESSIVES and after != "of":
        return FILLER
    if (
        key in ("false", "true")
        and end < len(words)
        and words[end].entry.can_be("NS")
        and after not in FUNCTION_WORDS | _SAYINGS
    ):
        return FILLER  # "false teeth"
    if key == "and" and after in ("in", "at", "on", "with", "from", "by", "for"):
        return Term("but")  # It adds a property, and no second noun.
    if key in ("followed", "preceded") and end == start + 1 and "by" in (after, _key(words, end + 1)):
        return UNKNOWN
    if key == "even" and term.symbol == "Region":
        numbers = after in ("-", "numbered", "number", "", ".") or before in ARTICLES
        return term if numbers else FILLER
    if key == "following" and before == "the":
        return UNKNOWN
    if key == "last" and end < len(words) and words[end].entry.can_be("P") and not words[end].entry.can_be("NSA"):
        return FILLER if before in BE else term
    if key in ("under", "within", "double", "triple", "up") and end == start + (1 + (key == "up")):
        counted = after[:1].isdigit() or after in "$£€" or (end < len(words) and not words[end].entry.can_be("S"))
        return term if counted or key == "under" else FILLER
    return term


def _degree(words: Sequence[Word], at: int) -> Located | None:
    """A comparative, a superlative, or the "as old" of "as old as"."""
    word, following = words[at], words[at + 1] if at + 1 < len(words) else None
    if word.key == "as":
        sense = following and _sense_of(following)
        if sense and any(later.key == "as" for later in words[at + 2 : at + 8]):
            return Located(at, at + 2, Term("AsMuch", sense))
        return None
    if word.key in _WINS:
        rest = [later.key for later in words[at + 1 : at + 3]]
        outright = not rest or not rest[0].isalnum() and rest[0] not in '$£€"' or rest[0] in ("and", "but", "nor", "or")
        return Located(at, at + 1, Term("Won", SENSES["good"])) if outright or _CONTESTS.intersection(rest) else None
    if not (word.entry.can_be("CT") or word.key in IRREGULAR_DEGREES) or (word.capital and at):
        return None
    superlative = word.key.endswith("st") or word.key in ("maximum", "minimum")
    ends_clause = _key(words, at + 1) in ("", ".", ",", ";", ")") and _key(words, at - 1) not in ARTICLES
    if not superlative and not ends_clause and not any(later.key in ("than", "then") for later in words[at + 1 :]):
        return None if word.entry.can_be("NV") and not _sense_of(word) else Located(at, at + 1, UNKNOWN)
    sense, end = _sense_of(word), at + 1
    if word.key in ("maximum", "minimum") or (superlative and _key(words, at - 1) in ("a", "an", *POSSESSIVES)):
        return None  # "a best time of 40 seconds" is their own
    if word.key in _MORE_OR_LESS and following and following.entry.can_be("AR") and following.key not in FUNCTION_WORDS:
        if own := SENSES.get(following.key.removesuffix("ly")):
            sense, end = (own if word.key in ("more", "most") else own.opposite()), at + 2
        elif not following.entry.can_be("NSG"):
            sense = None
    elif "numbered" in (_key(words, at + 1), _key(words, at + 2)) or _key(words, at + 1) == "number":
        if sense and sense.word in ("high", "low", "big", "small", "large", "great"):
            sense = SENSES["numbered"] if sense.signs[0][1] > 0 else SENSES["numbered"].opposite()
            sense = sense if _key(words, at + 2) != "of" else _sense_of(word)
    elif sense and sense.word in ("low", "high") and _key(words, at + 1) in ("down", "up"):
        sense = Sense(sense.word, (*SENSES[_key(words, at + 1)].signs,))
    if sense is None:
        return None if word.entry.can_be("NV") else Located(at, at + 1, UNKNOWN)
    return Located(at, end, Term("Extreme" if superlative else "Comparative", sense))


def _step_before(words: Sequence[Word], found: Located) -> bool:
    """Whether this is "the seat behind", which is the very next one."""
    noun = _key(words, found.start - 1)
    return (
        words[found.start].key in ("before", "after") and noun in SLOT_NOUNS and _key(words, found.start - 2) == "the"
    )


def find_logic(words: Sequence[Word], taken: Container[int] = ()) -> list[Located]:
    """The terms of a sentence in order, none inside another or on a `taken` place."""
    return list(_terms(words, taken))


def _terms(words: Sequence[Word], taken: Container[int]) -> Iterator[Located]:
    listed = {start: (end, term) for start, end, term in scan(words, taken)}
    done, awaits_as = 0, False
    for at, word in enumerate(words):
        if at < done or at in taken:
            continue
        found = None
        if word.key == "then" and at and words[at - 1].entry.can_be("C"):
            found = Located(at, at + 1, Term("than"))
        elif at in listed and not (
            word.key == "as" and _key(words, at + 1) == "long" and _key(words, at - 1) not in ("", ",")
        ):
            end, term = listed[at]
            found = Located(at, end, _in_context(words, at, end, term))
        elif word.key == "as" and awaits_as:
            found, awaits_as = Located(at, at + 1, Term("than")), False
        elif word.key == "no":
            numbering = _key(words, at + 1) in (".", "#") or _key(words, at + 1)[:1].isdigit()
            found = Located(at, at + 1, FILLER if numbering else Term("no"))
        elif word.key == "as" or word.entry.can_be("CT") or word.key in IRREGULAR_DEGREES or word.key in _WINS:
            found = _degree(words, at)
        if found:
            awaits_as = awaits_as or found.term.symbol == "AsMuch"
            if (
                found.term.symbol == "Direction"
                and _key(words, found.end - 2) in ("immediately", "directly")
                and found.end > at + 2
            ):
                yield Located(at, at + 1, Term("directly", skip=0.0))  # "followed directly by"
                found = Located(at + 1, found.end, found.term)
            elif found.term.symbol == "Direction" and _step_before(words, found):
                yield Located(at - 1, at, Term("directly", skip=0.0))
            yield found
            done = found.end


def is_adverb_first(words: Sequence[Word], ordinal: Quantity) -> bool:
    """ "first climbed by Ann" is about no place."""
    if words[ordinal.start].key != "first" or ordinal.end == len(words):
        return False
    following = words[ordinal.end]
    if ordinal.start and words[ordinal.start - 1].entry.can_be("D") and _key(words, ordinal.start - 2) == "who":
        return False
    participle = following.entry.can_be("PD") and not following.entry.can_be("NZ")
    return (participle or following.key.endswith("ed")) and _key(words, ordinal.start - 1) not in ARTICLES
