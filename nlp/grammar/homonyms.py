"""Words that carry logic only in some company: "left" may be a verb, "even" an adverb, "false" said of teeth."""

from collections.abc import Sequence
from itertools import takewhile

from cluework.nlp.english.closed_class import (
    ARTICLES,
    BE,
    CARDINALS,
    CLAUSE_ENDS,
    DO,
    FUNCTION_WORDS,
    MODALS,
    POSSESSIVES,
    PREPOSITIONS,
    SLOT_NOUNS,
)
from cluework.nlp.english.lexicon import entry, vocabulary
from cluework.nlp.english.units import UNITS
from cluework.nlp.text.quantities import Form, find_quantities
from cluework.nlp.text.tokens import FILLER, UNKNOWN, Term, Word, key_at

_BEFORE_SIDE = POSSESSIVES | vocabulary("the 's immediate direct directly immediately from either or on")
_AFTER_SIDE = FUNCTION_WORDS | SLOT_NOUNS | vocabulary("neighbour neighbor half")
_INTENSIFIED = vocabulary("in at on next beside between before after behind above below under ahead by to")
_OPENS_A_VALUE = frozenset('$£€"#(:')
_OPENS_A_NOUN = ARTICLES | POSSESSIVES | {"'s"}
_PERCEIVING = vocabulary("hear see smell taste feel barely hardly")
_SAYINGS = vocabulary("statement statements clue clues claim claims")
_TAKING_AFTER = vocabulary("look looks looked looking named modelled modeled sought")
_WAYS = vocabulary("to before after ahead behind above below left right")
_COVERS = vocabulary("door doors curtain curtains shutter shutters screen panel")
_AFTER_A_DRAW = vocabulary("with for and but between each")
_ADDS_A_PROPERTY = vocabulary("in at on with from by for")


def _side(term: Term, key: str, earlier: str, before: str, after: str) -> Term:
    is_neighbour = after.startswith("neighbo")
    if before not in _BEFORE_SIDE and after != "or" and not is_neighbour:
        return FILLER if key == "left" else UNKNOWN
    if before in POSSESSIVES and earlier not in ("on", "to", "at") and not is_neighbour:
        return FILLER  # "his left eye"
    is_correct = (
        key == "right" and after not in _AFTER_SIDE and entry(after).can_be("N") and not entry(after).can_be("ZD")
    )
    return UNKNOWN if is_correct else term


