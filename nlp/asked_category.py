"""Which category a question wants its answer from."""

from collections import Counter
from collections.abc import Sequence

from nlp.closed_class import PERSON_NOUNS, SLOT_NOUNS
from nlp.clues import ClueReader
from nlp.grammar.choices import Refused
from nlp.grammar.meanings import Cues
from nlp.grammar.senses import DIMENSION_WORDS, SENSES
from nlp.grammar.vocabulary import KIN_NOUNS
from nlp.layout import Sentence
from nlp.lexicon import vocabulary
from nlp.mentions import Found
from nlp.setting import Listing, cues_of
from solver.grid import Value

# Nouns and verbs that ask for a value of some word class.
_ASKS_FOR = {
    "colour": "colour color",
    "nationality": "nationality country nation",
    "animal": "pet animal",
    "drink": "drink beverage",
    "food": "food eat dish snack meal",
    "fruit": "fruit",
    "person": "job occupation profession work living career",
    "sport": "sport play",
    "instrument": "instrument play",
    "vehicle": "vehicle transport travel drive ride",
    "place": "city town country from",
    "clothing": "wear",
    "town": "live",
    "flower": "flower",
    "subject": "subject study teach",
    "pastime": "hobby",
}


_PLACE_NOUNS = vocabulary("location place room destination venue city town country street")


def _support(listing: Listing, cues: frozenset[str], reader: ClueReader) -> float:
    if "living" in cues:
        cues = frozenset({"job"})  # "do for a living"
    own = listing.cues | set(listing.name.lower().split()) | (listing.scale.nouns if listing.scale else set())
    learnt = reader.cast.frames.get(listing.name, {})
    score = 3.0 * len(own & cues) + 1.5 * any(cue in learnt for cue in cues)
    score += 2.0 * any(cues.intersection(words.split()) for name, words in _ASKS_FOR.items() if name in listing.classes)
    if listing.scale and not listing.scale.is_place:
        score += 2.0 * bool(DIMENSION_WORDS.get(listing.scale.dimension, frozenset()) & cues)
    return score


def _best(listings: Sequence[Listing], cues: frozenset[str], reader: ClueReader) -> Listing | None:
    scored = sorted(((_support(listing, cues, reader), listing) for listing in listings), key=lambda pair: -pair[0])
    clear = scored and scored[0][0] > 0 and (len(scored) == 1 or scored[0][0] > scored[1][0])
    return scored[0][1] if clear else None


def _who(listings: Sequence[Listing]) -> Listing | None:
    """What the rows go by: their names, else their nationalities, else their jobs."""

    def rank(listing: Listing) -> tuple[bool, ...]:
        first_names = listing.names_people and not listing.cues & {"surname", "last"}
        proper = all(item.words[0].capital for item in listing.items)
        kinds = "nationality" in listing.classes, "person" in listing.classes
        return (
            first_names and listing.name.lower().startswith("name"),
            first_names,
            listing.names_people,
            *kinds,
            proper,
        )

    return max((listing for listing in listings if not listing.scale), key=rank, default=None)


def asked_category(
    sentence: Sentence, found: Sequence[Found], asked: range, relational: bool, reader: ClueReader
) -> Sequence[Value] | None:
    """Its values; None where the question asks for a count of rows. Raises Refused."""
    words, keys, scales = sentence.words, sentence.keys, reader.scales
    mentioned = {one.value.category for one in found}
    listings = [x for x in reader.setting.listings if relational or x.name not in mentioned]
    named = {at for one in found for at in range(one.start, one.end)}
    own_cues = cues_of(words[1 : asked.stop]) - {"many", "much", "numb"}
    other_cues = cues_of([word for at, word in enumerate(words) if at >= asked.stop and at not in named])
    line = scales.values(scales.line)
    has_line = scales.line.category in reader.used_scales or scales.line.category in scales.listed
    has_line = has_line and scales.line.category not in mentioned
    chosen = None
    if keys[:2] == ["how", "many"]:
        chosen = _best([x for x in listings if x.scale and not x.scale.is_place], own_cues, reader)
        if chosen is None:
            return None
    elif keys[0] in ("who", "whom", "whose"):
        chosen = _who(listings)
    elif keys[0] == "how" and keys[1] in SENSES and (fits := scales.fits(SENSES[keys[1]], Cues(other_cues))):
        return scales.values(fits[0].scale)
    elif keys[0] == "when":
        chosen = next((x for x in listings if x.scale and x.scale.dimension == "time"), None)
        if chosen is None and has_line:
            return line
    elif keys[0] == "where":
        chosen = _where(listings, reader)
        if has_line and (chosen is None or not ("from" in keys or chosen.classes & {"place", "nationality"})):
            return line
    elif (
        has_line
        and own_cues & (SLOT_NOUNS | {"numbered"})
        and not (chosen := _best(listings, own_cues - SLOT_NOUNS, reader))
        and not any(x.scale and own_cues & x.cues for x in listings)
    ):
        return line
    else:
        names_rows = keys[0] == "which" and own_cues and own_cues <= PERSON_NOUNS | KIN_NOUNS
        chosen = chosen or (_who(listings) if names_rows else _best(listings, own_cues, reader))
        if (
            chosen is None
            and own_cues
            and keys[0] != "how"
            and (own_cues & (PERSON_NOUNS | reader.cast.row_nouns) or len(listings) == 1 or keys[0] == "which")
        ):
            chosen = _who(listings)
        if (
            chosen is None
            and has_line
            and other_cues & {"position", "number", "place", "rank"}
            and not _best([x for x in listings if x.scale and not x.scale.is_place], other_cues, reader)
        ):
            return line
    plain = [listing for listing in listings if not (listing.scale and listing.scale.is_place)]
    things = [listing for listing in plain if not listing.names_people]
    if own_cues and not chosen and len(things) == 1:
        chosen = things[0]
    chosen = chosen or _best(listings, other_cues, reader) or (plain[0] if len(plain) == 1 else None)
    if chosen is None:
        raise Refused("It is not clear which category the question asks about.", keys[asked.stop - 1])
    return chosen.values


def _where(listings: Sequence[Listing], reader: ClueReader) -> Listing | None:
    def support(listing: Listing) -> float:
        is_place = listing.classes & {"place", "nationality", "building", "room"} or listing.cues & _PLACE_NOUNS
        return 3 * bool(is_place) + min(2.5, reader.cast.frames.get(listing.name, Counter())["@where"])

    best = max(
        (listing for listing in listings if not listing.scale and not listing.names_people), key=support, default=None
    )
    return best if best and support(best) >= 2 else None
