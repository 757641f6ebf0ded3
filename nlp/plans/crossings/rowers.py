"""Who can row."""

from dataclasses import replace

from cluework.nlp.english.lexicon import entry, vocabulary
from cluework.nlp.plans.account import Account, listed
from cluework.nlp.plans.crossings.cast import Cast
from cluework.nlp.plans.crossings.facts import Excess, Fewest, Rowing
from cluework.nlp.plans.crossings.who import CARGO, Who
from cluework.nlp.plans.facts import Found, Parsed
from cluework.nlp.plans.steps import Step
from cluework.solver.plans.crossing import Group

_CARRIED = vocabulary("animal food plant thing device")
_WORDING = {"only": "only {} can row", "can": "{} can row", "cannot": "{} cannot row"}


def find_rowers(account: Account, cast: Cast, keeper_rows: bool, on_foot: bool) -> Group:
    names = cast.names()
    told: dict[str, Group] = dict.fromkeys(_WORDING, frozenset())
    able = []
    for parsed, found in account.facts():
        fact = found.fact
        if isinstance(fact, Fewest) and not fact.who.general:  # "at least one monk must be aboard"
            if fact.who.count != 1 or not parsed.has("vessel inboat row"):
                parsed.refuse_fact(found, "only one rower can be asked for")
            fact = Rowing((replace(fact.who, count=None, plural=True),), "only")
        if not isinstance(fact, Rowing):
            continue
        if fact.ability == "cannot" and (qualifier := _qualifier(parsed, found)):
            parsed.refuse_step(qualifier)
        for who in fact.whos:
            if _says_nothing_new(who, fact, parsed, cast):
                parsed.means("somebody must row")
            elif group := _group(who, fact, cast):
                told[fact.ability] |= group
                able += [(parsed, found)] * (fact.ability == "can")
            else:
                parsed.refuse_fact(found, f'it is not clear whom "{who.label or who.count}" means')
        if told[fact.ability]:
            parsed.means(_WORDING[fact.ability].format(listed([names[index] for index in sorted(told[fact.ability])])))
    if told["only"]:
        return (told["only"] | told["can"]) - told["cannot"]
    usual = cast.members(cast.keepers[:1]) if keeper_rows else _usual_rowers(account, cast, on_foot)
    if able and usual - told["can"] - told["cannot"] and not {"also", "too", "well"} & set(able[0][0].sentence.keys):
        able[0][0].refuse_fact(able[0][1], "it does not say whether the others can")
    rowers = (usual | told["can"]) - told["cannot"]
    if not (on_foot or told["can"] or keeper_rows):
        some = f"Only {listed([names[index] for index in sorted(rowers)])} can row."
        account.assume("Everybody can row." if len(rowers) == len(names) else some)
    return rowers


def _qualifier(parsed: Parsed, found: Found) -> Step | None:
    """What narrows the verb, as in "cannot row back" or "cannot row alone"."""
    following = [step for step in parsed.steps[found.end :] if step in parsed.clause_at(found.start)]
    return next((step for step in following if step.is_any("alone with together") or step.key == "back"), None)


def _is_anybody(who: Who, cast: Cast) -> bool:
    return who.general and who.noun not in CARGO and not cast.matching(who)


def _says_nothing_new(who: Who, fact: Rowing, parsed: Parsed, cast: Cast) -> bool:
    """As in "somebody must row"; and "anybody can" does not put a cabbage at the oars."""
    if not _is_anybody(who, cast) or fact.ability == "cannot" or (who.count == 1 and parsed.has("only")):
        return False
    return who.count in (None, 1, len(cast.names())) and (fact.ability == "only" or bool(cast.keepers))


def _group(who: Who, fact: Rowing, cast: Cast) -> Group:
    """Where only some of a kind can row, it does not matter which: the first are taken."""
    members = sorted(cast.group(who))
    if fact.ability == "cannot" and _is_anybody(who, cast) and not who.part:
        members = sorted(cast.group(Who("item", ""))) if cast.keepers and who.kind != "it" else []
    one_of_them = who.specific and who.definite and not who.plural and not who.whole
    count = who.count if who.count and not who.whole else 1 if one_of_them else len(members)
    if count > len(members) or (who.general and count < len(members) and len(cast.parties) > 1):
        return frozenset()
    return frozenset(members[len(members) - count :] if fact.ability == "cannot" else members[:count])


def _usual_rowers(account: Account, cast: Cast, on_foot: bool) -> Group:
    people = [party for party in cast.parties if party.is_person]
    if cast.keepers:
        return cast.members(people)
    if not people or on_foot or any(isinstance(found.fact, Excess) for _, found in account.facts()):
        return cast.members(cast.parties)
    peers = [party for party in cast.parties if (party.count or 0) > 1 and not entry(party.who.noun).classes & _CARRIED]
    return cast.members([*people, *peers])
