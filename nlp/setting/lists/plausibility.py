"""What speaks for and against an enumeration's listing the values of one category."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice, pairwise

from cluework.nlp.english.closed_class import (
    FUNCTION_WORDS,
    NEGATORS,
    QUESTION_WORDS,
    whole_number,
)
from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.english.spelling import roots
from cluework.nlp.english.taxonomy import is_kind_of, likeness, noun
from cluework.nlp.setting.headings import Headings
from cluework.nlp.setting.lists.candidates import Offer
from cluework.nlp.setting.lists.enumerations import Words
from cluework.nlp.setting.naming import CATEGORY_NOUNS
from cluework.nlp.setting.roles import Role, Roles
from cluework.nlp.text.quantities import find_quantities
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word
from cluework.nlp.weights import Weights, band, holding

WEIGHTS = Weights("lists")
_SPREADING = vocabulary("different each their") | QUESTION_WORDS
_ASKING = vocabulary("find determine match identify discover deduce out same each 's")
_LEADING_UP = vocabulary(": ( - , are were include including named called either is was their")
_OF_CATEGORIES = vocabulary("each different order respectively necessarily one names")
_SEPARATING = vocabulary(", ; / |")
_MOST_PAIRS = 30


def _share(found: Sequence[bool]) -> str:
    return ("none", "few", "half", "most", "all")[band(sum(found) / len(found), 0.01, 0.4, 0.6, 1)]


def _shape(item: Words) -> str:
    if (counted := find_quantities(item)) and not (counted[0].vague and counted[0].unit):
        return "number"
    return "name" if item[-1].capital else "common"


def _is_telling(word: Word) -> bool:
    return word.wordlike and (word.key not in FUNCTION_WORDS or word.capital)


def _lead_to_lists(items: Sequence[Words], sentence: Sentence) -> bool:
    """As in "their ages (3, 4, 5), pets (cat, dog, newt) and towns (Ely, Rye, Looe)"."""
    ends = {item[-1].start for item in items}
    followed = (at for at, word in enumerate(sentence.words) if word.start in ends)
    return sum(sentence.keys[at + 1 : at + 2] == ["("] and "," in sentence.keys[at + 2 : at + 6] for at in followed) > 1


def _oddities(items: Sequence[Words], opening: Sequence[str]) -> list[str]:
    """How the first item differs from all the rest. `opening` has the words before it."""
    first, *rest = items
    form, *forms = (next((one.form for one in find_quantities(item)), None) for item in items)
    kind, things = noun(first[-1].key), filter(None, (noun(item[-1].key) for item in rest))
    conditions = {
        "capital": all(first[-1].capital != item[-1].capital for item in rest),
        "measure": form not in forms,
        "counts the rest": len(rest) in map(whole_number, (*opening[-3:], first[0].key)),
        "their kind": kind and any(is_kind_of(thing, kind) for thing in things),
    }
    return holding(conditions)


class Plausibility:
    """`counts` are the numbers of rows that the story gives, and `labels` the lemmas that head its plain lists."""

    def __init__(self, roles: Roles, offers: Sequence[Offer], counts: Sequence[int], labels: set[str]) -> None:
        self._roles, self._offers, self._counts, self._labels = roles, offers, counts, labels
        self._before = {sentence: before.keys for before, sentence in pairwise(roles)}
        self._headings = Headings(roles)
        self._users: dict[str, set[Sentence]] = {}
        for sentence in (s for s, role in roles.items() if role in (Role.CLUE, Role.QUESTION, Role.OPTION)):
            for root in {root for word in sentence.words if _is_telling(word) for root in roots(word.key)}:
                self._users.setdefault(root, set()).add(sentence)

    def _used(self, offer: Offer, items: Sequence[Words]) -> list[bool]:
        """Whether a clue speaks of each item."""
        own, shared = set(offer.sentences), set.intersection(*({word.key for word in item} for item in items))
        return [
            any(self._users.get(root, own) - own for word in item if word.key not in shared for root in roots(word.key))
            for item in items
        ]

    def _of_items(self, items: Sequence[Words], shapes: Sequence[str]) -> Iterator[str]:
        words = [item for item, shape in zip(items, shapes, strict=True) if shape != "number"]
        yield f"longest item {band(max(map(len, items)), 2, 3, 5, 7)}"
        yield f"{min(len(items), 4)} items"
        numbers = [found[0].number for item in items if (found := find_quantities(item))]
        if len(set(numbers)) < len(numbers):
            yield "numbers repeat"
        if not words:
            return
        yield f"category nouns: {_share([item[-1].entry.lemmas[0] in CATEGORY_NOUNS for item in words])}"
        yield f"first names: {_share([bool(first_name_gender(item[0].key)) for item in words])}"
        yield f"headings: {_share([item[-1] in self._headings for item in words])}"
        if sum(any(word.entry.lemmas[0] in self._labels for word in item) for item in words) > 1:
            yield "headings of lists"
        if any(word.key in _SPREADING for item in words for word in item):
            yield "spreads over the rows"
        yield f"phrases: {_share([any(w.key in FUNCTION_WORDS and not w.capital for w in item) for item in words])}"
        nouns = [thing for item in words if not item[-1].capital and (thing := noun(item[-1].key))]
        if alike := [likeness(*pair) for pair in islice(combinations(nouns, 2), _MOST_PAIRS)]:
            yield f"likeness {band(sum(alike) / len(alike), 1, 2, 3.5)}"

    def _of_company(self, offer: Offer, items: Sequence[Words]) -> Iterator[str]:
        """What the other enumerations, and the words around it, say of it."""
        last, keys = items[-1][-1], offer.sentences[0].keys
        others = {
            one.ways[0][-1][-1].start: len(one.ways[0]) for one in self._offers if one.ways[0][-1][-1] is not last
        }
        alike = sum(length == len(items) for length in others.values())
        yield f"as long as {min(2, alike)} others, unlike {min(2, len(others) - alike)}"
        yield from (f"beside {key}" for key in sorted(_OF_CATEGORIES.intersection(keys)))
        opening = (word for word in offer.sentences[0].words if word.start < items[0][0].start)
        listed = {item[-1].key for one in self._offers if one.sentences != offer.sentences for item in one.ways[0]}
        if self._roles[offer.sentences[0]] is Role.CLUE and any(
            word.key in listed and word.capital for word in opening
        ):
            yield "is said of a listed value"
        if "different" in self._before.get(offer.sentences[0], ()):
            yield "follows a spreading"
        if not NEGATORS.isdisjoint(keys) and _OF_CATEGORIES.isdisjoint(keys):
            yield "is denied"

    def features(self, offer: Offer, items: Sequence[Words]) -> list[str]:
        sentence, shapes, used = offer.sentences[0], list(map(_shape, items)), self._used(offer, items)
        shape = shapes[0] if len(set(shapes)) == 1 else "mixed"
        at = next((at for at, word in enumerate(sentence.words) if word is items[0][0]), 0)
        role, opening = self._roles[sentence], sentence.keys[max(0, at - 6) : at]
        found = ["list", shape, f"{shape} used: {_share(used)}", f"in {role.value}", f"{shape} in {role.value}"]
        found += [*self._of_company(offer, items), *(f"after {key}" for key in opening[-2:] if key in _LEADING_UP)]
        found += (f"odd first item: {how}" for how in _oddities(items, opening))
        conditions = {
            f"counted: {len(items) in self._counts}": self._counts,
            "ends the sentence": items[-1][-1] in sentence.words[-2:],
            "has no commas": _SEPARATING.isdisjoint(sentence.keys),
            f"{shape} after asking": not _ASKING.isdisjoint(opening),
            "stands among the clues": sentence.in_list,
            "by gender": offer.genders,
            f"{shape} items lead to lists": _lead_to_lists(items, sentence),
        }
        found += holding(conditions)
        if len(whole := offer.ways[0]) > len(items) and whole[1][0] is items[0][0]:
            is_alike = _shape(whole[0]) == shape and (shape != "name" or not whole[0][0].entry.can_be("SR"))
            found.append(f"drops its first item, alike {is_alike}, used {self._used(offer, whole)[0]}")
            opening = [word.key for word in sentence.words if word.start < whole[0][0].start]
            found += (f"drops an odd item: {how}" for how in _oddities(whole, opening))
        return [*found, *self._of_items(items, shapes)]

    def cost(self, offer: Offer, items: Sequence[Words]) -> float:
        """The log odds against it."""
        return WEIGHTS.total(self.features(offer, items))
