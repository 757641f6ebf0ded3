"""Pairs who may not be together: "the fox eats the hen", "never leave Al with Bo", "the husbands are jealous"."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal, TypeAlias

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.chunks import keys_of
from cluework.nlp.plans.construction import Construction, Words
from cluework.nlp.plans.crossings.dangers import Bans, Danger, Guard, Unclear, guard_of, places
from cluework.nlp.plans.crossings.mention import Mention, Mentions
from cluework.nlp.plans.crossings.scene import BANKS, VESSELS, Named
from cluework.nlp.plans.sentences import Found, ParsedSentence
from cluework.solver.plans.crossing import Apart, Ban, Group, Jealousy

_Pairs: TypeAlias = tuple[tuple[Mentions, Mentions], ...]
_FORBIDDING = vocabulary("must should may so ensure sure let allow allowed such without")

_WORDS: Words = {
    "with": f"with|near|alongside|beside, around, in the? company|presence of, next to, share a|the same? {BANKS}"
    f"|{VESSELS} with, same {BANKS}|place|{VESSELS} as|with",
    "together": f"together, with each|one other|another, same {BANKS}|place, share a|the same? {BANKS}",
    "apart!": "apart|separate|separated, away from",
    "not!": "too? dangerous|unsafe|impossible, not be? safe|possible, dare not, can|could not safely, no way",
    "prevent!": "prevent, without",
    "prevent": "stop",
    "likewise": "likewise|similarly|ditto, same go|apply|hold, same be true",
    "spares!": "have|take|show no interest in, be not interested in, ignore, be safe|fine with, do not like|touch"
    "|bother",
    "let": "let|want|leave|trust|allow|permit|tolerate",
    "jealous": "jealous|jealousy",
}
rules = Construction(_WORDS)


@dataclass(frozen=True)
class Conflict(Danger):
    """Pairs who may be a danger. Some stances make a rule only with what else the sentence says."""

    pairs: _Pairs
    stance: Literal["harm", "banned", "supposed", "denied", "related"]


@rules.add("Meeting", "Group with Group", "Group with Group comma|bracket? or with Group bracket?")
@rules.add("Harms", "Group which? harm Group", "Group comma if? alone|leave together|alone? comma harm Group")
@rules.add("Harms", "Group fight with? Group", "Group harm|fight if|when with Group", cost=0.1)
def pair(first: Mentions, second: Mentions, more: Mentions = ()) -> _Pairs:
    return ((first, (*second, *more)),)


@rules.add("Meeting", "Who and Who", cost=0.1)
def the_two(first: Mention, second: Mention) -> _Pairs | None:
    return None if first == second or first.general or second.general else (((first,), (second,)),)


@rules.add("Meetings", "Meeting", "Meeting comma? or|and Meetings", "Meeting comma Meetings")
def meetings(first: _Pairs, rest: _Pairs = ()) -> _Pairs | None:
    return (*first, *rest) if len(rest) < 12 else None


@rules.add("Fact", "not if|when? Meetings", "Meetings not", "Meetings apart", "not Meetings may leave", cost=0.2)
@rules.add("Fact", "Meetings not bridge|inboat together|atatime", "not hold|carry Meetings together|atatime?", cost=0.1)
@rules.add("Fact", "likewise Meetings", cost=1)
def banned(pairs: _Pairs) -> Conflict:
    return Conflict(pairs, "banned")


@rules.add("Fact", "Group not with Group", "Group apart Group")
@rules.add("Fact", "Group not with Group comma|bracket? or with Group")
def not_with(first: Mentions, second: Mentions, more: Mentions = ()) -> Conflict:
    return Conflict(pair(first, second, more), "banned")


rules.define("Fact", partial(Conflict, stance="supposed"), "if|when|leave Meetings", cost=0.4)
rules.define("Fact", partial(Conflict, stance="supposed"), "Meetings alone|together", cost=0.8)
rules.define("Fact", lambda _who, pairs: banned(pairs), "not Who let Meetings", cost=0.1)
rules.define("Fact", lambda whos: not_with((Mention("anybody", "anybody"),), whos), "nobody with Group")
rules.define("Fact", partial(Conflict, stance="harm"), "prevent? Harms")
rules.define("Harms", lambda victims, culprits: pair(culprits, victims), "Group harm by Group")
rules.define("Fact", lambda a, b, c: banned(pair(a, b) + c), "Group not with Group comma? or|and Meetings", cost=0.3)
rules.inherit("Harms", "Meetings fight", cost=0.1)


@rules.add("Harms", "Who harm", cost=2)
def harms_anybody(who: Mention) -> _Pairs | None:
    return pair((who,), (Mention("anybody", "anybody"),)) if who.specific and who.definite and not who.plural else None


@rules.add("Harms", "Group with Group harm Who?", cost=0.3)
def with_another_harms_it(first: Mentions, second: Mentions, victim: Mention | None) -> _Pairs | None:
    return None if victim and not victim.pronoun else pair(first, second)


@rules.add("Harms", "with Group comma Group harm Who")
def harms_its_company(second: Mentions, first: Mentions, victim: Mention) -> _Pairs | None:
    return with_another_harms_it(first, second, victim)


@rules.add("Harms", "Harms comma? which harm Group")
def which_harms(pairs: _Pairs, victims: Mentions) -> _Pairs:
    return (*pairs, (pairs[-1][1][-1:], victims))


@rules.add("Harms", "Harms comma? and harm Group", cost=0.3)
def and_harms(pairs: _Pairs, victims: Mentions) -> _Pairs:
    return (*pairs, (pairs[-1][0], victims))


@rules.add("Harms", "Harms comma|and Who Who", "Harms comma and Who Who", cost=1.3)
def verb_left_out(pairs: _Pairs, first: Mention, second: Mention) -> _Pairs | None:
    return (*pairs, ((first,), (second,))) if first.specific and second.specific and len(pairs) < 12 else None


@rules.add("Fact", "Group may only with Group", "Group may with Group only")
@rules.add("Fact", "Group not harm by? Group", "not Group harm Group", "Group spares Group")
def harmless(first: Mentions, second: Mentions) -> Conflict:
    return Conflict(((first, second),), "denied")


@rules.add("Fact", "Group deed Group", cost=3)
@rules.add("Fact", "Group not deed Group", cost=3.5)
def does_something_to(first: Mentions, second: Mentions) -> Conflict | None:
    known = all(who.definite or who.whole for who in (*first, *second))
    return Conflict(((first, second),), "related") if known and all(who.specific for who in first) else None


def demote_unless_unguarded(found: Found[Conflict]) -> None:
    """Some pairs are a danger only in a sentence that speaks of leaving them; otherwise they are merely named."""
    parsed, stance = found.parsed, found.fact.stance
    unguarded = parsed.has("alone") or any(guard.fact.absent for guard in parsed.find(Guard))
    if not unguarded and (stance == "related" or (stance == "supposed" and not parsed.has("harm fight"))):
        parsed.used -= {at for at in range(found.start, found.end) if "Who" not in parsed.chunks[at]}
        found.restate(*(Named(side) for pair in found.fact.pairs for side in pair))


def conflict_bans(found: Found[Conflict], bans: Bans) -> Iterator[Ban]:
    parsed, fact = found.parsed, found.fact
    condition = guard_of(found, absent=fact.stance != "denied")
    forbids = keys_of(parsed.chunks[: found.end]) & _FORBIDDING  # "so that it does not eat" is no mere reassurance
    if fact.stance == "denied" and not condition and not forbids:
        if guard_of(found, absent=True):
            raise Unclear("it does not say what is forbidden")
        parsed.means("these do each other no harm")
        return
    ruled = any(other.fact.stance in ("banned", "related") for other in parsed.find(Conflict))
    if fact.stance == "supposed" and not parsed.has("harm fight loss") and not ruled:
        raise Unclear("it does not say what would happen")
    for first, second in fact.pairs:
        if fact.stance == "harm" and second[0].noun == "anybody" and not (condition or parsed.has("alone leave")):
            raise Unclear("it does not say whom it harms, or when")
        harms_her = fact.stance == "harm" and second[0].pronoun
        if harms_her or any(who.kind in ("it", "they") for who in (*first, *second)):
            _check_restatement(bans, parsed, (*first, *second))
        elif ban := _ban(bans, parsed, first, second, condition):
            yield ban


def _check_restatement(bans: Bans, parsed: ParsedSentence, whos: Mentions) -> None:
    """A harm with a pronoun, such as "or it will eat her", may only repeat a pair that is given in full."""
    pairs = [a + b for found in parsed.find(Conflict) if found.fact.stance != "harm" for a, b in found.fact.pairs]
    full = [bans.side(pair) for pair in pairs if not any(who.pronoun for who in pair)]
    full += [frozenset[int]().union(*sides) for sides in bans.rivals]
    told = bans.side(tuple(who for who in whos if not who.pronoun))
    if not any(told <= pair for pair in full) and (told or not any(bans.of.values())):
        raise Unclear("it is not clear whom the pronoun stands for")


def _ban(bans: Bans, parsed: ParsedSentence, ones: Mentions, others: Mentions, condition: Guard | None) -> Ban | None:
    first, second, named = bans.side(ones), bans.side(others), condition.whos if condition else ()
    if (first, second) in bans.rivals and parsed.has("harm fight"):
        return None  # It tells what comes of being outnumbered.
    if jealousy := _jealousy(bans, ones, others, named[0] if named else None):
        return jealousy
    guards = bans.side(named) if named and named[0].kind not in ("it", "they") else None
    if named and named[0].general:
        guards = None if bans.keepers else bans.cast.everybody - first - second
    if any(who.general for who in ones):
        first -= second | (guards or bans.keepers)
    if any(who.general for who in others):
        second -= first | (guards or bans.keepers)
    if guards is None:
        guards = _unspoken_guards(bans, parsed, first | second, bool(condition))
    if not first or not second or (first | second) & guards or any(who.kind == "self" for who in (*ones, *others)):
        raise Unclear("it is not clear who must be kept from whom")
    return Apart(first, second, guards)


def _unspoken_guards(bans: Bans, parsed: ParsedSentence, pair: Group, guarded: bool) -> Group:
    if places(parsed) == (False, True) and not parsed.has("alone"):
        return frozenset()
    if bans.keepers:
        return bans.default_keepers(parsed)
    if parsed.has("alone") or guarded:
        people = bans.cast.members([party for party in bans.cast.parties if party.is_person])
        guards = (bans.cast.everybody if pair & people else people or bans.cast.everybody) - pair
        bans.discourse.assume(f'Two are not "alone" while {bans.cast.listed(guards, "or")} is with them.', parsed)
        return guards
    if any(found.fact.stance == "harm" for found in parsed.find(Conflict)):
        raise Unclear("it does not say when this happens")
    return frozenset()


def _jealousy(bans: Bans, ones: Mentions, others: Mentions, guard: Mention | None) -> Jealousy | None:
    """One of a kind may not be with those of another, except her own."""
    for wards, partners in ((ones, others), (others, ones)):
        kept, keeping = sorted(bans.side(wards)), sorted(bans.side(partners))
        own_guard = guard is not None and guard.owned and bans.cast.group(guard) == frozenset(keeping)
        unspoken = guard is None or guard.kind == "self"
        if len(kept) == len(keeping) > 1 and kept != keeping and (own_guard or (unspoken and partners[0].other)):
            return Jealousy(tuple(zip(kept, keeping, strict=True)))
    one_of_several = guard is not None and guard.owned and len(bans.cast.group(guard)) > 1
    if one_of_several or any(who.other for who in (*ones, *others) if who.specific):
        raise Unclear("it is not clear who belongs to whom")
    return None


def assume_jealousy(bans: Bans) -> None:
    """Where the text calls couples jealous and states no ban, adds the usual one."""
    wives, husbands = (sorted(bans.cast.group(Mention(noun, noun))) for noun in ("wife", "husband"))
    jealous = [parsed for parsed in bans.discourse if "jealous" in parsed.sentence.keys]
    if jealous and not any(bans.of.values()) and len(wives) == len(husbands) > 1:
        bans.of[jealous[0]].append(Jealousy(tuple(zip(wives, husbands, strict=True))))
        bans.discourse.assume('"Jealous" means that no wife is with another man without her husband.', jealous[0])
