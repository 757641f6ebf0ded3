"""Which category a question wants its answer from."""

from collections import Counter
from collections.abc import Sequence

from cluework.nlp.english import taxonomy
from cluework.nlp.english.closed_class import DO, FUNCTION_WORDS, PERSON_NOUNS, SLOT_NOUNS
from cluework.nlp.english.gender import gender_of_word
from cluework.nlp.english.lexicon import entry, first_name_gender, vocabulary
from cluework.nlp.english.open_class import KIN_NOUNS
from cluework.nlp.english.senses import DIMENSION_WORDS, NOT_AMOUNTS, SENSES
from cluework.nlp.english.units import UNITS
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.logic_words import find_logic
from cluework.nlp.grammar.meanings import Cues, Statement
from cluework.nlp.grammar.questions.accounting import not_understood
from cluework.nlp.grammar.questions.gaps import Gap
from cluework.nlp.grammar.questions.phrase import Phrase, Phrasings
from cluework.nlp.grammar.questions.reader import QuestionReader
from cluework.nlp.grammar.terminals.nouns import is_person
from cluework.nlp.setting.model import Item, Listing, cues_of
from cluework.nlp.setting.naming import CATEGORY_NOUNS
from cluework.nlp.text.quantities import Form
from cluework.nlp.text.tokens import Word
from cluework.solver.grid import Value
from cluework.solver.relations import FALSE

# Nouns and verbs that ask for a value of some word class.
_ASKS_FOR = {
    "colour": "colour color",
    "nationality": "nationality country nation",
    "animal": "pet animal",
    "drink": "drink beverage",
    "food": "food eat dish snack meal bake cook",
    "fruit": "fruit",
    "person": "job occupation profession work career",
    "sport": "sport play",
    "instrument": "instrument play",
    "vehicle": "vehicle transport travel drive ride",
    "place": "city town country state from",
    "clothing": "wear",
    "flower": "flower",
    "subject": "subject study teach",
    "pastime": "hobby",
}
_KIND_WORDS = vocabulary(" ".join(_ASKS_FOR.values()))
_ANY_THING = vocabulary("thing object item choice preference attribute")
_SURNAME = Phrasings("surname", "last|family name")
_OTHER_NAME = Phrasings("nickname|alias", "middle|second|maiden|pet name")
_NOT_TOLD_BY: dict[object, frozenset[str]] = {  # a scale of this dimension or form
    "age": vocabulary("long much when"),
    "time": vocabulary("long leave depart wake"),
    Form.CLOCK: vocabulary("day date week month year"),
    Form.WEEKDAY: vocabulary("hour date month year"),
    Form.MONTH: vocabulary("hour day date year"),
}
_PLACE_NOUNS = vocabulary("location place room destination venue city town country street")
_MARRIED_TO = {"wife": "m", "girlfriend": "m", "husband": "f", "boyfriend": "f"}
_NUMBERING = vocabulary("position number place rank")


def _likeness_to_names(listing: Listing) -> tuple[bool, ...]:
    first_names = listing.names_people and not listing.cues & {"surname", "last"}
    proper = all(item.words[0].capital or not item.words[0].entry.known for item in listing.items)
    kinds = "nationality" in listing.classes, "person" in listing.classes
    return first_names and "name" in listing.cues, first_names, listing.names_people, *kinds, proper


def _are_first_names(listing: Listing) -> bool:
    return sum(bool(first_name_gender(item.words[-1].key)) for item in listing.items) * 2 > len(listing.items)


def both_names(reader: QuestionReader) -> tuple[Listing, Listing] | None:
    """The first names and the surnames, where the text tells which are which."""
    names = [one for one in reader.clues.setting.listings if one.names_people]
    names.sort(key=lambda one: one.is_surname or "first" not in one.cues)
    return (names[0], names[1]) if len(names) == 2 and (names[1].is_surname or "first" in names[0].cues) else None


def _described_by(reader: QuestionReader, nouns: frozenset[str]) -> Listing | None:
    """The colours, where the clues speak of "the red door" and never of "the third door"."""
    before = set()
    for sentence, found in reader.clues.cast.clues.items():
        for at in (at for at, word in enumerate(sentence.words) if nouns.intersection(word.entry.lemmas)):
            before |= {one.value.category for one in found if one.end == at}
            before |= {"" for one in sentence.quantities if at in (one.start - 1, one.end)}
    return reader.clues.setting.by_name.get(before.pop()) if len(before) == 1 else None


