"""The grammar of clues. Each file here is one construction: its words, its rules, and what they mean.

Someone   a noun phrase for one row          Property   what can be said of a row
Group     several of them, joined            Predicate  a verb and its property
Noun      either, or a count of rows         Statement  a clause; Sentence, several of them
"""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from cluework.nlp.grammar.construction import Construction, Triggered
from cluework.nlp.parsing.chart import Grammar
from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.text.tokens import Term, Word
from cluework.nlp.weights import Weights

_MODULES = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]
CONSTRUCTIONS: list[Construction] = [module.rules for module in _MODULES if hasattr(module, "rules")]
WEIGHTS = Weights("rules")  # by its name, the factor on a rule's cost
PHRASES = Triggered([finder for construction in CONSTRUCTIONS for finder in construction.phrases])
TERMINALS = Triggered([add for construction in CONSTRUCTIONS for add in construction.terminals])
VOCABULARY: PhraseMatcher[Word, Term] = PhraseMatcher()
for _construction in CONSTRUCTIONS:
    for _pattern, _term in _construction.words.items():
        VOCABULARY.add(_pattern, _term)


@cache
def grammar() -> Grammar:
    """Every construction's rules, at their fitted costs. A rule that is newer than the fit keeps its own."""
    rules = (rule for construction in CONSTRUCTIONS for rule in construction)
    return Grammar(rule._replace(cost=rule.cost * WEIGHTS.get(rule.name, 1.0)) for rule in rules)
