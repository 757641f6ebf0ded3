"""Simple clauses: "Ann lies", "the key is in Box 2", "there are two knaves", "... and so is Bo"."""

from cluework.nlp.parsing.chart import Rules
from cluework.nlp.speech.meanings import Amount, Group, Joint, Property, Subject, opposite
from cluework.solver.relations import (
    Compare,
    Count,
    Relation,
    Truth,
    all_of,
    any_of,
    exactly_one,
    implication,
    negation,
)

rules = Rules()


@rules.add("Clause", "Subject Predicate")
def predication(subject: Subject, quality: Property) -> Relation:
    return subject(quality)


@rules.add("Clause", "Quantifier either? Traits", cost=0.5)
def each_one_or_another(amount: Amount, quality: Property) -> Relation | None:
    """With no verb, as in "Ann and Bo, each a knight or a knave"."""
    return amount.of(amount.whole, quality) if amount.every else None


@rules.add("Clause", "Counted Predicate among Group")
def predication_among(counting: tuple[Amount, Group], quality: Property, members: Group) -> Relation:
    return counting[0].of(members, quality)


@rules.add("Clause", "Group Joint", "both Several Joint", "all|both of Group Joint", "all Group Joint")
def joint_predication(members: Group, joint: Joint) -> Relation:
    sort = members.listed[0].thing if members.listed else False
    return joint([party for party in members.listed if party.thing == sort])


@rules.add("Clause", "Counted Joint", cost=0.05)
def all_jointly(counting: tuple[Amount, Group], joint: Joint) -> Relation | None:
    amount, members = counting
    return joint_predication(members, joint) if amount.every and amount.size in (None, len(members.members)) else None


@rules.add("Clause", "either? Choices Predicate but not both")
def just_one_of_them(members: Group, quality: Property) -> Relation:
    return exactly_one(map(quality, members.members))


@rules.add("Place", "in|inside|behind|within|under Subject", "in|inside|behind? Here")
def place(subject: Subject | Group) -> Subject:
    return subject.each if isinstance(subject, Group) else subject


@rules.add("Place", "either? Place or Place", cost=0.01)
def either_place(first: Subject, second: Subject) -> Subject:
    return lambda quality: any_of((first(quality), second(quality)))


@rules.add("Place", "neither Place nor Place")
def neither_place(first: Subject, second: Subject) -> Subject:
    return lambda quality: negation(either_place(first, second)(quality))


@rules.add("Clause", "Item|It be hidden? Place", "there be Item Place", "Item|It must be Place", "Item lies Place")
@rules.add("Clause", "It be Subject", "It must be Subject", "It must have be Subject", "the Noun be Subject")
@rules.add("Clause", "Suffered by Subject", "the Adjective one|person|party|kin be Subject", "the Noun must be Subject")
def inversion(quality: Property, subject: Subject) -> Relation:
    return subject(quality)


@rules.add(
    "Clause",
    "Item|It be not hidden? Place",
    "there be no|not Item Place",
    "no Item be Place",
    "Item|It can not be Place",
)
@rules.add(
    "Clause", "It be not Subject", "the Noun be not Subject", "It can not be Subject", "It can not have be Subject"
)
def denied_inversion(quality: Property, subject: Subject) -> Relation:
    return negation(subject(quality))


@rules.add("Clause", "Place be Item", "Place there be Item")
@rules.add("Clause", "it be Subject who|that Predicate")
def fronted(subject: Subject, quality: Property) -> Relation:
    return subject(quality)


@rules.add("Clause", "it be not Subject who|that Predicate")
def denied_cleft(subject: Subject, quality: Property) -> Relation:
    return negation(subject(quality))


@rules.add("Clause", "there be Amount Noun Among?", "we have Amount Noun Among?")
def there_are(amount: Amount, quality: Property, members: Group | None) -> Relation:
    return amount.of(members or amount.whole, quality)


@rules.add("Clause", "there be Amount Adjective Kin Among?")
def there_are_such(amount: Amount, quality: Property, kin: Group, members: Group | None) -> Relation:
    return amount.of(members or kin, quality)


@rules.add("Clause", "Among there be Amount Noun")
def among_there_are(members: Group, amount: Amount, quality: Property) -> Relation:
    return amount.of(members, quality)


