"""Group candidate values into categories: by the frames that they fill, then by their word classes."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

from nlp.categories.candidates import Candidate
from solver.limits import Deadline

Cluster = list[Candidate]
CONVINCING = 1.0
_FORBIDDEN = -math.inf
_WEIGHTS = {
    "verb:own": 2.0, "verb:like": 1.2, "verb:live": 1.0, "verb:get": 1.2, "verb:take": 1.2, "verb:choose": 1.2,
    "class:thing": 0.3, "rare:thing": 0.1, "class:person": 2.0, "rare:person": 0.4, "class:place": 1.0,
    "class:people": 2.5, "class:land": 1.0, "rare:colour": 2.0, "rare:place": 0.3, "rare:device": 0.3, "rare:plant": 0.4,
    "land": 2.0, "first name": 2.5, "named": 2.5, "title": 3.0, "letter": 3.0, "subject": 0.6, "preposition:from": 2.0,
    "shape:proper": 0.3, "shape:common": 0.2,
}  # fmt: skip
_KIND_WEIGHTS = {"head": 4.0, "verb": 3.0, "class": 1.8, "rare": 0.9, "preposition": 0.7, "number": 5.0}
_WEAK_VERBS = frozenset(feature for feature in _WEIGHTS if feature.startswith("verb:"))


def _of_kind(features: set[str], kind: str) -> set[str]:
    return {feature for feature in features if feature.startswith(kind)}


def affinity(first: Candidate, second: Candidate) -> float:
    a, b = first.features, second.features
    numbers = _of_kind(a, "number:"), _of_kind(b, "number:")
    if bool(numbers[0]) != bool(numbers[1]):
        return _FORBIDDEN
    if numbers[0] and not numbers[0] & numbers[1]:
        return (
            1.5
            if "number:" in numbers[0] | numbers[1] and not {"number:weekday", "number:month", "number:clock"} & (a | b)
            else _FORBIDDEN
        )
    by_kind: dict[str, list[float]] = defaultdict(list)
    for feature in a & b:
        kind = feature.partition(":")[0]
        by_kind[kind].append(_WEIGHTS.get(feature) or _KIND_WEIGHTS[kind])
    score = sum(max(weights) + 0.3 * (len(weights) > 1) for weights in by_kind.values())
    for kind, penalty in (("head:", 1.5), ("verb:", 1.0), ("shape:", 1.0), ("class:", 0.4)):
        ours, theirs = (_of_kind(features, kind) - _WEAK_VERBS for features in (a, b))
        score -= penalty * bool(ours and theirs and not ours & theirs)
    score -= (
        3.0 * (("title" in a and "first name" in b) or ("title" in b and "first name" in a)) * ("title" not in a & b)
    )
    score -= (
        1.5 * (("first name" in a and "named" in a) != ("first name" in b and "named" in b)) * ("named" not in a & b)
    )
    return score


class Grouping:
    def __init__(self, candidates: Sequence[Candidate], size: int | None, deadline: Deadline) -> None:
        self.size, self._deadline = size, deadline
        self._affinity: dict[Candidate, dict[Candidate, float]] = {candidate: {} for candidate in candidates}
        for first, second in combinations(candidates, 2):
            self._set(first, second, affinity(first, second))
        self._heed_clues(candidates)
        self.clusters: list[Cluster] = [[candidate] for candidate in candidates]
        self.guessed: set[Candidate] = set()

    def _set(self, first: Candidate, second: Candidate, score: float) -> None:
        self._affinity[first][second] = self._affinity[second][first] = score

    def _heed_clues(self, candidates: Sequence[Candidate]) -> None:
        """Values that a clue puts in one row, or keeps out of it, are of different categories; alternatives, of one."""
        by_sentence = defaultdict(list)
        for candidate in candidates:
            for phrase in candidate.phrases:
                by_sentence[phrase.sentence].append((phrase, candidate))
        for found in by_sentence.values():
            found.sort(key=lambda pair: pair[0].words[0].start)
            for (one, first), (other, second) in combinations(found, 2):
                if first is second:
                    continue
                about_subject = one is found[0][0] and one.part == 0 and other.of_subject
                if one.part == other.part or about_subject:
                    self._set(first, second, _FORBIDDEN)
                elif other.after_or and other.part == one.part + 1 and other.verb == one.verb and one.verb:
                    self._set(first, second, self._affinity[first][second] + 1.0)

    def between(self, first: Cluster, second: Cluster) -> float:
        """Frames that share a value chain together, so a value's best match counts for more than its average one."""
        small, large = sorted((first, second), key=len)
        if self.size and len(small) + len(large) > self.size:
            return _FORBIDDEN
        rows = [[self._affinity[one][other] for other in large] for one in small]
        return sum(0.5 * max(row) + 0.5 * sum(row) / len(row) for row in rows) / len(rows)

    def merge_while(self, least: float) -> None:
        scores = {(id(a), id(b)): (self.between(a, b), a, b) for a, b in combinations(self.clusters, 2)}
        while scores:
            self._deadline.check()
            score, first, second = max(scores.values(), key=lambda entry: entry[0])
            if score < least:
                return
            if score < CONVINCING:
                self.guessed.update(min(first, second, key=len))
            merged = first + second
            self.clusters = [c for c in self.clusters if c is not first and c is not second]
            scores = {pair: entry for pair, entry in scores.items() if id(first) not in pair and id(second) not in pair}
            scores |= {(id(other), id(merged)): (self.between(other, merged), other, merged) for other in self.clusters}
            self.clusters.append(merged)

    def _pull(self, one: Candidate, cluster: Cluster, without: Candidate | None = None) -> float:
        return sum(self._affinity[one][other] for other in cluster if other is not one and other is not without)

    def make_room(self) -> None:
        """A greedy merge may give a category's last place to a value that would be as happy elsewhere."""
        for _ in range(len(self._affinity)):
            self._deadline.check()
            moves = (
                (
                    self._pull(one, second, other)
                    + self._pull(other, first, one)
                    - self._pull(one, first)
                    - self._pull(other, second),
                    first,
                    one,
                    second,
                    other,
                )
                for first, second in combinations(self.clusters, 2)
                if len(first) + len(second) > 2
                for one in first
                for other in second
            )
            gain, first, one, second, other = max(moves, key=lambda move: move[0], default=(0.0, [], None, [], None))
            if gain <= 0.01 or one is None or other is None:
                return
            first[first.index(one)], second[second.index(other)] = other, one

    def group(self) -> list[Cluster]:
        self.merge_while(CONVINCING)
        if self.size:
            self.make_room()
            self.merge_while(CONVINCING)
        self.size = self.size or max(map(len, self.clusters), default=0)
        self.merge_while(-0.9)
        return self.clusters
