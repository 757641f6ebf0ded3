"""The first of some rows, and the first few: "the oldest girl", "of Ann and Bo, Bo came first", "the last two"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from cluework.nlp.english.closed_class import BE, CLAUSE_ENDS, ORDINALS, whole_number
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import SENSES, Sense
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.gender import pointedly
from cluework.nlp.grammar.constructions.order import Order
from cluework.nlp.grammar.constructions.places import Numbered, Place, Region, spot
from cluework.nlp.grammar.constructions.quantifiers import counted
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Cues, Group, Join, Property, Scaled, Someone, Statement
from cluework.nlp.grammar.measures import same
from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.setting.model import cues_of
from cluework.nlp.text.logic import Located, find_logic
from cluework.nlp.text.tokens import Term, Word, key_at
from cluework.solver.grid import Value
from cluework.solver.relations import FALSE, TRUE, Relation, all_of, any_of, implication

rules = Construction()
_FEW = {"two": 2, "three": 3, "2": 2, "3": 3}
_THE_REST = vocabulary("rest others remaining remainder")
_ONE_OF_THE: PhraseMatcher[Word, bool] = PhraseMatcher()
for _pattern in "one of the", "among|amongst the":
    _ONE_OF_THE.add(_pattern, True)
_BEFORE_THEM_ALL = vocabulary(", ; and but between than both") | {""}


@dataclass(slots=True, unsafe_hash=True)
class Foremost(Property):
    """Of those `among`, just so many lie beyond it, the way that `order` points."""

    order: Order
    among: Someone | Group
    beyond: int = 0

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        among = self.among
        if isinstance(among, Group):
            members = [lowering.value_of(one) for one in among.members]
            is_member = any_of(same(value, one) for one in members)
            rivals = [self._yields(lowering, one, value) for one in members]
        else:

            def is_no_rival(row: Value) -> Relation:
                with lowering.denying():
                    is_among = all_of(lowering.all_hold(among.properties, row, False))
                return implication(is_among, self._yields(lowering, row, value))

            with lowering.tallying(bool(self.beyond)):
                rivals = lowering.each_row(is_no_rival)
            is_member = all_of(lowering.all_hold(among.properties, value, False))
        rivals = [one for one in rivals if one != TRUE]
        yielding = len(rivals) - self.beyond
        return all_of([is_member, counted(rivals, [yielding])]) if yielding >= 0 else FALSE

    def _yields(self, lowering: Lowering, row: Value, value: Value) -> Relation:
        return TRUE if row == value else replace(self.order, or_equal=True).compare(lowering, value, row)


@rules.add("Someone", "Extreme|Ordinal Named|Tied", "Extreme|Ordinal|Comparative of Group")
def foremost(end: Scaled | Numbered, among: Someone | Group) -> Someone | None:
    """ "the oldest girl", "the first of Ann, Bo and Cy" """
    sense, beyond = (SENSES["early"], end[0] - 1) if isinstance(end[0], int) else (end[0], 0)
    if not (among.join is Join.AND if isinstance(among, Group) else among.anchor is None and among.personal):
        return None
    among = pointedly(among) if isinstance(among, Someone) else among
    return Someone(None, (Foremost(Order(sense, end[1], loose=True), among, beyond),), personal=True)


@rules.add("Someone", "Ordinal Extreme of? Named|Tied")
def nth_foremost(ordinal: Numbered, end: Scaled, among: Someone) -> Someone | None:
    """ "the second oldest girl" """
    first = foremost(end, among)
    return first and replace(first, properties=(Foremost(Order(*end, loose=True), pointedly(among), ordinal[0] - 1),))


@rules.add("Someone", "Extreme|Ordinal|Comparative of Amount? Named|Tied", cost=0.4)
def foremost_of_so_many(end: Scaled | Numbered, _number: object, kind: Someone) -> Someone | None:
    """ "the younger of the two men" """
    return foremost(end, kind)


@rules.add("Property", "Extreme|Ordinal of Named|Tied")
def placed_among(end: Scaled | Numbered, kind: Someone) -> Property | None:
    """ "finished first of the girls" """
    first = foremost(end, kind)
    return first.properties[0] if first else None


@rules.add("Statement", "Among comma Extreme|Ordinal|Comparative Predicates")
def of_them_the_foremost(among: Group, end: Scaled | Numbered, said: Property) -> Statement | None:
    """ "Of Ann and Bo, the older keeps bees" """
    first = foremost(end, among)
    return Clause(first, said) if first else None


@rules.add("Among", "of Group", "Between Group")
def among_them(*parts: Group) -> Group:
    return parts[-1]


@rules.add("Statement", "of Amount? Named|Tied comma Someone Verb Extreme|Ordinal|Comparative")
def foremost_of_a_kind(
    _number: object, kind: Someone, subject: Someone, verb: object, end: Scaled | Numbered
) -> Statement | None:
    """ "Of the three girls, Ann is the youngest" """
    return foremost_of_them(kind, subject, verb, end)


@rules.add("Statement", "Among comma Someone Verb Extreme|Ordinal|Comparative")
def foremost_of_them(
    among: Someone | Group, subject: Someone, _verb: object, end: Scaled | Numbered
) -> Statement | None:
    """ "Of Ann, Bo and Cy, Bo came first" """
    first = foremost(end, among)
    return Clause(subject, first.properties[0]) if first else None


@rules.add_phrases(vocabulary("of among"))
def _narrower_fields(words: Sequence[Word], found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """The oldest "of those who ski" or "of the rest" need not be the oldest of all."""
    ends = [one.end for one in find_logic(words) if one.term.symbol == "Extreme"]
    ends += [at + 1 for at, word in enumerate(words) if word.key in ORDINALS]
    for start in (at for at, word in enumerate(words) if word.key in ("of", "among")):
        if not any(end in (start, start - 1) if start else key_at(words, end) in CLAUSE_ENDS for end in ends):
            continue
        phrase = [word.key for word in takewhile(lambda word: word.key not in CLAUSE_ENDS, words[start:])]
        stop, who = start + len(phrase), next((at for at, key in enumerate(phrase[:6]) if key in ("who", "that")), 0)
        if who and all(not start <= one.start <= start + who for one in found):
            telling = places_of(found).union(one.start for one in find_logic(words))
            if not telling.isdisjoint(range(start + who + 1, stop)):
                yield Located(start, start + who + 1, Term("ofthose"))
        elif start and not _THE_REST.isdisjoint(phrase[1:3]):
            yield Located(start, start + 1, Term("ofthose"))


@rules.add("Property", "Extreme|Ordinal ofthose Relative")
def foremost_of_those(end: Scaled | Numbered, description: Property) -> Property | None:
    return placed_among(end, Someone(None, (description,), personal=True))


@rules.add("Statement", "ofthose Relative comma Someone Verb Extreme|Ordinal")
def of_those_the_foremost(
    description: Property, subject: Someone, verb: object, end: Scaled | Numbered
) -> Statement | None:
    return foremost_of_them(Someone(None, (description,), personal=True), subject, verb, end)


@rules.add_phrases(vocabulary("one among amongst"))
def _some_near_an_end(words: Sequence[Word], found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """ "One of the oldest" is in the older half, and "one of the middle seats" at neither end."""
    terms = {at: one for one in find_logic(words, places_of(found)) for at in range(one.start, one.end)}
    for start, end, _ in _ONE_OF_THE.scan(words):
        _, stop, term = terms.get(end) or (end, end + 1, Term("Extreme", SENSES["early"]))
        if (end not in terms and key_at(words, end) != "first") or whole_number(key_at(words, stop)):
            continue
        if term.symbol == "Extreme":
            yield Located(start, stop, Term("Half", term.meaning))
        elif term.meaning is Region.MIDDLE:
            yield Located(start, stop, Term("Region", Region.INSIDE))


def _first_few(words: Sequence[Word], at: int) -> tuple[Sense, int] | None:
    """Of "two oldest" or "last three": the end that they are at, and their number."""
    for number, end in (at, at + 1), (at + 1, at):
        if key_at(words, number) in _FEW and end < len(words):
            term = words[end].term
            if words[end].key == "first":
                return SENSES["early"], _FEW[words[number].key]
            if term and term.symbol == "Extreme" and words[end].term_length == 1 and isinstance(term.meaning, Sense):
                return term.meaning, _FEW[words[number].key]
    return None


@rules.add_phrases(frozenset({*_FEW, "ends"}))
def _those_at_an_end(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """Where something is said of them all, and not that someone is one of them."""
    keys = [word.key for word in words]
    for at, key in enumerate(keys if not cast.setting.shape else ()):
        if key != "the" or key_at(words, at - 1) not in _BEFORE_THEM_ALL:
            continue
        cues, after = Cues(cues_of(words[at + 1 : at + 4]), cues_of(words)), at + 2 + (key_at(words, at + 1) == "two")
        if few := _first_few(words, at + 1):
            end, places = at + 3, [Place(number + 1, cues, few[0]) for number in range(few[1])]
        elif keys[after : after + 3] in (["at", "the", "ends"], ["on", "the", "ends"]):
            end, places = after + 3, [Place(1, Cues(), SENSES[side]) for side in ("front", "back")]
        else:
            continue
        verb = next((later for later in range(end, len(keys)) if keys[later] in BE), len(keys))
        names_them = any(verb < one.start <= verb + 3 for one in found) and "and" in keys[verb:]
        if not names_them:
            yield Located(at + 1, end, Term("Group", Group(Join.AND, tuple(map(spot, places)), each=True)))
