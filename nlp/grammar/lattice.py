"""Turn a sentence into the lattice that the chart parses: mentions, logic words and verbs, without the filler."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from nlp.chart import NEVER, Lattice
from nlp.closed_class import ARTICLES, DETERMINERS, FUNCTION_WORDS, PERSON_NOUNS, PREPOSITIONS, RELATIVES, SLOT_NOUNS
from nlp.grammar.cast import Cast, gender_of_word
from nlp.grammar.draft import Draft
from nlp.grammar.logic_words import Located, find_logic, is_adverb_first
from nlp.grammar.meanings import Cues, Place, Someone
from nlp.grammar.noun_terminals import add_mentions, add_nouns, add_pronouns
from nlp.grammar.senses import DIMENSION_WORDS, SENSES
from nlp.grammar.verb_terminals import add_verbs
from nlp.grammar.vocabulary import LOGIC_WORDS, UNKNOWN, Term
from nlp.layout import Sentence
from nlp.lexicon import vocabulary
from nlp.mentions import Found
from nlp.quantities import Form, Quantity
from nlp.setting import cues_of
from nlp.units import UNITS
from nlp.verbs import Use, find_verbs
from nlp.words import Word

_SCALED = frozenset(
    {"Direction", "Comparative", "AsMuch", "Extreme", "Side", "Won", "Region", "Times", "Penultimate", "RunnerUp"}
)
_CUED = {"next": "Next", "near": "Near", "between": "Between", "flanked": "Flanked", "apart": "Apart"}
_CUED |= {"total": "Total", "theend": "TheEnd", "differ": "Differ", "within": "Within"}
_TAKES_AMOUNT = frozenset(
    {"Direction", "Comparative", "apart", "between", "Side", "AsMuch", "others", "other", "Limit"}
)
_TAKES_DEGREE = frozenset({"Direction", "Comparative", "Side", "next", "between", "either"})
_STANDING_IN = vocabulary("it him her his hers them he she they")
_EXACTLY = vocabulary("exactly precisely only just least most")
_BEFORE_A_CLAUSE = vocabulary(", ; : and but while whereas that if - – —") | {""}
_BEFORE_A_NOUN = vocabulary("the that this which a 's")
_STACKED = DIMENSION_WORDS["floor"] | vocabulary("stack pile tower shelf top bottom bunk rung layer drawer vertical")
_TIME_CUES = {"day": "@clock", "morning": "@clock", "afternoon": "@clock", "evening": "@clock", "night": "@clock"}
_TIME_CUES |= {"week": "@weekday", "year": "@month", "month": "@date"}


def build_lattice(
    sentence: Sentence, found: Sequence[Found], cast: Cast, asked: range = range(0)
) -> tuple[Lattice, Draft]:
    """`asked` covers the words of a question that stand for its answer."""
    words = sentence.words
    labels = cast.label_places(words)
    labels |= _idioms(words)
    found = [one for one in found if one.start not in labels or one.end - 1 not in labels]
    named = {at for one in found for at in range(one.start, one.end)}
    taken = {at for one in found if one.end > one.start + 1 for at in range(one.start, one.end)}
    taken |= set(asked) | labels
    masked = taken - named
    for quantity in sentence.quantities:
        if quantity.end > quantity.start + 1 and not quantity.vague:
            taken.update(range(quantity.start, quantity.end))
    terms = [one for one in find_logic(words, taken) if not _is_plain_word(one, words, named, cast)]
    logical = {at for start, end, term in terms if term.symbol for at in range(start, end)}
    draft = Draft(words, find_verbs(words, (named | taken) - logical), found, terms, asked)
    draft.counted.update(q.start for q in sentence.quantities if not q.vague and q.form is not Form.ORDINAL)
    amounts = _add_quantities(draft, [q for q in sentence.quantities if q.start not in masked], cast)
    _add_terms(draft, cast)
    add_mentions(draft, [one for one in found if one.start not in amounts], cast)
    add_nouns(draft, cast)
    add_pronouns(draft, cast)
    add_verbs(draft, cast)
    return draft.lattice(), draft


def _idioms(words: Sequence[Word]) -> set[int]:
    """The ordinals that are no places: "for the first time", "his first name"."""
    return {
        at for at, (word, after) in enumerate(pairwise(words)) if word.key == "first" and after.key in ("time", "name")
    }


def _is_plain_word(found: Located, words: Sequence[Word], named: set[int], cast: Cast) -> bool:
    """Whether what is spelt like a logic word is a name here, or a thing that the story is about."""
    start, end, term = found
    key = words[end - 1].key
    if end == start + 1 and start in named:
        return term == UNKNOWN or (bool(start) and words[start].capital)
    if end == start + 1 and term.symbol == "Direction" and words[start].entry.lemmas[0] in cast.cues | cast.row_nouns:
        return words[start].entry.can_be("NS")
    if key == "winner":
        return key in cast.cues | cast.row_nouns or (end < len(words) and words[end].key in ("from", "who"))
    if key in ("many", "several", "few"):
        return end in named or end + 1 in named
    if key in ("under", "beneath", "underneath"):
        return not _STACKED & (cast.setting.story_cues | cast.cues) and not (
            end < len(words) and words[end].key[0] in "$£€0123456789"
        )
    return term == UNKNOWN and end == start + 1 and "n" in words[start].entry.tags and cast.is_everyday(words[start])


def _cues(draft: Draft, start: int, end: int) -> Cues:
    """The words of the phrase around a term: back to its verb, and on to whoever it compares with."""
    words = draft.words
    first = start
    while first > max(0, start - 9) and first - 1 not in draft.named and words[first - 1].key not in (",", ";", "than"):
        first -= 1
        if draft.uses[first].value:
            break
    last = end
    while last < min(len(words), end + 6) and last not in draft.named and words[last].key not in (",", "than", "who"):
        another_phrase = words[last].key in ARTICLES and draft.key(last - 1) not in ("in", "on", "of")
        if another_phrase or draft.uses[last] in (Use.FINITE, Use.MAYBE_FINITE):
            break
        last += 1
    near = set(cues_of([*words[first:start], *words[start + 1 : last]]))
    for at in range(end, last - 2):
        if (words[at].key, words[at + 1].key) == ("in", "the") and words[at + 2].key in _TIME_CUES:
            near = (near - {words[at + 2].key}) | {_TIME_CUES[words[at + 2].key]}
    return Cues(frozenset(near), draft.cues)


def _add_terms(draft: Draft, cast: Cast) -> None:
    terms = [one for one in draft.terms if one.term.symbol or one.term.skip]
    for index, (start, end, term) in enumerate(terms):
        symbol, meaning, skip = term
        following = terms[index + 1] if index + 1 < len(terms) else None
        if symbol in ("directly", "somewhere", "exactly"):
            if symbol != "somewhere" and end in draft.counted and draft.key(start) in _EXACTLY:
                symbol, meaning, skip = "Bound", "==", 0.3
            elif draft.key(start) == "only":
                if draft.key(start - 1) not in _BEFORE_A_CLAUSE or not draft.named.intersection((end, end + 1)):
                    continue
                symbol, skip = "only", NEVER
            elif following and following.term.symbol in _TAKES_DEGREE and draft.only_filler(end, following.start):
                symbol, skip = ("somewhere", 0.6) if symbol == "somewhere" else ("directly", NEVER)
            else:
                continue
        elif symbol in ("Bound", "apart") and not skip:
            if not (end in draft.counted if symbol == "Bound" else draft.counted or end > start + 1):
                continue
            skip = NEVER
        elif symbol == "no" and following and following.start == end and following.term.symbol == "Comparative":
            symbol = "nomore"
        elif symbol in ("not", "no", "denies", "unlike") and _denies_nothing(draft, end):
            symbol = "notso" if symbol == "not" else ""
        elif symbol == "together":
            draft.add(start, end, "Total", _cues(draft, start, end))
        elif symbol == "same":
            symbol = "Same" if _compares_rows(draft, end, cast) else ""
        elif symbol == "and" and _joins_filler(draft, start):
            skip = 0.5
        elif symbol == "comma" and (not start or draft.words[start - 1].key == ","):
            continue
        if symbol in _SCALED:
            meaning = (meaning, _cues(draft, start, end))
        elif symbol in _CUED:
            symbol, meaning = _CUED[symbol], _cues(draft, start, end)
        draft.add(start, end, symbol, meaning, 0.7 * (end - 1 in draft.named), skip)


def _denies_nothing(draft: Draft, at: int) -> bool:
    """Whether its clause ends with no value in it. The denial must not then pass to the next clause."""
    for later in range(at, len(draft.words)):
        if draft.key(later) in (",", ";", ")", "and", "but"):
            return draft.key(later) != "," or later > at
        if (
            not draft.is_free(later)
            or later in draft.skips
            or draft.key(later) in _STANDING_IN
            or gender_of_word(draft.key(later))
        ):
            return False
    return True


def _compares_rows(draft: Draft, at: int, cast: Cast) -> bool:
    """The same house is the same row; the same star sign, if that is no category, is not."""
    if draft.key(at) in FUNCTION_WORDS or at >= len(draft.words) or not draft.words[at].wordlike:
        return True
    return bool((PERSON_NOUNS | SLOT_NOUNS | cast.cues | cast.row_nouns).intersection(draft.words[at].entry.lemmas))


def _joins_filler(draft: Draft, at: int) -> bool:
    """ "hugs and kisses" """
    after = at + 1 + (draft.key(at + 1) in DETERMINERS)
    return all(
        0 <= place < len(draft.words)
        and draft.is_free(place)
        and not draft.uses[place].value
        and draft.key(place) not in FUNCTION_WORDS
        for place in (at - 1, after)
    ) and (after + 1 not in draft.named and draft.key(after + 1) not in RELATIVES | PREPOSITIONS or after == at + 1)


def _next_term(draft: Draft, quantity: Quantity) -> Term | None:
    """The logic word that comes straight after a number and its noun."""
    for start, _, term in draft.terms:
        if start >= quantity.end and term.symbol not in ("", "directly", "somewhere", "exactly"):
            between = range(quantity.end, start)
            verbs_allowed = term.symbol == "between"  # "Two people sit between"
            plain = all(at not in draft.named and (verbs_allowed or not draft.uses[at].value) for at in between)
            return term if plain and len(between) <= 5 else None
    return None


def _counts_from_somewhere(draft: Draft, ordinal: Quantity) -> bool:
    """ "Second from the top" and "second to the left of Ann" are not place 2."""
    term = _next_term(draft, ordinal)
    is_sideways = term is not None and term.symbol == "Direction" and term.meaning in (SENSES["left"], SENSES["right"])
    return term is not None and (is_sideways or term.symbol in ("Extreme", "Side", "theend"))


def _add_quantities(draft: Draft, quantities: Sequence[Quantity], cast: Cast) -> set[int]:
    """Returns where the numbers start that can only be amounts: the 3 of "3 fewer games"."""
    words = draft.words
    amounts = set()
    listed = {one.start for one in draft.found}
    spot_ends: set[int] = set()
    for quantity in quantities:
        start, end = quantity.start, quantity.end
        if start in draft.logical or start in draft.idiomatic or draft.inside_longer_mention(start, end):
            continue
        before = draft.key(start - 1 - (draft.key(start - 1) in (".", "#")))
        if quantity.form is Form.ORDINAL:
            if is_adverb_first(words, quantity):
                amounts.add(start)
            else:
                place = int(quantity.number), _cues(draft, start, end)
                if _counts_from_somewhere(draft, quantity):
                    amounts.add(start)
                draft.add(start, end, "Ordinal", place, 0.6 * (start in listed - amounts))
            continue
        if (
            quantity.number == 2
            and before == "the"
            and quantity.noun in PERSON_NOUNS
            and any(use.value for use in draft.uses[end + 1 : end + 2])
            and cast.setting.size > 2
        ):
            draft.add(start, end, "narrator")  # "the two friends" who tell the story
            continue
        if (
            quantity.number == cast.setting.size
            and [draft.key(start - 2), before] == ["of", "the"]
            and start not in listed
        ):
            continue  # "the oldest of the four"
        # "One or two places" measures as its second number does.
        partner = next((other for other in quantities if other.start == end + 1 and draft.key(end) == "or"), quantity)
        term = _next_term(draft, partner)
        measures = quantity.form is Form.NUMBER and term is not None and term.symbol in _TAKES_AMOUNT
        measures = measures and not (words[start].key == "one" and draft.key(end) == "of")
        labelled = (
            before in SLOT_NOUNS or before == "numbered" or before in cast.row_nouns or draft.key(start - 1) == "#"
        )
        if measures and not labelled and before not in ("at", "in", "with", "the", "of", "for"):
            amounts.add(start)
        if quantity.vague and quantity.form is not Form.CLOCK and not measures:
            continue
        if words[start].key == "one" and end == start + 1 and not labelled and not measures and before not in _EXACTLY:
            if start not in listed and _add_one(draft, start, before):
                continue
        whole = quantity.form is Form.NUMBER and not quantity.unit and quantity.number.denominator == 1
        in_series = before in (",", "or", "and", "nor") and (start - 1 in spot_ends or start - 2 in spot_ends)
        if whole and (labelled or in_series or (before in ("at", "in") and not quantity.noun)) and start not in amounts:
            spot_ends.add(end)
            place = Place(int(quantity.number), _cues(draft, start, end))
            draft.add(start, end, "Named", Someone(None, (place,)), 0.6 * (start in listed))
        draft.counted.add(start)
        counts_a_value = quantity.number == 1 and end in draft.named and start not in listed  # "one eye"
        draft.add(start, end, "Amount", quantity, skip=0.8 if counts_a_value else NEVER)
        if quantity.noun == "time" or (quantity.number == Fraction(1, 2) and not quantity.unit):
            draft.add(start, end, "Times", (quantity.number, _cues(draft, start, end)))
        if before in ("by", "over"):
            draft.add(
                start - 1,
                start,
                *(("by", True) if before == "by" else ("Bound", ">")),
                skip=0.0 if before == "by" else NEVER,
            )
        after = end + bool(quantity.noun and not quantity.unit)
        if draft.key(after + (draft.key(after) in ("down", "along", "over", "up"))) == "from" and (
            quantity.unit or quantity.noun in SLOT_NOUNS | cast.row_nouns
        ):
            draft.add(after, after + 1, "Apart", _cues(draft, start, after), skip=0.3)
    _add_single_steps(draft)
    return amounts


def _add_one(draft: Draft, at: int, before: str) -> bool:
    """ "One" as a pronoun. Returns whether that is all that it can be."""
    if draft.key(at + 1) == "of" or before in _BEFORE_A_CLAUSE:
        draft.add(at, at + 1, "one")
        draft.add(at, at + 1, "someone")
        return draft.key(at + 1) == "of" and before in PREPOSITIONS
    after_modifier = (
        before not in FUNCTION_WORDS
        and not draft.uses[at - 1].value
        and before not in LOGIC_WORDS - {"last", "top", "bottom", "middle", "left", "right"}
    )
    return after_modifier or before in _BEFORE_A_NOUN or at - 1 in draft.named or draft.key(at + 1) in FUNCTION_WORDS


def _add_single_steps(draft: Draft) -> None:
    """ "The day before" is one day before."""
    for start, _, term in draft.terms:
        unit = draft.key(start - 1)
        if (
            term.symbol == "Direction"
            and unit in UNITS
            and draft.key(start - 2) == "the"
            and start - 1 not in draft.named
        ):
            draft.add(
                start - 1, start, "Amount", Quantity(start - 1, start, Form.NUMBER, Fraction(1), 1, UNITS[unit], unit)
            )
