"""The terminals for quantities, each of which may be an amount, a place, or only the pronoun "one"."""

from collections.abc import Sequence
from fractions import Fraction

from cluework.nlp.english.closed_class import (
    ARTICLES,
    AUXILIARIES,
    BE,
    CLAUSE_ENDS,
    COORDINATORS,
    FUNCTION_WORDS,
    HAVE,
    NEGATORS,
    PERSON_NOUNS,
    PREPOSITIONS,
    PREPOSITIONS_OF_ORDER,
    SLOT_NOUNS,
)
from cluework.nlp.english.gender import gender_of_word
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import SENSES, Sense
from cluework.nlp.english.units import UNITS
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.constructions.places import Place
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.meanings import Cues, Gap, Someone
from cluework.nlp.grammar.terminals.figures import AS_A_FIGURE, AS_A_PLACE, is_of_the_story, may_be_a_figure
from cluework.nlp.grammar.terminals.ordinals import counts_something_else, counts_their_own, is_counted, times_counted
from cluework.nlp.parsing.chart import NEVER
from cluework.nlp.setting.model import Listing
from cluework.nlp.text.logic import is_adverb_first
from cluework.nlp.text.quantities import Form, Quantity
from cluework.nlp.text.tokens import FILLER, Term

_TAKES_AMOUNT = vocabulary("Direction Comparative apart between Side AsMuch others other Limit")
_RANKS = vocabulary("Extreme Region Penultimate")
_BEFORE_A_DIFFERENCE = vocabulary("extra additional another further")
_AFTER_A_DIFFERENCE = vocabulary("back change off extra short")
_PARTICLES = vocabulary("over down along up back off removed")
_BEFORE_A_COUNT = vocabulary("exactly precisely only just least most")
_BEFORE_A_DISTANCE = BE | {"and", "but"}
_BEFORE_A_VALUE = vocabulary("at in with the of for")
_PLACE_CUES = SLOT_NOUNS - {"number"}
_BEFORE_A_GROUP = vocabulary("first last top bottom middle other those these")
_BEFORE_A_NOUN = vocabulary("the that this which a 's last top bottom middle left right")
_STEPS = vocabulary("place spot position floor level step rank grade point")
_ALSO_A_VALUE = 0.6


def add_quantities(draft: Draft, quantities: Sequence[Quantity], cast: Cast) -> set[int]:
    """Returns where the numbers start that cannot be values: the 3 of "3 fewer games"."""
    if not quantities:
        _add_unnumbered(draft, cast)
        return set()
    numbers = _Numbers(draft, quantities, cast)
    draft.counted.update(one.start for one in quantities if not one.vague and one.form is not Form.ORDINAL)
    for quantity in quantities:
        start, end = quantity.start, quantity.end
        in_a_name = any(one.start <= start and end <= one.end and one[:2] != (start, end) for one in draft.found)
        if not (start in draft.logical or start in draft.idiomatic or in_a_name):
            (numbers.add_ordinal if quantity.form is Form.ORDINAL else numbers.add_cardinal)(quantity)
    _add_unnumbered(draft, cast)
    return numbers.no_values


