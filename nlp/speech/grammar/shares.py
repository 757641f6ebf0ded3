"""Clauses that share people out: "one is a knight, one a knave and the third a spy"."""

from dataclasses import replace
from typing import TypeAlias

from cluework.nlp.parsing.chart import Rules
from cluework.nlp.speech.meanings import Amount, Group, Misfit, Party, Property
from cluework.solver.relations import Relation, all_of, any_of, negation
from cluework.solver.shapes import mentioned

rules = Rules()
Share: TypeAlias = tuple[Amount | None, Property]  # with no amount, all that are left
Shares: TypeAlias = tuple[Group, tuple[Share, ...]]


@rules.add("Portion", "Predicate", "Trait", "Item")
def portion(quality: Property) -> Property:
    return quality


@rules.add("Share", "Amount kin? Portion", "Amount of them|us|whom|which Portion")
def share(amount: Amount, quality: Property) -> Share | None:
    return None if amount.every else (amount, quality)


@rules.add("Share", "Another kin|one? Portion", "the Another kin|one? Portion")
def one_more(amount: Amount, quality: Property) -> Share:
    return amount, quality


@rules.add(
    "Share", "the other|others|rest|remaining|last kin|one|ones? Portion", "all the? other|others|rest kin? Portion"
)
def the_rest(quality: Property) -> Share:
    return None, quality


@rules.add("Share", "the other|remaining Num kin? Portion")
def the_other_few(amount: Amount, quality: Property) -> Share:
    return amount, quality


@rules.add("Shares", "Counted Portion")
def first_share(counting: tuple[Amount, Group], quality: Property) -> Shares | None:
    amount, members = counting
    return None if amount.every or members.such else (members, ((amount, quality),))


@rules.add("Shares", "A Noun")
def a_first(one: Amount, quality: Property) -> Shares:
    return one.whole, ((one, quality),)


@rules.add("Share", "A Noun")
def a_further(one: Amount, quality: Property) -> Share:
    return one, quality


@rules.add("Shares", "Shares and|but|,|; Share")
def further_share(shares: Shares, further: Share) -> Shares | None:
    return None if shares[1][-1][0] is None or len(shares[1]) > 5 else (shares[0], (*shares[1], further))


def _exact(amount: Amount) -> Amount:
    return amount if amount.number is None else replace(amount, fits=lambda count, _: count == amount.number)


def _share_out(members: Group, shares: tuple[Share, ...]) -> Relation:
    if len(shares) < 2:
        raise Misfit
    rest = replace(members, such=lambda party: negation(any_of(quality(party) for _, quality in shares[:-1])))
    return all_of(_exact(amount).of(members, quality) if amount else rest.each(quality) for amount, quality in shares)


@rules.add("Census", "Shares")
def shared_out(shares: Shares) -> Relation:
    """A bare list of kinds, "a knight and a spy", counts people only if it counts them all."""
    members, parts = shares
    total = sum(amount.number or 0 for amount, _ in parts if amount)
    if parts[-1][0] is not None and total != len(members.cases(parts[0][1])) and total != len(members.members):
        raise Misfit
    return _share_out(members, parts)


@rules.add(
    "Clause",
    "Census",
    "there be Census",
    "there be exactly? OneOfEach among? them|us?",
    "there be at least SomeOfEach among? them|us?",
    "OneOfEach",
    "they|we be OneOfEach",
)
def census(relation: Relation) -> Relation:
    return relation


@rules.add("Clause", "Group be Shares", "of|among Group Shares", "Among there be Shares")
def shared_among(members: Group, shares: Shares) -> Relation:
    return shared_out((members, shares[1]))


@rules.add("Act", "say Num saying Shares", "say Num saying of which Shares")
def statements_shared_out(number: Amount, shares: Shares) -> Property:
    def tally(party: Party) -> Relation:
        if len(party.sayings) != number.number:
            raise Misfit
        sayings, parts = Group(party.sayings), shares[1]
        return _share_out(sayings, parts) if parts[1:] or parts[0][0] is None else parts[0][0].of(sayings, parts[0][1])

    return tally


@rules.add("Clause", "Amount of each kin 's two? saying Predicate", "Amount saying of|from|by each kin? Predicate")
def of_each_speaker(amount: Amount, quality: Property) -> Relation:
    speakers = Group(tuple(party for party in amount.whole.members if party.sayings))
    return speakers.each(lambda party: amount.of(Group(party.sayings), quality))


@rules.add("Clause", "among|of Group there be OneOfEach", "Group be OneOfEach")
def one_of_each_among(members: Group, relation: Relation) -> Relation | None:
    rows = {value for value in mentioned(relation) if value.category == members.members[0].row.category}
    return relation if {party.row for party in members.listed} == rows else None
