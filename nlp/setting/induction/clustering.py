"""Group candidate values into categories of a given size, so that the whole costs least."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, combinations, pairwise, permutations, product

from cluework.nlp.english.lexicon import first_name_gender
from cluework.nlp.setting.induction.candidates import Candidate
from cluework.nlp.setting.induction.slots import Slots
from cluework.nlp.setting.induction.ties import Pair
from cluework.nlp.setting.roles import Role
from cluework.nlp.weights import Weights
from cluework.solver.limits import Deadline

WEIGHTS = Weights("grouping")
Cluster = frozenset[int]  # indexes of candidates
_APART = 500.0  # the cost of a tie that cannot be
_SURE = 5.0  # no span counts for more than this
_CLEAR_GAIN = 2.0
_WORTH_TRYING = 3.0  # the cost of the loosest average tie that a rearrangement may make


def member_features(candidate: Candidate, all_candidates: Sequence[Candidate]) -> dict[str, float]:
    """What speaks against its being a value, whatever its category."""
    costs = [max(-_SURE, span.cost) for span in candidate.spans]
    clues = [span.tagged for span in candidate.spans if span.tagged.role is Role.CLUE]
    features = {"value": 1.0, "likeliest span": min(costs), "average span": sum(costs) / len(costs)}
    features[f"value in {min(3, len(clues))} clues"] = 1.0
    features["doubt of a value"] = max(0.0, min(costs))
    features["value that only the story names"] = not candidate.is_at_issue
    if clues:
        others = [span for one in all_candidates if one is not candidate for span in one.spans if span.cost < 0]
        company = min(clue.listed + sum(span.tagged is clue for span in others) for clue in clues)
        features[f"value beside {min(3, company)} others"] = 1.0
    return features


class Grouping:
    """`ties` has the cost of putting two candidates in one category; a pair that it lacks cannot be."""

    def __init__(
        self,
        candidates: Sequence[Candidate],
        ties: Mapping[Pair, tuple[float, float]],
        slots: Slots,
        deadline: Deadline,
    ) -> None:
        self.candidates, self.slots, self._deadline = candidates, slots, deadline
        self._members = [member_features(one, candidates) for one in candidates]
        self._own_costs = [WEIGHTS.cost(features) for features in self._members]
        self.ties = [[_APART] * len(candidates) for _ in candidates]
        self._gaps = [[0.0] * len(candidates) for _ in candidates]
        self._genders = [first_name_gender(one.keys[0]) if one.spans[0].case != "lower" else None for one in candidates]
        self._numbers = [(one.spans[0].quantity or None) and one.spans[0].quantity.total for one in candidates]
        for (i, j), (cost, gap) in ties.items():
            self._gaps[i][j] = self._gaps[j][i] = gap
            self.ties[i][j] = self.ties[j][i] = max(-2 * _SURE, cost)
        self._costs: dict[tuple[Cluster, int], float] = {}

    def _shape(self, cluster: Cluster, size: int) -> dict[str, float]:
        """What speaks against these values' making a category, be each as likely as it may."""
        ties = [sum(self.ties[i][j] for j in cluster if j != i) / (len(cluster) - 1) for i in cluster]
        regularity, lacking = self.slots.regularity, min(3, size - len(cluster))
        features = {
            "average tie": sum(ties),
            f"misfit, regularity {regularity}": sum(tie for tie in ties if tie > 0),
            "unlike pairs": sum(max(0.0, self.ties[i][j]) for i, j in combinations(cluster, 2)) / (len(cluster) - 1),
            "words between": sum(self._gaps[i][j] for i, j in combinations(cluster, 2)),
            f"{'pair' if len(cluster) == 2 else 'category'} lacks {lacking}": 1.0,
            f"lacks values, regularity {regularity}": lacking,
            "values never named": size - len(cluster),
        }
        if self.slots.is_kept_for(cluster):
            features["own slot"] = 1.0
            features[f"own slot lacks values, regularity {regularity}"] = lacking
        genders = [self._genders[one] for one in cluster]
        if len(cluster) > 2 and genders.count(None) < 2 and not {"m", "f"} <= set(genders):
            features["one gender"] = len(cluster) - 2
        numbers = sorted(number for one in cluster if (number := self._numbers[one]) is not None)
        if len(numbers) > 2 and len({high - low for low, high in pairwise(numbers)}) == 1:
            features["even steps"] = len(cluster) - 2
        return features

    def is_possible(self, cluster: Cluster) -> bool:
        return all(self.ties[i][j] < _APART for i, j in combinations(cluster, 2))

    def features(self, cluster: Cluster, size: int) -> Counter[str]:
        """None for fewer than two values, which are no category."""
        found: Counter[str] = Counter()
        if len(cluster) > 1:
            found.update(self._shape(cluster, size))
            for one in sorted(cluster):
                found.update(self._members[one])
        return found

    def cost(self, cluster: Cluster, size: int) -> float:
        if len(cluster) < 2:
            return 0.0
        if (cost := self._costs.get((cluster, size))) is None:
            cost = WEIGHTS.cost(self._shape(cluster, size)) + sum(map(self._own_costs.__getitem__, cluster))
            self._costs[cluster, size] = cost
        return cost

    def _grown(self, seed: int, free: set[int], size: int) -> Iterator[Cluster]:
        """Ever larger, each time by the candidate that fits best."""
        cluster, pulls = {seed}, {i: self.ties[seed][i] for i in sorted(free) if self.ties[seed][i] < _APART}
        weight = 2 * WEIGHTS["average tie"]
        while pulls and len(cluster) < size:
            best = min(pulls, key=lambda i: self._own_costs[i] + weight * pulls[i] / len(cluster))
            cluster.add(best)
            pulls = {i: pull + self.ties[best][i] for i, pull in pulls.items() if self.ties[best][i] < _APART}
            yield frozenset(cluster)

    def best_new(self, clusters: Sequence[Cluster], size: int) -> Cluster:
        """The best category among the candidates that are in none."""
        free = set(range(len(self.candidates))).difference(*clusters)
        seeds = sorted(sorted(free), key=self._own_costs.__getitem__)[: size + 3]
        grown = (cluster for seed in seeds for cluster in self._grown(seed, free, size))
        return min(grown, key=lambda cluster: self.cost(cluster, size), default=frozenset())

    def _fits(self, one: int, cluster: Cluster) -> bool:
        return self.average_tie([one], cluster) < _WORTH_TRYING

    def changes(self, clusters: Sequence[Cluster], size: int) -> Iterator[dict[int, Cluster]]:
        """Each small rearrangement, as the new cluster for each index that it touches."""
        free = sorted(set(range(len(self.candidates))).difference(*clusters))
        for at, cluster in enumerate(clusters):
            self._deadline.check()
            yield {at: frozenset()}
            yield from ({at: cluster - {one}} for one in cluster)
            for new in (one for one in free if self._fits(one, cluster)):
                if len(cluster) < size:
                    yield {at: cluster | {new}}
                yield from ({at: cluster - {one} | {new}} for one in cluster)
        for (at, first), (to, second) in combinations(enumerate(clusters), 2):
            leaving = [one for one in first if self._fits(one, second)]
            coming = [one for one in second if self._fits(one, first)]
            for one, other in product(leaving, coming):
                yield {at: first - {one} | {other}, to: second - {other} | {one}}
            yield from ({at: first - {one}, to: second | {one}} for one in leaving if len(second) < size)
            yield from ({at: first | {one}, to: second - {one}} for one in coming if len(first) < size)
            if len(first) + len(second) <= size:
                yield {at: first | second, to: frozenset()}
        if fresh := self.best_new(clusters, size):
            yield {len(clusters): fresh}

    def _chains(self, clusters: Sequence[Cluster], size: int) -> Iterator[dict[int, Cluster]]:
        """A value takes the place of one in another category, which is dropped; a free one may take its own place."""
        free = sorted(set(range(len(self.candidates))).difference(*clusters))
        for (at, first), (to, second) in permutations(enumerate(clusters), 2):
            for one in (one for one in sorted(first) if self._fits(one, second)):
                rest = first - {one}
                heir = min(free, key=lambda new: self._own_costs[new] + self.average_tie([new], rest), default=None)
                for filled, other in product((rest, rest | {heir}) if heir is not None else (rest,), sorted(second)):
                    yield {at: filled, to: second - {other} | {one}}
                if heir is not None and len(second) < size:
                    yield {at: rest | {heir}, to: second | {one}}

    def loss(self, clusters: Sequence[Cluster], change: Mapping[int, Cluster], size: int) -> float:
        before = sum(self.cost(clusters[at], size) for at in change if at < len(clusters))
        return sum(self.cost(cluster, size) for cluster in change.values()) - before

    def group(self, size: int) -> list[Cluster]:
        """Take the best category that is left while it pays. Where that forces a value in, try the natural groups."""
        clusters: list[Cluster] = []
        while self.cost(fresh := self.best_new(clusters, size), size) < 0:
            self._deadline.check()
            clusters.append(fresh)
        tries = [self._rearranged(clusters, size)]
        if self.slots.regularity and any(self.ties[i][j] > 0 for some in tries[0] for i, j in combinations(some, 2)):
            tries.append(self._rearranged([some for some in self.natural if 1 < len(some) <= size], size))
        return min(tries, key=lambda clusters: sum(self.cost(some, size) for some in clusters))

    def _rearranged(self, clusters: list[Cluster], size: int) -> list[Cluster]:
        for _ in self.candidates:
            changes = chain(self.changes(clusters, size), self._chains(clusters, size))
            change = min(changes, key=lambda one: self.loss(clusters, one, size), default={})
            if self.loss(clusters, change, size) > -1e-6:
                break
            clusters = changed(clusters, change)
        return clusters

    def is_guess(self, one: int, cluster: Cluster, size: int) -> bool:
        """Whether the category would be nearly as good without it, or it is like none of its fellows."""
        if self.slots.is_vouched_for(one, cluster):
            return False
        gain = self.cost(cluster - {one}, size) - self.cost(cluster, size)
        closest = min(self.ties[one][other] for other in cluster)
        may_be_no_value = self.candidates[one].cost > _CLEAR_GAIN / 2 and closest > -_CLEAR_GAIN
        is_much_alike = closest < -2 * _CLEAR_GAIN
        return gain < _CLEAR_GAIN / (1 + is_much_alike) or closest > 0 or may_be_no_value

    def cheap_swaps(self, clusters: Sequence[Cluster], size: int) -> Iterator[dict[int, Cluster]]:
        """The ways in which two values could change categories at little cost."""
        for (at, first), (to, second) in combinations(enumerate(clusters), 2):
            for a, b in product(sorted(first), sorted(second)):
                if self._fits(a, second) or self._fits(b, first):
                    swap = {at: first - {a} | {b}, to: second - {b} | {a}}
                    if self.loss(clusters, swap, size) < 2 * _CLEAR_GAIN:
                        yield swap

    @cached_property
    def natural(self) -> list[Cluster]:
        """The groups that the likely values fall into when no size is given, largest first."""
        clusters = [[i] for i, one in enumerate(self.candidates) if one.cost < 0 and one.is_at_issue]
        while len(clusters) > 1:
            self._deadline.check()
            a, b = min(combinations(clusters, 2), key=lambda pair: self.average_tie(*pair))
            if self.average_tie(a, b) > 0:
                break
            a += b
            clusters.remove(b)
        return sorted(map(frozenset, clusters), key=len, reverse=True)

    def average_tie(self, first: Collection[int], second: Collection[int]) -> float:
        return sum(self.ties[i][j] for i in first for j in second) / (len(first) * len(second))


def changed(clusters: Sequence[Cluster], change: Mapping[int, Cluster]) -> list[Cluster]:
    return [cluster for cluster in (dict(enumerate(clusters)) | dict(change)).values() if len(cluster) > 1]
