"""Fit the costs of the grammar's rules, so that the parse which agrees with a clue's gold relation is the cheapest."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

from cluework.corpora.corpus import Entry
from cluework.corpora.translation import Untranslatable
from cluework.nlp.grammar.constructions import CONSTRUCTIONS, WEIGHTS, grammar
from cluework.nlp.grammar.people import besides_apartness
from cluework.nlp.parsing.chart import Edge
from cluework.nlp.weights import Weights
from cluework.solver.grid import Grid
from cluework.solver.limits import Deadline
from cluework.solver.relations import Relation, all_of, negation
from cluework.solver.search import find
from scripts.fit.logit import Choices, Features
from scripts.fit.parses import parsed_clues

_COSTS = {rule.name: rule.cost for construction in CONSTRUCTIONS for rule in construction if rule.cost}
_WORDS = "words"  # what its terminals and skipped words cost, which is the unit
_NONE = "no parse"
_SHARPNESS = 2.0  # the log odds that one unit of cost stands for
_WIDE_MARGIN = 1.2  # brings out the rivals that the costs have to rank


def _features(parse: Edge) -> Features:
    """What each rule adds to its cost."""
    costs: dict[str, float] = defaultdict(float)
    for edge in parse.walk():
        if edge.children and edge.name in _COSTS:
            costs[edge.name] += min(_COSTS[edge.name], edge.cost - sum(child.cost for child in edge.children))
    costs[_WORDS] = parse.cost - sum(costs.values())
    return {name: _SHARPNESS * cost for name, cost in costs.items()}


def _agreeing(grid: Grid, gold: Relation, relations: Sequence[Relation]) -> list[bool]:
    """Which of them follow from the gold relation, and say all that any such one says."""

    def implies(premise: Relation, conclusion: Relation) -> bool:
        return find(grid, [premise, negation(conclusion)], Deadline()) is None

    sound = [one for one in dict.fromkeys(relations) if implies(gold, besides_apartness(one))]
    best = [one for one in sound if all(implies(one, other) for other in sound)]
    return [one in best for one in relations]


def _choices(entry: Entry) -> Iterator[list[tuple[Features, bool]]]:
    """The parses of each sentence, and the option to take none: a cost also says how far a parse is to be trusted."""
    for clue, tree, translation in parsed_clues(entry):
        if gold := [one.relation for one in entry.clues if clue.passage.text in one.text]:
            with suppress(Untranslatable):
                relations = [translation.relation(relation) for _, relation in tree.rivals]
                verdicts = _agreeing(translation.grid, all_of(gold), relations)
                parses = [_features(edge) for edge, _ in tree.rivals]
                yield [*zip(parses, verdicts, strict=True), ({_NONE: _SHARPNESS}, not any(verdicts))]


def fit_rules(entries: Sequence[Entry]) -> Weights:
    margin, priors = WEIGHTS.priors["margin"], dict.fromkeys(_COSTS, 1.0)
    WEIGHTS.clear()
    WEIGHTS.update(margin=_WIDE_MARGIN)
    grammar.cache_clear()
    choices = Choices({**priors, _WORDS: 1.0, _NONE: 2.0})
    for number, entry in enumerate(entries):
        for options in _choices(entry):
            choices.add(number, options)
    fitted = choices.fit(range(len(entries)), stiffness=40, least_puzzles=0, floor=0.8, fixed={_WORDS})
    WEIGHTS.priors = {**priors, "margin": margin}
    WEIGHTS.update({name: fitted[name] for name in priors}, margin=margin)
    grammar.cache_clear()
    return WEIGHTS