@rules.add("Clause", "there be a|an Noun Among", "a|an Noun be Among")
def there_is_one(quality: Property, members: Group) -> Relation:
    return negation(members.each(opposite(quality)))


def _number_with(quality: Property, members: Group) -> Count:
    return Count(tuple(has for _, _, has in members.cases(quality)))


@rules.add("Clause", "there be More Noun than Noun Among?")
def more_of_one(everyone: Group, more: Property, fewer: Property, members: Group | None) -> Relation:
    return Compare(">", _number_with(more, members or everyone), _number_with(fewer, members or everyone))


@rules.add("Clause", "more of Group be Trait than Trait")
def more_of_them(members: Group, more: Property, fewer: Property) -> Relation:
    return more_of_one(members, more, fewer, None)


@rules.add("Clause", "there be Fewer Noun than Noun Among?")
def fewer_of_one(everyone: Group, fewer: Property, more: Property, members: Group | None) -> Relation:
    return more_of_one(everyone, more, fewer, members)


@rules.add("Clause", "there be exactly? as AsMany Noun as Noun Among?")
def as_many_of_each(everyone: Group, first: Property, second: Property, members: Group | None) -> Relation:
    return Compare("==", _number_with(first, members or everyone), _number_with(second, members or everyone))


@rules.add("Clause", "the? Noun be in the|a Majority Among?")
def in_the_majority(quality: Property, everyone: Group, members: Group | None) -> Relation:
    return more_of_one(everyone, quality, opposite(quality), members)


@rules.add("Clause", "Noun Outnumber Noun Among?")
def outnumber(more: Property, everyone: Group, fewer: Property, members: Group | None) -> Relation:
    return more_of_one(everyone, more, fewer, members)


@rules.add("Clause", "the number of Noun Among? be Amount")
def the_number_is(quality: Property, members: Group | None, amount: Amount) -> Relation:
    return there_are(amount, quality, members)


@rules.add("Clause", "NotGuilty Single")
def not_me(deed: Property, members: Group) -> Relation:
    return members.each(opposite(deed))


@rules.add("Clause", "i saw Single Verb|Doing")
def witnessed(members: Group, deed: Property) -> Relation:
    return members.each(deed)


@rules.add("Among", "among|in|of Group", "Present")
def among(members: Group) -> Group:
    return members


@rules.add("Clause", "Subject Did", "Subject Did one", cost=1)
def did(subject: Subject, deed: Property) -> Relation:
    return subject(deed)


@rules.add("Clause", "so Did Subject", cost=1)
def so_did(deed: Property, subject: Subject) -> Relation:
    return subject(deed)


@rules.add("Clause", "neither|nor Did Subject", cost=1)
def nor_did(deed: Property, subject: Subject) -> Relation:
    return subject(opposite(deed))


@rules.add("Clause", "Subject Did not one?", "Subject never Did", cost=1)
def did_not(subject: Subject, deed: Property) -> Relation:
    return subject(opposite(deed))


@rules.add(
    "Clause",
    "Subject Predicate and so be|do Subject",
    "Subject Predicate and Subject be|do too",
    "Subject Predicate as be|do Subject",
)
def so_is(first: Subject, quality: Property, second: Subject) -> Relation:
    return all_of((first(quality), second(quality)))


@rules.add("Clause", "Subject Predicate and|but Subject be|do not", "Subject Predicate , not|unlike Subject")
def but_is_not(first: Subject, quality: Property, second: Subject) -> Relation:
    return all_of((first(quality), second(opposite(quality))))


@rules.add("Clause", "if Subject Predicate then? so be|do Subject", "if Subject Predicate then? Subject be|do too?")
def if_so_is(first: Subject, quality: Property, second: Subject) -> Relation:
    return implication(first(quality), second(quality))


@rules.add("Clause", "Num plus|+ Num be|equal|equals|=|makes Num")
def sum_of(first: Amount, second: Amount, total: Amount) -> Relation:
    return Truth((first.number or 0) + (second.number or 0) == total.number)


@rules.add("Clause", "Subject be Trait and|;|, Subject Trait", cost=0.05)
def gapped(first: Subject, quality: Property, second: Subject, other: Property) -> Relation:
    return all_of((first(quality), second(other)))
