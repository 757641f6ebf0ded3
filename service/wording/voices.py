"""How English speaks of each kind of category, where the puzzle's own text does not show it."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from cluework.nlp.english.closed_class import ORDINALS, SLOT_NOUNS, TITLES
from cluework.nlp.english.lexicon import entry, first_name_gender, lands, vocabulary
from cluework.nlp.setting.shapes.pools import GROUP_NOUNS
from cluework.service.wording.english import indefinite, ordinal, plural, singular
from cluework.solver.grid import Category, Grid

_OWNER = "owner"


class Verb(NamedTuple):
    affirmed: str
    denied: str


IS = Verb("is", "is not")
GOES = Verb("goes", "does not go")
HAS = Verb("has", "does not have")


@dataclass(frozen=True)
class Voice:
    """Says a value of a row: "lives", "in", "the {} house". `{}` is the value, and `a {}` takes "an" where it must.

    `alone` names the row by the value, where there is a shorter way than "the person who ...".
    """

    verb: Verb
    preposition: str = ""
    pattern: str = "{}"
    alone: str | None = None
    is_ordinal: bool = False


NAME = Voice(IS, alone="{}")
TITLE = Voice(IS, pattern="the {}", alone="the {}")


def _does(phrase: str, pattern: str = "{}", alone: str | None = None) -> Voice:
    verb, _, preposition = phrase.partition(" ")
    denied = "is not" if verb == "is" else f"does not {'study' if verb == 'studies' else verb[:-1]}"
    return Voice(Verb(verb, denied), preposition, pattern, alone)


_BY_NOUN = {
    noun: voice
    for nouns, voice in {
        "pet animal": _does("owns", "the {}", "the {}'s owner"),
        "drink beverage": _does("drinks", alone="the {} drinker"),
        "food meal dish fruit snack dessert lunch vegetable": _does("eats", "the {}"),
        "sport game": _does("plays"),
        "instrument": _does("plays", "the {}", "the {} player"),
        "car vehicle": _does("drives", "the {}", "the {} driver"),
        "job profession occupation career trade": TITLE,
        "city town country hometown state village": _does("is from"),
        "destination": _does("travels to"),
        "street": _does("lives on"),
        "hobby pastime activity": _does("enjoys"),
        "colour color music genre flavour flavor": _does("likes"),
        "subject major course": _does("studies"),
        "language": _does("speaks"),
        "flower plant tree crop": _does("grows", "the {}"),
        "cigar cigarette smoke": _does("smokes", alone="the {} smoker"),
        "book novel": _does("reads"),
    }.items()
    for noun in nouns.split()
} | {"birthday": Voice(Verb("was born", "was not born"), "in")}
_WORN = vocabulary("shirt hat scarf coat dress jacket tie cap sweater")
_PLACE_VERBS = {"house": "lives in", "floor": "lives on", "seat": "sits in", "chair": "sits in", "desk": "sits at"}
_USUAL_UNITS = {"night": "day", "yr": "year", "wk": "week", "hr": "hour", "min": "minute"}
_NAMING = vocabulary("name person surname friend child owner student player")


def usual_voice(category: Category, grid: Grid, of_people: bool = True) -> Voice | None:
    """By the category's noun and the look of its values; None where neither says anything."""
    noun = singular(category.name)
    head = noun.rpartition(" ")[2]
    if category.ordered:
        return _ordered(category, noun, of_people)
    if head == "nationality":
        return Voice(IS, alone="the {} person") if _most(category, r".*(ish|ese|ch|ss)") else TITLE
    if all(entry(name.lower()).can_be("A") for name in category.names) and not category.shared:
        housed = any(singular(other.name) == "house" for other in grid.categories)
        things = [word for word in noun.split() if word not in ("colour", "color", "favourite", "favorite")]
        if thing := " ".join(things) or "house" * housed:
            verb = _does("lives in").verb if thing == "house" else _does("wears").verb if thing in _WORN else HAS
            return Voice(verb, "in" * (thing == "house"), f"the {{}} {thing}")
    return _BY_NOUN.get(head)


def plain_voice(category: Category) -> Voice:
    """One that fits any values."""
    if names_people(category):
        return Voice(HAS, pattern=f"the {singular(category.name).rstrip('0123456789 ')} {{}}", alone="{}")
    if all(name.isdecimal() or len(name) == 1 for name in category.names):
        return Voice(HAS, pattern=f"{singular(category.name)} {{}}")
    if _most(category, "(?!the |an? )[a-z].*", flags=0):
        return Voice(HAS, pattern="the {}")
    noun = singular(category.name)
    is_titled = noun.isalpha() and not category.inferred and not _most(category, f"(the|an?) .*|.*{noun}.*")
    return Voice(HAS, pattern=f"the {noun} {{}}" if is_titled else "{}")


def trait_phrase(category: Category, name: str) -> tuple[Verb, str]:
    """What is said of whoever has a trait for which there is no other voice."""
    noun = singular(category.name)
    if numbered := re.fullmatch(r"(.+) (\d+)", noun):
        noun = f"{ordinal(numbered[2]) or numbered[2]} {numbered[1]}"
    if name == "n/a":
        return Verb("has no", "has a"), noun
    if name in ("true", "false"):
        if "statement" not in noun:
            return HAS, indefinite(f"{name} {noun}")
        verb = Verb("tells the truth", "does not tell the truth") if name == "true" else Verb("lies", "does not lie")
        return verb, "" if noun == "statement" else f"in the {noun}"
    if " " in name or not name[0].isalpha() or _describes(name.lower()):
        return IS, name
    return (_does("holds").verb if noun == "content" else IS), indefinite(name)


