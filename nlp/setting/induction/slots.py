"""The slots that a text keeps for its categories: "drinks _", "the _ shirt", "whose hobby is _"."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from cluework.nlp.english.closed_class import AGENT_NOUNS, PERSON_NOUNS
from cluework.nlp.english.lexicon import entry, first_name_gender, name_leaning
from cluework.nlp.setting.induction.candidates import Candidate, is_family
from cluework.nlp.setting.induction.spans import Span
from cluework.nlp.setting.induction.tagging import NAME, stem_of_kind
from cluework.nlp.setting.induction.usage import Usage
from cluework.nlp.setting.surnames import BEFORE_SURNAMES
from cluework.nlp.weights import band

_VERB_OF_AGENT = {"owner": "own", "keeper": "own", "lover": "like", "fan": "like", "enthusiast": "like"}
_ONLY_LEADING = frozenset({"", "be", "come", "go", "live", "sit", "stand"})  # Their preposition says more.
_NOUNS_FOR_PEOPLE = PERSON_NOUNS | AGENT_NOUNS


def verb_of_agent(span: Span) -> str:
    """The "own" of "the cat owner" and of "the owner of the cat"."""
    agent = next((one for one in (span.head, span.frame.attribute) if one in AGENT_NOUNS), "")
    stems = (agent.removesuffix("er"), agent.removesuffix("r"))
    return _VERB_OF_AGENT.get(agent) or next((one for one in stems if entry(one).can_be("V")), agent)


def _slots(span: Span) -> Iterator[str]:
    """The most telling first. Some are empty."""
    frame, verb = span.frame, stem_of_kind(span.frame.verb)
    if span.quantity and span.quantity.unit:
        yield span.quantity.unit.dimension
    attribute = frame.attribute if verb == "be" and not frame.preposition else ""
    yield from (noun for noun in (span.head, span.modifier, attribute) if noun not in _NOUNS_FOR_PEOPLE)
    if span.head in AGENT_NOUNS or frame.preposition == "of":
        yield stem_of_kind(verb_of_agent(span))
    if span.head not in AGENT_NOUNS:
        yield (
            (frame.preposition if (verb, frame.preposition) != ("go", "for") else "to")
            if verb in _ONLY_LEADING
            else verb
        )
    yield _sort_of_name(span)


def _sort_of_name(span: Span) -> str:
    if span.case == "proper" and is_family(span):
        return "a surname"
    if span.title:
        return "a surname" if span.title in BEFORE_SURNAMES else "a title"
    if span.case == "lower" or span.frame.determiner:
        return ""
    follows_a_name = span.tagged.tag(span.start - 1) == NAME and first_name_gender(span.modifier)
    is_a_surname = len(span.keys) == 1 and name_leaning(span.words[0].key) == -2 and not span.frame.preposition
    if follows_a_name or is_a_surname:
        return "a surname"
    return "a first name" if first_name_gender(span.words[0].key) else ""


class Slots:
    """For each mention of a candidate, the most telling slot that another likely value fills too."""

    def __init__(self, candidates: Sequence[Candidate], usage: Usage) -> None:
        self.regularity, self._rows = usage.regularity, usage.rows
        likely = {at for at, one in enumerate(candidates) if one.cost < 0}
        filled = [[list(filter(None, _slots(span))) for span in one.spans] for one in candidates]
        self._all = [frozenset[str]().union(*some) for some in filled]
        counts = Counter(slot for at in likely for slot in self._all[at])
        self._own = [
            {next((slot for slot in slots if counts[slot] > (at in likely)), "") for slots in some} - {""}
            for at, some in enumerate(filled)
        ]
        self._fillers: dict[str, set[int]] = defaultdict(set)
        for at in likely:
            for slot in self._own[at]:
                self._fillers[slot].add(at)
        self._fellows = [frozenset[int]().union(*(self._fillers[slot] for slot in own)) for own in self._own]
        self._families = [fellows.union(*(self._fellows[one] for one in fellows)) for fellows in self._fellows]
        self._families = [family.union(*(self._families[one] for one in family)) for family in self._families]

    def _crowding(self, slots: set[str]) -> str:
        """How many fill the most telling of them, against the rows."""
        count = min(len(self._fillers[slot]) for slot in slots)
        return f"{band(count - self._rows, -1, 0, 1, 2)} of the rows" if self._rows else str(band(count, 3, 4, 6, 8))

    def relation(self, first: int, second: int) -> str:
        ours, theirs = self._own[first], self._own[second]
        if ours & theirs:
            return "same slot"
        if ours and theirs:
            if self._fellows[first] & self._fellows[second]:
                return "linked slots"
            is_wider = ours & self._all[second] or theirs & self._all[first]
            return "one slot within the other" if is_wider else "other slots"
        lone = sum(bool(self._all[at]) and not self._own[at] for at in (first, second))
        return f"{int(bool(ours or theirs))} in a slot, {lone} in a frame of its own"

    def features(self, first: int, second: int, scope: str) -> Iterator[str]:
        relation, ours, theirs = self.relation(first, second), self._own[first], self._own[second]
        yield from (f"{scope}: {relation}", f"regularity {self.regularity}: {relation}")
        if ours & theirs:
            yield f"same slot, filled by {self._crowding(ours & theirs)}"
        else:
            yield from (f"{relation}, filled by {self._crowding(own)}" for own in (ours, theirs) if own)

    def is_kept_for(self, cluster: frozenset[int]) -> bool:
        """Whether slots join all these values, and hold no other likely one."""
        families = {self._families[one] for one in cluster}
        return len(families) == 1 and frozenset() < families.pop() <= cluster

    def share_without(self, cluster: frozenset[int]) -> float:
        """The share of these values that have no slot in common with another of them."""
        return sum(self._fellows[one].isdisjoint(cluster - {one}) for one in cluster) / len(cluster)

    def is_vouched_for(self, one: int, cluster: frozenset[int]) -> bool:
        """Whether it is likely, and shares with others of these values a slot that holds nothing else."""
        return self.regularity > 0 and any(
            one in (held := self._fillers[s]) and {one} < held <= cluster for s in self._own[one]
        )
