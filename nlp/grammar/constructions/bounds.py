"""A value that is only a limit: "a minimum of $30", "Tuesday at the latest", "second or better", "by noon"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cluework.nlp.english.closed_class import DAY_PARTS, DETERMINERS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import SENSES
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.constructions.order import Order
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.meanings import ONE_STEP, Cues, Lacks, Property, Scaled, Someone
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.text.logic import Located
from cluework.nlp.text.quantities import Form
from cluework.nlp.text.tokens import Term, Word, key_at

rules = Construction()


def _or_beyond(sense: str) -> Term:
    return Term("OrBeyond", SENSES[sense])


rules.add_words(
    {
        "a? minimum of": Term("Bound", ">="),
        "a? maximum of": Term("Bound", "<="),
        "in excess of": Term("Bound", ">"),
        "upward|upwards of": Term("Bound", ">="),
        "not reach|hit": Term("Bound", "<"),
        "fail|fails|failed to reach|hit": Term("Bound", "<"),
        "at the? very? latest": _or_beyond("early"),
        "at the? very? earliest": _or_beyond("late"),
        "at best": _or_beyond("bad"),
        "at worst": _or_beyond("good"),
        "at the very? most": _or_beyond("less"),
        "at the very? least": _or_beyond("more"),
        "max|maximum|tops .|,|;": _or_beyond("less"),
        "and up|upwards .|,|;": _or_beyond("more"),
        "+ .|,|;": _or_beyond("more"),
        "onward|onwards": _or_beyond("late"),
        "minimum .|,|;": _or_beyond("more"),
        "the eve of": Term("Comparison", Order(SENSES["before"], Cues(), ONE_STEP)),
    }
)
_ENDS = ("top", "bottom", "first", "last")
_POINTS_IN_TIME = (Form.CLOCK, Form.DATE, Form.WEEKDAY, Form.MONTH)
_THRESHOLDS = vocabulary("limit mark threshold barrier allowance budget")
_PAST_OR_SHORT = {"over": ">", "above": ">", "beyond": ">", "under": "<", "below": "<", "within": "<="}


@rules.add_phrases(_THRESHOLDS)
def _thresholds(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """ "over the 6 kg limit" """
    for one in found:
        bound = _PAST_OR_SHORT.get(key_at(words, one.start - 2))
        is_measured = cast.setting.by_name[one.value.category].scale and key_at(words, one.end) in _THRESHOLDS
        if bound and is_measured and key_at(words, one.start - 1) in DETERMINERS:
            yield Located(one.start - 2, one.start, Term("Bound", bound))


@rules.add_terminals_at(["outside", "out", "by"])
def _add_limits(draft: Draft, cast: Cast) -> None:
    for at, word in draft.free:
        if word.key in ("outside", "out") and draft.key(at + 2 + (draft.key(at + 1) == "of")) in _ENDS:
            draft.add(at, at + 1, "outside")
    for one in draft.found:
        if draft.key(one.start - 1) == "by":
            scale = cast.setting.by_name[one.value.category].scale
            is_whole = not draft.is_plain_noun(one.end) or draft.key(one.end) in DAY_PARTS  # not "by Monday's train"
            if scale and scale.form in _POINTS_IN_TIME and is_whole:
                draft.add(one.start - 1, one.start, "deadline")


@rules.add("Property", "Named|Spot comma? OrBeyond")
def up_to(limit: Someone, way: Scaled) -> Related:
    return Related(Order(*way, loose=True, or_equal=True), replace(limit, bare=True))


@rules.add("Property", "Someone or Comparative")
def or_more_so(limit: Someone, way: Scaled) -> Property | None:
    return None if limit.personal else up_to(limit, way)


@rules.add("Property", "deadline Named")
def by_then(limit: Someone) -> Property:
    return up_to(limit, (SENSES["early"], Cues()))


@rules.add("Property", "outside Spot")
def outside(places: Someone) -> Property:
    """ "outside the top two" """
    return Lacks(Is(places))
