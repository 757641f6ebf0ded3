"""Make sure that no sentence of a crossing says more than was taken from it."""

from collections.abc import Iterable, Sequence

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.crossings.cast import Cast, head_count
from cluework.nlp.plans.crossings.echoes import is_echo
from cluework.nlp.plans.crossings.facts import NO_TRICKS, PACE, Conflict, Excess, Load, Measured, Named, Watch
from cluework.nlp.plans.crossings.steps import who_of
from cluework.nlp.plans.crossings.who import Who
from cluework.nlp.plans.facts import Found, Parsed
from cluework.nlp.plans.suspects import Sounds, refuse_suspects
from cluework.solver.plans.crossing import Apart, Ban, Group, Jealousy, Outnumber

_SOUNDS = Sounds(
    topic="vessel torch bridge bank inboat cross hold carry row may must leave alone together with harm fight Measure",
    aim="cross",
    effects="",
    stakes=frozenset(),
    plain="Who vessel torch bridge bank inboat cross hold carry row scene atatime present each let",
    stock=vocabulary(
        "forth see tiny little narrow old rickety intact unharmed alive sound left right far near east west north south"
        " different own various escape start begin arrive end share pass hand dark crossing"
    ),
)
_OF_THE_CROSSING = "vessel torch bridge bank inboat cross row may must leave alone together with only"


def check_coverage(parsed: Parsed, cast: Cast, bans: Sequence[Ban], any_bans: bool, in_body: bool) -> None:
    """`bans` are the sentence's own."""
    dangerous = bool(bans) or parsed.states(Conflict, Excess)
    strays = [step for step in parsed.strays if not is_echo(step, parsed, dangerous, any_bans)]
    for found in parsed.found:
        if isinstance(found.fact, Named):
            for who in found.fact.whos:
                _check_mention(who, parsed, found, cast)
        elif isinstance(found.fact, Watch) and not _is_accounted_for(found.fact, parsed, cast, dangerous, any_bans):
            parsed.refuse_fact(found, "it is a condition on no rule")
    for step in parsed.steps:
        if (who_else := who_of(step)) and who_else.specific and not cast.group(who_else):
            step.senses = {}
    refuse_suspects(parsed, strays, _clauses_read(parsed, cast, dangerous), in_body, _SOUNDS)
    _check_singled_out(parsed, cast, bans)


def _clauses_read(parsed: Parsed, cast: Cast, dangerous: bool) -> set[int]:
    if NO_TRICKS in parsed.facts:
        return set(parsed.clauses)
    starts = [found.start for found in parsed.found if not isinstance(found.fact, Named)]
    starts += [party.found.start for party in cast.parties if party.parsed is parsed]
    starts += [at for at, step in enumerate(parsed.steps) if dangerous and step.is_any("harm loss alone")]
    return {parsed.clauses[at] for at in starts}


def _is_accounted_for(watch: Watch, parsed: Parsed, cast: Cast, dangerous: bool, any_bans: bool) -> bool:
    """Whether the condition belongs to a danger, or only says that the keeper keeps the peace."""
    of_keeper = _groups(cast, watch.whos) <= cast.members(cast.keepers)
    if not dangerous:
        return any_bans and of_keeper and (bool(cast.keepers) or not watch.absent)
    denied = any(isinstance(fact, Conflict) and fact.stance == "denied" for fact in parsed.facts)
    return watch.absent or denied or parsed.states(Excess) or (of_keeper and parsed.has("not"))


def _groups(cast: Cast, whos: Iterable[Who]) -> Group:
    return frozenset(index for who in whos if who.specific for index in cast.group(who))


def _check_mention(who: Who, parsed: Parsed, found: Found, cast: Cast) -> None:
    is_ordinal = any(modifier.isdecimal() for modifier in who.modifiers)
    if is_ordinal and who.article and not any(party.who is who for party in cast.parties):  # "a fourth monk"
        parsed.refuse_fact(found, "it brings in one more than were counted")
    elif who.modifiers & {"faster", "quicker"} and PACE not in parsed.facts and not parsed.sentence.asks:
        parsed.refuse_fact(found, "only the pace of the slowest is known as a rule")
    elif who.count is not None and cast.group(who) and who.count not in _fitting_counts(who, parsed, found, cast):
        word = next(step.text for step in parsed.steps[found.start : found.end] if who_of(step) == who)
        parsed.refuse(f'"{word}" was not understood here: it does not match the travellers that were found.', word)


def _fitting_counts(who: Who, parsed: Parsed, found: Found, cast: Cast) -> set[int | None]:
    if who.part and not who.general:
        return set()
    size, everybody = len(cast.group(who)), head_count(cast.parties)
    fitting = {size // 2 if who.noun == "couple" else size, *(p.count for p in cast.parties if p.found is found)}
    if PACE in parsed.facts or (who.general and (who.definite or parsed.has("torch together"))):
        fitting.add(2)
    if who.general:
        fitting |= {everybody, everybody - len(cast.keepers), *(party.count for party in cast.parties if not who.noun)}
        if not parsed.has("must inboat") or parsed.has("torch row"):
            fitting.add(1)
    return fitting


def _sides(ban: Ban) -> Group:
    match ban:
        case Apart(first, second, guards) | Outnumber(first, second, guards):
            return first | second | guards
        case Jealousy(couples):
            return frozenset(index for couple in couples for index in couple)
    raise TypeError(ban)


def _check_singled_out(parsed: Parsed, cast: Cast, bans: Sequence[Ban]) -> None:
    """Some of the travellers are named, after they were brought in, and nothing was read of them."""
    lists = [(found, found.fact.whos) for found in parsed.found if isinstance(found.fact, Named)]
    by_clause: dict[int, list[Who]] = {}
    for found, whos in lists:
        by_clause.setdefault(parsed.clauses[found.start], []).extend(w for w in whos if w.specific and cast.group(w))
    mentioned = [who for whos in by_clause.values() for who in whos]
    everyone = cast.members(cast.parties) - cast.members(cast.keepers)
    loosely = parsed.sentence.asks or (all(who.plural for who in mentioned) and not parsed.has("may must only"))
    if parsed.sentence.asks and all(who.plural for who in mentioned) and not parsed.has("if when only must"):
        return
    if any(_groups(cast, whos) >= everyone for _, whos in lists) or (loosely and _groups(cast, mentioned) >= everyone):
        return
    settled = cast.members([*cast.keepers, *(party for party in cast.parties if party.parsed is parsed)])
    has_figures = (parsed.states(Measured, Load) or PACE in parsed.facts) and not parsed.has("must only")
    may_rule = bool(bans) or (parsed.has(_OF_THE_CROSSING) and not has_figures)
    for clause in by_clause.values():
        others = [who for who in clause if cast.group(who) - settled]
        if not others or any(_groups(cast, others) - settled <= _sides(ban) for ban in bans):
            continue
        if may_rule or len({cast.group(who) for who in others}) > 1:
            label = others[0].label
            parsed.refuse(f'What this says of "{label}" was not understood, and may be a rule.', label)