class _Asking:
    def __init__(self, reader: QuestionReader, given: set[str]) -> None:
        self._reader, self._cast = reader, reader.clues.cast
        self._is_who_given = any(
            rank for name in given for rank in _likeness_to_names(reader.clues.setting.by_name[name])
        )
        self.listings = listings = [listing for listing in reader.clues.setting.listings if listing.name not in given]
        self.plain = [listing for listing in listings if not (listing.scale and listing.scale.is_place)]
        self.measures = [listing for listing in self.plain if listing.scale]
        self.has_people = any(listing.names_people for listing in listings)
        self.things = [listing for listing in self.plain if not listing.scale and not listing.names_people]

    def _frames(self, listing: Listing) -> Counter[str]:
        return self._cast.frames.get(listing.name, Counter())

    def _support(self, listing: Listing, cues: frozenset[str]) -> float:
        own = listing.cues | set(listing.name.lower().split()) | (listing.scale.nouns if listing.scale else set())
        others = (one.name.lower() for one in self.listings if one is not listing)
        if " " in listing.name and own & cues and any(own & cues <= set(entry(name).lemmas) for name in others):
            return 1.0  # The noun heads another list: "pony" asks for "Ponies", and not for "Colours of pony".
        score = 3.0 * len(own & cues) + 1.5 * any(cue in self._frames(listing) for cue in cues)
        classes = () if listing.names_people and listing.is_set_out else listing.classes  # Brown is no colour here.
        score += 2.0 * any(cues.intersection(_ASKS_FOR.get(name, "").split()) for name in classes)
        if listing.scale and not listing.scale.is_place:
            score += 2.0 * bool(DIMENSION_WORDS.get(listing.scale.dimension, frozenset()) & cues)
        return score

    def best(self, listings: Sequence[Listing], cues: frozenset[str]) -> Listing | None:
        scored = sorted(((self._support(listing, cues), listing) for listing in listings), key=lambda pair: -pair[0])
        is_clear = scored and scored[0][0] > 0 and (len(scored) == 1 or scored[0][0] > scored[1][0])
        return scored[0][1] if is_clear else None

    def is_known(self, noun: Word) -> bool:
        """Whether the puzzle has anything that the noun may ask for."""
        cues = frozenset(noun.entry.lemmas)
        if any(self._support(one, cues) for one in self.listings) or self._holding_one(cues) or self._kinds_of(cues):
            return True
        # The rows may be dogs or runners, though nothing says so.
        may_be_a_row = self.has_people and (is_person(noun) or len(self._reader.clues.setting.listings) == 1)
        has_unnamed = any(not listing.is_set_out for listing in self.things)
        words = self._reader.words
        is_idle = not cues & _KIND_WORDS and words.is_known(noun)
        return may_be_a_row or has_unnamed or words.is_in_puzzle(noun) or is_idle

    def may_be_a_row(self, noun: Word) -> bool:
        """Whether "which" and the noun may ask who."""
        return (
            is_person(noun)
            or self._reader.words.is_in_text(noun)
            or self.best(self.listings, cues_of([noun])) is not None
        )

    def who(self) -> Listing | None:
        """What the rows go by: their names, else their nationalities, else their jobs."""
        best = max((listing for listing in self.listings if not listing.scale), key=_likeness_to_names, default=None)
        return (
            best if best and (any(_likeness_to_names(best)) or not (self._cast.people or self._is_who_given)) else None
        )

    def where(self) -> Listing | None:
        def support(listing: Listing) -> float:
            is_place = listing.classes & {"place", "nationality", "building", "room"} or listing.cues & _PLACE_NOUNS
            return 3 * bool(is_place) + min(2.5, self._frames(listing)["@where"])

        best = max(self.things, key=support, default=None)
        return best if best and support(best) >= 2 else None

    def which(
        self, nouns: frozenset[str], other_cues: frozenset[str], verb: frozenset[str], picks: bool
    ) -> Listing | None:
        """`nouns` are those of the asking words; a noun for the rows themselves asks who."""
        if nouns <= PERSON_NOUNS | KIN_NOUNS and (nouns or (picks and self.has_people)):
            return self.who()
        if (named := self.best(self.listings, nouns)) and self._support(named, nouns) >= 2:
            return named
        # "Which dog" asks for Rex, and not for the corgi, unless the names are their owners'.
        has_owners = any("person" in entry(noun).classes for noun in self._cast.row_nouns)
        is_named = picks and self.has_people and not has_owners and any("animal" in entry(x).classes for x in nouns)
        if not (is_named or nouns & self._cast.row_nouns) and (kinds := self._kinds_of(nouns)):
            return kinds
        if nouns & (PERSON_NOUNS | self._cast.row_nouns) or (
            nouns and picks and (len(self.things) != 1 or len(self.things) + len(self.measures) < len(self.plain))
        ):
            return self.who()
        if "living" in other_cues:
            verb = other_cues = frozenset({"job"})  # "do for a living"
        # A bare "what" asks for a thing, unless it goes on "is the name" or "is the price".
        worded = [
            listing for listing in self.plain if listing in self.things or self._support(listing, other_cues) > 1.5
        ]
        if best := self.best(worded, verb) or (None if verb & _KIND_WORDS else self.best(worded, other_cues)):
            return best
        if "name" in other_cues:
            return self.who()
        if any(self._support(listing, other_cues) for listing in worded):
            return None
        only = next((some[0] for some in (self.things, self.plain) if len(some) == 1), None)
        fits = only and not (other_cues & _KIND_WORDS and only.classes & _ASKS_FOR.keys() and not nouns)
        foreign = other_cues & (CATEGORY_NOUNS - _ANY_THING) - self._reader.words.lemmas
        return only if fits and not (foreign and only and only.is_set_out) else self._holding_one(nouns)

    def other_name(self, words: Phrase) -> Listing | None:
        """The surnames, nicknames or middle names that the words ask for. First names do not stand in for them."""
        if named := self.best(self.listings, cues_of(words.words) - {"name"}):
            return named
        if not _SURNAME.find(words):
            return None
        if names := both_names(self._reader):
            return names[1]
        return next((one for one in self.listings if one.names_people and not _are_first_names(one)), None)

    def name_bearers(self, words: Phrase) -> Listing | None:
        """The list that is headed "Coach", for "the coach's name" or "the name of the coach"."""
        if (at := words.index({"name"})) is None:
            return None
        is_after = words.keys[at + 1 : at + 3] == ["of", "the"] and words.key(at + 4) != "'s"
        noun = words.key(at + 3) if is_after else words.key(at - 2) if words.key(at - 1) == "'s" else ""
        return next((x for x in self.listings if x.names_people and noun in entry(x.name.lower()).lemmas), None)

    def _kinds_of(self, nouns: frozenset[str]) -> Listing | None:
        """The one category whose values are mostly kinds of what is asked for: oak and elm for "which tree"."""
        kinds = list(filter(None, map(taxonomy.noun, nouns)))

        def fits(item: Item) -> bool:
            thing = taxonomy.noun(item.words[-1].key)
            return thing is not None and any(taxonomy.is_kind_of(thing, kind) for kind in kinds)

        holding = [listing for listing in self.things if sum(map(fits, listing.items)) * 2 > len(listing.items)]
        return holding[0] if len(holding) == 1 else None

    def _holding_one(self, nouns: frozenset[str]) -> Listing | None:
        """Ginger, black and tabby answer "what colour", if no other category has a colour in it."""
        classes = {name for name, words in _ASKS_FOR.items() if nouns.intersection(words.split())}
        holding = [x for x in self.things if any(item.words[-1].entry.classes & classes for item in x.items)]
        return holding[0] if len(holding) == 1 else None


