"""What all dangers share: whose presence keeps the peace ("unless she is there"), and where they hold."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.chunks import having, keys_of
from cluework.nlp.plans.construction import Construction, Words
from cluework.nlp.plans.crossings.cast import Cast
from cluework.nlp.plans.crossings.loads import Load
from cluework.nlp.plans.crossings.mention import Mentions
from cluework.nlp.plans.crossings.rowing import Rowing
from cluework.nlp.plans.crossings.scene import VESSELS, Named
from cluework.nlp.plans.discourse import Discourse
from cluework.nlp.plans.sentences import Fact, Found, ParsedSentence, Remark
from cluework.nlp.text.tokens import spell
from cluework.solver.plans.crossing import Apart, Ban, Group, Jealousy, Outnumber

_TRAVELLING = vocabulary(
    "cross walk go travel ride riding crossing walking travelling row sail carry take taken carried"
)
_ONE_BANK = re.compile(r"\bon the (far|near|left|right|east|west|north|south|starting) (?:bank|side|shore)\b", re.I)
_BOTH_BANKS = vocabulary("either both each neither")
_AS_WELL = vocabulary("including even also anywhere")

_WORDS: Words = {
    "leave": "leave|abandon|remain|stay|trust|put|keep",
    "alone": "alone|unattended|unsupervised|unguarded|unwatched|unchaperoned|unaccompanied, by|to themselves,"
    " to itself|himself|herself, on their own, to their own device, without supervision, in his|her|your|my absence,"
    " back be turn, turn his|her|your|my back",
    "without!": "without",
    "unless!": "unless, except when|if|in|with",
    "nobody!": "nobody, no one",
    "not": "nothing",
    "absent": "away|absent|absence|=gone|elsewhere|=leaves|=departs, out of sight",
    "present": "present|presence|there|around|nearby|watch|supervise|supervision|accompany|attendance|=guarded"
    "|=guarding|protect|chaperone|look|intervene, with them|it|him|her, keep a|an? close|watchful? eye|watch, close by,"
    " on hand",
    "when": "as|so long as, provided, the moment, as soon as",
    "harm!": "eat|devour|kill|attack|bite|chase|hurt|harm|gobble|consume|maul|destroy|beat|rob|murder|injure|hunt"
    "|munch|nibble|peck|swallow|bully|overpower|convert|assault|hit|trample|savage|chew|slaughter|overwhelm|spoil"
    "|ruin|=eaten, prey|feed|feast|dine|pounce|turn|snack on|upon, steal from?, make a meal of, go for|after",
    "fight!": "fight|quarrel|argue|squabble|brawl|clash|bicker, hate|attack|kill|eat each|one other|another,"
    " be enemy, do|can not get along|on",
    "loss": "lose|loss|die|perish|fail|disaster|casualty|mishap|incident|damage|danger, game over",
}
rules = Construction(_WORDS)


class Unclear(Exception):
    """Says why a fact makes no ban."""


class Danger:
    """A fact that may forbid some company."""


@dataclass(frozen=True)
class Guard:
    """The condition that somebody is away, or is there."""

    whos: Mentions
    absent: bool = False


@rules.add("Fact", "if|when? without Group present?", "unless Group present?", "unless present|with by? Group")
@rules.add("Fact", "if|when? Group not present", "if|when? not Group present", "if|when not present by Group")
@rules.add("Fact", "if|when Group absent", "absent Group", "unless Group Group present", cost=0.1)
@rules.add("Fact", "if|when not present", "unless present", "if|when nobody present", cost=0.3)
def away(whos: Mentions = (), again: Mentions = ()) -> Guard | None:
    return None if again and again[0].kind != "self" else Guard(whos, absent=True)


rules.define("Fact", lambda who: away((who,)), "if|when Who absent")
rules.define("Fact", Guard, "if|when Group present", "when|if present Group present?", cost=0.3)
rules.constant("Fact", Remark(), "not harm|loss|fight Who?", "not Who harm|loss|fight", cost=0.5)
rules.constant("Fact", Remark(), "Who not harm|loss|fight", cost=0.5)


def guard_of(found: Found[Any], absent: bool) -> Guard | None:
    """The condition on a danger. A sentence puts its conditions all before their dangers, or all after."""
    guards = [one for one in found.parsed.find(Guard) if one.fact.absent == absent]
    if guards and guards[0].start < found.parsed.find(Danger)[0].start:
        return next((one.fact for one in reversed(guards) if one.start < found.start), None)
    return next((one.fact for one in guards if one.start > found.start), None)


def places(parsed: ParsedSentence) -> tuple[bool, bool]:
    """Whether the sentence's dangers are said to be on the banks, and whether aboard."""
    first, last, others = parsed.find(Danger)[0], parsed.find(Danger)[-1], parsed.find(Load, Rowing)
    start = max((found.end for found in others if found.end <= first.start), default=0)
    end = min((found.start for found in others if found.start >= last.end), default=len(parsed.chunks))
    chunks = parsed.chunks[start:end]
    shared = keys_of(chunk for chunk in chunks if "with together" in chunk)
    left = having(chunks, "leave alone")
    travelling = any(chunk.key in _TRAVELLING for chunk in parsed.chunks[first.start : last.end + 3])
    # As in "it holds an adult or two children, but not an adult and a child".
    of_the_load = start > 0 and all("comma but and bracket" in chunk for chunk in parsed.chunks[start : first.start])
    aboard = bool(having(chunks, "inboat") or shared & set(VESSELS.split("|")))
    carrier = having(parsed.chunks[start : first.start + 1], "vessel bridge") and having(first.chunks(), "hold carry")
    aboard |= bool(carrier or having(parsed.chunks[first.start : last.end + 3], "bridge"))
    aboard |= not left and (travelling or (of_the_load and "not" in parsed.chunks[first.start]))
    on_banks = bool(having(chunks, "bank") or shared & {"bank", "side", "shore"})
    return on_banks or (aboard and any(chunk.key in _AS_WELL for chunk in chunks)), aboard


