"""Who can row, and what every trip needs: "only Ida can row", "the boat cannot cross empty", "no swimming"."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from cluework.nlp.english.lexicon import entry, vocabulary
from cluework.nlp.plans.chunks import having, keys_of
from cluework.nlp.plans.construction import Construction, Words
from cluework.nlp.plans.crossings.cast import Cast
from cluework.nlp.plans.crossings.mention import CARGO, Mention, Mentions, mention_of
from cluework.nlp.plans.crossings.scene import VESSELS
from cluework.nlp.plans.discourse import Discourse
from cluework.nlp.plans.sentences import ParsedSentence, Remark
from cluework.solver.plans.crossing import Group

NO_TRICKS = Remark("there is no other way over")
_CARRIED = vocabulary("animal food plant thing device")
_WORDING = {"only": "only {} can row", "can": "{} can row", "cannot": "{} cannot row"}

_WORDS: Words = {
    "row": "row|paddle|steer|operate|pilot|drive|sail|navigate|pole|=punt, handle|work|control|manage the|an"
    f"|a {VESSELS}|oar|paddle",
    "use": "=use",
    "may": "know how, know to, capable of",
    "only": "the only one|person|people?, no one but|except, nobody but|except, none but|except, sole",
    "empty!": "empty|unmanned|unoccupied, by|on itself, itself, on its own, with no one|body|person|=people|rower,"
    " with nobody",
    "toodark": "too dark|risky to",
    "trick!": "trick|trickery|throw|toss|swim|wade|cheat|fly|jump|piggyback|shortcut|ford|tow|drift",
}
rules = Construction(_WORDS)


@dataclass(frozen=True)
class Rowing:
    whos: Mentions
    ability: Literal["only", "can", "cannot"]


def _is_one(who: Mention) -> bool:
    return who.general and who.noun not in CARGO and (who.count or 1) == 1


rules.define("Rowers", lambda some, more=(): (*some, *more), "Group", "Group comma? but|and only Group")
rules.define("Fact", partial(Rowing, ability="cannot"), "Group comma? which? not may? row", cost=0.1)
rules.define("Fact", partial(Rowing, ability="cannot"), "not Group may row", cost=0.1)
_NEVER_EMPTY = Remark("somebody goes on every trip")
rules.constant("Fact", _NEVER_EMPTY, "not empty empty?", "empty not", "vessel not row|cross empty|alone")
rules.define("Fact", lambda who: _NEVER_EMPTY if _is_one(who) else None, "not cross|row without least? Who inboat")
rules.constant("Fact", NO_TRICKS, "not Who? trick", "trick not", cost=0.1)


@rules.add("Fact", "only Rowers may? row", "Rowers only|alone may? row")
@rules.add("Fact", "only Rowers may use vessel")
@rules.add("Fact", "Rowers only which may row", "Group comma? but|and only Group may row")
@rules.add("Fact", "Group may row comma? but|and only Group may row?")
@rules.add("Fact", "only|must row by Group", "row only by Group", "vessel must Group row", cost=0.1)
@rules.add("Fact", "vessel not cross|row without|unless Group inboat|row?", "Group must present atatime", cost=0.1)
def only_they_row(whos: Mentions, more: Mentions = ()) -> Rowing:
    return Rowing((*whos, *more), "only")


@rules.add("Fact", "least Who or Who inboat|row")
def one_of_either_kind(first: Mention, second: Mention) -> Rowing:
    kinds = (replace(who, count=None, plural=True) if who.count == 1 else who for who in (first, second))
    return Rowing(tuple(kinds), "only")


@rules.add("Fact", "Who must row|inboat", cost=1.5)
def must_row(who: Mention) -> Rowing | None:
    return None if (who.count or 1) > 1 or who.kind == "it" else Rowing((who,), "only")


@rules.add("Fact", "Group comma? which? may row", "Group may row and Group may", "may row by Group", cost=0.2)
def can_row(whos: Mentions, more: Mentions = ()) -> Rowing:
    return Rowing((*whos, *more), "can")


@rules.add("Fact", "not cross? bridge? without|unless torch", "without torch comma? not", "not without torch")
@rules.add("Fact", "nobody may? cross without|unless torch", "not cross without|unless Who torch?", cost=0.3)
@rules.add("Fact", "torch comma? without which Who? nobody|not|toodark may? cross", "toodark cross without Who")
@rules.add("Fact", "without Who? torch comma? nobody|not|toodark may? cross", "toodark cross without torch")
def never_without_the_torch(who: Mention | None = None) -> Remark | None:
    return Remark("the light goes on every trip") if who is None or who.kind == "it" or not who.noun else None


def find_rowers(discourse: Discourse, cast: Cast, keeper_rows: bool, on_foot: bool, peers: bool) -> Group:
    """`peers` tells that the sides may outnumber each other, and so that none is mere cargo."""
    told: dict[str, Group] = dict.fromkeys(_WORDING, frozenset())
    able, some_row = [], frozenset[int]()
    for remark in discourse.find(Remark):
        subjects = [who for who in map(mention_of, remark.chunks(before=1)[:1]) if who and not who.general]
        is_rowed_empty = having(remark.chunks(), "row") and having(remark.following[:1], "vessel")
        if remark.fact is _NEVER_EMPTY and (subjects or is_rowed_empty):
            remark.refuse("it may ask for a load besides the rower")
    for found in discourse.find(Rowing):
        fact, parsed = found.fact, found.parsed
        for chunk in found.following if fact.ability == "cannot" else ():
            if chunk in found.clause and ("alone with together" in chunk or chunk.key == "back"):
                parsed.refuse_chunk(chunk)  # "cannot row back", "cannot row alone"
        if having(found.following[:1], "absent"):
            parsed.refuse_chunk(found.following[0])  # "would row away"
        for who in fact.whos:
            if _says_nothing_new(who, fact, parsed, cast):
                parsed.means("somebody must row")
            elif group := _group(who, fact, cast):
                if fact.ability == "only" and len(fact.whos) == 1 and who.specific and group < cast.group(who):
                    told["cannot"] |= cast.group(who) - group  # "Only one of the trolls" says nothing of the monks.
                    some_row |= group
                    parsed.means(_WORDING["cannot"].format(cast.listed(cast.group(who) - group)))
                    continue
                told[fact.ability] |= group
                able += [found] if fact.ability == "can" else []
            else:
                found.refuse(f'it is not clear whom "{who.label or who.count}" means')
        if told[fact.ability]:
            parsed.means(_WORDING[fact.ability].format(cast.listed(told[fact.ability])))
    if told["only"]:
        return (told["only"] | told["can"] | some_row) - told["cannot"]
    usual = cast.members(cast.keepers[:1]) if keeper_rows else _usual_rowers(cast, on_foot or peers)
    unmentioned = usual - some_row - told["can"] - told["cannot"]
    if able and unmentioned and not {"also", "too", "well"} & keys_of(able[0].parsed.chunks):
        able[0].refuse("it does not say whether the others can")
    rowers = (usual | some_row | told["can"]) - told["cannot"]
    if not (on_foot or told["can"] or keeper_rows):
        discourse.assume("Everybody can row." if rowers == cast.everybody else f"Only {cast.listed(rowers)} can row.")
    return rowers


def _is_anybody(who: Mention, cast: Cast) -> bool:
    return who.general and who.noun not in CARGO and not cast.matching(who)


def _says_nothing_new(who: Mention, fact: Rowing, parsed: ParsedSentence, cast: Cast) -> bool:
    """As in "somebody must row"; and "anybody can" does not put a cabbage at the oars."""
    if not _is_anybody(who, cast) or fact.ability == "cannot" or (who.count == 1 and parsed.has("only")):
        return False
    return who.count in (None, 1, len(cast.everybody)) and (fact.ability == "only" or bool(cast.keepers))


def _group(who: Mention, fact: Rowing, cast: Cast) -> Group:
    """Where only some of a kind can row, it does not matter which: the first are taken."""
    members = sorted(cast.group(who))
    if fact.ability == "cannot" and _is_anybody(who, cast) and not who.part:
        members = sorted(cast.group(Mention("item", ""))) if cast.keepers and who.kind != "it" else []
    one_of_them = who.specific and who.definite and not who.plural and not who.whole
    count = who.count if who.count and not who.whole else 1 if one_of_them else len(members)
    if count > len(members) or (who.general and count < len(members) and len(cast.parties) > 1):
        return frozenset()
    return frozenset(members[len(members) - count :] if fact.ability == "cannot" else members[:count])


def _usual_rowers(cast: Cast, all_able: bool) -> Group:
    people = [party for party in cast.parties if party.is_person]
    if cast.keepers:
        return cast.members(people)
    if not people or all_able:
        return cast.everybody
    peers = [party for party in cast.parties if (party.count or 0) > 1 and not entry(party.who.noun).classes & _CARRIED]
    return cast.members([*people, *peers])