class _Numbers:
    def __init__(self, draft: Draft, quantities: Sequence[Quantity], cast: Cast) -> None:
        self._draft, self._quantities, self._cast = draft, quantities, cast
        self._listed = {one.start for one in draft.found}
        self._place_ends: set[int] = set()
        self.no_values: set[int] = set()

    def _next_term(self, quantity: Quantity) -> Term:
        """The logic word that comes straight after a number and its noun."""
        draft = self._draft
        for start, _, term in draft.terms:
            if start >= quantity.end and term.symbol not in ("", "directly", "somewhere", "exactly"):
                between = range(quantity.end, start)
                is_object = draft.is_verb(quantity.start - 1) and draft.key(quantity.start - 1) not in AUXILIARIES
                may_count = term.symbol == "between" and not is_object  # "Two sit between"
                has_verb = not may_count and any(map(draft.is_verb, between))
                return FILLER if has_verb or len(between) > 5 or draft.named.intersection(between) else term
        return FILLER

    def _cost(self, start: int) -> float:
        return _ALSO_A_VALUE * (start in self._listed and start not in self.no_values)

    def add_ordinal(self, ordinal: Quantity) -> None:
        draft, start, end = self._draft, ordinal.start, ordinal.end
        is_figure = draft.key(start) == "first" and is_of_the_story(draft, start, end, self._cast)
        if is_figure or counts_their_own(draft, ordinal, self._cast) or is_adverb_first(draft.words, ordinal):
            self.no_values.add(start)
            return
        origin = next((term.meaning for _, _, term in draft.terms if term.symbol == "countedfrom"), None)
        if isinstance(origin, Sense):
            self.no_values.add(start)
            place = Place(int(ordinal.number), draft.cues_around(start, end), origin)
            draft.add(start, end, "Spot", Someone(None, (place,)))
            return
        term, times = self._next_term(ordinal), times_counted(draft, ordinal, self._cast)
        if term.symbol in ("Extreme", "Side", "theend", "Region") or term.meaning in (SENSES["left"], SENSES["right"]):
            self.no_values.add(start)  # "Second from the top" is not place 2.
        elif times or counts_something_else(draft, ordinal, self._cast):
            self.no_values.add(start)
        cost, skip = self._cost(start), NEVER
        if may_be_a_figure(draft, start, end, self._cast):
            self.no_values.add(start)
            cost, skip = AS_A_PLACE, AS_A_FIGURE
        cues = draft.cues_around(start, end)
        near = cues.near | times | {"@ordinal"}
        draft.add(start, end, "Ordinal", (int(ordinal.number), Cues(near, cues.far)), cost, skip)

    def _measures(self, quantity: Quantity) -> bool:
        """ "One or two places" measures as its second number does."""
        draft = self._draft
        has_partner = draft.key(quantity.end) == "or"
        partners = (one for one in self._quantities if has_partner and one.start == quantity.end + 1)
        is_pronoun = (draft.key(quantity.start), draft.key(quantity.end)) == ("one", "of")
        takes_amount = self._next_term(next(partners, quantity)).symbol in _TAKES_AMOUNT
        takes_amount = takes_amount or not (quantity.unit or self._apart_at(quantity) is None)
        return quantity.form is Form.NUMBER and takes_amount and not is_pronoun

    def _counts_rows(self, quantity: Quantity, before: str) -> bool:
        """ "two runners", "the three best" and "the first two" name no value, unless a category counts runners."""
        draft, cast, end = self._draft, self._cast, quantity.end
        if quantity.form is not Form.NUMBER or quantity.unit:
            return False
        listings = [cast.setting.by_name[one.value.category] for one in draft.found if one.start == quantity.start]
        if all(_numbers_the_rows(one, quantity.noun) for one in listings):
            is_plural = draft.is_plain_noun(end) and draft.words[end].entry.can_be("S")
            is_group = before in _BEFORE_A_GROUP or draft.symbol_at(end) in ("Extreme", "Region", "others", "next")
            is_a_part = draft.key(end) == "of" and quantity.number > 1
            return is_plural or is_group or is_a_part or draft.key(end) in PERSON_NOUNS
        if any(quantity.noun in one.cues or (one.scale and quantity.noun in one.scale.nouns) for one in listings):
            return False
        is_rows = quantity.noun in PERSON_NOUNS | cast.row_nouns or draft.key(end) in ("other", "others")
        return quantity.number < cast.setting.size and (is_rows or before in _BEFORE_A_GROUP)

    def add_cardinal(self, quantity: Quantity) -> None:
        draft, start, end, size = self._draft, quantity.start, quantity.end, self._cast.setting.size
        before = draft.key(start - 1 - (draft.key(start - 1) in (".", "#")))
        if before == "the" and quantity.number == 2 < size and quantity.noun in PERSON_NOUNS and draft.is_verb(end + 1):
            self.no_values.add(start)
            if not (self._cast.genders and gender_of_word(quantity.noun)):
                draft.add(start, end, "narrator")  # "the two friends" who tell the story
            return
        is_of_them = (draft.key(start - 2), before) == ("of", "the") and quantity.number == size
        if is_of_them and (start not in self._listed or start - 3 in draft.logical):
            self.no_values.add(start)
            return  # "the oldest of the four"
        if self._stands_for_a_noun(quantity):
            self.no_values.add(start)
            return
        is_a_name = start in self._listed and before == '"' == draft.key(end)
        measures = not is_a_name and self._measures(quantity)
        if quantity.unit and ((before == "for" and self._is_on("age", start)) or self._is_a_difference(quantity)):
            self.no_values.add(start)  # "has had it for six years"
        labelled = before in SLOT_NOUNS | self._cast.row_nouns or before == "numbered" or draft.key(start - 1) == "#"
        if not labelled and ((measures and before not in _BEFORE_A_VALUE) or self._counts_rows(quantity, before)):
            self.no_values.add(start)
        if quantity.vague and quantity.form is not Form.CLOCK and not (measures or before == "than"):
            return
        if quantity.form is not Form.NUMBER and not (measures or self._has_a_time_scale() or self._is_denied(quantity)):
            return  # "lunch together on Mondays"
        is_count = before in _BEFORE_A_COUNT or (before == "than" and quantity.noun in PERSON_NOUNS | SLOT_NOUNS)
        is_count = (is_count and draft.key(start - 2) != "the") or draft.symbol_at(start - 2) == "AllBut"
        may_be_pronoun = not (labelled or measures or start in self._listed or is_count)
        if may_be_pronoun and draft.key(start) == "one" and end == start + 1 and self._add_one(start, before):
            return
        self._add_place(quantity, before, labelled)
        if not is_a_name:
            self._add_amount(quantity, before)

    def _stands_for_a_noun(self, quantity: Quantity) -> bool:
        """The "one" of "the last one on the left" and "the one just behind", which is no place and no distance."""
        draft, at = self._draft, quantity.start
        is_ranked = any(end == at and term.symbol in _RANKS for _, end, term in draft.terms)
        is_ranked = is_ranked or any(one.end == at and one.form is Form.ORDINAL for one in self._quantities)
        if draft.key(at) != "one" or quantity.end > at + 1 or draft.is_plain_noun(at + 1):
            return is_ranked and quantity.form is Form.WEEKDAY and at not in self._listed  # "the last Saturday"
        if is_ranked or draft.key(at - 2) == "-":  # "the 50-page one"
            return draft.key(at + 1) not in ("of", "or")
        return draft.key(at - 1) == "the" and self._measures(quantity) and draft.symbol_at(at + 1) not in _TAKES_AMOUNT

    def _is_stray(self, quantity: Quantity) -> bool:
        """A number that can be no place, count or distance, in a puzzle that measures nothing: "made in 618"."""
        setting = self._cast.setting
        is_unmeasured = all(one.scale is None or one.scale.is_place for one in setting.listings)
        is_compared = self._measures(quantity) or quantity.start - 1 in self._draft.logical
        return is_unmeasured and not (is_compared or self._is_denied(quantity)) and quantity.number > setting.size**2

    def _is_denied(self, quantity: Quantity) -> bool:
        """To leave out the year of "was not bought in 1998 by Ann" would deny more than it does."""
        return any(word.key in NEGATORS for word in self._draft.words[: quantity.start])

    def _is_a_difference(self, quantity: Quantity) -> bool:
        """Whoever "got $2 back" or "paid an extra $2" did not pay $2."""
        draft, end = self._draft, quantity.end + (self._draft.key(quantity.end) == "in")
        is_left = draft.key(end) in _AFTER_A_DIFFERENCE and draft.key(end + 1) in CLAUSE_ENDS | COORDINATORS | {"from"}
        return quantity.form is Form.NUMBER and (is_left or draft.key(quantity.start - 1) in _BEFORE_A_DIFFERENCE)

    def _is_on(self, dimension: str, start: int) -> bool:
        """Whether the number is a value of such a scale."""
        scales = (
            self._cast.setting.by_name[one.value.category].scale for one in self._draft.found if one.start == start
        )
        return any(scale and scale.dimension == dimension for scale in scales)

    def _has_a_time_scale(self) -> bool:
        return any(one.scale and one.scale.dimension == "time" for one in self._cast.setting.listings)

    def _add_one(self, at: int, before: str) -> bool:
        """Returns whether "one" can only be a pronoun here."""
        draft = self._draft
        if draft.key(at + 1) == "of" or draft.opens_clause(at) or before == "that":
            draft.add(at, at + 1, "one")
            draft.add(at, at + 1, "someone")
            return draft.key(at + 1) == "of" and before in PREPOSITIONS
        is_modified = before not in FUNCTION_WORDS and at - 1 not in draft.logical and not draft.is_verb(at - 1)
        return is_modified or before in _BEFORE_A_NOUN or at - 1 in draft.named or draft.key(at + 1) in FUNCTION_WORDS

    def _add_place(self, quantity: Quantity, before: str, labelled: bool) -> None:
        """ "house 3", "at 3", and the 4 of "seat 3 or 4" """
        start, end = quantity.start, quantity.end
        whole = quantity.form is Form.NUMBER and not quantity.unit and quantity.number.denominator == 1
        in_series = before in (",", "or", "and", "nor") and self._place_ends & {start - 1, start - 2}
        is_bare = before in ("at", "in") and not (
            quantity.noun or self._is_stray(quantity) or self._is_on("time", start)
        )
        is_bare = is_bare and (self._draft.key(start).isdecimal() or self._draft.key(start - 2) in BE | {"not"})
        if whole and start not in self.no_values and (labelled or in_series or is_bare):
            self._place_ends.add(end)
            place = Place(int(quantity.number), self._draft.cues_around(start, end))
            self._draft.add(start, end, "Named", Someone(None, (place,)), self._cost(start))

    def _add_amount(self, quantity: Quantity, before: str) -> None:
        draft, start, end = self._draft, quantity.start, quantity.end
        draft.counted.add(start)
        counts_a_value = quantity.number == 1 and end in draft.named and start not in self._listed  # "one eye"
        draft.add(start, end, "Amount", quantity, skip=0.8 if counts_a_value or self._is_stray(quantity) else NEVER)
        if quantity.noun == "time" or (quantity.number == Fraction(1, 2) and not quantity.unit):
            draft.add(start, end, "Times", (quantity.number, draft.cues_around(start, end)))
        opened = start - 1
        while draft.key(opened) in _BEFORE_A_COUNT or draft.key(opened + 1) in ("least", "most"):
            opened -= 1
        if draft.key(opened) == "by":
            draft.add(opened, opened + 1, "by", skip=0.0)
        elif before == "over" and quantity.noun not in PERSON_NOUNS:
            draft.add(start - 1, start, "Bound", ">")
        if (apart := self._apart_at(quantity)) is not None:
            draft.add(apart, apart + 1, "Apart", draft.cues_around(start, apart), skip=0.3)

    def _apart_at(self, quantity: Quantity) -> int | None:
        """Where the word stands that makes a distance of it: "two doors down from", "one over from", "is two from"."""
        draft, is_counted = self._draft, quantity.noun in SLOT_NOUNS | self._cast.row_nouns and not quantity.unit
        at = quantity.end + is_counted
        has_particle = draft.key(at) in _PARTICLES and draft.symbol_at(at) != "Direction"
        is_off = draft.key(at) == "off" and bool({at + 1, at + 2} & draft.logical or at + 1 in draft.named)
        if draft.key(at + has_particle) != "from" and not is_off:
            return None
        is_placed = has_particle or draft.key(quantity.start - 1) in _BEFORE_A_DISTANCE
        is_placed = is_placed and draft.symbol_at(at + 2) != "Side"
        return at if is_counted or quantity.unit or is_placed else None