def in_context(words: Sequence[Word], start: int, end: int, term: Term) -> Term:
    """What the vocabulary's term comes to at this place."""
    if words[start].key == ",":
        return term
    earlier, before, after = key_at(words, start - 2), key_at(words, start - 1), key_at(words, end)
    key, following = words[start].key, entry(after)
    is_owned = before == "'s" and any(word.key in ("on", "to", "at") for word in words[max(0, start - 6) : start])
    if (key, end) == ("right", start + 1) and after in _INTENSIFIED and before != "the" and not is_owned:
        return Term("directly", skip=0.0)
    if term.symbol == "Side" and (end == start + 1 or before in POSSESSIVES):
        is_asked = words[-1].key == "?" and following.can_be("V") and any(word.key in DO for word in words[:start])
        return _side(term, key, earlier, before, "" if is_asked else after)  # "What does the one on the right drink?"
    if end > start + 1:
        opens_amount = after[:1].isdigit() or after in _OPENS_A_VALUE or after in CARDINALS
        return FILLER if key == "up" and not opens_amount else term
    match key:
        case "and":
            return Term("but") if after in _ADDS_A_PROPERTY else term
        case "may" | "could":
            is_wish = key == "could" and earlier in ("so", "that", "as")
            is_plain = after in ("not", "never", "only") or words[start].capital or is_wish or words[-1].key == "?"
            is_plain = is_plain or (key == "could" and after in _PERCEIVING)
            is_plain = is_plain or not (after in ("be", "have") or following.can_be("V"))
        case "neighbour" | "neighbor":
            is_plain = before in ("the", "which", "each") and after in ("who", "that", "whose", "with")
            is_plain = (
                is_plain or (before in ARTICLES and after == "'s") or (earlier, before, after) == ("by", "a", ".")
            )
        case "senior" | "junior" | "elder":
            if before not in POSSESSIVES | {"'s"} or after not in FUNCTION_WORDS | CLAUSE_ENDS:
                return Term("Direction", term.meaning) if after == "to" else FILLER
            is_plain = False
        case "than" if before == ",":
            return Term("then") if words[0].key == "if" else term
        case "separate" if before in MODALS or before == "people" or entry(before).can_be("S"):
            return Term("separates")
        case "so":
            is_plain = after in DO | BE and end + 1 < len(words) and words[end + 1].capital  # "so does Bo"
        case "topped":
            is_plain = any(word.key == "with" for word in words[end : end + 4])  # "topped his with jam"
        case "after":
            is_plain = before in _TAKING_AFTER
        case "behind":
            is_plain = _is_behind_a_cover(words, end)
        case "end" | "edge":
            is_plain = before not in ("at", "on", "in")
        case "away":
            is_plain = entry(before).can_be("C")
        case "either":
            is_plain = not after[:1].isalnum() and after not in _OPENS_A_VALUE
        case "tie" if before in _OPENS_A_NOUN or (earlier in _OPENS_A_NOUN and not words[start - 1].capital):
            is_plain = before != "a" or earlier not in BE | {"in", "not"}
        case "tie" | "tied":
            is_scored = after in ("at", "on") and key_at(words, end + 1)[:1].isdigit()
            is_plain = not (is_scored or after in CLAUSE_ENDS | _AFTER_A_DRAW)
        case "match" | "matches" | "faces":
            is_described = earlier in _OPENS_A_NOUN and entry(before).can_be("AN")
            is_plain = (before in _OPENS_A_NOUN or is_described) and after not in ("of", "the", "his", "her", "their")
            is_plain = is_plain or (key == "match" and after in BE)
        case "few" | "several" | "many" if before not in ("as", "how", "that"):
            is_measure = any(lemma in SLOT_NOUNS or lemma in UNITS for lemma in following.lemmas)
            is_measure = is_measure and ((way := key_at(words, end + 1)) in _WAYS or entry(way).can_be("C"))
            return Term("somewhere", skip=0.0) if is_measure else term
        case "across":
            is_plain = before in UNITS and earlier[:1].isdigit() and after in CLAUSE_ENDS  # "30 m across"
        case "lying":
            is_plain = after in PREPOSITIONS - {"about", "to"}
        case "false" | "true":
            is_plain = following.can_be("NS") and after not in FUNCTION_WORDS | _SAYINGS
        case "even":
            is_plain = after not in ("-", "numbered", "number", "", ".") and before not in ARTICLES
            is_plain = is_plain and not (following.can_be("S") and following.lemmas[0] in SLOT_NOUNS)
        case "last":
            is_adverb = before in BE and following.can_be("P") and not following.can_be("NSA")
            is_plain = is_adverb or (before != "the" and end < len(words) and _is_a_date(words[end]))
        case "within" | "double" | "triple":
            is_plain = following.can_be("S")
        case "followed" | "preceded" if "by" in (after, key_at(words, end + 1)):
            return UNKNOWN
        case _:
            is_noun = before in ARTICLES and words[start].entry.can_be("N") and not key.startswith("neighbo")
            is_plain = is_noun and term.symbol in ("Direction", "next")
    return FILLER if is_plain else term


def _is_behind_a_cover(words: Sequence[Word], start: int) -> bool:
    """What is "behind the red door" or "behind curtain 2" is at that place."""
    phrase = takewhile(lambda word: word.key in ARTICLES or word.key not in FUNCTION_WORDS | CLAUSE_ENDS, words[start:])
    return any(word.key in _COVERS for word in phrase) and not any(word.key in _COVERS for word in words[:start])


def is_a_pursuit(words: Sequence[Word], at: int) -> bool:
    """Whether "follows rugby" or "goes after trout" may tell what someone likes, and not whom they come after."""
    is_chased = words[at].key == "after" and key_at(words, at - 1) in ("goes", "go", "chases", "chase")
    is_followed = words[at].key in ("follows", "follow") and key_at(words, at - 1) not in ("directly", "immediately")
    return (is_chased or is_followed) and at + 1 < len(words) and not words[at + 1].text.istitle()


def _is_a_date(word: Word) -> bool:
    """As in "last Sunday" and "last May"."""
    return word.capital and any(one.form in (Form.WEEKDAY, Form.MONTH) for one in find_quantities([word]))
