"""A clause that leaves out what the one before it said: "..., and Jo the ferret", "..., nor does Bo"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cluework.nlp.english.closed_class import AUXILIARIES, CLAUSE_ENDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.choices import Unresolved
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import Clause, conjoined
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.links import Is, Verb
from cluework.nlp.grammar.constructions.negation import denial
from cluework.nlp.grammar.constructions.sameness import mutual
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import (
    ANYONE,
    Comparison,
    Group,
    Join,
    Lacks,
    Properties,
    Property,
    Someone,
    Statement,
    Statements,
)
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import Term, Word
from cluework.solver.grid import Value
from cluework.solver.relations import Relation

rules = Construction()
rules.add_words(
    {"the same goes|holds|applies|went for|to": Term("sodoes"), "the same is|was true of|for": Term("sodoes")}
)
_SURELY_AN_ECHO = 1.0  # the cost of passing over the "so" of "so did Bo"
_ENDS = CLAUSE_ENDS | vocabulary("and but or then")


def _last_clause(statement: Statement) -> Clause | None:
    last = statement.parts[-1] if isinstance(statement, Statements) and statement.join is Join.AND else statement
    return last.clause if isinstance(last, Contrast) else last if isinstance(last, Clause) else None


@rules.add("Sentence", "Sentence Separator Someone|Group Someone|Tied", cost=0.35)
@rules.add("Sentence", "Sentence Separator Someone|Group comma Someone", cost=0.35)
def gapped(first: Statement, _separator: bool, subject: Someone | Group, thing: Someone) -> Statement | None:
    """ "Ann keeps the cat, and Jo the ferret." The thing is of the kind that the first clause has."""
    model = _last_clause(first)
    if not model or not isinstance(model.predicate, Is) or not isinstance(model.predicate.noun, Someone):
        return None
    if isinstance(subject, Group) != isinstance(model.subject, Group):
        return None
    kinds = {getattr(one.anchor, "category", None) for one in (model.predicate.noun, thing)}
    return conjoined(first, Contrast(Clause(subject, Is(thing)))) if len(kinds) == 1 else None


@rules.add_phrases(vocabulary("another"))
def _one_more(words: Sequence[Word], _found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    for at, (joint, word, verb) in enumerate(zip(words, words[1:], words[2:], strict=False), 1):
        if word.key == "another" and joint.key in _ENDS and (verb.key in AUXILIARIES or not verb.entry.can_be("NA")):
            yield Located(at, at + 1, Term("onemore", skip=0.2))


@rules.add("Someone", "onemore", cost=0.1)
def anyone_else() -> Someone:
    return ANYONE


@rules.add("Sentence", "Sentence Separator onemore Predicates")
def and_another(first: Statement, _separator: bool, said: Property) -> Statement | None:
    """ "One of the girls is eight, and another is ten." """
    model = _last_clause(first)
    is_of_a_kind = model and isinstance(kind := model.subject, Someone) and kind.anchor is None and not kind.definite
    return conjoined(first, Contrast(Clause(model.subject, said))) if model and is_of_a_kind else None


@dataclass(slots=True, unsafe_hash=True)
class Contrast(Statement):
    """A clause whose subject is someone other than the subject before."""

    clause: Clause

    def claim(self, lowering: Lowering) -> Relation:
        relation, discourse = self.clause.claim(lowering), lowering.discourse
        lowering.side_by_side.append(
            [one.value for one in (*discourse.earlier, *discourse.current) if one.role == "subject"]
        )
        return relation


@dataclass(slots=True, unsafe_hash=True)
class Echo(Property):
    """What was said of the subject before, who is someone else."""

    agrees: bool = False  # "so does Bo" repeats even the denial in "Ann hates tea"
    is_echo = True

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        if (said := lowering.discourse.said) is None:
            raise Unresolved("It is not clear what its verb stands for.")
        before = [one.value for one in lowering.discourse.earlier if one.role == "subject"]
        if before == [value] and isinstance(said, Lacks) and not (self.agrees or lowering.measures.negated):
            raise Unresolved("It is not clear what its verb stands for.")
        if len(before) == 1 and (self.agrees or lowering.measures.negated):
            lowering.side_by_side.append([*before, value])
        return (said if self.agrees else _undenied(said)).holds(lowering, value)


def _undenied(said: Property) -> Property:
    """What "does not" or "neither ... nor" denies."""
    match said:
        case Lacks(denied):
            return denied
        case Properties(Join.NOR):
            return replace(said, join=Join.OR_BOTH)
        case Is(Group(Join.NOR) as group) | Related(_, Group(Join.NOR) as group):
            return replace(said, noun=replace(group, join=Join.OR_BOTH))
    return said


rules.add_words({"do|does|did likewise": Term("Echo", Echo(agrees=True))})


@rules.add_terminals
def _add_echoes(draft: Draft, _cast: Cast) -> None:
    for at, word in draft.free:
        if word.key not in AUXILIARIES:
            continue
        is_inverted = draft.key(at - 1) == "so" or (draft.key(at - 1) == "as" and draft.key(at - 2) in (",", "("))
        if at + 1 in draft.named and not is_inverted:
            continue
        end = at + 1 + (denied := draft.key(at + 1) == "not")
        agrees = draft.key(end) in ("too", "also")
        end += agrees or draft.key(end) in ("either", "so")
        if draft.key(end) in _ENDS:
            draft.add(at, end, "Echo", Lacks(Echo()) if denied else Echo(agrees), skip=0.0)
        elif is_inverted:
            draft.add(at - 1, at + 1, "sodoes", skip=_SURELY_AN_ECHO if at + 1 in draft.named else 0.0)


@rules.add("Predicates", "Echo", cost=0.2)
def echo(said: Property) -> Property:
    """ "Ann does not ski, but Bo does", "If Ann is not first, then Bo is" """
    return said


@rules.add("Sentence", "Sentence comma|semi? and? sodoes Someone|Group", "Sentence open sodoes Someone|Group close")
def so_does(first: Statement, subject: Someone | Group) -> Statement:
    """ "..., and so does Bo", "..., as did Bo and Cy" """
    return conjoined(first, Clause(subject, Echo(agrees=True)))


@rules.add("Statement", "sodoes Someone", cost=0.5)
def then_so_does(subject: Someone) -> Statement:
    return Clause(subject, Echo())


@rules.add("Nor", "comma|semi? and? nor|neither Verb")
def nor_does(verb: Verb) -> bool | None:
    return verb[1] or None


@rules.add("Sentence", "Sentence Nor Someone Property?")
def nor_statement(first: Statement, _nor: bool, subject: Someone, rest: Property | None) -> Statement | None:
    """ "..., nor does she ski", "..., and neither is Bo" """
    lacking = Lacks(Echo()) if rest is None else denial(rest)
    return conjoined(first, Clause(subject, lacking)) if lacking else None


@rules.add("Sentence", "Sentence Nor Someone Property comma? nor Verb? Property")
def nor_this_nor_that(
    first: Statement, nor: bool, subject: Someone, one: Property, _verb: object, other: Property
) -> Statement | None:
    """ "..., nor does she drink tea, nor keep bees" """
    return nor_statement(first, nor, subject, Properties(Join.OR_BOTH, (one, other)))


@rules.add("Sentence", "Sentence comma? nor Someone")
def nor_another_subject(first: Statement, subject: Someone) -> Statement | None:
    """ "Ann does not ski, nor does Bo, nor Cy" """
    last = _last_clause(first)
    follows_an_echo = last is not None and last.predicate == Lacks(Echo())
    return conjoined(first, Clause(subject, Lacks(Echo()))) if follows_an_echo else None


@rules.add("Sentence", "Sentence Nor Group", cost=0.1)
def nor_do_they(first: Statement, _nor: bool, group: Group) -> Statement | None:
    """ "..., and neither are Bo or Cy" """
    subjects = Group(Join.AND, group.members, each=True)
    return conjoined(first, Clause(subjects, Lacks(Echo()))) if group.join in (Join.AND, Join.OR) else None


@rules.add("Sentence", "Nor Someone Property?", cost=0.1)
def opening_nor(_nor: bool, subject: Someone, rest: Property | None) -> Statement | None:
    """ "Nor is Bo." """
    lacking = Lacks(Echo()) if rest is None else denial(rest)
    return Clause(subject, lacking) if lacking else None


@rules.add("Sentence", "sodoes Someone")
def opening_so(subject: Someone) -> Statement:
    return Clause(subject, Echo(agrees=True))


@rules.add("Sentence", "Sentence Nor Someone Verb Property", cost=0.1)
def nor_is_it_done(first: Statement, nor: bool, subject: Someone, _verb: object, rest: Property) -> Statement | None:
    return nor_statement(first, nor, subject, rest)


@rules.add("Sentence", "Sentence Nor Someone|Group Mutual")
def nor_mutual(first: Statement, _nor: bool, subject: Someone | Group, comparison: Comparison) -> Statement | None:
    denied = mutual(subject, None, True, comparison, None)
    return denied and conjoined(first, denied)


@dataclass(slots=True, unsafe_hash=True)
class NorThis(Statement):
    """One more thing, of the kind that was just denied of someone."""

    thing: Someone

    def claim(self, lowering: Lowering) -> Relation:
        discourse = lowering.discourse
        subjects = [one.value for one in discourse.current if one.role == "subject"]
        kinds = {one.value.category for one in discourse.current if one.role == "object"}
        is_alike = kinds == {getattr(self.thing.anchor, "category", None)}
        if not (isinstance(discourse.said, Lacks) and len(subjects) == 1 and is_alike):
            raise Unresolved("It is not clear who is spoken of.")
        return Clause(Someone(subjects[0]), Lacks(Is(self.thing))).claim(lowering)


@rules.add("Whole", "or|nor|not Named", cost=0.3)
def nor_this(thing: Someone) -> Statement:
    """ "Ann does not like tea. Or milk." """
    return NorThis(thing)
