"""Fit the tables that rank settings.

Each stage is fitted on what the stages before it give for puzzles that they were not fitted on, since it would trust
them too much otherwise.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice
from typing import Any

from cluework.nlp.grammar.logic_words import tag_logic
from cluework.nlp.pipeline import segmented
from cluework.nlp.setting import narrative, proposals
from cluework.nlp.setting.induction import clustering, trust
from cluework.nlp.setting.induction.clustering import Cluster, Grouping
from cluework.nlp.setting.induction.evidence import SPAN_WEIGHTS, TIE_WEIGHTS, Evidence
from cluework.nlp.setting.induction.span_features import span_features
from cluework.nlp.setting.induction.ties import tie_features
from cluework.nlp.setting.lists import plausibility
from cluework.nlp.setting.lists.selection import Listed
from cluework.nlp.setting.model import Listing
from cluework.nlp.setting.outline import Outline
from cluework.nlp.text.asides import without_asides
from cluework.nlp.text.document import Request
from cluework.nlp.weights import Weights
from cluework.solver.limits import Deadline
from scripts.fit.gold import Gold
from scripts.fit.logit import Choices, Features

_MOST_SETTINGS = 10
_MOST_MOVES = 5
_FOLDS = 2
_NEGLIGIBLE = 0.03
_ONE_IN_LOWER_CASE = 5


def _outline(text: str) -> Outline:
    document, _ = without_asides(segmented(Request(text)))
    for sentence in document.sentences:
        tag_logic(sentence.words)
    return Outline(document)


@dataclass
class Example:
    number: int  # of the puzzle
    text: str
    gold: Gold

    @cached_property
    def outline(self) -> Outline:
        """For the stages after those that it depends on."""
        return _outline(self.text)

    @cached_property
    def views(self) -> list[Evidence]:
        """With the lists that the story gives, and as if those in prose had been missed."""
        outline, size = self.outline, self.gold.size
        listed = outline.lists.of_size(size)
        taken = [[item.words for item in one.items] for one in listed.listings if self._is_in_prose(one)]
        views = [listed]
        if taken:
            rest = [one for one in listed.listings if not self._is_in_prose(one)]
            views.append(Listed(rest, [], [*listed.series, *taken], {}))
        return [Evidence(outline.setting(size, view), view.series, Deadline()) for view in views]

    @staticmethod
    def _is_in_prose(listing: Listing) -> bool:
        return not listing.is_set_out and listing.items[0].words[0] in listing.sentences[0].words

    def categories(self, evidence: Evidence) -> list[str | None]:
        """The gold category of each candidate. Of two for one value, the less likely has none."""
        values = [self.gold.value_of(one.spans) for one in evidence.candidates]
        firsts = {value: at for at, value in sorted(enumerate(values), key=lambda p: -evidence.candidates[p[0]].cost)}
        return [value.category if value and firsts[value] == at else None for at, value in enumerate(values)]


def examples(records: Sequence[Mapping[str, Any]]) -> list[Example]:
    """Some come again in lower case, and a record with a `weight` comes so many times."""
    found = [
        Example(at, record["text"], Gold.of(record))
        for at, record in enumerate(records)
        for _ in range(record.get("weight", 1))
    ]
    return found + [replace(one, text=one.text.lower()) for one in found[::_ONE_IN_LOWER_CASE]]


def _clues(example: Example, choices: Choices) -> None:
    sentences = list(_outline(example.text).roles)
    told = narrative.Narrative(sentences)
    for sentence in sentences if example.gold.clues else ():
        start, end = sentence.words[0].start, sentence.words[-1].end
        if not sentence.asks:
            is_clue = any(left < end and start < right for left, right in example.gold.clues)
            choices.add_verdict(example.number, told.features(sentence), is_clue)


def _lists(example: Example, choices: Choices) -> None:
    lists = _outline(example.text).lists
    for offer in (offer for offer in lists.offers if not offer.plain):
        verdicts = [example.gold.is_category(way) for way in offer.ways]
        for way, holds in zip(offer.ways, verdicts, strict=True):
            is_cut_short = any(
                is_right and len(other) > len(way) for other, is_right in zip(offer.ways, verdicts, strict=True)
            )
            choices.add_verdict(example.number, lists.plausibility.features(offer, way), holds and not is_cut_short)


def _spans(example: Example, choices: Choices) -> None:
    for evidence in example.views:
        named = example.gold.naming(evidence.spans)
        for span in evidence.spans:
            choices.add_verdict(example.number, span_features(span, evidence.usage), span in named)


def _ties(example: Example, choices: Choices) -> None:
    for evidence in example.views:
        categories = example.categories(evidence)
        for (i, j), names in tie_features(evidence.candidates, evidence.usage, evidence.slots, Deadline()).items():
            if categories[i] and categories[j]:
                choices.add_verdict(example.number, names, categories[i] == categories[j])


def _moves(one: int, clusters: Sequence[Cluster], size: int) -> Iterator[dict[int, Cluster]]:
    """The ways to misplace a candidate: out of its category, into another, or in exchange for a member of that."""
    own = next((at for at, cluster in enumerate(clusters) if one in cluster), None)
    left = {} if own is None else {own: clusters[own] - {one}}
    if left:
        yield left
    for at, cluster in enumerate(clusters):
        if at != own:
            if len(cluster) < size:
                yield {**left, at: cluster | {one}}
            for other in sorted(cluster):
                yield {**{to: rest | {other} for to, rest in left.items()}, at: cluster - {other} | {one}}


def _features(grouping: Grouping, clusters: Iterable[Cluster], size: int) -> Counter[str]:
    features: Counter[str] = Counter()
    for cluster in clusters:
        features.update(grouping.features(cluster, size))
    return features


def _difference(grouping: Grouping, clusters: Sequence[Cluster], move: Mapping[int, Cluster], size: int) -> Features:
    features = _features(grouping, move.values(), size)
    features.subtract(_features(grouping, (clusters[at] for at in move), size))
    return {name: amount for name, amount in features.items() if amount}


def _grouping(example: Example, choices: Choices) -> None:
    size = example.gold.size
    for evidence in example.views:
        grouping, members = evidence.grouping, defaultdict(set)
        for at, category in enumerate(example.categories(evidence)):
            members[category].add(at)
        clusters = [frozenset(some) for category, some in members.items() if category and 1 < len(some) <= size]
        clusters = list(filter(grouping.is_possible, clusters))
        for one in range(len(grouping.candidates)):
            moves = [move for move in _moves(one, clusters, size) if all(map(grouping.is_possible, move.values()))]
            nearest = sorted(moves, key=partial(grouping.loss, clusters, size=size))[:_MOST_MOVES]
            choices.add(
                example.number, [({}, True), *((_difference(grouping, clusters, m, size), False) for m in nearest)]
            )
        if set(found := grouping.group(size)) != set(clusters):
            wholes = ((_features(grouping, some, size), some is clusters) for some in (clusters, found))
            choices.add(example.number, wholes)
        for cluster in (*clusters, grouping.best_new(clusters, size)):
            choices.add(
                example.number, [(grouping.features(cluster, size), cluster in clusters), ({}, cluster not in clusters)]
            )


def _trust(example: Example, choices: Choices) -> None:
    """At the right size, and at the one that the values fall into where the story counts none."""
    for evidence in example.views:
        grouping, categories, size = evidence.grouping, example.categories(evidence), example.gold.size
        guessed = [] if size in example.outline.lists.counts else map(len, grouping.natural[:1])
        for tried in sorted({size, *guessed} - {1}):
            clusters = grouping.group(tried)
            for cluster, features in zip(clusters, trust.trust_features(grouping, clusters, tried), strict=True):
                own = categories[min(cluster)]
                is_right = own is not None and cluster == {at for at, other in enumerate(categories) if other == own}
                choices.add_verdict(example.number, features, is_right)


def _settings(example: Example, choices: Choices) -> None:
    settings = list(islice(proposals.Proposer(example.outline).settings(furthest=6), _MOST_SETTINGS))
    errors = [example.gold.errors(setting) for setting in settings]
    choices.add(
        example.number, [(one.features, wrong == min(errors)) for one, wrong in zip(settings, errors, strict=True)]
    )


@dataclass(frozen=True)
class Stage:
    """Without `least_puzzles` the table's features are fixed. With it they are any that so many puzzles show."""

    name: str
    table: Weights
    collect: Callable[[Example, Choices], None]
    stiffness: float
    least_puzzles: int = 0
    floor: float | None = None

    def fit(self, choices: Choices, puzzles: Container[int]) -> Features:
        fitted = choices.fit(puzzles, self.stiffness, self.least_puzzles, self.floor)
        least = _NEGLIGIBLE * bool(self.least_puzzles)
        return {name: weight for name, weight in fitted.items() if abs(weight) >= least or self.table.priors.get(name)}

    def use(self, weights: Features) -> None:
        self.table.clear()
        self.table.update(weights)


