"""The terminals for logic words. Some count only beside the right neighbour, as "exactly" does."""

from itertools import count, takewhile

from cluework.nlp.english.closed_class import (
    CLAUSE_ENDS,
    COORDINATORS,
    DAY_PARTS,
    DETERMINERS,
    FUNCTION_WORDS,
    ORDINALS,
    PERSON_NOUNS,
    PREPOSITIONS,
    RELATIVES,
    SLOT_NOUNS,
)
from cluework.nlp.english.gender import gender_of_word
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.open_class import SAYING_VERBS
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.terminals.figures import (
    AS_A_FIGURE,
    AS_A_PLACE,
    is_of_the_story,
    is_said_of_another_deed,
    may_be_a_figure,
)
from cluework.nlp.parsing.chart import NEVER
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import FILLER, UNKNOWN, Term

# These terminals carry the words around them, which may tell the scale: with their meaning, or as their meaning.
_SCALED = vocabulary(
    "Direction Comparative AsMuch Extreme Side Won Region Times Penultimate Senior OrBeyond Sweep Half Onward Climb"
)
_CUED = {name.lower(): name for name in vocabulary("Next Near Between Flanked Apart Total TheEnd Differ Within")}
_TAKES_DEGREE = vocabulary("Direction Comparative Side next between either")
_STANDING_IN = vocabulary("it him her his hers them he she they")
_ALSO_FIGURATIVE = vocabulary("last final back front best opening closing")
_PREPOSITIONS = vocabulary("Direction next near")
_OCCASIONS = DAY_PARTS | vocabulary("breakfast lunch dinner supper school work party class day while")
_LEADING_IN = vocabulary("though although since because as having never")
_ALSO_A_VALUE = 0.7


def add_terms(draft: Draft, cast: Cast) -> None:
    terms = [one for one in draft.terms if one.term != FILLER]
    for found, following in zip(terms, [*terms[1:], None], strict=False):
        start, end, _ = found
        symbol, meaning, skip = term = _in_place(draft, found, following, cast)
        if term == FILLER:
            continue
        if symbol in _PREPOSITIONS and (
            _has_its_own_object(draft, start, end) or _leads_to_a_doing(draft, start, end, cast)
        ):
            draft.add(start, end, "")
            continue
        if symbol == "together":
            draft.add(start, end, "Total", draft.cues_around(start, end))
        elif symbol in _SCALED:
            meaning = meaning, draft.cues_around(start, end)
            if symbol == "Direction" and _is_finite(draft, start):
                draft.add(start, end, "Outdoes", meaning)
        elif symbol in _CUED:
            symbol, meaning = _CUED[symbol], draft.cues_around(start, end)
        cost = _ALSO_A_VALUE * (not draft.named.isdisjoint((start, end - 1)))
        if symbol in ("Extreme", "Region", "TheEnd") and may_be_a_figure(draft, start, end, cast):
            cost, skip = cost + AS_A_PLACE, AS_A_FIGURE
        draft.add(start, end, symbol, meaning, cost, skip)


def _has_its_own_object(draft: Draft, start: int, end: int) -> bool:
    """Whether a phrase of the story completes the word, which must not reach past it: "After a long day, Ann skis"."""
    others = (
        at for at in count(end) if draft.symbol_at(at) != "somewhere" and at not in draft.idiomatic
    )  # as "much" is
    stop = next(at for at in others if draft.key(at) in CLAUSE_ENDS or not draft.is_free(at))
    words = draft.words[end:stop]
    if any(word.key in _STANDING_IN | RELATIVES or word.key in ORDINALS for word in words):
        return False
    if draft.key(stop) != ",":
        is_bare = draft.opens_clause(start) and stop in draft.named and draft.words[stop].capital
        return is_bare and bool(words) and words[-1].key in _OCCASIONS
    following = takewhile(lambda at: draft.key(at) not in CLAUSE_ENDS | RELATIVES, count(stop + 1))
    goes_on = draft.key(stop + 1) not in COORDINATORS and any(map(draft.is_verb, following))
    was_said = start > 0 and not SAYING_VERBS.isdisjoint(draft.words[start - 1].entry.lemmas)  # "what I said before,"
    ends_a_lead_in = draft.key(0) in _LEADING_IN and draft.key(start) in ("before", "after")  # "Having skied before,"
    return goes_on and (bool(words) or was_said or ends_a_lead_in)


def _leads_to_a_doing(draft: Draft, start: int, end: int, cast: Cast) -> bool:
    """Where only ages are given, "After *swimming*, Ann ate" compares nobody with the swimmer."""
    scales = {one.scale.dimension for one in cast.setting.listings if one.scale}
    is_a_doing = end in draft.named and draft.words[end].entry.can_be("G")
    return is_a_doing and draft.key(start) in ("before", "after") and scales == {"age"}


def _is_finite(draft: Draft, at: int) -> bool:
    """ "beat" and "follows" are verb and comparison in one."""
    word = draft.words[at]
    is_verb = word.entry.can_be("ZD") or (word.key.startswith("out") and not word.entry.can_be("G"))
    return is_verb and word.key != "left" and draft.key(at + 1) != "by"


