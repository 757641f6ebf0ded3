"""Outnumbering: "the trolls may never outnumber the monks", "always at least as many monks as trolls"."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.construction import Construction, Words
from cluework.nlp.plans.crossings.conflicts import Conflict
from cluework.nlp.plans.crossings.dangers import Bans, Danger, Unclear, guard_of
from cluework.nlp.plans.crossings.mention import Mentions
from cluework.nlp.plans.sentences import Found, ParsedSentence
from cluework.solver.plans.crossing import Ban, Group, Outnumber

_Stance: TypeAlias = Literal["banned", "supposed", "stated"]
_WANTING = vocabulary("always ensure sure keep")

_WORDS: Words = {
    ("Compare!", ">"): "outnumber|exceed|above, =more|=greater|=larger|=higher|=bigger than, be =more numerous than,"
    " in the|a? majority",
    ("Compare!", "<"): "=less|=fewer|=smaller|=lower than, below, in the|a? minority",
    ("Compare!", ">="): "equal|match or outnumber|exceed, outnumber|exceed or equal|match,"
    " =greater|=more than or equal, at least equal|match, at least as numerous|many|large|great as,"
    " equal to? or =greater|=more than",
    ("Compare!", "<="): "=less|=fewer than or equal, no|not =more than",
    ("More", ">"): "=more",
    ("More", "<"): "=fewer|=less",
    ("More!", ">="): "at least as many",
    "than": "than|as",
    "none!": "there be none|zero, none be? present|there, if any, no|zero of them, unless there be no|none",
}
rules = Construction(_WORDS)


@dataclass(frozen=True)
class Excess(Danger):
    """That `many` outnumber `few`. Either may be left unsaid."""

    many: Mentions
    few: Mentions
    or_equal: bool
    stance: _Stance


@rules.add("Excess", "Group Compare Group")
def outnumber(first: Mentions, sign: str, second: Mentions, stance: _Stance = "stated") -> Excess | None:
    if any(who.count is not None and not who.definite for who in (*first, *second)):
        return None
    if any(one.noun == other.noun and one.specific for one in first for other in second):
        return None
    many, few = (first, second) if ">" in sign else (second, first)
    return Excess(many, few, "=" in sign, stance)


rules.define("Excess", lambda few, sign, many: outnumber(many, sign, few), "Group Compare by Group")
rules.define("Excess", lambda sign, many: outnumber(many, sign, ()), "Compare by Group", cost=0.5)
rules.define("Excess", lambda sign, many, few: outnumber(many, sign, few), "More Group than Group")
rules.define("Fact", lambda excess: replace(excess, stance="banned"), "not if|when? Excess", "Excess not")
rules.define("Fact", lambda excess: replace(excess, stance="banned"), "prevent Excess")
rules.define("Fact", lambda many, sign, few: outnumber(many, sign, few, "banned"), "Group not Compare Group")
rules.define("Fact", lambda few, sign, many: outnumber(many, sign, few, "banned"), "Group not Compare by Group")
rules.define("Fact", lambda excess: replace(excess, stance="supposed"), "if|when Excess")
rules.inherit("Fact", "Excess", cost=0.3)


def outnumbering_bans(found: Found[Excess], bans: Bans) -> Iterator[Ban]:
    parsed, ties_lose = found.parsed, found.fact.or_equal
    many, few = _rival_sides(bans, parsed, found.fact)
    if found.fact.stance == "stated" and _is_wanted(parsed, found.fact):
        many, few, ties_lose = few, many, not ties_lose
    bans.rivals.add((many, few))
    guard = guard_of(found, absent=True)
    named = bans.side(guard.whos) - many - few if guard else frozenset()
    yield Outnumber(many, few, named or bans.default_keepers(parsed), ties_lose)


def _is_wanted(parsed: ParsedSentence, excess: Excess) -> bool:
    """Whether an excess that is simply stated is asked for, and not feared."""
    if parsed.has("harm loss fight") and not parsed.has("must"):
        return excess.or_equal
    if not parsed.has("must") and _WANTING.isdisjoint(parsed.sentence.keys):
        raise Unclear("it does not say whether that is wanted or forbidden")
    return True


def _rival_sides(bans: Bans, parsed: ParsedSentence, fact: Excess) -> tuple[Group, Group]:
    """A side that is a pronoun is the one other party; two pronouns follow a harm in the same sentence."""
    sides = (fact.many, fact.few)
    harms = [found.fact.pairs[0] for found in parsed.find(Conflict) if found.fact.stance == "harm"]
    if harms and all(whos and whos[0].pronoun for whos in sides) and not parsed.has("by"):
        sides = harms[0]
    many, few = (bans.side(whos) if whos and not whos[0].pronoun else frozenset[int]() for whos in sides)
    rest = bans.cast.everybody - bans.keepers - many - few
    one_party_left = any(bans.cast.members([party]) == rest for party in bans.cast.parties)
    if many & few or not (many or few) or not (one_party_left or (many and few)):
        raise Unclear("it is not clear who outnumbers whom")
    return many or rest, few or rest