def names_people(category: Category) -> bool:
    if category.ordered or category.shared:
        return False
    head = singular(category.name).rpartition(" ")[2]
    if head in _NAMING or head in _BY_NOUN:
        return head in _NAMING
    if "person" in entry(head).classes and _most(category, "[A-Z].*", flags=0):
        return True
    firsts = [name.partition(" ")[0].rstrip(".") for name in category.names]
    return 2 * sum(map(_is_first_name, firsts)) > len(firsts)


def _is_first_name(word: str) -> bool:
    key = word.lower()
    return key in TITLES or (bool(first_name_gender(key)) and not lands(key) and (word != key or not entry(key).known))


def is_place(category: Category) -> bool:
    """Whether its values are places in a line, not amounts or times."""
    return category.unit is None and place_noun(category) in SLOT_NOUNS


def place_noun(category: Category) -> str:
    """The noun for one place: "house" for "House numbers", and "position" for "finishing position"."""
    *first, last = singular(category.name).split() or [""]
    return first[-1] if first and last in ("number", "no", "no.", "#") else last


def _ordered(category: Category, noun: str, of_people: bool) -> Voice:
    is_bare = _most(category, r"-?[\d.,]+")
    if is_place(category):
        head = place_noun(category)
        voice = _does(_PLACE_VERBS.get(head, "is in"))
        if head == "house" and category.names == tuple(map(str, range(1, min(len(category.names), 20) + 1))):
            return Voice(voice.verb, "in", "the {} house", is_ordinal=True)
        return replace(voice, pattern=_labelled(category, head).replace("the {} place", "{} place"))
    if noun == "age":
        return Voice(IS, pattern="{} years old" if is_bare else "{}")
    if is_time(category):
        preposition = {"minute": "at", "day": "on"}.get(unit_of(category) or "", "in")
        return _does(f"comes {preposition}", "day {}" if is_bare and unit_of(category) == "day" else "{}")
    if noun.rpartition(" ")[2] in ("price", "cost", "rent", "fee", "fare", "bill", "dollar"):
        return _does("pays" if of_people else "costs")
    if category.inferred and noun.partition(" ")[0] == "item":  # nothing says what it counts
        return Voice(GOES, "with")
    if is_ranked(category) or category.numbers is None or _most(category, f".* {re.escape(noun)}s?"):
        return Voice(HAS, pattern=_labelled(category, noun))
    if _most(category, r"[\d,]+") and category.name.lower().endswith(plural(noun)):
        return Voice(HAS, pattern=f"{{}} {plural(noun)}")
    return Voice(HAS, pattern=f"{indefinite(noun)} of {{}}")


def _labelled(category: Category, noun: str) -> str:
    """The pattern for a value with its noun: "seat 2", "the 2nd seat", or the value alone if it has the noun."""
    if _most(category, r"-?[\d.,]+|[A-Z]"):
        return f"{noun} {{}}"
    return "{}" if _most(category, f".*{re.escape(noun)}.*") else f"the {{}} {noun}"


def is_ranked(category: Category) -> bool:
    """Whether its values are such as "2nd" or "Chapter 2"."""
    noun = re.escape(singular(category.name))
    return category.unit is None and _most(category, rf"\d+(st|nd|rd|th)|{'|'.join(ORDINALS)}|{noun} \d+")


def unit_of(category: Category) -> str | None:
    """In its usual word, unless the text has its own."""
    unit = category.unit
    return unit if unit is None or _most(category, f".*{re.escape(unit)}.*") else _USUAL_UNITS.get(unit, unit)


def is_time(category: Category) -> bool:
    """Whether its values are dates or times of day, not lengths of time."""
    unit = unit_of(category)
    if unit not in ("minute", "day", "month", "year") or _most(category, rf".*\d\W*({unit[:3]}|h|w|yr).*"):
        return False
    is_bare = _most(category, r"[\d.]+")
    return not is_bare or (unit == "year" and _most(category, r"\d{4}")) or singular(category.name) in ("day", "time")


def _describes(word: str) -> bool:
    found = entry(word)
    return (found.can_be("AGP") and "n" not in found.tags) or word.endswith("ful")


def _most(category: Category, pattern: str, flags: int = re.IGNORECASE) -> bool:
    return 2 * sum(bool(re.fullmatch(pattern, name, flags)) for name in category.names) > len(category.names)


def shape_voice(category: Category, grid: Grid) -> Voice | None:
    """None for any other category."""
    layout, noun = grid.layout, singular(category.name).lower()
    if _OWNER in grid.by_name and grid.by_name[_OWNER].shared:
        return Voice(Verb("belongs", "does not belong"), "to") if category.shared else TITLE
    if not category.shared or (layout and category.name == layout.along):
        return None
    is_lane = layout is not None and category.name == layout.across
    if layout and category.name == layout.turned_by and not is_lane:
        return Voice(Verb("faces", "does not face"))
    if is_lane or noun in GROUP_NOUNS:
        first = category.names[0]
        pattern = f"{noun} {{}}" if first.isdecimal() or len(first) == 1 else f"the {{}} {noun}"
        preposition = "on" if noun in ("side", "shelf", "floor", "storey", "level", "tier", "team") else "in"
        return Voice(IS, preposition, "{}" if noun in first else pattern)
    return None
