"""Numbers that are added or set against each other: "A plus B is 18", "the sum of", "4 fewer goals than fouls"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from itertools import pairwise

from cluework.nlp.english.closed_class import whole_number
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import DIMENSION_WORDS, NOT_AMOUNTS, Sense
from cluework.nlp.english.units import CURRENCY_SIGNS
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.order import Order
from cluework.nlp.grammar.constructions.sameness import members_of
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Cues, Gap, Group, Join, Property, Scaled, Someone, Statement
from cluework.nlp.grammar.measures import differ, number_on, with_noun
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.setting.model import cues_of
from cluework.nlp.setting.scales import Scale
from cluework.nlp.text.logic import Located
from cluework.nlp.text.quantities import Quantity
from cluework.nlp.text.tokens import Term, Word
from cluework.solver.grid import Value
from cluework.solver.relations import Arithmetic, Comparator, Compare, Number, Relation, constant
from cluework.solver.relations import Term as Numeric

rules = Construction()
rules.add_words(
    {
        "in? total": Term("total", skip=0.4),
        "combined|altogether": Term("total"),
        "the|their sum": Term("total"),
        "sum|sums to": Term("total"),
        "in all .|,": Term("total", skip=0.0),
        "put|added together": Term("total"),
        "add|adds|added up to": Term("total"),
    }
)
_SPENDING = DIMENSION_WORDS["money"]
_SPACING = vocabulary("with there gap difference apart")
_BY_NUMBER = Sense("total", (("*", 1), ("line", 1), ("rank", 1), ("floor", 1)))


def _sum(scale: Scale, members: list[Value]) -> Numeric:
    return reduce(partial(Arithmetic, "+"), (number_on(scale, member) for member in members))


@dataclass(slots=True, unsafe_hash=True)
class Total(Statement):
    group: Group
    amount: Quantity
    cues: Cues
    comparator: Comparator = "=="

    def claim(self, lowering: Lowering) -> Relation:
        members = members_of(self.group, lowering)

        def relate(scale: Scale, _sign: int) -> Relation:
            return Compare(
                self.comparator, _sum(scale, members), constant(lowering.measures.amount(self.amount, scale))
            )

        hint = lowering.measures.only_scale_for(self.amount, len(members))
        return lowering.measures.on_a_scale(_BY_NUMBER, with_noun(self.cues, self.amount), relate, hint=hint)


@dataclass(slots=True, unsafe_hash=True)
class AgainstSum(Property):
    """The subject's number equals that of the group together, or lies beyond it the way that `sense` points."""

    group: Group
    cues: Cues
    sense: Sense | None = None

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        members = [lowering.value_of(member) for member in self.group.members]
        lowering.side_by_side.append([value, *members])

        def relate(scale: Scale, sign: int) -> Relation:
            if not scale.numbers or (scale.category in lowering.scales.implied and not scale.is_place):
                raise Refused(f"{scale.category} has no numbers to add.")
            comparator: Comparator = "==" if self.sense is None else ">" if sign > 0 else "<"
            return Compare(comparator, number_on(scale, value), _sum(scale, members))

        return lowering.measures.on_a_scale(self.sense or _BY_NUMBER, self.cues, relate)


@dataclass(slots=True, unsafe_hash=True)
class AcrossScales(Property):
    """One row's number on one scale, against its number on another."""

    categories: tuple[str, str]
    sign: int
    gap: Gap | None = None

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        first, second = (Number(category, value) for category in self.categories)
        lowering.measures.used.update(self.categories)
        if self.gap is None:
            return Compare(">" if self.sign > 0 else "<", first, second)
        high, low = (first, second) if self.sign > 0 else (second, first)
        return differ(high, low, self.gap.comparator, self.gap.amounts[0].total, either_way=False)


def _counting(draft: Draft, at: int, cast: Cast) -> str | None:
    """The category of numbers that the noun here stands for."""
    lemmas = set(draft.words[at].entry.lemmas) if 0 <= at < len(draft.words) and draft.is_free(at) else set()
    scales = [
        (one.name, one.cues | one.scale.nouns) for one in cast.setting.listings if one.scale and one.scale.numbers
    ]
    names = [name for name, nouns in scales if nouns & lemmas]
    return names[0] if len(names) == 1 else None


