"""How the whole text uses its words: the counts that a span or a tie is judged by."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile

from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.english.open_class import COUPLE_WORDS
from cluework.nlp.english.taxonomy import Noun, noun
from cluework.nlp.setting.headings import Headings
from cluework.nlp.setting.induction.spans import Span
from cluework.nlp.setting.induction.tagging import NOMINAL, VERB, Tagged, singular, stem, stem_of_kind
from cluework.nlp.setting.model import Listing
from cluework.nlp.setting.narrative import Narrative
from cluework.nlp.setting.roles import Role
from cluework.nlp.setting.scene import are_company, counted_rows, counts_things
from cluework.nlp.text.quantities import Quantity
from cluework.nlp.text.tokens import Word
from cluework.nlp.weights import band

_OF_SURNAMES = {(first, name) for first in ("last", "full", "whole", "family") for name in ("name", "names")}
_JOINING_IN = vocabulary("and with one among other others join joined joins")
_PARTING = vocabulary(", ; and or but who that with has had")


def measure_of(quantity: Quantity) -> str:
    """What kind of quantity it is: "clock", "money", "number"."""
    return quantity.unit.dimension if quantity.unit else str(quantity.form.value)


def noun_of(words: Sequence[Word]) -> Noun | None:
    """The compound that ends it, or else its last word."""
    keys = [word.key for word in words if word.wordlike]
    return (noun(" ".join(keys[-2:])) if len(keys) > 1 else None) or noun(keys[-1])


def usual_kinds(thing: Noun) -> list[int]:
    return [kind for kind, rank in thing.kinds.items() if rank < 2]


def governor_of(span: Span) -> str:
    """The verb and preposition whose object it is, where they say more than "is" or "has"."""
    frame = span.frame
    is_telling = frame.verb and frame.verb not in ("be", "do") and span.tagged.tags[span.start] != VERB
    return f"{stem_of_kind(frame.verb)} {frame.preposition}" if is_telling else ""


def _senses(nouns: Iterable[str]) -> set[int]:
    return {sense for found in filter(None, map(noun, nouns)) for sense in found.senses[:3]}


class Usage:
    """Counts over the whole text."""

    def __init__(
        self, sentences: Sequence[Tagged], spans: Sequence[Span], listings: Sequence[Listing], headings: Headings
    ) -> None:
        self.headings = headings
        self.wanted = max(-1, min(2, headings.count - len(listings))) if headings.count else None  # more categories
        self.cues = cues = frozenset().union(*(listing.cues for listing in listings))
        clues = [tagged for tagged in sentences if tagged.role is Role.CLUE]
        named = {one.value for clue in clues for one in clue.mentions}
        worded = [listing for listing in listings if not listing.scale]
        # Where the clues hardly name a list's values, they speak of them in other words.
        least_named = min((len(named.intersection(one.values)) / len(one.values) for one in worded), default=1)
        self.lists = f"{min(3, len(listings))} lists, least named {band(least_named, 0.3, 0.55)}"
        self.lists_people = any(listing.names_people for listing in listings)
        nouns = (noun_of(item.words) for one in worded if not one.names_people for item in one.items)
        self.listed_kinds = Counter(kind for one in nouns if one for kind in usual_kinds(one))
        self.listed_keys = {word.key for one in worded for item in one.items for word in item.words}
        self.listed_verbs = {clue.frame(one.start, one.end).verb for clue in clues for one in clue.mentions}
        self.story = {x for one in sentences if one.role is not Role.CLUE for w in one.words for x in w.entry.lemmas}
        self.in_clues: dict[tuple[str, ...], set[Tagged]] = defaultdict(set)
        self.in_story: dict[tuple[str, ...], set[Tagged]] = defaultdict(set)
        self.heads: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
        self.modifiers: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
        self.measures: dict[str, set[object]] = defaultdict(set)
        self.objects: dict[str, set[str]] = defaultdict(set)  # by verb and preposition
        for span in spans:
            if span.tagged.role is Role.CLUE and len(span.keys) == 1 and span.tagged.tag(span.end) not in NOMINAL:
                self.objects[governor_of(span)].add(span.keys[0])
            (self.in_clues if span.tagged.role is Role.CLUE else self.in_story)[span.keys].add(span.tagged)
            self.heads[span.keys][span.head] += 1
            self.modifiers[span.keys][span.modifier] += 1
            if span.quantity:
                self.measures[measure_of(span.quantity) + span.head].add(span.quantity.number)
        self.kinds: set[str] = set(cues)  # the nouns that the story counts, spreads over the rows or asks for
        for tagged in (one for one in sentences if one.role is not Role.CLUE):
            nouns_at = (at for at, tag in enumerate(tagged.tags) if tag in NOMINAL)
            self.kinds.update(singular(tagged.words[at]) for at in nouns_at if _names_kind(tagged, at))
        things = {found.senses: found for span in spans if len(span.keys) == 1 and (found := noun(span.keys[0]))}
        self.instances = Counter(kind for one in things.values() for kind in usual_kinds(one))
        self.kind_senses, self.heading_senses = _senses(self.kinds), _senses(headings.nouns)
        pairs = {pair for tagged in sentences for pair in pairwise(tagged.sentence.keys)}
        asks_surnames = bool(pairs & _OF_SURNAMES) or any(key.startswith("surname") for _, key in pairs)
        self._narrative = Narrative([tagged.sentence for tagged in sentences])
        self._story_costs: dict[Tagged, int] = {}
        counts = ((one.words[0].start, count) for one in sentences for count in counted_rows(one.sentence) if count > 2)
        count_at, self.rows = next(counts, (0, 0))
        self.regularity = _regularity(clues)
        self.narrowed = Counter(span.keys for span in spans if span.tagged.role is Role.CLUE and _is_narrowed(span))
        early = (span for span in spans if span.words[0].start < count_at and not span.tagged.sentence.in_list)
        self._early = {span.keys for span in early if span.series is None}
        self._hosts = {span.keys: kind for span in spans if (kind := _host_of(span))}
        counted = (
            one.words[q.end : q.end + 2] for one in sentences if one.role is not Role.CLUE for q in one.quantities
        )
        self.counted = {singular(word) for words in counted for word in words if word.entry.can_be("S")}
        self.parts_names = asks_surnames or _has_lone_names(spans)
        self.tells_of_couples = any(not COUPLE_WORDS.isdisjoint(tagged.sentence.keys) for tagged in sentences)

    def like_story(self, tagged: Tagged) -> int:
        """How much a sentence among the clues reads like story, from 0 to 3."""
        if tagged not in self._story_costs:
            self._story_costs[tagged] = band(self._narrative.cost(tagged.sentence), -2.5, -1, 0.5)
        return self._story_costs[tagged]

    def comes_before_the_count(self, span: Span) -> bool:
        """As the detective does, who is brought on before the "three suspects" are."""
        return span.keys in self._early

    def host_of(self, span: Span) -> str:
        return self._hosts.get(span.keys) or self._hosts.get(span.keys[-1:], "")

    def heading_beside(self, span: Span) -> str:
        """The word of a heading that says what it is: "hair" in "red hair", "wife" in "a wife named Pat"."""
        before = takewhile(lambda word: word.key not in _PARTING, reversed(span.tagged.words[: span.start][-3:]))
        lemmas = (span.head, span.frame.attribute, *map(singular, before))
        return next((lemma for lemma in lemmas if lemma in self.headings.marks), "")

    def variety(self, beside: dict[tuple[str, ...], Counter[str]], *keys: str) -> int:
        """With how many different words it stands, up to three."""
        return min(3, len(beside[keys].keys() - {""})) if keys in beside else 0


def is_full_name(span: Span) -> bool:
    """A first name and a surname, in a clue."""
    is_two_names = span.case == "proper" and len(span.words) == 2 and not span.frame.determiner
    is_two_names &= span.frame.preposition not in ("at", "in", "on")  # "at Albion Road"
    return is_two_names and span.tagged.role is Role.CLUE and bool(first_name_gender(span.words[0].key))


def _regularity(clues: Sequence[Tagged]) -> int:
    """How closely the clues keep to a few verbs, from 0 to 2."""
    verbs = Counter(
        stem(word) for clue in clues for word, tag in zip(clue.words, clue.tags, strict=True) if tag == VERB
    )
    return band(len(clues) / (1 + sum(count == 1 for count in verbs.values())), 1.8, 3.2)


def _host_of(span: Span) -> str:
    """Whom it stands apart from, as in "Ann feeds four cats". Whoever "invites three friends" may join them."""
    tagged, sentence = span.tagged, span.tagged.sentence
    if tagged.role is not Role.STORY or span.case != "proper" or span.series is not None or span.frame.determiner:
        return ""
    count = next(
        (q for q in sentence.quantities if q.start > span.end and q.number > 2 and counts_things(sentence, q)), None
    )
    between = sentence.keys[span.end : count.start] if count else []
    verbs = [stem(tagged.words[at]) for at in range(span.end, span.end + len(between)) if tagged.uses[at]]
    if not count or verbs[-1:] in ([], ["be"]) or not _JOINING_IN.isdisjoint([*between, tagged.key(count.end)]):
        return ""
    return "company" if are_company(sentence, count) and "each" not in between else "the rows"


def _is_narrowed(span: Span) -> bool:
    """As the noun for any row is: "the guest who", "the guest wearing"."""
    following = span.tagged.key(span.end)
    is_participle = span.tagged.tag(span.end) == VERB and following.endswith("ing")
    return span.tagged.key(span.start - 1) == "the" and (is_participle or following in ("who", "that", "whose", "with"))


def _has_lone_names(spans: Sequence[Span]) -> bool:
    """Whether several first names and several surnames are never joined, so that they have to be matched."""
    joined = {key for span in spans if is_full_name(span) for key in span.keys}
    names = [s for s in spans if s.case == "proper" and s.tagged.role is Role.CLUE and joined.isdisjoint(s.keys)]
    first_names = {span.keys for span in names if len(span.keys) == 1 and first_name_gender(span.keys[0])}
    surnames = {span.keys for span in names if len(span.keys) == 1 and span.title}
    return len(first_names - surnames) > 2 and len(surnames) > 0


def _names_kind(tagged: Tagged, at: int) -> bool:
    before = tagged.sentence.keys[max(0, at - 3) : at]
    announced = not {"different", "each", "which", "what", "'s", "their", "favourite", "favorite"}.isdisjoint(before)
    return announced or tagged.tags[at] == "PLURAL"
