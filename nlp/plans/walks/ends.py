"""Which places and amounts belong to the start of a walk, and which to its goal."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, pairwise, takewhile
from typing import Any, Generic, TypeVar

from cluework.nlp.english.closed_class import BE, FUNCTION_WORDS, SUBJECT_PRONOUNS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.chunks import Chunk, having, keys_of
from cluework.nlp.plans.construction import Construction, Words
from cluework.nlp.plans.discourse import Discourse
from cluework.nlp.plans.sentences import Found, ParsedSentence
from cluework.nlp.plans.walks.effects import MONEY
from cluework.nlp.plans.walks.places import Location, StreetMap
from cluework.solver.plans.walk import Place
from cluework.solver.writing import numeral

Value = TypeVar("Value")
WALKERS = SUBJECT_PRONOUNS - {"it"}
_HAVING = vocabulary("have hold own carry contain show now currently")
_WANTING = vocabulary("need want wish hope demand aim goal objective")
_PLACES = vocabulary("places intersections junctions corners crossings nodes")
_NAMING = vocabulary("labelled labeled named numbered marked run range")
_HOLDING = vocabulary("with holding carrying")
_ALSO_GOES = vocabulary("get gets make makes find bring brings deliver win")
ROUGHLY = vocabulary("about around roughly approximately over multiple")
_BEYOND = vocabulary("more less fewer richer poorer extra profit ahead each apiece")
_CUES = {"start": "start", "goal": "goal", "back": "goal", "from": "start", "to": "goal"}  # by symbol, the end
_SURE_CUES = "start goal back"

_WORDS: Words = {
    "start": "start|begin|beginning|depart|departure|initial|initially|originally|origin|outset|enter|=leave|=leaves"
    "|=leaving|entrance, set out|off, at first, head out, come in at|by|through",
    "goal": "finish|end|arrive|arrival|reach|destination|goal|target|stop|final|finally|exit|deliver, get|go"
    "|make it? to|there, end|wind|turn|show up, =left over, be =left with, leave you|him|her|me with, head|bound for",
    "from": "from, out of",
    "to": "to|toward|towards",
    "back": "return, come|get|go|be|arrive|walk|end|finish up? back, back, round trip, loop|circuit, where you|he|she"
    "|it|i|they|we start|begin, same place|corner|spot where",
    ("Sum!", Fraction(0)): "nothing, empty handed|purse|wallet|pocket, penniless|broke, no money|cash",
    ("Sum!", Fraction(1)): f"a|one single|lone|solitary {MONEY}",
    "asbefore!": "same amount|sum|number|score|total",
}
rules = Construction(_WORDS)


@dataclass(frozen=True)
class Holding:
    amount: Fraction | None = None  # None for as much as at the start


rules.define("Fact", Holding, "Sum|Total", cost=0.5)
rules.define("Fact", Holding, "asbefore")


@dataclass(eq=False)
class Claim(Generic[Value]):
    """A place or an amount, and the end that the words around it point to."""

    value: Value
    end: str | None  # start or goal
    sure: bool
    found: Found[Any]

    @property
    def lead_up(self) -> list[Chunk]:
        """The chunks of its clause that come before it."""
        return self.found.clause[: self.found.clause.index(self.found.chunks()[0])]

    def follows(self, lemmas: Set[str]) -> bool:
        return any(not lemmas.isdisjoint(word.entry.lemmas) for chunk in self.lead_up for word in chunk.words)

    @property
    def is_wanted(self) -> bool:
        return self.found.parsed.sentence.asks or self.follows(_WANTING) or bool(having(self.lead_up, "must"))

    @property
    def is_present(self) -> bool:
        """As in "you have 4 coins" and "you are at the mill", with no word on when."""
        lead = self.lead_up
        timed = self.sure or having(lead, "may when if to") or keys_of(lead) & {"will", "would"}
        stands = any(a.key in WALKERS and (b.key in BE or "stand" in b.lemmas) for a, b in pairwise(lead))
        return (stands or self.follows(_HAVING)) and not (timed or self.is_wanted)

    @property
    def is_on_leaving(self) -> bool:
        """One leaves home at the start, and the town at the end."""
        return self.end == "start" and self.follows({"leave"}) and not self.follows({"home", "house"})


def _cue(parsed: ParsedSentence, at: int) -> str | None:
    return next((end for symbol, end in _CUES.items() if symbol in parsed.chunks[at] and at not in parsed.used), None)


def _cues(parsed: ParsedSentence, places: range, clause: int | None) -> Iterator[tuple[str, bool]]:
    """The end that each cue among these chunks points to, and whether surely, as far as the clause goes."""
    for at in takewhile(lambda at: clause in (None, parsed.clauses[at]), places):
        if end := _cue(parsed, at):
            before = parsed.chunks[max(0, at - 3) : at]
            arrives = having(before, "back") if end == "start" else having(before[-1:], "back goal")
            yield ("goal", True) if arrives else (end, _SURE_CUES in parsed.chunks[at])


def _names(chunks: Sequence[Chunk]) -> set[str]:
    """The words that may name a place: a letter, or a noun that means nothing else here."""
    plain = [chunk.words[0].wordlike and not chunk.senses and chunk.key not in FUNCTION_WORDS for chunk in chunks]
    is_letter = [chunk.text.lower() == "a" and not any(plain[at + 1 : at + 2]) for at, chunk in enumerate(chunks)]
    return {chunk.key for at, chunk in enumerate(chunks) if plain[at] or is_letter[at]}


def _named_ends(discourse: Discourse) -> dict[str, set[str]]:
    """For each word that follows a cue, as in "from home to school", the ends that it may name."""
    ends: dict[str, set[str]] = {}
    for parsed in discourse:
        for at in range(len(parsed.chunks)):
            if end := _cue(parsed, at):
                following = takewhile(lambda c: not c.senses and c.key != "with", parsed.chunks[at + 1 : at + 6])
                for name in _names(list(following)):
                    ends.setdefault(name, set()).add(end)
    return ends


def _end_by_name(found: Found[Any], named: dict[str, set[str]]) -> str | None:
    for side in (found.parsed.chunks[: found.start], found.following):
        if ends := {end for name in _names([c for c in side if c in found.clause]) for end in named.get(name, ())}:
            return ends.pop() if len(ends) == 1 else None
    return None


def _claimed_end(found: Found[Any], named: dict[str, set[str]]) -> tuple[str | None, bool]:
    parsed, backwards = found.parsed, range(found.start - 1, -1, -1)
    clause = parsed.clauses[found.start]
    before = next(_cues(parsed, backwards, clause), None)
    following = next((other.start for other in parsed.found if other.start >= found.end), len(parsed.chunks))
    after = next((cue for cue in _cues(parsed, range(found.end, following), clause) if cue[1]), None)
    if isinstance(found.fact, Location):
        if end := (before and before[0]) or _end_by_name(found, named) or (after and after[0]):
            return end, True
    elif having(found.following[:2], "remaining"):
        return "goal", True
    elif sure := (before if before and before[1] else after):
        return sure
    elif end := (before and before[0]) or _end_by_name(found, named):
        return end, False
    elif having(found.clause, "must"):
        return "goal", False
    return next((end for end, _ in _cues(parsed, backwards, None)), None), False


def _weigh_leaving(claims: Sequence[Claim[Value]]) -> None:
    for before, claim in pairwise(claims):
        if claim.is_on_leaving and claim.is_wanted and (before.is_present or (before.sure and before.end == "start")):
            claim.end, claim.sure = "goal", False  # "You have 4, and must leave with 20."


def _settle(claims: Sequence[Claim[Value]], what: str) -> dict[str, Claim[Value]]:
    """One claim for each end. Sure cues come first, then the others, then the order of the text."""
    ends: dict[str, Claim[Value]] = {}
    for claim in sorted(claims, key=lambda claim: (not claim.sure, claim.end is None)):
        # What seems to be of the goal may yet be of the start, but only if the text gives it first.
        is_late = claim.end == "goal" and "goal" in ends and claims.index(claim) > claims.index(ends["goal"])
        choices = [claim.end] if claim.sure or is_late else [claim.end, "start", "goal"]
        agreeing = (end for end in choices if end in ends and ends[end].value == claim.value)
        free = (end for end in choices if end and end not in ends)
        claim.end = claim.end if claim.end and claim.end not in ends else next(chain(agreeing, free), None)
        if claim.end is None:
            claim.found.refuse(f"the walk has another {what} for its start and for its end")
        else:
            ends.setdefault(claim.end, claim)
    if len(ends) == 2 and _may_be_reversed(ends["start"], ends["goal"], claims):
        ends["goal"].found.refuse("it is not clear whether this is of the start or of the end")
    return ends


def _may_be_reversed(start: Claim[Value], goal: Claim[Value], claims: Sequence[Claim[Value]]) -> bool:
    """Whether the goal is told of as present, or as an arrival before a leaving."""
    if claims.index(goal) < claims.index(start):
        return goal.is_present or (start.is_on_leaving and goal.follows({"arrive"}) and not goal.is_wanted)
    return goal.is_present and not (start.sure or start.is_present)


def _place_claims(discourse: Discourse, streets: StreetMap, round_trip: bool) -> list[Claim[Place]]:
    """Places that only explain the map's labels count for nothing, unless there are no others."""
    named, claims, legends = _named_ends(discourse), list[Claim[Place]](), list[Claim[Place]]()
    for found in discourse.find(Location):
        location, keys = found.fact, set(found.parsed.sentence.keys)
        place = streets.locate(location)
        if location.opposite and claims:
            place = (streets.rows + 1 - claims[0].value[0], streets.columns + 1 - claims[0].value[1])
        if place is None:
            found.refuse("it is no intersection of the map")
            continue
        claim = Claim(place, *_claimed_end(found, named), found)
        explains = not claim.sure and (location.form == "defined" or (location.sides and location.numbers))
        spans_the_map = keys & _PLACES and keys & _NAMING and not found.parsed.has("start goal")  # "from P11 to P44"
        (legends if explains or spans_the_map else claims).append(claim)
    return claims if len({claim.value for claim in claims}) > 1 or (round_trip and claims) else claims + legends


