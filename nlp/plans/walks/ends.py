"""Which places and amounts belong to the start of a walk, and which to its end."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import chain

from cluework.nlp.english.closed_class import FUNCTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.account import Account, figure
from cluework.nlp.plans.facts import Found, Parsed
from cluework.nlp.plans.steps import Step
from cluework.nlp.plans.walks.claims import Claim, Said, refuse_if_reversed, weigh_amounts, weigh_places
from cluework.nlp.plans.walks.facts import Holding, Spot
from cluework.nlp.plans.walks.streets import Streets
from cluework.solver.plans.walk import Place

_PLACES = vocabulary("places intersections junctions corners crossings nodes")
_NAMING = vocabulary("labelled labeled named numbered marked run range")
_HOLDING = vocabulary("with holding carrying")
_ALSO_GOES = vocabulary("get gets make makes find bring brings deliver win")
_ROUGHLY = vocabulary("about around roughly approximately over multiple")
_BEYOND = vocabulary("more less fewer richer poorer extra profit ahead")
_SURE_CUES = {"start": "start", "goal": "goal", "back": "goal"}
_CUES = _SURE_CUES | {"from": "start", "to": "goal"}


def _cue(step: Step) -> tuple[str, bool] | None:
    return next(((end, symbol in _SURE_CUES) for symbol, end in _CUES.items() if symbol in step), None)


def _cues(parsed: Parsed, indexes: range, clause: int | None) -> Iterator[tuple[str, bool]]:
    """The cues among these steps, as far as the clause goes."""
    for index in indexes:
        if clause is not None and parsed.clauses[index] != clause:
            return
        if index not in parsed.used and (cue := _cue(parsed.steps[index])):
            back_to_start = cue[0] == "start" and any("back" in s for s in parsed.steps[max(0, index - 3) : index])
            arrives_to = cue[0] == "goal" and index > 0 and parsed.steps[index - 1].is_any("back goal")
            yield ("goal", True) if back_to_start or arrives_to else cue


def _names(steps: Sequence[Step]) -> set[str]:
    """The words that may name a place: a letter, or a noun that means nothing else here."""
    names = {step.key for step in steps if step.words[0].wordlike and not step.senses} - FUNCTION_WORDS
    followers = [after for step, after in zip(steps, [*steps[1:], None], strict=False) if step.text.lower() == "a"]
    is_letter = any(
        not after or after.senses or after.key in FUNCTION_WORDS or not after.words[0].wordlike for after in followers
    )
    return names | {"a"} if is_letter else names


def _named_ends(sentences: Sequence[Parsed]) -> dict[str, set[str]]:
    """For each word that follows a cue, as in "from home to school", the ends that it may name."""
    ends: dict[str, set[str]] = {}
    for parsed in sentences:
        for index, step in enumerate(parsed.steps):
            if index not in parsed.used and (cue := _cue(step)):
                following = parsed.steps[index + 1 : index + 6]
                stop = next((at for at, s in enumerate(following) if s.senses or s.key == "with"), len(following))
                for name in _names(following[: stop + 1]) & {s.key for s in following[:stop]}:
                    ends.setdefault(name, set()).add(cue[0])
    return ends


def _end_by_name(parsed: Parsed, found: Found, named: dict[str, set[str]]) -> str | None:
    clause = parsed.clauses[found.start]
    for side in (range(found.start), range(found.end, len(parsed.steps))):
        near = [parsed.steps[index] for index in side if parsed.clauses[index] == clause]
        if ends := {end for name in _names(near) for end in named.get(name, ())}:
            return ends.pop() if len(ends) == 1 else None
    return None


def _claim(parsed: Parsed, found: Found, named: dict[str, set[str]]) -> tuple[str | None, bool]:
    clause = parsed.clauses[found.start]
    backwards = range(found.start - 1, -1, -1)
    before = next(_cues(parsed, backwards, clause), None)
    following = next((other.start for other in parsed.found if other.start >= found.end), len(parsed.steps))
    after = next((cue for cue in _cues(parsed, range(found.end, following), clause) if cue[1]), None)
    if isinstance(found.fact, Spot):
        if before:
            return before[0], True
        if end := _end_by_name(parsed, found, named) or (after and after[0]):
            return end, True
    else:
        if any("remaining" in step for step in parsed.steps[found.end : found.end + 2]):
            return "goal", True
        if sure := (before if before and before[1] else after):
            return sure
        if end := (before and before[0]) or _end_by_name(parsed, found, named):
            return end, False
        if any("must" in step for step in parsed.clause_at(found.start)):
            return "goal", False
    earlier = next(_cues(parsed, backwards, None), None)
    return earlier and earlier[0], False


def _settle(claims: Sequence[Claim[Said]], what: str) -> dict[str, Claim[Said]]:
    """One claim for each end. Sure cues come first, then the others, then the order of the text."""
    ends: dict[str, Claim[Said]] = {}
    for claim in sorted(claims, key=lambda claim: (not claim.sure, claim.end is None)):
        # What seems to be of the goal may yet be of the start, but only if the text gives it first.
        is_late = claim.end == "goal" and "goal" in ends and claims.index(claim) > claims.index(ends["goal"])
        choices = [claim.end] if claim.sure or is_late else [claim.end, "start", "goal"]
        agreeing = (end for end in choices if end in ends and ends[end].said == claim.said)
        free = (end for end in choices if end and end not in ends)
        told = claim.end if claim.end not in ends else None
        claim.end = told or next(agreeing, None) or next(free, None)
        if claim.end is None:
            claim.parsed.refuse_fact(claim.found, f"the walk has another {what} for its start and for its end")
        else:
            ends.setdefault(claim.end, claim)
    return ends


def _place_claims(account: Account, streets: Streets, round_trip: bool) -> list[Claim[Place]]:
    """Places that only explain the map's labels count for nothing, unless there are no others."""
    named = _named_ends(account.sentences)
    claims: list[Claim[Place]] = []
    legends: list[Claim[Place]] = []
    for parsed, found in account.facts():
        if not isinstance(spot := found.fact, Spot):
            continue
        place = streets.locate(spot)
        if spot.opposite and claims:
            place = (streets.rows + 1 - claims[0].said[0], streets.columns + 1 - claims[0].said[1])
        if place is None:
            parsed.refuse_fact(found, "it is no intersection of the map")
            continue
        claim = Claim(place, *_claim(parsed, found, named), parsed, found)
        explains = not claim.sure and (spot.form == "defined" or (spot.sides and spot.numbers))
        (legends if explains or _spans_the_map(parsed) else claims).append(claim)
    return claims if len({claim.said for claim in claims}) > 1 or (round_trip and claims) else claims + legends


