"""Statements that hang on others: "if", "unless", "exactly one of these is true"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cluework.nlp.english.closed_class import CARDINALS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import Happens
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Join, Lacks, Property, Statement, Statements, both
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import Term, Word, key_at
from cluework.solver.relations import Comparator, Compare, Count, Iff, Relation, all_of, any_of, constant, implication

_SUPPOSING = vocabulary("if unless when whenever")

rules = Construction()
rules.add_words(
    {
        "if|whenever": Term("if"),
        "provided|assuming|supposing that?": Term("if"),
        "as|so long as": Term("if"),
        "only if|when": Term("onlyif"),
        "if ,? and only if ,?": Term("iff"),
        "if ,? but only if ,?": Term("iff"),
        "otherwise|else": Term("otherwise"),
        "if not ,": Term("otherwise"),
        "iff": Term("iff"),
        "exactly|precisely when|if": Term("iff"),
        "unless": Term("unless"),
        "then": Term("then"),
        "of these|those statements|facts|things? is|are true|correct": Term("These", 0),
        "of the following statements|facts|things? is|are true|correct": Term("These", 0),
    }
)
for _number in "two", "three", "four", "five":
    _phrase = f"of the following {_number} statements|facts|things? is|are true|correct"
    rules.add_words({_phrase: Term("These", CARDINALS[_number])})


@rules.add_phrases(_SUPPOSING)
def _any_one(words: Sequence[Word], found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """ "If one of Ann and Bo sings" is met where both do, unless the sentence goes on to the other, or to both."""
    if any(word.key in ("other", "both") for word in words):
        return
    for one in found:
        opening, number, of = (key_at(words, one.start - back) for back in (3, 2, 1))
        if opening in _SUPPOSING and (number, of) == ("one", "of") and key_at(words, one.end) in ("and", "or", ","):
            yield Located(one.start - 2, one.start - 1, Term("Count", (">=", 1)))


@dataclass(slots=True, unsafe_hash=True)
class Conditional(Statement):
    premise: Statement
    conclusion: Statement
    both_ways: bool = False
    conclusion_first: bool = False  # as written, which is the order that pronouns follow
    otherwise: Statement | None = None

    def claim(self, lowering: Lowering) -> Relation:
        with lowering.tallying(self.both_ways or self.otherwise is not None):
            conclusion = self.conclusion.claim(lowering) if self.conclusion_first else None
            with lowering.denying():
                premise = self.premise.claim(lowering)
            conclusion = conclusion or self.conclusion.claim(lowering)
            if self.otherwise:
                return all_of([implication(premise, conclusion), any_of([premise, self.otherwise.claim(lowering)])])
        return Iff(premise, conclusion) if self.both_ways else implication(premise, conclusion)


@dataclass(slots=True, unsafe_hash=True)
class Tally(Statement):
    comparator: Comparator
    number: int
    parts: tuple[Statement, ...]

    def claim(self, lowering: Lowering) -> Relation:
        with lowering.tallying():
            parts = tuple(part.claim(lowering) for part in self.parts)
        return Compare(self.comparator, Count(parts), constant(self.number))


@rules.add("Sentence", "if Sentence comma? then Sentence", "if Sentence comma Sentence")
def if_then(premise: Statement, conclusion: Statement) -> Statement:
    return Conditional(premise, conclusion)


@rules.add("Sentence", "Sentence comma|semi? and|but? otherwise comma? Statement")
def if_then_otherwise(conditional: Statement, other: Statement) -> Statement | None:
    is_open = isinstance(conditional, Conditional) and not (conditional.both_ways or conditional.otherwise)
    return replace(conditional, otherwise=other) if isinstance(conditional, Conditional) and is_open else None


@rules.add("Sentence", "if narrator Predicate comma? then? narrator Predicate")
def if_you_look(where: Property, what: Property) -> Statement | None:
    """ "If you open the red box, you will find the key" """
    if not isinstance(where, Is):
        return None
    return Happens(Lacks(both(where, what.property)) if isinstance(what, Lacks) else both(where, what))


@rules.add("Sentence", "if Statement Statement", cost=0.5)
def if_without_then(premise: Statement, conclusion: Statement) -> Statement:
    return Conditional(premise, conclusion)


@rules.add("Sentence", "Statement comma? if Sentence")
def then_if(conclusion: Statement, premise: Statement) -> Statement:
    return Conditional(premise, conclusion, conclusion_first=True)


@rules.add("Sentence", "Statement comma? onlyif Sentence")
def only_if(premise: Statement, conclusion: Statement) -> Statement:
    return Conditional(premise, conclusion)


@rules.add("Sentence", "Statement comma? iff Sentence")
def if_and_only_if(first: Statement, second: Statement) -> Statement:
    return Conditional(first, second, both_ways=True)


@rules.add("Sentence", "Statement comma? unless Sentence", "unless Sentence comma then? Sentence")
def unless(first: Statement, second: Statement) -> Statement:
    return Statements(Join.OR_BOTH, (first, second))


@rules.add("Listed", "semi Statement")
def first_listed(statement: Statement) -> tuple[Statement, ...]:
    return (statement,)


@rules.add("Listed", "Listed comma|semi and|or? Statement")
def next_listed(statements: tuple[Statement, ...], last: Statement) -> tuple[Statement, ...]:
    return *statements, last


@rules.add("Whole", "Count These Listed")
def so_many_are_true(number: tuple[Comparator, int], total: int, statements: tuple[Statement, ...]) -> Statement | None:
    return Tally(*number, statements) if len(statements) > 1 and total in (0, len(statements)) else None
