"""The answers that a question offers or rules out: "Of Ada and Bo, who ...?", "Who besides Ada ...?"."""

from collections.abc import Sequence

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import SENSES, Sense
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.constructions.order import Order
from cluework.nlp.grammar.constructions.places import Place
from cluework.nlp.grammar.logic_words import find_logic
from cluework.nlp.grammar.meanings import Group, Join, Someone, Statement
from cluework.nlp.grammar.questions.phrase import Phrase, Phrasings
from cluework.solver.grid import Value

_BESIDES = Phrasings(",? else? besides|except|excluding|but", ",? else? other than", ",? else? apart|aside from")
_OF = Phrasings("of|between|among|amongst", "out of")
_JOINING = vocabulary(", and or the")
_BEFORE_A_CHOICE = vocabulary(", : - — –")


def values_in(phrase: Phrase) -> list[Value]:
    """The values of a list such as "Ada, Bo or the vet"; none if it says anything more."""
    has_rivals = len({one[:2] for one in phrase.found}) < len(phrase.found)
    is_series = _JOINING.issuperset(filter(None, phrase.keys)) and not has_rivals
    return [one.value for one in phrase.found] if is_series else []


def _series_after(opener: range | None, question: Phrase, least: int) -> tuple[list[Value], Phrase]:
    """The values that follow the opening words, before any verb, and the question without them."""
    if opener is None or any(at < opener.start for at in question.verbs):
        return [], question
    ends = [one.end for one in question.found if len(values_in(question[opener.stop : one.end])) >= least]
    closed = [end for end in ends if {"and", "or"}.intersection(question.keys[opener.stop : end])]
    end = next(iter(closed or ends), None)
    if end is None or question.key(end) == "'s" or (least > 1 and not closed):
        return [], question
    rest = question.without(range(opener.start, end + (question.key(end) == ",")))
    return values_in(question[opener.stop : end]), rest


def ruled_out(question: Phrase) -> tuple[list[Value], Phrase]:
    """The values after "besides", and the question without them."""
    return _series_after(_BESIDES.find(question), question, 1)


def offered(question: Phrase) -> tuple[list[Value], Phrase]:
    """The only answers that are offered, and the question without them. "Who is older" then ends "than someone"."""
    tails = ((at, question[at + 1 :].trimmed()) for at, key in enumerate(question.keys) if key in _BEFORE_A_CHOICE)
    at, tail = next(((at, tail) for at, tail in tails if "or" in tail.keys and values_in(tail)), (0, None))
    values, rest = (values_in(tail), question[:at]) if tail else _series_after(_OF.find(question), question, 2)
    if not values:
        return [], question
    rest = rest.trimmed()
    compares = any(one.term.symbol == "Comparative" for one in find_logic(rest.words, rest.named))
    return values, rest + question.saying("than someone ?" if compares and "than" not in rest.keys else "?")


def compared_among(statement: Statement, others: Sequence[Value], question: Phrase) -> Statement:
    """The statement with "the oldest" or "older" made to compare with the others on offer. Raises Refused."""
    match statement:
        case Clause(subject, Related(Order() as order, Someone(None, ()))):
            pass
        case Clause(subject, Is(Someone(None, (Place(1, cues, sense, False),)))) if sense or "first" in question.keys:
            order = Order(sense or SENSES["early"], cues, loose=True)
        case Clause(_, Is(Someone(None, (Place(_, _, Sense()),)))):
            raise Refused("It is not clear among whom the place is counted.")
        case _:
            return statement
    return Clause(subject, Related(order, Group(Join.AND, tuple(map(Someone, others)))))
