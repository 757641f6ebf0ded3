"""Turn the likely spans into candidate values: one for each thing, however often and however it is named."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, permutations

from cluework.nlp.english.closed_class import AGENT_NOUNS, PERSON_NOUNS, TITLES
from cluework.nlp.english.lexicon import entry, first_name_gender, lands, name_leaning, vocabulary
from cluework.nlp.english.spelling import inflected, misspelt, roots
from cluework.nlp.english.taxonomy import noun
from cluework.nlp.setting.induction.spans import Span
from cluework.nlp.setting.induction.tagging import NAME
from cluework.nlp.setting.roles import Role
from cluework.nlp.setting.surnames import BEFORE_SURNAMES
from cluework.nlp.text.tokens import Word
from cluework.solver.limits import Deadline

_OF_A_FAMILY = vocabulary("family household boy girl child kid baby couple twin")
_HOPELESS = 3.0  # the cost of a span that names a value one time in twenty
_UNLIKELY = 1.0
_MOST_SPANS = 600
_MOST_CANDIDATES = 160


@dataclass(eq=False)
class Candidate:
    spans: list[Span]
    head: str = ""  # set where one word is a value of two categories: the red hat, the red car

    def __post_init__(self) -> None:
        words, titles = self.spans[0].words, self.spans[0].tagged.titles
        self.keys = [word.key for word in words if word.wordlike and word.key not in titles] or [words[0].key]

    @property
    def words(self) -> Sequence[Word]:
        """Its fullest spelling, and of those the first."""
        likely = [span for span in self.spans if span.cost <= max(0.0, self.cost)]
        return min(likely, key=lambda span: (-len(span.keys), span.words[0].start)).words

    @property
    def is_at_issue(self) -> bool:
        """Whether a clue or a question names it, or the story gives it as one of the rows' values."""
        return any(span.tagged.role in (Role.CLUE, Role.QUESTION) or span.is_introduced for span in self.spans)

    @property
    def is_surname(self) -> bool:
        """Whether it is used as one: "Mr. Lee", "Ann Lee", "the Lees"."""
        return any(
            (span.title and (span.title in BEFORE_SURNAMES or not first_name_gender(span.words[-1].key)))
            or (span.case == "proper" and span.tagged.tag(span.start - 1) == NAME and first_name_gender(span.modifier))
            or (span.case == "proper" and is_family(span))
            for span in self.spans
        )

    @property
    def cost(self) -> float:
        return min(span.cost for span in self.spans)


def is_family(span: Span) -> bool:
    is_plural = len(span.words) == 1 and span.words[0].key.endswith("s") and span.tagged.key(span.start - 1) == "the"
    is_household = span.head in _OF_A_FAMILY and not lands(span.words[0].key)  # "the Lee family", "the Lee girl"
    is_household &= span.head in ("family", "household") or (name_leaning(span.words[0].key) or 0) < 0
    return (is_plural and not span.head and not span.words[0].entry.classes) or is_household


def _are_apart(first: Span, second: Span) -> bool:
    return first.end <= second.start or second.end <= first.start


def likeliest_apart(spans: Sequence[Span]) -> Iterator[Span]:
    """Of spans that overlap, the likeliest; but a name is not cut short. They come and go in the order of the text."""
    uses = Counter(span.keys for span in spans)
    for _, in_sentence in groupby(spans, key=lambda span: span.tagged):
        rivals = sorted(in_sentence, key=lambda span: span.cost)
        kept: list[Span] = []
        for span in rivals:
            if span.cost < _HOPELESS and all(_are_apart(span, other) for other in kept):
                kept.append(span)
        wholes = (span for span in rivals if _is_one_name(span) or _is_one_noun(span, uses))
        for name in sorted(wholes, key=lambda span: -len(span.words)):
            parts = sorted((span for span in kept if not _are_apart(span, name)), key=lambda span: span.cost)
            are_inside = all(name.start <= part.start and part.end <= name.end for part in parts)
            if parts and are_inside and (_is_title(name) or all(part.cost > 0 for part in parts[1:])):
                name.cost = parts[0].cost
                kept = [span for span in kept if span not in parts] + [name]
        yield from sorted(kept, key=lambda span: span.start)


def _is_one_name(span: Span) -> bool:
    """Capitalised words in a row, the first of them not for opening the sentence."""
    is_joined = any(word.key in ("and", "in", "'s") for word in span.words)
    return span.case == "proper" and span.tagged.tags[span.start] == NAME and (not is_joined or _is_title(span))


def _is_one_noun(span: Span, uses: Counter[tuple[str, ...]]) -> bool:
    """A compound of the dictionary, neither half of which the text uses without the other: "car wash"."""
    if len(span.keys) != 2 or span.keys[1] in AGENT_NOUNS or span.quantity or "colour" in span.words[0].entry.classes:
        return False
    return noun(" ".join(span.keys)) is not None and all(uses[(key,)] == uses[span.keys] for key in span.keys)


def _is_title(span: Span) -> bool:
    """Two names that together tell of one thing: "the Tom and Jerry mug"."""
    tags = span.tagged.tags[max(0, span.start - 1) : span.end + 1]
    return tags[:-1] == ["the", NAME, "and", NAME] and tags[-1] in ("NOUN", "ADJECTIVE")