def _given(reader: QuestionReader, gap: Gap, statement: Statement) -> set[str]:
    """The categories in which the question gives its own answer, as "What does Ada drink?" gives the name."""
    given = set()
    for name in {one.value.category for one in gap.phrase.found}:
        relations = {reader.tried(statement, value) for value in reader.clues.setting.by_name[name].values}
        given |= {name} if FALSE in relations and len(relations) < 3 else set()
    return given


def _of_the_other_sex(reader: QuestionReader, wanted: set[str | None]) -> set[str]:
    """Where a row has a man and a woman, the list of names that "which woman" does not ask for."""
    people = [one for one in reader.clues.setting.listings if one.names_people and not one.is_surname]
    fits = {one.name: sum(first_name_gender(item.words[0].key) in wanted for item in one.items) for one in people}
    return {name for name, count in fits.items() if count < max(fits.values())} if wanted else set()


def asked_measure(reader: QuestionReader, gap: Gap, statement: Statement) -> Listing | None:
    """The category that "How many points" asks for; None where it counts rows."""
    asking = _Asking(reader, _given(reader, gap, statement))
    return asking.best(asking.measures, cues_of(gap.asking[2:]))


def _check_measure(reader: QuestionReader, gap: Gap, category: str) -> None:
    """A scale answers no question about another measure or in another unit, unless the puzzle words it so."""
    listing = reader.clues.setting.by_name.get(category)
    if not (listing and (scale := listing.scale)):
        return
    foreign = _NOT_TOLD_BY.get(scale.dimension, frozenset()) | _NOT_TOLD_BY.get(scale.form, frozenset())
    if unit := UNITS["year"] if scale.dimension == "age" and not scale.unit else scale.unit:
        foreign |= {name for name, other in UNITS.items() if other != unit and scale.dimension not in NOT_AMOUNTS}
    for word in gap.phrase.without(gap.phrase.named).words:
        if not (foreign.isdisjoint(word.entry.lemmas) or reader.words.is_in_puzzle(word)):
            raise not_understood(word)


