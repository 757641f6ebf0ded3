"""Make sure that no sentence of a crossing says more than was taken from it."""

from collections.abc import Sequence
from itertools import pairwise

from nlp.lexicon import vocabulary
from nlp.plans.crossings.cast import Cast
from nlp.plans.crossings.facts import NO_TRICKS, PACE, Conflict, Excess, Load, Measured, Named, Watch
from nlp.plans.crossings.mentions import Who
from nlp.plans.facts import Found, Parsed
from nlp.plans.steps import Step
from nlp.plans.suspects import Sounds, refuse_suspects
from solver.plans.crossing import Apart, Ban, Group, Jealousy, Outnumber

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
    dangerous = bool(bans) or any(isinstance(fact, Conflict | Excess) for fact in parsed.facts)
    strays = [step for step in parsed.strays if not _is_redundant(step, parsed, dangerous, any_bans)]
    read = [found for found in parsed.found if not isinstance(found.fact, Named)]
    read += [party.found for party in cast.parties if party.parsed is parsed]
    clauses = {parsed.clauses[found.start] for found in read}
    clauses |= {parsed.clauses[at] for at, step in enumerate(parsed.steps) if dangerous and step.is_any("harm loss alone")}
    if NO_TRICKS in parsed.facts:
        clauses = set(parsed.clauses)
    for step in parsed.steps:
        if isinstance(who := step.senses.get("Who"), Who) and who.specific and not cast.group(who):
            step.senses = {"stranger": who}
    refuse_suspects(parsed, strays, clauses, in_body, _SOUNDS)
    for found in parsed.found:
        if isinstance(fact := found.fact, Named):
            for who in fact.whos:
                _check_count(who, parsed, found, cast)
        elif isinstance(fact, Watch) and not dangerous:
            if any(cast.group(who) - cast.members(cast.keepers) for who in fact.whos if who.specific) or not any_bans:
                parsed.refuse_fact(found, "it is a condition on no rule")
            elif fact.absent and not cast.keepers:
                parsed.refuse_fact(found, "it is a condition on no rule")
        elif isinstance(fact, Watch) and not fact.absent and not _explains_presence(parsed, fact, cast):
            parsed.refuse_fact(found, "it is a condition on no rule")
    _check_mentions(parsed, cast, bans)


def _explains_presence(parsed: Parsed, watch: Watch, cast: Cast) -> bool:
    kept = all(cast.group(who) <= cast.members(cast.keepers) for who in watch.whos)
    return any(isinstance(f, Excess) or (isinstance(f, Conflict) and f.stance == "denied") for f in parsed.facts) or (kept and parsed.has("not"))


def _is_redundant(step: Step, parsed: Parsed, dangerous: bool, any_bans: bool) -> bool:
    """Whether a logic-bearing word only repeats what a rule of its sentence says, or leads up to one."""
    specific = any(isinstance(who := s.senses.get("Who"), Who) and who.specific for s in parsed.steps)
    outnumbering = any(isinstance(fact, Excess) for fact in parsed.facts)
    if step.is_any("harm fight") or step.key == "otherwise":
        if not specific and parsed.has("bridge") and parsed.has("Measure"):
            return True
        if _is_done_to_a_stranger(step, parsed):
            return False
        return dangerous or (any_bans and (not specific or parsed.sentence.asks)) or (step.key == "otherwise" and parsed.has("break"))
    if step.key == "last":
        return parsed.has("torch") and parsed.has("Measure")
    if "empty" in step:
        denied = any("not" in other for other in parsed.steps[: parsed.steps.index(step)][-3:])
        return denied or (not parsed.has("vessel inboat") and "it" not in parsed.sentence.keys)
    if "trick" in step:
        is_noun = parsed.steps[parsed.steps.index(step) - 1].key in ("the", "a", "no")
        return is_noun or NO_TRICKS in parsed.facts and not parsed.has("but")
    if "if" in step:
        at = parsed.steps.index(step)
        ahead = parsed.steps[at + 1 : at + 5]
        asks = parsed.sentence.asks or (at > 0 and parsed.steps[at - 1].key in ("see", "determine", "decide", "out", "say"))
        left = any(s.is_any("alone leave together") for s in ahead) and (dangerous or (any_bans and not specific))
        return left or outnumbering or asks or PACE in parsed.facts
    if step.key == "no" and [word.key for word in parsed.sentence.words[-3:]][:2] == ["no", "more"]:
        return True
    if "none" in step or (step.is_any("unless not") and step.key in ("no", "unless") and outnumbering and _is_proviso(step, parsed)):
        return outnumbering
    if "not" in step and any_bans and not dangerous and not specific:
        return parsed.has("alone") and not parsed.has("vessel inboat cross")  # "Some of them cannot be left alone."
    return False