STAGES = [
    Stage("clues", narrative.WEIGHTS, _clues, stiffness=2, least_puzzles=6),
    Stage("lists", plausibility.WEIGHTS, _lists, stiffness=2, least_puzzles=3),
    Stage("spans", SPAN_WEIGHTS, _spans, stiffness=6, least_puzzles=6),
    Stage("ties", TIE_WEIGHTS, _ties, stiffness=10, least_puzzles=5),
    Stage("grouping", clustering.WEIGHTS, _grouping, stiffness=4),
    Stage("trust", trust.WEIGHTS, _trust, stiffness=2, least_puzzles=3),
    Stage("settings", proposals.WEIGHTS, _settings, stiffness=5, floor=0.6),
]


def fit(examples: Sequence[Example]) -> Iterator[Stage]:
    """Yields each stage once its table holds the fitted weights."""
    numbers = {example.number for example in examples}
    unseen: list[tuple[Stage, list[Features]]] = []  # for each fold, the weights that were fitted without it
    for stage in STAGES:
        stage.use(stage.table.priors)
        choices = Choices(stage.table.priors)
        for fold in range(_FOLDS):
            for earlier, weights in unseen:
                earlier.use(weights[fold])
            for example in (example for example in examples if example.number % _FOLDS == fold):
                stage.collect(example, choices)
        unseen.append(
            (stage, [stage.fit(choices, {n for n in numbers if n % _FOLDS != fold}) for fold in range(_FOLDS)])
        )
        stage.use(stage.fit(choices, numbers))
        yield stage