def _check_nobody_else(reader: QuestionReader, gap: Gap, category: str) -> None:
    """ "Who works for the pilot?" is about two people, and the grid does not say how they are related."""
    cast, rest = reader.clues.cast, gap.rest
    if gap.asking[0].key != "who" or find_logic(rest.words, rest.named):
        return
    are_couples = len(cast.people) > 1 and category in {one.name for one in cast.people}
    for one in rest.found[:1]:
        listing = reader.clues.setting.by_name[one.value.category]
        is_someone = listing.names_people or ("person" in listing.classes and rest.key(one.start - 1) == "the")
        links = [word for word in rest.words[: one.start] if word.key not in FUNCTION_WORDS - {"with"}]
        strange = [word for word in links if not (reader.words.is_in_puzzle(word) or is_person(word))]
        if is_someone and strange and not are_couples and "as" not in rest.keys and rest.key(one.end) != "'s":
            raise not_understood(strange[0])


def possible_answers(reader: QuestionReader, gap: Gap, statement: Statement) -> Sequence[Value]:
    """The values that may fill the gap. Raises Refused."""
    wanted = {gender_of_word(word.key) for word in gap.asking} - {None}
    if gap.asking[0].key == "whose":  # "Whose wife" asks for a man.
        wanted = {_MARRIED_TO[word.key] for word in gap.asking if word.key in _MARRIED_TO}
    given = _given(reader, gap, statement) | _of_the_other_sex(reader, wanted)
    values = _asked_values(reader, gap, given)
    if values is None:
        raise Refused("It is not clear which category the question asks about.", gap.asking[-1].key)
    _check_measure(reader, gap, values[0].category)
    _check_nobody_else(reader, gap, values[0].category)
    genders = reader.clues.cast.genders
    return [value for value in values if not wanted or genders.get(value, "x") in {"x", *wanted}]


def _own_verbs(rest: Phrase) -> list[Word]:
    """The "keep" of "What does the one who drinks tea keep?"."""
    last = len(rest.trimmed()) - 1
    return [rest.words[last]] if rest.key(0) in DO and last in rest.verbs else []


def _is_a_site(name: str) -> bool:
    return any(entry(lemma).classes & {"building", "room", "place"} for lemma in entry(name.lower()).lemmas)