def _in_place(draft: Draft, found: Located, following: Located | None, cast: Cast) -> Term:
    start, end, term = found
    match term.symbol:
        case "directly" | "somewhere" | "exactly":
            return _degree(draft, found, following)
        case "Bound" if not term.skip:
            return term._replace(skip=NEVER) if end in draft.counted else FILLER
        case "apart" if _is_inside_comparative(draft, found, following):
            return FILLER
        case "apart":
            return term._replace(skip=NEVER) if draft.counted or end > start + 1 else FILLER
        case "no" if following and following.start == end and following.term.symbol == "Comparative":
            return Term("nomore")
        case "not" if not start and following and following.start == end and following.term.symbol == "Comparative":
            return Term("nomore")
        case "either" if draft.key(end) == "of" and draft.key(end + 1) == "the" and not _has_or(draft, end):
            return FILLER
        case "not" | "no" | "denies" | "unlike" if _denies_nothing(draft, end):
            return Term("notso") if term.symbol == "not" else UNKNOWN
        case "others" if _counts_those_between(draft, start):
            return FILLER
        case "Extreme" if draft.key(end - 1) in _ALSO_FIGURATIVE and is_of_the_story(draft, start, end, cast):
            return FILLER
        case "Extreme" if draft.key(end) == "," and is_said_of_another_deed(draft, start, cast):
            return FILLER  # "Ann, who talks the most, ..."
        case "Extreme" if draft.key(start) == "winner" and start - 1 in draft.named:
            return FILLER  # "the chess winner"
        case "same":
            return Term("Same") if _compares_rows(draft, end, cast) else UNKNOWN
        case "and" if _joins_filler(draft, start):
            return term._replace(skip=0.5)
        case "both" if draft.key(end) == "of" and draft.key(end + 1) not in ("them", "whom", "which"):
            return term._replace(skip=NEVER)
        case "comma" if not start or draft.key(start - 1) == ",":
            return FILLER
    return term


def _has_or(draft: Draft, start: int) -> bool:
    return any(word.key == "or" for word in draft.words[start:])


def _degree(draft: Draft, found: Located, following: Located | None) -> Term:
    start, end, term = found
    key = draft.key(start)
    if end in draft.counted and key in ("exactly", "precisely", "only", "just"):
        return Term("Bound", "==", skip=0.3)
    if key == "only":
        is_compared = any(one.end == start and one.term.symbol in ("than", "Direction") for one in draft.terms)
        return Term("only") if (draft.opens_clause(start) or is_compared) and draft.named & {end, end + 1} else FILLER
    if following is None or following.term.symbol not in _TAKES_DEGREE:
        return FILLER
    between = range(end, following.start)
    is_owned = (
        following.term.symbol == "Side" and draft.key(following.start - 1) == "'s" and draft.key(end) in ("to", "on")
    )
    if not is_owned and (len(between) > 4 or any(at in draft.named or at in draft.counted for at in between)):
        return FILLER
    return Term("somewhere", skip=0.6) if term.symbol == "somewhere" else Term("directly")


def _counts_those_between(draft: Draft, at: int) -> bool:
    """ "two other houses between them" """
    spaces = any(term.symbol in ("between", "separates", "separatedby") for _, _, term in draft.terms)
    return spaces and draft.key(at) in ("other", "others") and at - 1 in draft.counted


def _is_inside_comparative(draft: Draft, found: Located, following: Located | None) -> bool:
    """ "farther away from home than Bo" """
    if following is None or following.term.symbol != "than" or draft.symbol_at(found.start - 1) != "Comparative":
        return False
    return draft.named.isdisjoint(range(found.end, following.start))


def _denies_nothing(draft: Draft, at: int) -> bool:
    """Whether its clause ends with no value in it. The denial must not then pass to the next clause."""
    for later in range(at, len(draft.words)):
        key = draft.key(later)
        if key in (",", ";", ")", "and", "but") or (key == "-" and draft.words[later].spaced):
            return key != "," or later > at
        if not draft.is_free(later) or later in draft.skips or key in _STANDING_IN or gender_of_word(key):
            return False
    return True


def _compares_rows(draft: Draft, at: int, cast: Cast) -> bool:
    """The same house is the same row; the same star sign, if that is no category, is not."""
    if draft.key(at) in FUNCTION_WORDS or not draft.key(at).isalpha():
        return True
    noun = draft.words[at]
    return cast.is_kind(noun) or not (PERSON_NOUNS | SLOT_NOUNS).isdisjoint(noun.entry.lemmas)


def _joins_filler(draft: Draft, at: int) -> bool:
    """ "hugs and kisses" """
    second = at + 1 + (draft.key(at + 1) in DETERMINERS)
    describes_someone = second + 1 in draft.named or draft.key(second + 1) in RELATIVES | PREPOSITIONS
    return draft.is_plain_noun(at - 1) and draft.is_plain_noun(second) and (second == at + 1 or not describes_someone)
