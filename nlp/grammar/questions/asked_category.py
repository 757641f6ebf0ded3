"""Which category a question wants its answer from."""

from collections import Counter
from collections.abc import Sequence

from cluework.nlp.english.closed_class import PERSON_NOUNS, SLOT_NOUNS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.open_class import KIN_NOUNS
from cluework.nlp.english.senses import DIMENSION_WORDS, SENSES
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.clues import ClueReader
from cluework.nlp.grammar.meanings import Cues
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.setting.model import Listing, cues_of
from cluework.nlp.setting.naming import CATEGORY_NOUNS
from cluework.nlp.text.sentences import Sentence
from cluework.solver.grid import Value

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
_PLACE_NOUNS = vocabulary("location place room destination venue city town country street")
_NUMBERING = vocabulary("position number place rank")


class _Asking:
    def __init__(self, listings: Sequence[Listing], reader: ClueReader) -> None:
        self._reader = reader
        self.listings = listings
        self.plain = [listing for listing in listings if not (listing.scale and listing.scale.is_place)]
        self.measures = [listing for listing in self.plain if listing.scale]
        self.has_people = any(listing.names_people for listing in listings)
        self.things = [listing for listing in self.plain if not listing.scale and not listing.names_people]

    def _frames(self, listing: Listing) -> Counter[str]:
        return self._reader.cast.frames.get(listing.name, Counter())

    def _support(self, listing: Listing, cues: frozenset[str]) -> float:
        own = listing.cues | set(listing.name.lower().split()) | (listing.scale.nouns if listing.scale else set())
        score = 3.0 * len(own & cues) + 1.5 * any(cue in self._frames(listing) for cue in cues)
        score += 2.0 * any(cues.intersection(_ASKS_FOR.get(name, "").split()) for name in listing.classes)
        if listing.scale and not listing.scale.is_place:
            score += 2.0 * bool(DIMENSION_WORDS.get(listing.scale.dimension, frozenset()) & cues)
        return score

    def best(self, listings: Sequence[Listing], cues: frozenset[str]) -> Listing | None:
        scored = sorted(((self._support(listing, cues), listing) for listing in listings), key=lambda pair: -pair[0])
        is_clear = scored and scored[0][0] > 0 and (len(scored) == 1 or scored[0][0] > scored[1][0])
        return scored[0][1] if is_clear else None

    def who(self) -> Listing | None:
        """What the rows go by: their names, else their nationalities, else their jobs."""

        def rank(listing: Listing) -> tuple[bool, ...]:
            first_names = listing.names_people and not listing.cues & {"surname", "last"}
            proper = all(item.words[0].capital or not item.words[0].entry.known for item in listing.items)
            kinds = "nationality" in listing.classes, "person" in listing.classes
            return first_names and "name" in listing.cues, first_names, listing.names_people, *kinds, proper

        return max((listing for listing in self.listings if not listing.scale), key=rank, default=None)

    def where(self) -> Listing | None:
        def support(listing: Listing) -> float:
            is_place = listing.classes & {"place", "nationality", "building", "room"} or listing.cues & _PLACE_NOUNS
            return 3 * bool(is_place) + min(2.5, self._frames(listing)["@where"])

        best = max(self.things, key=support, default=None)
        return best if best and support(best) >= 2 else None

    def which(self, nouns: frozenset[str], other_cues: frozenset[str], picks: bool) -> Listing | None:
        """`nouns` are those of the asking words; a noun for the rows themselves asks who."""
        if nouns and nouns <= PERSON_NOUNS | KIN_NOUNS:
            return self.who()
        if (named := self.best(self.listings, nouns)) and self._support(named, nouns) >= 2:
            return named
        if nouns & (PERSON_NOUNS | self._reader.cast.row_nouns) or (
            nouns and picks and (len(self.things) != 1 or len(self.things) + len(self.measures) < len(self.plain))
        ):
            return self.who()
        if "living" in other_cues:
            other_cues = frozenset({"job"})  # "do for a living"
        # A bare "what" asks for a thing, unless it goes on "is the name" or "is the price".
        worded = [
            listing for listing in self.plain if listing in self.things or self._support(listing, other_cues) > 1.5
        ]
        only = next((some[0] for some in (self.things, self.plain) if len(some) == 1), None)
        return self.best(worded, other_cues) or only or self._holding_one(nouns)

    def _holding_one(self, nouns: frozenset[str]) -> Listing | None:
        """Ginger, black and tabby answer "what colour", if no other category has a colour in it."""
        classes = {name for name, words in _ASKS_FOR.items() if nouns.intersection(words.split())}
        holding = [x for x in self.things if any(item.words[-1].entry.classes & classes for item in x.items)]
        return holding[0] if len(holding) == 1 else None


def asked_category(
    sentence: Sentence, found: Sequence[Found], asked: range, relational: bool, reader: ClueReader
) -> Sequence[Value] | None:
    """Its values; None where the question asks for a count of rows. Raises Refused."""
    words, keys, scales = sentence.words, sentence.keys, reader.scales
    mentioned = {one.value.category for one in found}
    asking = _Asking([x for x in reader.setting.listings if relational or x.name not in mentioned], reader)
    named = places_of(found)
    nouns = cues_of(words[1 : asked.stop]) - {"many", "much"}
    other_cues = cues_of([word for at, word in enumerate(words) if at >= asked.stop and at not in named])
    has_line = scales.line.category in (reader.used_scales.keys() | scales.listed.keys()) - mentioned
    line = scales.values(scales.line) if has_line else None
    chosen = None
    match keys:
        case ["how", "many", *_]:
            chosen = asking.best(asking.measures, nouns)
            return chosen.values if chosen else None
        case ["how", adjective, *_] if adjective in SENSES and (
            fits := scales.fits(SENSES[adjective], Cues(other_cues))
        ):
            return scales.values(fits[0].scale)
        case ["who" | "whom" | "whose", *_]:
            chosen = asking.who()
        case ["which" | "what", noun, *_] if noun in PERSON_NOUNS and len(asked) == 2:
            chosen = asking.who()
        case ["when", *_]:
            chosen = next((x for x in asking.measures if x.scale and x.scale.dimension == "time"), None)
        case ["where", *_]:
            chosen = asking.where()
            if line and chosen and not ("from" in keys or chosen.classes & {"place", "nationality"}):
                return line
        case _:
            is_row = nouns & reader.cast.row_nouns and _is_located(sentence, found) and not nouns & PERSON_NOUNS
            asks_place = is_row or nouns & SLOT_NOUNS or (not nouns and other_cues & _NUMBERING)
            rivals = asking.best(asking.plain, nouns - SLOT_NOUNS - reader.cast.row_nouns) or asking.best(
                asking.measures, nouns or other_cues
            )
            is_unknown = (
                keys[0] == "which"
                and nouns
                and not asking.best(asking.plain, nouns)
                and reader.cast.people
                and not asking.has_people
                and not nouns & CATEGORY_NOUNS
            )
            if line and (asks_place or is_unknown) and not rivals:
                return line
            chosen = asking.which(nouns, other_cues, picks=keys[0] == "which") or (
                asking.who() if keys[0] == "which" else None
            )
    if chosen or (line and keys[0] in ("when", "where")):
        return chosen.values if chosen else line
    raise Refused("It is not clear which category the question asks about.", keys[asked.stop - 1])


def _is_located(sentence: Sentence, found: Sequence[Found]) -> bool:
    """ "Which hut is Ann in?" wants its number."""
    return bool(found) and bool({"in", "at"}.intersection(sentence.keys[-2:]))
