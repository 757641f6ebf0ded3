"""Speech about speech: "Bo would say that ...", "only a knave could claim ...", "accuses Bo of lying"."""

from cluework.nlp.parsing.chart import Rules
from cluework.nlp.speech.meanings import Group, Hearsay, Property, is_lying, is_truthful, opposite
from cluework.solver.relations import Relation, negation

rules = Rules()
_WOULD_SAY = "would|can say you|me|us? that?"
_IF_ASKED = ("if you? ask One?", "if you be to ask One?")


@rules.add("Open", f"One {_WOULD_SAY} S", f"One if ask {_WOULD_SAY} S")
def would_say(speaker: Group, claim: Relation) -> Relation:
    return speaker.only.could_say(claim)


@rules.add("Open", *(f"{asked} One {_WOULD_SAY} S" for asked in _IF_ASKED))
def if_asked(asked: Group | None, speaker: Group, claim: Relation) -> Relation | None:
    return would_say(speaker, claim) if asked in (None, speaker) else None


@rules.add("Open", "One would|can not|never say you|me|us? that? S")
def would_not_say(speaker: Group, claim: Relation) -> Relation:
    return negation(would_say(speaker, claim))


@rules.add("Open", "One would deny that S")
def would_deny(speaker: Group, claim: Relation) -> Relation:
    return would_say(speaker, negation(claim))


@rules.add("Open", "One would|can call Group Trait")
def would_call(speaker: Group, others: Group, quality: Property) -> Relation:
    return would_say(speaker, others.each(quality))


@rules.add("Open", "One would|can not|never call Group Trait")
def would_not_call(speaker: Group, others: Group, quality: Property) -> Relation:
    return negation(would_call(speaker, others, quality))


@rules.add("Open", "if you ask One Query he|she|i would say Answer")
def would_answer(speaker: Group, query: Relation, yes: bool) -> Relation:
    return would_say(speaker, query if yes else negation(query))


@rules.add("Open", "One would|can say to be Complement")
def would_claim_to_be(speaker: Group, quality: Property) -> Relation:
    return would_say(speaker, speaker.each(quality))


@rules.add("Open", f"only? a|an|any|every? Candour {_WOULD_SAY} S")
def such_a_one_would_say(honest: bool, claim: Relation) -> Relation:
    return claim if honest else negation(claim)


@rules.add("Open", f"no Candour {_WOULD_SAY} S", "a|an Candour would|can not|never say that? S")
def no_such_one_would_say(honest: bool, claim: Relation) -> Relation:
    return such_a_one_would_say(not honest, claim)


@rules.add("Open", "One be? fib when|if he|she|i say that? S", "One be? fib about|in saying that? S")
def lied_in_saying(_: Group, claim: Relation) -> Relation:
    return negation(claim)


@rules.add("Statement", "Silent just? say you|me|us? that? S")
def hearsay(speaker: Group, claim: Relation) -> Hearsay:
    return Hearsay(would_say(speaker, claim))


@rules.add("Statement", "Silent say to be Complement")
def hearsay_of_being(speaker: Group, quality: Property) -> Hearsay:
    return hearsay(speaker, speaker.each(quality))


@rules.add("Statement", "S")
def statement(claim: Relation) -> Relation:
    return claim


@rules.add(
    "Clause", "Self to be Complement", "Self to have Verb", "Self to Act", "Self to? being Complement", "Self to Doing"
)
def claims_to(speaker: Group, quality: Property) -> Relation:
    return speaker.each(quality)


@rules.add(
    "Clause", "Self not to be Trait", "Self not to have Verb", "Self deny being Trait", "Self deny Doing|It|Verb"
)
@rules.add("Clause", "Self deny having Verb")
def denies(speaker: Group, quality: Property) -> Relation:
    return speaker.each(opposite(quality))


@rules.add("Open", "self deny that S")
def denies_that(claim: Relation) -> Relation:
    return negation(claim)


@rules.add(
    "Clause", "self accuse Group of Doing|Verb", "self accuse Group of being Complement", "self call Group Trait"
)
def accuses_of(others: Group, quality: Property) -> Relation:
    return others.each(quality)


@rules.add("Clause", "self Accuse Group")
def accuses(deed: Property, others: Group) -> Relation:
    return others.each(deed)


@rules.add("Clause", "self|i agree with Group", "self|i vouch for Group", "you can trust|believe Group")
def agrees(others: Group) -> Relation:
    return others.each(is_truthful)


@rules.add("Clause", "self|i disagree with Group", "self contradict Group", "do not believe|trust Group")
@rules.add("Clause", "you can|should|must not trust|believe Group", "do not listen to Group")
def disagrees(others: Group) -> Relation:
    return others.each(is_lying)
