"""How far apart two rows are, either way: "next to", "three seats from", "two houses between them"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from cluework.nlp.english.closed_class import BE, NEGATORS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import DIMENSION_WORDS, Sense
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.foremost import Foremost
from cluework.nlp.grammar.constructions.order import Comparisons, Order, steps
from cluework.nlp.grammar.constructions.sameness import Mutual, is_plural
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import (
    ONE_STEP,
    Comparison,
    Cues,
    Gap,
    Group,
    Join,
    Property,
    Reference,
    Someone,
    Statement,
)
from cluework.nlp.grammar.scale_choice import POSITION
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.setting.model import Listing
from cluework.nlp.setting.scales import Scale
from cluework.nlp.text.logic import Located
from cluework.nlp.text.quantities import Form, Quantity
from cluework.nlp.text.tokens import FILLER, Term, Word, key_at
from cluework.solver.grid import Value
from cluework.solver.relations import Relation

rules = Construction()
rules.add_words(
    {
        "next|adjacent door? to": Term("next"),
        "next door": Term("next"),
        "beside|alongside|adjacent|adjoining|adjoins|adjoin|borders|bordering|flank|flanks|abuts": Term("next"),
        "nextdoor to?": Term("next"),
        "neighbour|neighbor|neighbours|neighbors|neighbouring|neighboring": Term("next"),
        "next door neighbour|neighbor|neighbours|neighbors": Term("next"),
        "consecutive|consecutively|successive": Term("next"),
        "side by side": Term("next"),
        "back to back": Term("next"),
        "one right|straight|directly|immediately? after the? other|another": Term("next"),
        "sit|sits|sat|sitting|seated|stand|stands|stood|standing together": Term("next"),
        "near|nearby": Term("near"),
        "separate|separates|separating|separated": Term("separates"),
        "separated by": Term("separatedby"),
        "apart|away from?": Term("apart", skip=0.0),
        "differ|differs|differed|difference|gap": Term("differ"),
        "within": Term("within"),
        "close to": Term("near"),
        "himself|herself|itself": Term("self", skip=0.0),
        "shoulder|elbow to shoulder|elbow with?": Term("next"),
        "kept|sit|sat|seated|stand|stood|placed apart": Term("asunder"),
        "share|shares|shared|sharing a|an wall|fence|hedge|border|boundary|partition|armrest with?": Term("next"),
        "only|sole next? door? neighbour|neighbor": Term("onlynext"),
        "in contact with": Term("next"),
        "coupled|hitched|joined directly? to": Term("next"),
        "rub|rubs|rubbed|rubbing|bump|bumps|bumped|bumping shoulders|elbows with": Term("next"),
        "close by": Term("near"),
        "at the side of": Term("next"),
        "in the next door? house|seat|room|chair|bed|stall|office|flat|apartment|lane|desk to?": Term("next"),
    }
)


_POSTURES = vocabulary("sit seat stand live park lie sleep hang moor camp")
_GOING = vocabulary("go goes went gone going been come comes came")
_DAYS_AND_MONTHS = (Form.WEEKDAY, Form.MONTH)
_IN_SPACE = Sense("nearby", (("line", 1), ("floor", 1), ("rank", 1)))
_AMOUNTS = DIMENSION_WORDS["score"]
NOTHING = Gap((Quantity(0, 0, Form.NUMBER, Fraction(0)),))


@dataclass(slots=True, unsafe_hash=True)
class Distance(Comparison):
    gap: Gap
    cues: Cues
    between: bool = False  # the gap counts the places between the two
    way: Sense = field(default=POSITION, kw_only=True)

    is_symmetric = True

    def compare(self, lowering: Lowering, subject: Value, other: Value, hint: str | None = None) -> Relation:
        if self.gap.amounts:
            lowering.discourse.steps = self.gap.amounts[0].number + self.between

        def relate(scale: Scale, _sign: int) -> Relation:
            units = {amount.unit.dimension for amount in self.gap.amounts if amount.unit}
            is_daily = scale.form is Form.WEEKDAY or scale.category in lowering.scales.implied
            is_gap = "gap" in self.cues.far and scale.form in _DAYS_AND_MONTHS
            counts_places = self.between and (not units or is_daily or is_gap)
            counts_places = counts_places and not any(one.noun in _AMOUNTS for one in self.gap.amounts)
            return lowering.measures.apart(scale, self.gap, subject, other, True, offset=int(counts_places))

        return lowering.measures.on_a_scale(self.way, self.cues, relate, self.gap.amounts)

    def with_gap(self, size: Gap | None) -> Comparison | None:
        return self if size == self.gap else None


_BUT_ONE = [
    "next door but one to?",
    "a|one neighbour|neighbor in common with?",
    "share|shares a neighbour|neighbor with?",
]
rules.add_words(dict.fromkeys(_BUT_ONE, Term("Comparison", Distance(steps(2), Cues()))))


@rules.add_phrases(vocabulary("touches touching"))
def _touching(words: Sequence[Word], _found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """Whoever "never touches coffee" may only not drink it."""
    is_denied = not NEGATORS.isdisjoint(word.key for word in words)
    for at, word in enumerate(words):
        if word.key == "touching" or (word.key == "touches" and not is_denied):
            yield Located(at, at + 1, Term("next"))


@rules.add_phrases(vocabulary("near"))
def _keeping_away(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """Whoever "won't go near tea" does not drink it, wherever the tea drinker sits."""
    for at, word in enumerate(words):
        verb = at - 1 - (key_at(words, at - 1) == "anywhere")
        goes = key_at(words, verb) in _GOING and not NEGATORS.isdisjoint(one.key for one in words[:verb])
        near = [cast.setting.by_name[one.value.category] for one in found if at < one.start <= at + 2]
        if word.key == "near" and goes and near and not any(_are_people(one, cast) for one in near):
            yield Located(verb + 1, at + 1, FILLER)


def _are_people(listing: Listing, cast: Cast) -> bool:
    return listing.names_people or listing.name in cast.callings


@rules.add_terminals_at(["by", "besides", "touch", "touches", "touching"])
def _add_by(draft: Draft, cast: Cast) -> None:
    """ "By" and "touches" mean "next to" if one sits by a person, and else only where nothing plainer makes sense."""
    for at, word in draft.free:
        if word.key in ("by", "besides") and at:
            before = draft.words[at - 1 - (draft.key(at - 1) == "right")]
            is_posture = not _POSTURES.isdisjoint(before.entry.lemmas)
            beside = [cast.setting.by_name[one.value.category] for one in draft.found if at < one.start < at + 4]
            if is_posture and any(_are_people(one, cast) for one in beside):
                draft.add(at, at + 1, "Next", draft.cues_around(at, at + 1), skip=0.6)
            elif is_posture or before.key in BE or before.key in ("not", "go", "goes"):
                draft.add(at, at + 1, "Next", draft.cues_around(at, at + 1), 0.6, skip=0.0)
        elif word.key in ("touch", "touches", "touching") and draft.key(at - 2) not in ("would", "will"):
            draft.add(at, at + 1, "Next", draft.cues_around(at, at + 1), 0.4, skip=0.0)


@rules.add("Flank", "Someone|Group Next", cost=0.1)
def for_a_neighbour(other: Someone | Group, cues: Cues) -> Related:
    return Related(Distance(ONE_STEP, cues), other)


@rules.add("Comparison", "Near")
def near(cues: Cues) -> Distance:
    return Distance(ONE_STEP, cues, way=_IN_SPACE)


@rules.add("Comparison", "Next")
def next_to(cues: Cues) -> Distance:
    """Whoever sits next to someone is not a month from them."""
    return near(cues) if not cues.near.isdisjoint(("sit", "stand")) else Distance(ONE_STEP, cues)


@rules.add("Mutual", "asunder|separates", cost=0.3)
def not_side_by_side() -> Distance:
    return Distance(steps(2, ">="), Cues())


@rules.add("Comparison", "Gap Apart", "Gap Apart Apart")
def so_far_from(size: Gap, cues: Cues, _again: object = None) -> Distance:
    return Distance(size, cues)


@rules.add("Comparison", "Differ by? Gap")
def differs_by(cues: Cues, size: Gap) -> Distance:
    return Distance(size, cues)


@rules.add("Comparison", "Within Gap of?")
def within(cues: Cues, size: Gap) -> Distance:
    return Distance(Gap(size.amounts, "<="), cues)


@rules.add("Comparison", "separatedby Gap", "separates eachother by Gap")
def separated_by(size: Gap) -> Distance:
    return Distance(size, Cues(), between=True)


@rules.add("Property", "separates Someone by Gap")
def separated_from(other: Someone, size: Gap) -> Related:
    return Related(Distance(size, Cues(), between=True), other)


@rules.add("Property", "Someone owns directly? Next", "Owner directly? Next")
def someones_neighbour(other: Someone, cues: Cues) -> Related | None:
    """ "The older of Ann's and Bo's neighbours" is no neighbour of the older of the two."""
    is_picked = any(isinstance(one, Foremost) and isinstance(one.among, Group) for one in other.properties)
    return None if is_picked else Related(Distance(ONE_STEP, cues), other)


@rules.add("Statement", "narrator Verb Differ of? Gap Between Group")
def a_gap_of(_verb: object, cues: Cues, size: Gap, _between: Cues, group: Group) -> Statement | None:
    """A gap of one day lies between Monday and Wednesday; a difference of one day between Monday and Tuesday."""
    return Mutual(group, Distance(size, cues, between="gap" in cues.far)) if is_plural(group) else None


@rules.add("Predicate", "Verb Space Between self and Someone")
def between_self_and(_verb: object, size: Gap, cues: Cues, other: Someone) -> Related:
    """ "has two seats between herself and Bo" """
    return Related(Distance(size, cues, between=True), other)


@rules.add("Predicate", "Verb Space Between Group")
def between_them_and(verb: object, size: Gap, cues: Cues, group: Group) -> Related | None:
    """ "has two seats between her and Bo" """
    is_own = group.join is Join.AND and len(group.members) == 2 and isinstance(group.members[0].anchor, Reference)
    return between_self_and(verb, size, cues, group.members[1]) if is_own else None


@rules.add("Statement", "Differ Between Group Verb Gap")
def difference_between(cues: Cues, _between: Cues, group: Group, _verb: object, size: Gap) -> Statement | None:
    return Mutual(group, Distance(size, cues)) if is_plural(group) else None


@rules.add("Parting", "Between")
@rules.add("Parting", "separates")
def parting(cues: Cues | None = None) -> Cues:
    return cues or Cues()


@rules.add("Space", "Gap")
def space(size: Gap) -> Gap:
    return size


@rules.add("Space", "no|nobody")
def no_space() -> Gap:
    return NOTHING


@rules.add("Statement", "narrator? Verb? Space Verb? Parting Group|Named")
def so_many_between(_there: object, size: Gap, _verb: object, cues: Cues, group: Group | Someone) -> Statement | None:
    is_pair = group.join is Join.AND and len(group.members) == 2 if isinstance(group, Group) else is_plural(group)
    return Mutual(group, Distance(size, cues, between=True)) if is_pair else None


@rules.add("Statement", "Between Group comma? narrator? Verb Space")
def between_them_so_many(cues: Cues, group: Group, verb: object, size: Gap) -> Statement | None:
    return so_many_between(None, size, verb, cues, group)


@rules.add("Statement", "Between Group comma Space Verb")
def between_them_so_many_come(cues: Cues, group: Group, size: Gap, verb: object) -> Statement | None:
    return so_many_between(None, size, verb, cues, group)


@rules.add("Statement", "Group Verb Space Parting Named?")
def with_so_many_in_between(pair: Group, verb: object, size: Gap, cues: Cues, them: Someone | None) -> Statement | None:
    return so_many_between(None, size, verb, cues, pair) if them is None or them.anchor is Reference.THEY else None


@rules.add("Statement", "Space Verb? separates Someone Someone", cost=0.1)
def so_many_separate_from(size: Gap, _verb: object, first: Someone, second: Someone) -> Statement | None:
    return so_many_between(None, size, None, Cues(), Group(Join.AND, (first, second)))


@rules.add("Property", "Property comma|and? Verb? Space Verb? Parting Named?", cost=0.1)
def with_so_many_between(
    placed: Property, _there: object, size: Gap, _verb: object, cues: Cues, them: Someone | None
) -> Property | None:
    """ "left of Bo, with two seats between them" """
    if (
        not isinstance(placed, Related)
        or not isinstance(placed.comparison, Order)
        or (them and them.anchor is not Reference.THEY)
    ):
        return None
    parts = replace(placed.comparison, loose=True), Distance(size, cues, between=True)
    return Related(Comparisons(Join.AND, parts), placed.noun)