def _is_done_to_a_stranger(harm: Step, parsed: Parsed) -> bool:
    """Whether the clause has "the" before something that is not known as a traveller."""
    clause = parsed.clauses[parsed.steps.index(harm)]
    return any(
        step.key == "the" and len(step.words) == 1 and not after.is_any("Who vessel bank scene bridge cross together")
        for at, (step, after) in enumerate(pairwise(parsed.steps))
        if parsed.clauses[at] == clause
    )


def _is_proviso(step: Step, parsed: Parsed) -> bool:
    """As in "unless there are no monks on that bank"."""
    keys = [word.key for s in parsed.steps[max(0, parsed.steps.index(step) - 2) :][:7] for word in s.words]
    return ("there" in keys or "has" in keys) and ("no" in keys or "none" in keys)


def _check_count(who: Who, parsed: Parsed, found: Found, cast: Cast) -> None:
    ordinal = any(modifier.isdecimal() for modifier in who.modifiers)
    if ordinal and who.article and not any(party.who is who for party in cast.parties):  # "a fourth monk"
        parsed.refuse_fact(found, "it brings in one more than were counted")
    if not who.modifiers.isdisjoint(("faster", "quicker")) and PACE not in parsed.facts and not parsed.sentence.asks:
        parsed.refuse_fact(found, "only the pace of the slowest is known as a rule")
    if who.count is None or who.kind == "unnamed" or not (group := cast.group(who)):
        return
    everybody = len(cast.members(cast.parties))
    own = [party.count for party in cast.parties if party.who is who or party.found is found]
    fitting = {len(group), *own, *[len(group) // 2] * (who.noun == "couple")}
    if who.general:
        fitting |= {everybody, everybody - len(cast.keepers), *(party.count for party in cast.parties if not who.noun)}
        fitting |= {1} if not parsed.has("must inboat") or parsed.has("torch row") else set()
        if PACE in parsed.facts or who.definite or parsed.has("torch together"):
            fitting.add(2)
    elif who.part:
        fitting = set()
    elif PACE in parsed.facts:
        fitting.add(2)
    if who.count not in fitting:
        word = next(step.text for step in parsed.steps[found.start : found.end] if who in step.senses.values())
        parsed.refuse(f'"{word}" was not understood here: it does not match the travellers that were found.', word)


def _sides(ban: Ban) -> Group:
    match ban:
        case Apart(first, second, guards) | Outnumber(first, second, guards):
            return first | second | guards
        case Jealousy(couples):
            return frozenset(index for couple in couples for index in couple)
    raise TypeError(ban)


def _check_mentions(parsed: Parsed, cast: Cast, bans: Sequence[Ban]) -> None:
    """Travellers who are named, after they were brought in, and of whom nothing was read."""
    settled = cast.members([*cast.keepers, *(party for party in cast.parties if party.parsed is parsed)])
    others = cast.members(cast.parties) - cast.members(cast.keepers)
    by_clause: dict[int, list[Who]] = {}
    for found in parsed.found:
        if isinstance(found.fact, Named):
            by_clause.setdefault(parsed.clauses[found.start], []).extend(w for w in found.fact.whos if w.specific)
    everyone_named = frozenset[int]().union(*(cast.group(who) for whos in by_clause.values() for who in whos))
    lists_all = any(
        isinstance(fact, Named) and frozenset[int]().union(*(cast.group(w) for w in fact.whos if w.specific)) >= others
        for fact in parsed.facts
    )
    in_general = all(who.plural for whos in by_clause.values() for who in whos if cast.group(who))
    if lists_all or (everyone_named >= others and (parsed.sentence.asks or (in_general and not parsed.has("may must only")))):
        return
    for whos in by_clause.values():
        groups = {group for who in whos if (group := cast.group(who) - settled)}
        named = frozenset[int]().union(*groups)
        if not named or any(named <= _sides(ban) for ban in bans):
            continue
        figures = any(isinstance(fact, Measured | Load) for fact in parsed.facts) or PACE in parsed.facts
        if len(groups) > 1 or bans or (parsed.has(_OF_THE_CROSSING) and not (figures and not parsed.has("must only"))):
            label = next(who.label for who in whos if cast.group(who) - settled)
            parsed.refuse(f'What this says of "{label}" was not understood, and may be a rule.', label)