def _asked_by_noun(
    reader: QuestionReader, gap: Gap, asking: _Asking, line: Sequence[Value] | None
) -> Sequence[Value] | None:
    """For "which" or "what", with or without a noun. `line` has the places, if they can be the answer."""
    scales, cast, rest = reader.clues.scales, reader.clues.cast, gap.rest
    nouns, other_cues = _nouns(gap), cues_of(rest.without(rest.named).words)
    if unknown := [word for word in gap.asking[1:] if word.key != "different" and not asking.is_known(word)]:
        raise not_understood(unknown[-1])
    if nouns & SLOT_NOUNS and scales.line.category in scales.implied and "house" not in nouns:
        described = _described_by(reader, nouns)
        if described and described in asking.listings:
            return described.values
    is_located = rest.found and {"in", "at"}.intersection(rest.keys[-2:])  # "Which hut is Ann in?"
    is_row = nouns & cast.row_nouns and is_located and not nouns & PERSON_NOUNS
    asks_number = not (nouns or rest.sentence.quantities) and other_cues & _NUMBERING
    asks_place = is_row or nouns & SLOT_NOUNS or asks_number or (nouns and not asking.plain)
    rivals = asking.best(asking.plain, nouns - SLOT_NOUNS - cast.row_nouns)
    rivals = rivals or asking.best(asking.measures, nouns or other_cues)
    picks = gap.asking[0].key == "which" and (not nouns or any(map(asking.may_be_a_row, gap.asking[1:])))
    is_unlisted = nouns and not asking.best(asking.plain, nouns) and not nouns & CATEGORY_NOUNS
    picks_a_place = picks and is_unlisted and cast.people and not asking.has_people
    if line and (asks_place or picks_a_place) and not rivals:
        return line
    verb = cues_of(_own_verbs(rest))
    return _values_of(asking.which(nouns, other_cues, verb, picks) or (asking.who() if picks else None))


def _asked_by_how(reader: QuestionReader, gap: Gap, asking: _Asking) -> Sequence[Value] | None:
    scales, keys = reader.clues.scales, [word.key for word in gap.asking]
    other_cues = cues_of(gap.rest.without(gap.rest.named).words)
    if not keys[1:]:
        return _values_of(asking.best(asking.plain, other_cues))
    if keys[1] == "many":
        return _values_of(asking.best(asking.measures, _nouns(gap)))
    if keys[1] == "much" and (unknown := [word for word in gap.asking[2:] if not reader.words.is_known(word)]):
        raise not_understood(unknown[0])
    fits = scales.fits(SENSES[keys[1]], Cues(other_cues)) if keys[1] in SENSES else []
    return scales.values(fits[0].scale) if fits and fits[0].scale.category in scales.listed else None


def _nouns(gap: Gap) -> frozenset[str]:
    return cues_of(gap.asking[1:]) - {"many", "much", "different"}


def _values_of(listing: Listing | None) -> Sequence[Value] | None:
    return listing.values if listing else None


def _asked_values(reader: QuestionReader, gap: Gap, given: set[str]) -> Sequence[Value] | None:
    scales, asking, rest = reader.clues.scales, _Asking(reader, given), gap.rest
    has_line = scales.line.category in (reader.clues.used_scales.keys() | scales.listed.keys()) - given
    line = scales.values(scales.line) if has_line else None
    match [word.key for word in gap.asking]:
        case ["how", *_]:
            return _asked_by_how(reader, gap, asking)
        case ["who" | "whom" | "whose", *_]:
            return _values_of(asking.who())
        case ["which" | "what", noun] if noun in PERSON_NOUNS:
            return _values_of(asking.who())
        case ["when"]:
            times = next((x for x in asking.measures if x.scale and x.scale.dimension == "time"), None)
            is_in_time = reader.words.is_line_in_time and not _is_a_site(scales.line.category)
            return _values_of(times) or (line if is_in_time else None)
        case ["where"]:
            places = asking.where()
            if places and (not line or "from" in rest.keys or "place" in places.classes):
                return places.values
            return line if all(map(reader.words.follows_the_line, _own_verbs(rest))) else None
        case ["what"] if name := _SURNAME.find(rest) or _OTHER_NAME.find(rest):
            return _values_of(asking.other_name(rest[name.start : name.stop]))
        case ["what"] if bearers := asking.name_bearers(rest):
            return bearers.values
    return _asked_by_noun(reader, gap, asking, line)
