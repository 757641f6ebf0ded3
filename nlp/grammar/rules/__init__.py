"""The rules, one file for each family of constructions.

Someone   a noun phrase for one row          Property   what can be said of a row
Group     several of them, joined            Predicate  a verb and its property
Noun      either, or a count of rows         Statement  a clause; Sentence, several of them

A rule's cost says how unlikely it is. Readings within MARGIN of the cheapest are its rivals.
"""

from cluework.nlp.grammar.rules import clauses, compared, comparisons, groups, nouns, places, predicates, questions
from cluework.nlp.parsing.chart import Grammar

_FAMILIES = nouns, places, comparisons, compared, predicates, groups, clauses, questions
GRAMMAR = Grammar(*(family.rules for family in _FAMILIES))
MARGIN = 0.35