def _numbers_the_rows(listing: Listing, noun: str) -> bool:
    """Whether its values are places, and no amounts of that noun."""
    scale = listing.scale
    if scale is None or scale.is_place:
        return scale is not None
    return not _PLACE_CUES.isdisjoint(listing.cues) and noun not in listing.cues | scale.nouns


def _add_unnumbered(draft: Draft, cast: Cast) -> None:
    """Distances with no numeral: "the day before", "a single point behind", "a couple of seats away"."""
    for start, _, term in draft.terms:
        if term.symbol not in _TAKES_AMOUNT:
            continue
        at = start - 1 - (term.symbol == "between" and draft.is_verb(start - 1) and draft.is_free(start - 1))
        opened = at - 1 - (draft.key(at - 1) in ("single", "couple")) - 2 * (draft.key(at - 2) == "couple")
        if draft.key(opened) not in ARTICLES or not draft.is_free(at) or opened in draft.counted:
            continue
        noun = draft.words[at].entry.lemmas[0]
        if noun in UNITS or is_counted(noun, cast):
            number = Fraction(1 + ("couple" in map(draft.key, range(opened, at))))
            _add_step(draft, Quantity(opened, at + 1, Form.NUMBER, number, 1, UNITS.get(noun), noun), term.symbol)


def _add_step(draft: Draft, amount: Quantity, measured: str) -> None:
    start, end, before = amount.start, amount.end, draft.key(amount.start - 1)
    if draft.key(start) == "the":
        if measured != "Direction" or end > start + 2 or draft.key(end - 1) != amount.noun:
            return
        if amount.unit:
            draft.add(end - 1, end, "Amount", amount)
        elif draft.key(end) in PREPOSITIONS_OF_ORDER and before in BE | {"on", "in"}:
            draft.add(end - 1, end, "directly")
    elif end > start + 2:
        draft.add(start, end, "Amount", amount)
    elif measured == "between" and (not start or draft.key(start - 2) == "there"):
        draft.add(start, end, "Gap", Gap((amount,), ">="))
    elif measured == "apart" and before in BE:
        draft.add(start, end, "Amount", amount)
    elif measured in ("Direction", "Comparative") and before not in PREPOSITIONS | HAVE and amount.noun in _STEPS:
        draft.add(start, end, "Amount", amount, skip=1.0)
