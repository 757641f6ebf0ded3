"""From the sentences of a text to a walk."""

from collections.abc import Sequence, Set
from dataclasses import replace
from fractions import Fraction

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.account import Account, figure, listed
from cluework.nlp.plans.facts import Found, Parsed, parse_all
from cluework.nlp.plans.suspects import Sounds, body, refuse_suspects
from cluework.nlp.plans.walks.ends import find_amounts, find_places
from cluework.nlp.plans.walks.facts import Deed, Effect, MostSteps, Ruling, Size, Spot
from cluework.nlp.plans.walks.grammar import GRAMMAR
from cluework.nlp.plans.walks.phrases import MONEY
from cluework.nlp.plans.walks.steps import walk_steps
from cluework.nlp.plans.walks.streets import find_streets
from cluework.nlp.text.document import Request
from cluework.nlp.text.sentences import Sentence
from cluework.solver.plans.tasks import WalkTask
from cluework.solver.plans.walk import HEADINGS, Change, Walk
from cluework.solver.puzzle import Puzzle

_OPPOSITE = {"north": "south", "south": "north", "east": "west", "west": "east"}
_SUFFIXES = ("", "ward", "wards", "bound", "erly")
_ACROSS = frozenset(way + suffix for way in ("east", "west", "right", "left") for suffix in _SUFFIXES)
_ALONG = frozenset(way + suffix for way in ("north", "south", "up", "down") for suffix in _SUFFIXES)
_MAP_WORDS = vocabulary(
    "block blocks grid intersection intersections junction junctions crossroads corner corners lattice cell cells"
    " square squares board streets map"
)
_SOUNDS = Sounds(
    topic="Dir Part Every Unit Line Corner Label move may must gain lose Change debt start goal back Sum",
    aim="goal",
    effects="gain lose Transfer",
    stakes=frozenset(MONEY.split("|")) | {"each", "every", "per"},
    plain="Part Unit street lines map move start goal from to back Count Axis",
    stock=vocabulary(
        f"{MONEY.replace('|', ' ')} adjacent neighbouring neighboring next direction depend change affect carry value"
        " pass visit cross own home hotel work school office journey trip tour amount hold way"
    ),
)
_LARGEST_NUMBER = 10**12


def may_be_walk(keys: Set[str]) -> bool:
    return not (keys.isdisjoint(_MAP_WORDS) or keys.isdisjoint(_ALONG) or keys.isdisjoint(_ACROSS))


def read_walk(sentences: Sequence[Sentence], request: Request) -> Puzzle | None:
    """None unless directions do something to an amount, on a map."""
    parsed = parse_all(sentences, walk_steps(sentences, request.deadline), GRAMMAR, request)
    facts = [fact for one in parsed for fact in one.facts]
    changed = {
        way for fact in facts if isinstance(fact, Effect) and isinstance(fact.change, Change) for way in fact.ways
    }
    if len(changed) < 2 or not any(isinstance(fact, Size | Spot) for fact in facts):
        return None
    for one in parsed:
        if one.strays and one.found:
            one.refuse_step(one.strays[0])
    account = Account(parsed, request.deadline)
    walk = _walk(account, request)
    middle = set(body(parsed))
    for one in parsed:
        refuse_suspects(one, one.strays, {one.clauses[found.start] for found in one.found}, one in middle, _SOUNDS)
    return account.puzzle("walk", WalkTask(walk) if walk else None, request.text)


def _walk(account: Account, request: Request) -> Walk | None:
    banned = _banned(account)
    moves = _moves(account, {deed.name for deed in banned})
    if streets := find_streets(account):
        request.limits.check("intersections", streets.rows * streets.columns)
    places, amounts = streets and find_places(account, streets), find_amounts(account)
    if not (streets and places and amounts):
        return None
    walk = Walk(streets.rows, streets.columns, *places, *amounts, moves)
    names = {deed.name for deed in banned}
    floors = [(deed.bound, deed.name == "down to") for deed in banned if deed.name in ("below", "down to")]
    floor, above_floor = max(floors, default=(None, False))
    limits = [(f.count, one) for one in account.sentences for f in one.facts if isinstance(f, MostSteps)]
    for count, one in limits:
        one.means(f"the walk is at most {count} blocks long")
    walk = replace(
        walk,
        no_repeat="intersection" if "intersection" in names else "street" if "street" in names else None,
        floor=floor,
        above_floor=above_floor,
        ceiling=min((deed.bound for deed in banned if deed.name == "above"), default=None),
        whole="fraction" in names,
        most_steps=min((count for count, _ in limits), default=None),
    )
    _note_what_is_unsaid(walk, account)
    return walk


