"""Values told by their kind: "the fruit", "a weekend day", "a month with 30 days", "a prime", "the teenager"."""

from collections.abc import Callable, Iterator, Sequence
from math import isqrt

from cluework.nlp.english import taxonomy
from cluework.nlp.english.closed_class import AGENT_NOUNS, CARDINALS, PERSON_NOUNS, SLOT_NOUNS, whole_number
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.selections import Selection
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.setting.model import Item, Listing
from cluework.nlp.text.logic import Located
from cluework.nlp.text.quantities import Form
from cluework.nlp.text.tokens import Term, Word, key_at, spell
from cluework.solver.grid import Value

rules = Construction()
_DAYS_IN = dict(enumerate((31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31), 1))
_PARTS_OF_WEEK = {"weekend": True, "weekends": True, "weekday": False, "weekdays": False}
_DECADES = dict.fromkeys(["teenager", "teenagers", "teen", "teens"], range(13, 20)) | {
    f"{word[:-1]}ies": range(number, number + 10) for word, number in CARDINALS.items() if number >= 20
}
_MOST_TESTED = 10**6
_TOO_BROAD = PERSON_NOUNS | AGENT_NOUNS | SLOT_NOUNS | vocabulary("thing item object piece part kind type one")
_ALIKE = 1.5  # nats; any two physical things share about 1


def _in_form(cast: Cast, form: Form) -> Listing | None:
    return next((one for one in cast.setting.listings if one.scale and one.scale.form is form), None)


@rules.add_phrases(frozenset({*_PARTS_OF_WEEK, "month"}))
def _calendar_kinds(words: Sequence[Word], _found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    days, months = _in_form(cast, Form.WEEKDAY), _in_form(cast, Form.MONTH)
    for at, word in enumerate(words):
        if days and days.scale and word.key in _PARTS_OF_WEEK and key_at(words, at - 1) not in ("last", "this", "each"):
            is_weekend = [one.number >= 6 for one in days.scale.written]
            values = [day for day, one in zip(days.values, is_weekend, strict=True) if one == _PARTS_OF_WEEK[word.key]]
            if 0 < len(values) < len(days.values):
                yield Located(at, at + 1, Term("Selected", Selection(tuple(values))))
        elif months and months.scale and word.key == "month":
            end = next((end for end in range(at + 2, at + 6) if key_at(words, end + 1) == "days"), None)
            if end and key_at(words, end) in ("28", "30", "31") and key_at(words, end - 1) != "than":
                lengths = [_DAYS_IN[int(one.number)] for one in months.scale.written]
                values = [one for one, n in zip(months.values, lengths, strict=True) if str(n) == words[end].key]
                yield Located(at, end + 2, Term("Selected", Selection(tuple(values))))


def _number_test(words: Sequence[Word], at: int) -> tuple[Callable[[int], bool], int] | None:
    """What the phrase that starts here asks of a number, and where it ends."""
    key, last = words[at].key, key_at(words, at + 2)
    divisor = whole_number(last)
    if key in ("multiple", "divisible") and divisor:
        return (lambda number: number % divisor == 0), at + 3
    if key == "perfect" and key_at(words, at + 1) == "square":
        return (lambda number: isqrt(number) ** 2 == number), at + 2
    if key == "prime":
        return (lambda number: number > 1 and all(number % low for low in range(2, isqrt(number) + 1))), at + 1
    decade = _DECADES.get(key)
    return ((lambda number: number in decade), at + 1) if decade else None


@rules.add_phrases(frozenset({*_DECADES, "multiple", "divisible", "perfect", "prime"}))
def _kinds_of_number(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """Only where one category holds whole numbers."""
    scales = [
        (one, one.scale.numbers or ()) for one in cast.setting.listings if one.scale and one.scale.form is Form.NUMBER
    ]
    whole = [one for one in scales if all(n.denominator == 1 and 0 <= n < _MOST_TESTED for n in one[1])]
    named = places_of(found)
    for at in range(len(words)) if len(whole) == 1 else ():
        if at not in named and (tested := _number_test(words, at)):
            listing, numbers = whole[0]
            values = tuple(value for value, n in zip(listing.values, numbers, strict=False) if tested[0](int(n)))
            if 0 < len(values) < len(listing.values):
                yield Located(at, tested[1], Term("Selected", Selection(values)))


def _noun_of(item: Item) -> taxonomy.Noun | None:
    keys = [word.key for word in item.words]
    return taxonomy.noun(" ".join(keys[-2:])) or taxonomy.noun(keys[-1])


def _rank(thing: taxonomy.Noun, kind: taxonomy.Noun) -> int | None:
    """How rare a sense of the thing it takes to be of the kind; None where it is so in no sense."""
    return min((thing.kinds[sense] for sense in kind.senses if sense in thing.kinds), default=None)


def _of_kind(kind: taxonomy.Noun, listing: Listing) -> tuple[Value, ...]:
    """Nothing, unless every value is a known noun, some are of the kind, and the rest are of a kind much like it."""
    nouns = {value: noun for value, item in zip(listing.values, listing.items, strict=True) if (noun := _noun_of(item))}
    inside = {value: rank for value, noun in nouns.items() if (rank := _rank(noun, kind)) is not None}
    outside = [noun for value, noun in nouns.items() if value not in inside]
    is_clean = len(nouns) == len(listing.items) and all(taxonomy.likeness(kind, one) > _ALIKE for one in outside)
    return tuple(inside) if is_clean and outside else ()


def _kinds_at(draft: Draft, at: int, cast: Cast) -> Iterator[tuple[int, tuple[Value, ...]]]:
    """Where a kind that starts here ends, and its values; the longer first."""
    listings = [one for one in cast.setting.listings if not (one.scale or one.names_people)]
    for end in at + 2, at + 1:
        if draft.is_plain_noun(end - 1) and not (end == at + 1 and cast.is_kind(draft.words[at])):
            kind = taxonomy.noun(" ".join(word.key for word in draft.words[at:end]))
            splits = [values for one in listings if kind and (values := _of_kind(kind, one))]
            if len(splits) == 1 and len(cast.setting.by_name[splits[0][0].category].items) == cast.setting.size:
                yield end, splits[0]


def kind_phrases(draft: Draft, cast: Cast) -> list[Located]:
    """A last resort, for a sentence that says nothing without them."""
    phrases: list[Located] = []
    for at, word in draft.free:
        may_be_kind = not (word.capital and at) and word.entry.lemmas[0] not in _TOO_BROAD
        is_new = (not phrases or at >= phrases[-1].end) and not draft.is_plain_noun(at - 1)  # not "onion soup"
        if may_be_kind and is_new and not word.key.endswith("ing") and (kind := next(_kinds_at(draft, at, cast), None)):
            end, values = kind
            phrases.append(Located(at, end, Term("Selected", Selection(values, spell(draft.words[at:end])))))
    return phrases