def _same_word(a: str, b: str) -> bool:
    if inflected(a) & inflected(b) or set(lands(a)) & set(lands(b)):
        return True
    if min(len(a), len(b)) > 4 and a.rstrip(a[-1]) == b.rstrip(a[-1]):
        return True  # Emmet and Emmett
    names = bool(first_name_gender(a)) + bool(first_name_gender(b))
    return (names < 2 and min(len(a), len(b)) > 4 and misspelt(a, b)) or (not names and bool(roots(a) & roots(b)))


def _is_same(old: Candidate, fresh: Candidate) -> bool:
    ours, theirs = old.spans[0], fresh.spans[0]
    if (first := ours.quantity) and (second := theirs.quantity):
        units_agree = first.unit == second.unit or not (first.unit and second.unit)
        return units_agree and (first.form, first.total) == (second.form, second.total)
    if ours.quantity or theirs.quantity or (old.head and fresh.head and old.head != fresh.head):
        return False
    joined = ["".join(one.keys) for one in (old, fresh)]
    is_plural = joined[0].removesuffix("s") == joined[1].removesuffix("s") or max(joined) == min(joined) + "es"
    if not is_plural and not (len(old.keys) == len(fresh.keys) and all(map(_same_word, old.keys, fresh.keys))):
        return False
    if {ours.case, theirs.case} == {"proper", "lower"} and not is_plural and (old.is_surname or fresh.is_surname):
        return False  # Mrs. Cook has nothing to do with cookies.
    titles = {one.keys[0] for one in (ours, theirs) if one.keys[0] in TITLES and len(one.keys) > 1}
    signs = {one.words[-1].key * (not one.words[-1].wordlike) for one in (ours, theirs)}
    return len(titles) < 2 and len(signs) < 2


def _attribute(span: Span) -> str:
    """The "hair" of "red hair" and of "her hair is red"."""
    head = span.head or (span.frame.attribute if span.frame.verb == "be" and not span.frame.preposition else "")
    return "" if head in PERSON_NOUNS or span.quantity or span.cost > 0 else head


def _heads_that_part(spans: Sequence[Span]) -> set[str]:
    """The nouns of things that each have values of their own, and some in common."""
    values: dict[str, set[str]] = defaultdict(set)
    for span in filter(_attribute, spans):
        values[_attribute(span)].add(span.keys[-1])
    plain = {_attribute(span) for span in spans if span.case != "proper"} - AGENT_NOUNS
    heads = [set(map(_attribute, some)) for _, some in groupby(spans, key=lambda span: span.tagged)]

    def are_two(a: str, b: str) -> bool:
        """It takes more to part "the Ford driver" from "the Ford showroom" than a red hat from a red coat."""
        shared, own = len(values[a] & values[b]), min(len(values[a] - values[b]), len(values[b] - values[a]))
        if not {a, b} <= plain:
            return shared == 1 and own > 1 and len(values[a] | values[b]) > 5 and not {a, b} <= AGENT_NOUNS
        return bool(shared and own) or (shared > 2 and sum({a, b} <= some for some in heads) > 1)

    return {a for a, b in permutations(values, 2) if are_two(a, b)}


def _is_short_for(short: Candidate, long: Candidate) -> bool:
    ours, theirs = short.words[0], long.words[0]
    if "colour" in ours.entry.classes and not ours.capital:
        return False
    is_name = ours.capital and theirs.capital
    is_only_listed = all(span.tagged.role is Role.STORY for span in long.spans)
    is_its_noun = short.keys[-1] == long.keys[-1] and (is_only_listed or not entry(" ".join(long.keys)).known)
    return is_name or is_its_noun or any(span.head == long.spans[0].keys[-1] for span in short.spans)


def _merge_short_forms(candidates: list[Candidate]) -> list[Candidate]:
    """Peter is Peter Crunch, and the whale the beached whale, if only one longer name fits."""
    uses = Counter(key for candidate in candidates for key in set(candidate.keys))
    wordy = [candidate for candidate in candidates if not candidate.spans[0].quantity]
    merged = set()
    for short in (candidate for candidate in wordy if all(uses[key] == 2 for key in candidate.keys)):
        for long in wordy:
            if set(short.keys) < set(long.keys) and _is_short_for(short, long):
                long.spans += short.spans
                merged.add(short)
    return [candidate for candidate in candidates if candidate not in merged]


def find_candidates(spans: Sequence[Span], deadline: Deadline) -> list[Candidate]:
    """In the order of the text. There are none where there would be more than any puzzle has."""
    likely = list(likeliest_apart(spans))
    if len(likely) > _MOST_SPANS:
        return []
    two_faced = _heads_that_part(likely)
    candidates: list[Candidate] = []
    for span in likely:
        deadline.check()
        fresh = Candidate([span], _attribute(span) if _attribute(span) in two_faced else "")
        if old := next((old for old in candidates if _is_same(old, fresh)), None):
            old.spans.append(span)
            old.head = old.head or fresh.head
        else:
            candidates.append(fresh)
    merged = _merge_short_forms(candidates) if len(candidates) <= _MOST_CANDIDATES else []
    # An unlikely word of the story would only fill a place that is better left unnamed.
    return [one for one in merged if one.is_at_issue or one.cost < _UNLIKELY]