def _one_bank_only(parsed: ParsedSentence) -> str | None:
    """The word that confines the sentence's dangers to one of the two banks."""
    named = _ONE_BANK.findall(spell(parsed.sentence.words))
    sets_the_scene = any(who.count for found in parsed.find(Named) for who in found.fact.whos)
    return named[0] if len(named) == 1 and not sets_the_scene and _BOTH_BANKS.isdisjoint(parsed.sentence.keys) else None


class Bans:
    """The bans of each sentence, as they are found."""

    def __init__(self, discourse: Discourse, cast: Cast) -> None:
        self.discourse, self.cast, self.keepers = discourse, cast, cast.members(cast.keepers)
        self.of: dict[ParsedSentence, list[Ban]] = {parsed: [] for parsed in discourse}
        self.rivals: set[tuple[Group, Group]] = set()  # a side that may not outnumber another, and that other

    def read(self, kind: type[Fact], meaning: Callable[[Found[Fact], "Bans"], Iterable[Ban]]) -> None:
        """Adds the bans that `meaning` makes of each such fact; it raises Unclear to refuse one."""
        for found in self.discourse.find(kind):
            try:
                for ban in meaning(found, self):
                    if bank := _one_bank_only(found.parsed):
                        why = f'The word "{bank}" may confine the rule to one bank, which is not understood.'
                        found.parsed.refuse(why, bank)
                    ashore, aboard = places(found.parsed)
                    if isinstance(ban, Apart) and not ban.guards and (ashore or not aboard):
                        raise Unclear("on the banks it would be broken before they set out")
                    self.of[found.parsed] += [replace(ban, on_banks=ashore or not aboard, aboard=aboard or not ashore)]
            except Unclear as unclear:
                found.refuse(str(unclear))

    def all(self) -> tuple[Ban, ...]:
        return tuple(dict.fromkeys(ban for bans in self.of.values() for ban in bans))

    def side(self, whos: Mentions) -> Group:
        members: set[int] = set()
        for who in whos:
            if not (group := self.cast.group(who)):
                raise Unclear(f'"{who.label}" is not among those who must cross')
            some = who.count not in (None, len(group)) and (who.count != 1 or who.part)
            singled_out = who.specific and who.definite and who.modifiers and not (who.plural or who.owned)
            if some or (singled_out and len(group) > 1):
                raise Unclear(f'it is not clear which of them "{who.label}" means')
            members |= group
        return frozenset(members)

    def default_keepers(self, parsed: ParsedSentence) -> Group:
        if self.keepers and not parsed.has("alone leave"):
            self.discourse.assume(f"No harm is done while {self.cast.listed(self.keepers, 'or')} is there.", parsed)
        return self.keepers

    def in_words(self, ban: Ban) -> str:
        guards: Group = frozenset()
        match ban:
            case Apart(first, second, guards):
                said = f"never {self.cast.listed(first, 'or')} with {self.cast.listed(second, 'or')}"
            case Outnumber(hunters, prey, guards, ties_lose):
                verb = "equal or outnumber" if ties_lose else "outnumber"
                said = f"{self.cast.listed(hunters)} never {verb} {self.cast.listed(prey)}, where any of those are"
            case Jealousy(couples):
                wards, partners = (self.cast.listed(frozenset(side), "or") for side in zip(*couples, strict=True))
                said = f"never {wards} with {partners} unless the one of the same number is there"
        place = "" if ban.on_banks and ban.aboard else "on a bank, " if ban.on_banks else "aboard, "
        return place + said + (f" unless {self.cast.listed(guards, 'or')} is there" if guards else "")
