"""Who is spoken of: "Ann and I", "the other two", "Bo's statement", "at least one of us"."""

from dataclasses import replace

from cluework.nlp.parsing.chart import Rules
from cluework.nlp.speech.meanings import Amount, Group, Misfit, Property, Subject, opposite
from cluework.solver.relations import all_of, any_of, exactly_one

rules = Rules()


def _joined(first: Group, second: Group) -> Group:
    if set(first.listed) & set(second.listed):
        raise Misfit
    return Group(first.members + second.members)


@rules.add("Single", "One")
def one_party(group: Group) -> Group:
    return group


@rules.add(
    "Single", "One 's saying", "Whose saying", "the? One saying", "what One say", "the saying on|of|from|by Single"
)
def statement_of(group: Group) -> Group:
    return Group(tuple(saying for party in group.members for saying in party.sayings or (party,)))


@rules.add("Single", "One 's Ordinal saying", "Whose Ordinal saying")
def nth_statement_of(group: Group, place: int) -> Group | None:
    sayings = group.only.sayings
    return Group((sayings[place - 1],)) if place <= len(sayings) else None


@rules.add("Single", "the Ordinal Saying")
def nth_statement(place: int, sayings: Group) -> Group | None:
    return Group((sayings.members[place - 1],)) if place <= len(sayings.members) else None


@rules.add("Single", "Saying Num")
def numbered_statement(sayings: Group, number: Amount) -> Group | None:
    return nth_statement(number.number, sayings) if number.number else None


rules.add("Several", "Single and Single", "Single , Several", "Single and Several", "Single as well as Single")(_joined)
rules.add("Choices", "Single or Single", "Single ,|or Choices")(_joined)
rules.add("Refusals", "Single nor Single", "Single ,|nor Refusals")(_joined)


@rules.add("Group", "Single", "Several", "Many", "the|these|those|our Kin", "the Kin Several")
def group(found: Group, listed: Group | None = None) -> Group:
    return listed or found


@rules.add("Kin", "Saying", "Kin that|who? you meet|met|see|encounter")
def statements(sayings: Group) -> Group:
    return sayings


@rules.add("Group", "Num Kin", cost=0.3)
@rules.add("Group", "the|these|those Num Kin?", "the Num of Many")
def so_many(number: Amount, whole: Group | None) -> Group | None:
    return _of_size(whole or number.whole, number)


@rules.add("Group", "Many Num", "the Other Num Kin?")
def those_so_many(whole: Group, number: Amount, kin: Group | None = None) -> Group | None:
    return _of_size(other_ones(whole, kin), number)


def _of_size(whole: Group, number: Amount) -> Group | None:
    speakers = [party for party in whole.members if party.sayings]
    sizes = {len(whole.members), len(speakers), sum(party.thing for party in whole.members)}
    return whole if whole.such or number.number in sizes else None


@rules.add("Group", "the|all Other Kin?", "the Other ones", "the Other of us|them", "Other Kin", "everyone Other")
def other_ones(others: Group, kin: Group | None = None) -> Group:
    if kin is None:
        return others
    rows = {party.row for party in others.members}
    return replace(others, members=tuple(party for party in kin.members if party.row in rows))


@rules.add("Group", "the Other one")
def the_other_one(others: Group) -> Group | None:
    return others if others.such or len(others.members) == 1 else None


@rules.add("Group", "the saying on|of|from|by Group", "Group 's saying", cost=0.05)
def statements_of(owners: Group) -> Group:
    return replace(owners, members=tuple(saying for party in owners.members for saying in party.sayings))


@rules.add("Such", "Sort", "Sort one|ones", "Sort one or ones", "Sort person|party|parties")
def those_of_a_sort(sort: Group) -> Group:
    return sort


@rules.add("Such", "Sort Kin")
def sorted_kin(sort: Group, kin: Group) -> Group:
    return replace(kin, such=sort.such)


@rules.add("Such", "Kin|Anyone who|that|which Predicate", "Kin|Anyone with Item", "Kin|Anyone Holding")
def those_who(kin: Group, quality: Property) -> Group:
    return replace(kin, such=quality)


@rules.add("Such", "Whoever Predicate")
def whoever(everyone: Group, quality: Property) -> Group:
    return replace(everyone, such=quality)


@rules.add("Group", "the|a? Such", cost=0.02)
def described(such: Group) -> Group:
    return such


@rules.add("Group", "Quantifier Kin? except|but|besides for? Group", "Quantifier of us|them Kin? except|but for? Group")
def all_except(amount: Amount, kin: Group | None, left_out: Group) -> Group | None:
    whole = kin or amount.whole
    return replace(whole, members=tuple(p for p in whole.members if p not in left_out.listed)) if amount.every else None


@rules.add("Subject", "Group", "both Several")
def each_of(members: Group) -> Subject:
    return members.each


@rules.add("Subject", "Group all|each")
def all_of_them(members: Group) -> Subject:
    return members.each


@rules.add("Subject", "Group both")
def both_of_them(members: Group) -> Subject | None:
    return members.each if len(members.listed) == 2 else None


@rules.add("Subject", "either? Choices")
def any_of_them(members: Group) -> Subject:
    return lambda quality: any_of(map(quality, members.members))


@rules.add("Subject", "either? Choices but not both")
def just_one_of_them(members: Group) -> Subject:
    return lambda quality: exactly_one(map(quality, members.members))


@rules.add("Subject", "neither Refusals")
def none_of_them(members: Group) -> Subject:
    return lambda quality: members.each(opposite(quality))


@rules.add("Counted", "Amount Kin?", "Amount of|among Group", "Amount out of Group", "Amount of Choices", "Amount Such")
def counted_among(amount: Amount, members: Group | None) -> tuple[Amount, Group]:
    return amount, members or amount.whole


@rules.add("Counted", "Quantifier Group", "Quantifier one of Group", cost=0.01)
def all_these(amount: Amount, members: Group) -> tuple[Amount, Group] | None:
    return (amount, members) if amount.every else None


@rules.add("Counted", "Amount Kin of|among Group")
def counted_kin_among(amount: Amount, _: Group, members: Group) -> tuple[Amount, Group]:
    return amount, members


@rules.add("Counted", "of|among|between Group Amount Kin?", "out of Group Amount Kin?")
def among_counted(members: Group, amount: Amount, _: Group | None) -> tuple[Amount, Group]:
    return amount, members


@rules.add("Subject", "Counted")
def so_many_of(counting: tuple[Amount, Group]) -> Subject:
    amount, members = counting
    return lambda quality: amount.of(members, quality)


@rules.add("Subject", "Only Group", "of|among Group only Group")
def only(everyone: Group, members: Group) -> Subject:
    """They have the property, and nobody else has."""
    chosen = {party.row for party in members.members}
    others = replace(everyone, members=tuple(party for party in everyone.members if party.row not in chosen))
    if members.such:
        others = replace(everyone, such=opposite(members.such))
    return lambda quality: all_of((members.each(quality), others.each(opposite(quality))))


@rules.add("Subject", "Counted except|but for? Group")
def none_but(counting: tuple[Amount, Group], members: Group) -> Subject | None:
    amount, whole = counting
    is_none = amount.fits(0, 2) and not amount.fits(1, 2)
    return only(whole, members) if is_none and not whole.such else None


@rules.add("Subject", "Group Alone")
def alone(members: Group, everyone: Group) -> Subject:
    return only(everyone, members)