def find_places(discourse: Discourse, streets: StreetMap) -> tuple[Place, Place] | None:
    """The start and the goal."""
    returns = [(parsed, chunk) for parsed in discourse for chunk in parsed.loose if "back" in chunk]
    claims = _place_claims(discourse, streets, round_trip=bool(returns))
    _weigh_leaving(claims)
    present = [claim for claim in claims if claim.is_present and claim.end is None]
    if len(present) == 1 and all(claim.end != "start" for claim in claims):
        present[0].end, present[0].sure = "start", True  # It is where the walker is.
    ends = _settle(claims, "place")
    for claim in claims:
        claim.found.parsed.means(f"the {claim.end} is at row {claim.value[0]}, column {claim.value[1]}")
    if returns and len(homes := {claim.value for claim in ends.values()}) == 1:
        returns[0][0].means("the walk ends where it began")
        return min(homes), min(homes)
    if len(ends) < 2:
        discourse.lacks("Where the walk starts and ends is not clear. Name a corner, or a row and a column, for each.")
        return None
    if not any(claim.sure for claim in ends.values()):
        discourse.assume("The place that is named first is the start.", ends["start"].found.parsed)
    for parsed, chunk in returns:
        if ends["goal"].found.parsed is not parsed or chunk in ends["goal"].found.following:
            parsed.refuse_chunk(chunk)  # It may ask for the way back as well.
    return ends["start"].value, ends["goal"].value