@rules.add_phrases(vocabulary("between"))
def _between_them(words: Sequence[Word], _found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """ "They have ten cats between them", unlike "with two seats between them"."""
    keys = [word.key for word in words]
    amounts = [one for one in cast.setting.listings if one.scale and one.scale.dimension not in NOT_AMOUNTS | {"age"}]
    is_counted = any(one.cues & cues_of(words) for one in amounts) or not CURRENCY_SIGNS.isdisjoint(keys)
    is_counted = is_counted or any((whole_number(key, 9) or 0) >= cast.setting.size for key in keys)
    if amounts and (is_counted or _SPENDING & cues_of(words)) and _SPACING.isdisjoint(keys):
        pairs = enumerate(pairwise(keys))
        yield from (Located(at, at + 2, Term("total")) for at, pair in pairs if pair == ("between", "them"))


@rules.add_terminals_at(["plus", "than", "equal", "equals"])
def _add_operands(draft: Draft, cast: Cast) -> None:
    for start, end, term in draft.terms:
        if term.symbol == "and" and draft.key(start) == "plus":
            draft.add(start, end, "Plus", Cues(draft.cues, draft.cues))
        elif draft.key(start) in ("equal", "equals"):
            draft.add(start, end, "equals")
        elif term.symbol == "than" and not draft.is_plain_noun(end + 1) and (second := _counting(draft, end, cast)):
            first = _counting(draft, start - 1, cast) or _counting(draft, start - 2, cast)
            if first and first != second:
                draft.add(start, end + 1, "TwoScales", (first, second))


@rules.add("Property", "Gap? Comparative TwoScales")
def across_scales(size: Gap | None, way: Scaled, categories: tuple[str, str]) -> Property | None:
    dimension, sign = way[0].signs[0]
    return AcrossScales(categories, sign, size) if dimension == "*" and (not size or len(size.amounts) == 1) else None


@rules.add("Statement", "Total comma|of? Group Verb Gap")
def total_first(cues: Cues, group: Group, _verb: object, size: Gap) -> Statement | None:
    fits = group.join is Join.AND and len(size.amounts) == 1
    return Total(group, size.amounts[0], cues, size.comparator) if fits else None


@rules.add("Statement", "Group Verb? Total of? Verb? Gap")
def total_inside(group: Group, _verb: object, cues: Cues, verb: object, size: Gap) -> Statement | None:
    return total_first(cues, group, verb, size)


@rules.add("Statement", "Group Verb Gap Total")
def total_last(group: Group, verb: object, size: Gap, cues: Cues) -> Statement | None:
    return total_first(cues, group, verb, size)


@rules.add("Summed", "Total of? Group")
def sum_of(cues: Cues, group: Group) -> AgainstSum | None:
    return AgainstSum(group, cues) if group.join is Join.AND else None


@rules.add("Summed", "Group Total")
def added_together(group: Group, cues: Cues) -> AgainstSum | None:
    return sum_of(cues, group)


@rules.add("Summed", "Someone Plus Someone")
def one_plus_another(first: Someone, cues: Cues, second: Someone) -> AgainstSum:
    return AgainstSum(Group(Join.AND, (first, second)), cues)


@rules.add("Statement", "Someone Plus Someone Verb? Gap")
def one_plus_another_makes(first: Someone, cues: Cues, second: Someone, verb: object, size: Gap) -> Statement | None:
    return total_first(cues, Group(Join.AND, (first, second)), verb, size)


@rules.add("Property", "Summed")
@rules.add("Predicate", "Verb? equals Summed", "Verb Same than? Summed")
def being_the_sum(*parts: AgainstSum) -> Property:
    return parts[-1]


@rules.add("Property", "Order Summed")
def compared_with_the_sum(order: Order, total: AgainstSum) -> Property | None:
    if order.gap or not order.than:
        return None
    return AgainstSum(total.group, order.cues, None if order.or_equal else order.sense)


@rules.add("Statement", "Summed Verb AsMuch than Someone")
def sum_as_much_as(total: AgainstSum, _verb: object, way: Scaled, other: Someone) -> Statement:
    return Clause(other, AgainstSum(total.group, way[1]))


@rules.add("Statement", "Group Total Named", cost=0.3)
def adding_up_to(group: Group, cues: Cues, other: Someone) -> Statement | None:
    """ "Ann's and Bo's ages add up to Cy's" """
    return Clause(other, AgainstSum(group, cues)) if group.join is Join.AND and not other.bare else None
