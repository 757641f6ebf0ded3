"""Give a category a name that a reader would."""

from collections.abc import Container

from cluework.nlp.english.closed_class import (
    AGENT_NOUNS,
    AUXILIARIES,
    CARDINALS,
    DETERMINERS,
    FUNCTION_WORDS,
    PERSON_NOUNS,
)
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.setting.model import Listing
from cluework.nlp.text.quantities import Form
from cluework.nlp.text.tokens import Word, spell

# Nouns that name a kind of value and are hardly ever one.
CATEGORY_NOUNS = vocabulary(
    "name surname nationality colour color pet drink beverage food job occupation profession age hobby sport brand"
    " cigarette cigar genre type kind sort style variety flavour flavor species breed day date time month year hour"
    " price cost height weight size length score position order place location destination country city town street"
    " subject topic instrument vehicle snack dish meal dessert animal flower fruit vegetable activity event item gift"
    " prize reason attribute category characteristic choice preference favourite favorite thing object number amount"
    " language team club make model material pattern theme title outfit costume chore task role"
)
_BY_CLASS = "nationality colour animal drink fruit vegetable food flower tree sport instrument country town clothing"
_BY_CLASS += " vehicle gem material subject music pastime tool place"
_BY_FORM = {Form.CLOCK: "time", Form.DATE: "date", Form.WEEKDAY: "day", Form.MONTH: "month", Form.ORDINAL: "place"}
_COUNTED_IN_TURN = vocabulary("grade class form year floor period lesson round street avenue anniversary birthday")
_OF_TIME = vocabulary("time day date week month year hour")  # in a story they mostly say when it was
_EMPTY = (
    PERSON_NOUNS
    | (AGENT_NOUNS - {"major"})
    | vocabulary("favourite favorite unique type kind sort variety order thing choice number")
)


def _is_thing(word: Word) -> bool:
    return not word.entry.classes.isdisjoint(("body", "clothing")) or word.key == "hair"


def _suggested(listing: Listing) -> str:
    label = [word for word in listing.label if word.key.isalpha() and word.key not in FUNCTION_WORDS]
    scale = listing.scale
    if scale and scale.form is Form.ORDINAL and label[-1:] and label[-1].entry.lemmas[0] in _COUNTED_IN_TURN:
        return label[-1].entry.lemmas[0]
    if scale and scale.form in _BY_FORM:
        return _BY_FORM[scale.form]
    if scale and scale.dimension == "age" and (listing.inferred or "old" in listing.cues):
        return "age"
    if scale and scale.is_place and not listing.inferred:
        return "house" if "house" in listing.cues else "floor" if scale.dimension == "floor" else "position"
    if listing.inferred and listing.label and listing.label[0].key in ("house", "door") and "colour" in listing.classes:
        return "colour"
    if listing.names_people:
        return "surname" if listing.is_surname else "name"
    general = CATEGORY_NOUNS - _EMPTY - (frozenset() if scale else _OF_TIME)
    label = [word for word in label if word is listing.label[0] or not word.capital]
    telling = [word.entry.lemmas[0] for word in label if word.entry.lemmas[0] in general]
    if telling[-1:] in (["colour"], ["color"]) and label[-2:-1] and _is_thing(label[-2]):
        return f"{label[-2].key} {telling[-1]}"
    if telling:
        return telling[-1]
    if scale and scale.dimension != "number":
        return "price" if scale.dimension == "money" else "year" if scale.dimension == "time" else scale.dimension
    is_proper = not listing.inferred and all(item.words[0].capital for item in listing.items)
    by_class = next((name for name in _BY_CLASS.split() if name in listing.classes), None)
    nouns = [
        w
        for w in label
        if w.entry.can_be("NS") and w.key not in CARDINALS and w.entry.lemmas[0] not in _EMPTY | _OF_TIME
    ]
    if nouns and nouns[-1] is listing.label[-1] and ("v" not in nouns[-1].entry.tags or not by_class):
        return nouns[-1].entry.lemmas[0]
    return by_class or ("job" if "person" in listing.classes else "name" if is_proper and not label else "item")


def category_name(listing: Listing, taken: Container[str]) -> str:
    """A short label stands as it was written."""
    short = listing.is_set_out and 0 < sum(word.wordlike for word in listing.label) <= 4
    name = (
        spell(listing.label)
        if short and not any(word.key in AUXILIARIES | DETERMINERS for word in listing.label)
        else _suggested(listing)
    )
    name = name.replace(":", " ")
    nouns = [w.entry.lemmas[0] for w in listing.label if w.entry.can_be("NS") and w.key not in FUNCTION_WORDS]
    if name in taken and (others := [noun for noun in nouns if noun != name and noun not in _EMPTY | CARDINALS.keys()]):
        name = f"{others[0]} {name}"
    return next(unique for n in range(1, 1000) if (unique := name if n == 1 else f"{name} {n}") not in taken)