def _qualifier(claim: Claim[Fraction | None]) -> Chunk | None:
    """A word that makes a figure something other than the amount held, as in "a profit of 20" or "20 or more"."""
    before, changing = claim.lead_up[-3:], "lose" if claim.end == "start" and claim.sure else "gain lose"
    changes = (chunk for chunk in before if changing in chunk and chunk.key not in _ALSO_GOES)
    vague = (chunk for chunk in before[-2:] if chunk.key in ROUGHLY and not chunk.senses)
    return next(chain(changes, vague, (chunk for chunk in claim.found.following[:3] if chunk.key in _BEYOND)), None)


def find_amounts(discourse: Discourse) -> tuple[Fraction, Fraction] | None:
    """What is held at the start, and must be at the goal."""
    named = _named_ends(discourse)
    claims = [Claim(found.fact.amount, *_claimed_end(found, named), found) for found in discourse.find(Holding)]
    _weigh_leaving(claims)
    if len(claims) > 1 and not claims[0].sure and all(claim.end != "start" for claim in claims):
        # What is had comes before what is wanted, in whichever order they are told. Otherwise the order decides.
        next((claim for claim in claims if claim.is_present and claims[0].is_wanted), claims[0]).end = "start"
    for claim in claims:
        if claim.value is None:
            claim.end, claim.sure = "goal", True
        elif qualifier := _qualifier(claim):
            claim.found.parsed.refuse_chunk(qualifier)
    ends = _settle(claims, "amount")
    for claim in claims:
        held = "as at the start" if claim.value is None else numeral(claim.value)
        claim.found.parsed.means(f"the amount at the {claim.end} is {held}")
    if (goal := ends.get("goal")) is None:
        discourse.lacks("The amount to end with is not clear. Say, for example, that one must arrive with 10 coins.")
        return None
    if "start" not in ends:
        holdings = (sum(key in _HOLDING for key in p.sentence.keys) - (p is goal.found.parsed) for p in discourse)
        if any(count > 0 and parsed.has("start") for count, parsed in zip(holdings, discourse, strict=True)):
            discourse.lacks("The amount to start with is not clear. Give it as a number.")
        discourse.assume("The text gives no amount to start with, so it is taken to be 0.")
    amount = (ends["start"].value if "start" in ends else None) or Fraction(0)
    return amount, amount if goal.value is None else goal.value