def _note_what_is_unsaid(walk: Walk, account: Account) -> None:
    ruled = {d.name for one in account.sentences for f in one.facts if isinstance(f, Ruling) for d in f.deeds}
    changes = walk.moves.values()
    if walk.no_repeat is None and "street" not in ruled:
        account.assume("Nothing forbids it, so streets and intersections may be used again.")
    if walk.no_repeat == "intersection" and walk.start == walk.goal:
        account.assume("The start may be entered a second time, to finish.")
    if walk.floor is None and "below" not in ruled and any(change.plus < 0 for change in changes):
        account.assume("Nothing forbids it, so the amount may fall below 0.")
    if "fraction" not in ruled and any(change.times.denominator > 1 for change in changes):
        account.assume("Division is exact, so the amount may be a fraction.")


def _banned(account: Account) -> set[Deed]:
    rulings = [(f.fact, f, one) for one in account.sentences for f in one.found if isinstance(f.fact, Ruling)]
    banned = {deed for ruling, _, _ in rulings if not ruling.allowed for deed in ruling.deeds}
    for ruling, found, one in rulings:
        if ruling.elliptic and not any(other.allowed for other, _, where in rulings if where is one):
            one.refuse_fact(found, "it does not say what is forbidden")
        elif ruling.allowed and Deed("street") in ruling.deeds and "twice" in one.sentence.keys:
            one.refuse('The word "twice" may set a limit, and only once is known as one.', "twice")
        elif ruling.allowed and ruling.deeds & banned:
            one.refuse_fact(found, "it allows what is forbidden elsewhere")
        for deed in sorted(ruling.deeds, key=lambda deed: deed.name):
            one.means(_ruling_in_words(deed, "may" if ruling.allowed else "may not"))
    return banned


def _ruling_in_words(deed: Deed, may: str) -> str:
    if deed.name in HEADINGS:
        return f"one {may} go {deed.name}"
    if deed.name in ("street", "intersection"):
        return f"{deed.name}s {may} be repeated"
    return f"the amount {may} " + (
        "be a fraction" if deed.name == "fraction" else f"go {deed.name} {figure(deed.bound)}"
    )


def _moves(account: Account, banned: Set[str]) -> dict[str, Change]:
    moves: dict[str, Change] = {}
    for one in account.sentences:
        earlier: Change | None = None
        for found in one.found:
            if not isinstance(effect := found.fact, Effect):
                continue
            for step in one.steps[found.end : found.end + 2]:
                if (
                    "lose" in step
                    and step in one.loose()
                    and step.words[0].entry.can_be("N")
                    and one.steps[found.end].key == "the"
                ):
                    one.refuse_step(step)  # "doubles the toll"
            for way in [way for way in HEADINGS if (way in effect.ways if effect.ways else way not in moves)]:
                change = _change(effect.change, earlier, moves.get(_OPPOSITE[way]))
                if _accept(one, found, change, moves.get(way), way in banned) and change:
                    moves[way] = change
                    one.means(f"each block {way} {_change_in_words(change)}")
            earlier = effect.change if isinstance(effect.change, Change) else earlier
    missing = [way for way in HEADINGS if way not in moves and way not in banned]
    if missing and not any(one.fault for one in account.sentences):
        account.lacks(f"Nothing says what going {listed(missing, 'or')} does. Say so, or that it is forbidden.")
    return {way: moves[way] for way in HEADINGS if way in moves}


def _accept(one: Parsed, found: Found, change: Change | None, known: Change | None, banned: bool) -> bool:
    if change is None:
        one.refuse_fact(found, "it does not say what happens to the amount")
    elif banned or known not in (None, change):
        one.refuse_fact(found, "another rule says otherwise of this direction")
    elif max(max(abs(number.numerator), number.denominator) for number in change) > _LARGEST_NUMBER:
        one.refuse_fact(found, "the number is too large")
    else:
        return True
    return False


def _change(said: Change | Fraction | None, earlier: Change | None, opposite: Change | None) -> Change | None:
    """A bare number borrows the verb before it, as in "gains 1 going east and 5 going west"."""
    if isinstance(said, Change):
        return said
    if said is None:
        return opposite and opposite.inverse
    if earlier is None or said <= 0 or (earlier.times != 1) == bool(earlier.plus):
        return None
    if earlier.plus:
        return Change(plus=said if earlier.plus > 0 else -said)
    return Change(said if earlier.times > 1 else 1 / said)


def _change_in_words(change: Change) -> str:
    times, plus = change
    scaled = f"divides by {1 / times}" if times.numerator == 1 else f"multiplies by {figure(times)}"
    added = f"{'adds' if plus > 0 else 'subtracts'} {figure(abs(plus))}"
    return " and then ".join([scaled] * (times != 1) + [added] * bool(plus)) or "changes nothing"
