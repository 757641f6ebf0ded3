"""Everyday words that confine what is said to some trips or travellers: "back", "the same", "always", "at night"."""

from cluework.nlp.english.closed_class import BE
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.chunks import having, keys_of
from cluework.nlp.plans.coverage import Clause
from cluework.nlp.plans.crossings.dangers import Danger
from cluework.nlp.plans.crossings.loads import Load
from cluework.nlp.plans.crossings.measures import PACE, Measured
from cluework.nlp.plans.crossings.mention import CARGO, mention_of

# Each with the words before which it is harmless.
_NARROWING = {
    "same": vocabulary("side bank shore reason time thing way"),
    "different": vocabulary("speed speeds pace paces rate rates time times amount amounts weights walking crossing"),
    "order": vocabulary("to for"),
    "turn": vocabulary("out"),
    "rest": vocabulary("of"),
}
_QUANTIFYING = vocabulary("always every each alone together too between")
_FAR, _STAYING = vocabulary("other far opposite"), BE | vocabulary("start starts begin begins stay stays lies waits")
_HOURS = vocabulary("night day dark long")


def is_permission(clause: Clause) -> bool:
    """What is only allowed needs no rule: "she may bring things back"."""
    return bool(having(clause.chunks, "may")) and not having(clause.chunks, "only not must")


def narrows_anywhere(clause: Clause, at: int, in_rule: bool) -> bool:
    chunk, before, after = clause.around(at)
    if "back" in chunk:
        return not ((is_permission(clause) and not in_rule) or _only_goes_back(clause, at))
    if len(chunk.words) == 1 and (lemmas := chunk.lemmas & _NARROWING.keys()):
        return keys_of(after).isdisjoint(_NARROWING[min(lemmas)]) and "what" not in keys_of(before[-1:])
    if who := mention_of(chunk):
        return who.noun != "thing" and bool(who.modifiers & {"same", "different"})
    if "vessel torch" in chunk:  # There is only one.
        return chunk.words[-1].entry.can_be("S") and "carry" not in chunk
    if "bank cross" in chunk and keys_of([chunk]) & _FAR and "on" in keys_of([*before[-2:], chunk]):
        starts_there = having(before, "Who vessel torch") and keys_of(before) & _STAYING
        return bool(starts_there and not having(clause.chunks, "must may when if") and not clause.states(Danger))
    return "respectively" in chunk and not clause.parsed.find(Measured)


def _only_goes_back(clause: Clause, at: int) -> bool:
    """As in "on their way back to camp", and "somebody must bring the torch back"."""
    chunk, before, after = clause.around(at)
    if keys_of(after) & {"to", "from", "home"} and not having(clause.parsed.chunks[at + 1 : at + 5], "bank"):
        return not clause.states(Load, Measured, Danger)
    by_all = any(who and (who.whole or who.noun.startswith("every")) for who in map(mention_of, clause.chunks))
    with_it = having(before[-3:], "vessel torch") or keys_of(after) & {"with", "the"}
    is_fetched = with_it and having(clause.chunks, "vessel torch") and chunk.key not in ("returned", "way", "the")
    return bool(is_fetched) and not by_all and not clause.states(Load)


def qualifies_a_rule(clause: Clause, at: int) -> bool:
    """As in "at night", "on the way out" and "at the pace of the leader"."""
    chunk, before, after = clause.around(at)
    if chunk.key in _HOURS:
        return bool(keys_of(before[-1:]) & {"at", "by", "for"} and clause.parsed.find(Danger))
    if "besides" in chunk:
        return PACE in clause.parsed.facts
    if "reach" in chunk.lemmas:  # "5 minutes to reach the bridge"
        return clause.states(Measured) and bool(having(clause.parsed.chunks[at + 1 : at + 3], "bridge vessel"))
    if chunk.key == "way":
        return bool(keys_of(after) & {"out", "there", "over"}) and clause.states(Load, Measured)
    return chunk.key in ("pace", "speed") and "of" in keys_of(after) and PACE not in clause.parsed.facts


def makes_a_rule(clause: Clause, at: int) -> bool:
    """In a clause from which nothing was read: "she always takes something", "it must end where it began"."""
    chunk, before, after = clause.around(at)
    if chunk.key == "where":
        return bool(having(before, "must"))
    if "only" in chunk:
        return bool(having(before, "may carry") and not having(after, "vessel torch"))
    if "Who" in chunk or having(clause.chunks, "torch"):  # The light does go on every trip.
        return False
    whos = [who for who in map(mention_of, clause.chunks) if who]
    a_load = any(who.noun in CARGO - {"everything"} and not who.definite and not who.whole for who in whos)
    needs = "must atatime" in chunk or "need" in chunk.lemmas
    is_safe_aboard = chunk.key == "safe" and having(clause.chunks, "inboat")
    return bool((whos and chunk.key in _QUANTIFYING) or (a_load and needs) or is_safe_aboard)
