"""How likely a category that was worked out from the clues is to have just the right values."""

from collections.abc import Iterator, Sequence

from cluework.nlp.setting.induction.clustering import Cluster, Grouping
from cluework.nlp.weights import Weights, band, chance

WEIGHTS = Weights("trust")
_MARGINS = (0, 1, 2, 3, 4.5, 6.5)


def trust_features(grouping: Grouping, clusters: Sequence[Cluster], size: int) -> Iterator[list[str]]:
    """For each cluster. Its margin is what the cheapest rearrangement that touches it would lose."""
    margins = [float(_MARGINS[-1])] * len(clusters)
    for change in grouping.changes(clusters, size):
        loss = max(0.0, grouping.loss(clusters, change, size))  # A rival grouping would gain by becoming the best.
        for at in (at for at in change if at < len(clusters)):
            margins[at] = min(margins[at], loss)
    placed = frozenset().union(*clusters)
    left_out = [at for at, one in enumerate(grouping.candidates) if at not in placed and one.is_at_issue]
    lost = sum(chance(grouping.candidates[at].cost) for at in left_out)
    for cluster, margin in zip(clusters, margins, strict=True):
        members = [grouping.candidates[one] for one in sorted(cluster)]
        likes = (chance(grouping.candidates[at].cost) * chance(grouping.average_tie([at], cluster)) for at in left_out)
        lacks, has_slot = min(2, size - len(cluster)), grouping.slots.is_kept_for(cluster)
        like = band(max(likes, default=0), 0.05, 0.15, 0.3, 0.6)
        nearest = min((grouping.average_tie(cluster, other) for other in clusters if other != cluster), default=9)
        yield [
            "category",
            f"margin {band(margin, *_MARGINS)}",
            f"least margin of all {band(min(margins), *_MARGINS)}",
            f"lacks {lacks}, own slot {has_slot}, regularity {grouping.slots.regularity}",
            f"lacks {lacks}, a like value left out {like}",
            f"lacks {lacks}, values left out {band(lost, 0.5, 1, 2, 4)}",
            f"nearest category {band(nearest, 0, 1.5, 3)}",
            f"values in no slot {band(grouping.slots.share_without(cluster), 0.1, 0.4, 0.7)}",
            f"written in {len({one.spans[0].case == 'lower' for one in members})} ways",
            f"values never named {min(3, sum(size - len(other) for other in clusters))}",
            f"values left out {band(lost, 0.5, 1, 2, 4)}",
            f"a like value left out {like}",
            f"cost of a value {band(grouping.cost(cluster, size) / len(cluster), -6, -4.5, -3, -2, -1)}",
            f"least likely value {band(max(one.cost for one in members), -3, -1.5, 0, 1.5)}",
            f"loosest value {band(max(grouping.average_tie([one], cluster - {one}) for one in cluster), -3, -1.5, 0)}",
            f"of {members[0].spans[0].case}",
        ]


def trust(grouping: Grouping, clusters: Sequence[Cluster], size: int) -> list[float]:
    """The probability for each cluster."""
    return [chance(WEIGHTS.total(features)) for features in trust_features(grouping, clusters, size)]
