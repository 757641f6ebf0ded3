"""Refuse a sentence that counts or singles out travellers, or sets a condition, to no end that was read."""

from collections.abc import Sequence

from cluework.nlp.plans.crossings.cast import Cast, head_count
from cluework.nlp.plans.crossings.conflicts import Conflict
from cluework.nlp.plans.crossings.dangers import Bans, Danger, Guard
from cluework.nlp.plans.crossings.loads import Load
from cluework.nlp.plans.crossings.measures import PACE, Measured
from cluework.nlp.plans.crossings.mention import Mention, mention_of
from cluework.nlp.plans.crossings.outnumbering import Excess
from cluework.nlp.plans.crossings.scene import Named
from cluework.nlp.plans.sentences import Found, ParsedSentence
from cluework.solver.plans.crossing import Ban

_OF_THE_CROSSING = "vessel torch bridge bank inboat cross carry row may must leave alone together with only"


def check_mentions(parsed: ParsedSentence, cast: Cast, bans: Bans) -> None:
    for found in parsed.find(Named):
        for who in found.fact.whos:
            _check_mention(who, found, cast)
    for guard in parsed.find(Guard):
        if not _is_accounted_for(
            guard.fact, parsed, cast, bool(bans.of[parsed] or parsed.find(Danger)), any(bans.of.values())
        ):
            guard.refuse("it is a condition on no rule")
    _check_singled_out(parsed, cast, bans.of[parsed])


def _is_accounted_for(guard: Guard, parsed: ParsedSentence, cast: Cast, dangerous: bool, any_bans: bool) -> bool:
    """Whether the condition belongs to a danger, or only says that the keeper keeps the peace."""
    of_keeper = cast.named(guard.whos) <= cast.members(cast.keepers)
    if not dangerous:
        return any_bans and of_keeper and (bool(cast.keepers) or not guard.absent)
    denied = any(found.fact.stance == "denied" for found in parsed.find(Conflict))
    return guard.absent or denied or bool(parsed.find(Excess)) or (of_keeper and parsed.has("not"))


def _check_mention(who: Mention, found: Found[Named], cast: Cast) -> None:
    parsed, is_ordinal = found.parsed, any(modifier.isdecimal() for modifier in who.modifiers)
    if is_ordinal and who.article and not any(party.who is who for party in cast.parties):  # "a fourth monk"
        found.refuse("it brings in one more than were counted")
    elif who.modifiers & {"faster", "quicker"} and PACE not in parsed.facts and not parsed.sentence.asks:
        found.refuse("only the pace of the slowest is known as a rule")
    elif who.count is not None and cast.group(who) and who.count not in _fitting_counts(who, found, cast):
        word = next(chunk.text for chunk in found.chunks() if mention_of(chunk) == who)
        parsed.refuse(f'"{word}" was not understood here: it does not match the travellers that were found.', word)


def _fitting_counts(who: Mention, found: Found[Named], cast: Cast) -> set[int | None]:
    if who.part and not who.general:
        return set()
    parsed, size, everybody = found.parsed, len(cast.group(who)), head_count(cast.parties)
    fitting = {size // 2 if who.noun == "couple" else size, *(p.count for p in cast.parties if p.found is found)}
    if PACE in parsed.facts or (who.general and (who.definite or parsed.has("torch together"))):
        fitting.add(2)
    if who.general:
        fitting |= {everybody, everybody - len(cast.keepers), *(party.count for party in cast.parties if not who.noun)}
        if not parsed.has("must inboat") or parsed.has("torch row"):
            fitting.add(1)
    return fitting


def _check_singled_out(parsed: ParsedSentence, cast: Cast, bans: Sequence[Ban]) -> None:
    """Some of the travellers are named, after they were brought in, and nothing was read of them."""
    lists = [(found, found.fact.whos) for found in parsed.find(Named)]
    by_clause: dict[int, list[Mention]] = {}
    for found, whos in lists:
        by_clause.setdefault(parsed.clauses[found.start], []).extend(w for w in whos if w.specific and cast.group(w))
    mentioned = [who for whos in by_clause.values() for who in whos]
    everyone = cast.everybody - cast.members(cast.keepers)
    loosely = parsed.sentence.asks or (all(who.plural for who in mentioned) and not parsed.has("may must only"))
    if parsed.sentence.asks and all(who.plural for who in mentioned) and not parsed.has("if when only must"):
        return
    if any(cast.named(whos) >= everyone for _, whos in lists) or (loosely and cast.named(mentioned) >= everyone):
        return
    settled = cast.members([*cast.keepers, *(party for party in cast.parties if party.parsed is parsed)])
    has_figures = (parsed.find(Measured, Load) or PACE in parsed.facts) and not parsed.has("must only")
    may_rule = bool(bans) or (parsed.has(_OF_THE_CROSSING) and not has_figures)
    for clause in by_clause.values():
        others = [who for who in clause if cast.group(who) - settled]
        if not others or any(cast.named(others) - settled <= ban.involved for ban in bans):
            continue
        if may_rule or len({cast.group(who) for who in others}) > 1:
            label = others[0].label
            parsed.refuse(f'What this says of "{label}" was not understood, and may be a rule.', label)
