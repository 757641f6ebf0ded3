"""The grammar of statements about who lies, in families of rules."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import Any

from cluework.nlp.parsing.chart import Grammar
from cluework.nlp.speech.grammar import amounts, clauses, connectives, groups, predicates, questions, reports, shares
from cluework.nlp.speech.meanings import Misfit


def _declining(build: Callable[..., Hashable | None]) -> Callable[..., Hashable | None]:
    def attempt(*meanings: Any) -> Hashable | None:
        try:
            return build(*meanings)
        except Misfit:
            return None

    return attempt


_FAMILIES = (amounts, groups, predicates, clauses, shares, reports, connectives, questions)


@cache
def grammar() -> Grammar:
    return Grammar(rule._replace(build=_declining(rule.build)) for family in _FAMILIES for rule in family.rules)


@cache
def literals() -> frozenset[str]:
    """Every symbol that some rule takes."""
    parts = (part for family in _FAMILIES for rule in family.rules for part in rule.pattern.split())
    return frozenset(symbol for part in parts for symbol in part.rstrip("?").split("|"))
