"""The best grouping, and the others that the clues may yet bear out."""

import heapq
from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from cluework.nlp.setting.induction.clustering import Cluster, Grouping, changed

_MOST_REGROUPINGS = 3
_BESIDE_LISTS = 1.0  # what it costs at most to drop a weak category, where two others are listed


class Option(NamedTuple):
    loss: float  # against the best
    clusters: Sequence[Cluster]


def _is_convincing(grouping: Grouping, cluster: Cluster, size: int) -> bool:
    """Whether its values are likely, alike, nearly enough, and spread over the text."""
    if sum(grouping.candidates[one].cost for one in cluster) > 0:
        return False
    sentences = {grouping.candidates[one].spans[0].tagged for one in cluster}
    ties = sum(grouping.average_tie([one], cluster - {one}) for one in cluster)
    return len(cluster) >= size - 1 and len(sentences) * 2 > size and ties < 0


def _keeps_the_likely(grouping: Grouping, best: Sequence[Cluster], rival: Sequence[Cluster], size: int) -> bool:
    """A rival must not win by losing a value, and with it the clue that was hard to read."""
    placed = frozenset().union(*rival)
    for cluster in best:
        lost = [grouping.candidates[one] for one in cluster - placed]
        if len(lost) == len(cluster):
            if _is_convincing(grouping, cluster, size) and any(one.cost < 0 for one in lost):
                return False
        elif any(one.cost < 0 for one in lost):
            return False
    return True


def _joined(grouping: Grouping, size: int) -> Iterator[Cluster]:
    """Two groups of people that make up the number together, as parents and their children do."""
    people = [one for one in grouping.natural if all(grouping.candidates[at].words[0].capital for at in one)]
    unions = (first | second for first, second in combinations(people, 2))
    return (one for one in unions if len(one) == size and grouping.is_possible(one))


def options(grouping: Grouping, size: int, listed: int) -> list[Option]:
    """The best first. `listed` counts the categories that the text lists."""
    best = grouping.group(size)
    others = (
        Option(grouping.loss(best, change, size), changed(best, change)) for change in grouping.changes(best, size)
    )
    fair = (one for one in others if one.loss > 0 and _keeps_the_likely(grouping, best, one.clusters, size))
    rivals = heapq.nsmallest(_MOST_REGROUPINGS, fair, key=lambda option: option.loss)
    # Words that only describe the listed values may look like a category: reed, brass, strings.
    weakest_last = sorted(best, key=lambda cluster: grouping.cost(cluster, size))
    for count in sorted({len(best) - 1, 0 if listed else 1} & set(range(len(best)))):
        kept, loss = weakest_last[:count], -sum(grouping.cost(cluster, size) for cluster in weakest_last[count:])
        if _keeps_the_likely(grouping, best, kept, size):
            rivals = [one for one in rivals if set(one.clusters) != set(kept)]
            rivals.append(Option(min(loss, _BESIDE_LISTS) if listed > 1 else loss, kept))
    if not listed and all(len(cluster) < size for cluster in best):
        wholes = islice(_joined(grouping, size), 1)
        rivals += [Option(0.0, [whole, *(one for one in best if one.isdisjoint(whole))]) for whole in wholes]
    return [Option(0.0, best), *rivals]