def _spans_the_map(parsed: Parsed) -> bool:
    """As in "the intersections are labelled from P11 to P44"."""
    keys = set(parsed.sentence.keys)
    return bool(keys & _PLACES and keys & _NAMING) and not parsed.has("start goal")


def find_places(account: Account, streets: Streets) -> tuple[Place, Place] | None:
    returns = [(parsed, step) for parsed in account.sentences for step in parsed.loose() if "back" in step]
    claims = _place_claims(account, streets, round_trip=bool(returns))
    weigh_places(claims)
    ends = _settle(claims, "place")
    refuse_if_reversed(claims, ends)
    for claim in claims:
        if claim.end:
            claim.parsed.means(f"the {claim.end} is at row {claim.said[0]}, column {claim.said[1]}")
    if returns and len({claim.said for claim in ends.values()}) == 1:
        returns[0][0].means("the walk ends where it began")
        home = next(iter(ends.values())).said
        return home, home
    if len(ends) < 2:
        account.lacks("Where the walk starts and ends is not clear. Name a corner, or a row and a column, for each.")
        return None
    if not any(claim.sure for claim in ends.values()):
        account.assume("The place that is named first is the start.", ends["start"].parsed)
    for parsed, step in returns:
        if ends["goal"].parsed is not parsed or ends["goal"].found.start < parsed.steps.index(step):
            parsed.refuse_step(step)  # It may ask for the way back as well.
    return ends["start"].said, ends["goal"].said


def _qualifier(claim: Claim[Fraction | None]) -> Step | None:
    """A word that makes a figure something other than the amount held, as in "a profit of 20" or "20 or more"."""
    parsed, found = claim.parsed, claim.found
    clause = parsed.clause_at(found.start)
    before = [step for step in parsed.steps[max(0, found.start - 3) : found.start] if step in clause]
    after = parsed.steps[found.end : found.end + 3]
    is_given = claim.end == "start" and claim.sure
    changes = (
        step for step in before if step.is_any("lose" if is_given else "gain lose") and step.key not in _ALSO_GOES
    )
    vague = (step for step in before[-2:] if step.key in _ROUGHLY and not step.senses)
    return next(chain(changes, vague, (step for step in after if step.key in _BEYOND)), None)


def _starts_with_something(parsed: Parsed, gives_target: bool) -> bool:
    return parsed.has("start") and sum(key in _HOLDING for key in parsed.sentence.keys) > gives_target


def find_amounts(account: Account) -> tuple[Fraction, Fraction] | None:
    named = _named_ends(account.sentences)
    claims = [
        Claim(found.fact.amount, *_claim(parsed, found, named), parsed, found)
        for parsed in account.sentences
        for found in parsed.found
        if isinstance(found.fact, Holding)
    ]
    weigh_amounts(claims)
    for claim in claims:
        if claim.said is None:
            claim.end, claim.sure = "goal", True
        elif qualifier := _qualifier(claim):
            claim.parsed.refuse_step(qualifier)
    ends = _settle(claims, "amount")
    refuse_if_reversed(claims, ends)
    for claim in claims:
        if claim.end:
            held = "as at the start" if claim.said is None else figure(claim.said)
            claim.parsed.means(f"the amount at the {claim.end} is {held}")
    if "goal" not in ends:
        account.lacks("The amount to end with is not clear. Say, for example, that one must arrive with 10 coins.")
        return None
    if "start" not in ends:
        if any(_starts_with_something(parsed, parsed is ends["goal"].parsed) for parsed in account.sentences):
            account.lacks("The amount to start with is not clear. Give it as a number.")
        account.assume("The text gives no amount to start with, so it is taken to be 0.")
    amount = (ends["start"].said if "start" in ends else None) or Fraction(0)
    return amount, amount if ends["goal"].said is None else ends["goal"].said
