"""Group candidate values into categories, the most alike first, within what the clues and the size allow."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, product

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.setting.induction.candidates import Candidate
from cluework.nlp.setting.induction.features import FORBIDDEN, affinity
from cluework.nlp.setting.induction.noun_phrases import DEED
from cluework.solver.limits import Deadline

Cluster = list[Candidate]
CONVINCING = 1.0
_PLAUSIBLE = -0.9
_FAR_FETCHED = -3.5
_UNCOUNTED = {
    f"rare:{name}" for name in vocabulary("food drink material sport subject colour pastime music genre plant")
}
_INDIFFERENT = 0.6  # what any two values may have in common by chance


class Grouping:
    def __init__(self, candidates: Sequence[Candidate], size: int | None, deadline: Deadline) -> None:
        self.size, self._deadline = size, deadline
        self._affinity: dict[Candidate, dict[Candidate, float]] = {candidate: {} for candidate in candidates}
        for first, second in combinations(candidates, 2):
            self._set(first, second, affinity(first.features, second.features))
        self._heed_clues(candidates)
        self._spare = [one for one in candidates if all(phrase.introduced for phrase in one.phrases)]
        self.clusters: list[Cluster] = [[candidate] for candidate in candidates if candidate not in self._spare]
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
                    self._set(first, second, FORBIDDEN)
                elif other.alternative and other.part == one.part + 1 and other.verb == one.verb and one.verb:
                    self._set(first, second, self._affinity[first][second] + 1.0)

    def between(self, first: Cluster, second: Cluster) -> float:
        """Frames that share a value chain together, so a value's best match counts for more than its average one."""
        small, large = sorted((first, second), key=len)
        if self.size and len(small) + len(large) > self.size:
            return FORBIDDEN
        rows = [[self._affinity[one][other] for other in large] for one in small]
        return sum(0.5 * max(row) + 0.5 * sum(row) / len(row) for row in rows) / len(rows)

    def _promise(self, merge: tuple[float, Cluster, Cluster]) -> float:
        """With little else to go by, a merge that makes a category whole is the likelier."""
        score, first, second = merge
        return score + 0.5 * (score < CONVINCING and len(first) + len(second) == self.size)

    def merge_while(self, least: float) -> None:
        scores = {(id(a), id(b)): (self.between(a, b), a, b) for a, b in combinations(self.clusters, 2)}
        while scores:
            self._deadline.check()
            score, first, second = max(scores.values(), key=self._promise)
            if score < least:
                return
            if score < CONVINCING:
                self.guessed.update(first if len(first) <= len(second) else second)
            merged = first + second
            self.clusters = [c for c in self.clusters if c is not first and c is not second]
            scores = {pair: entry for pair, entry in scores.items() if id(first) not in pair and id(second) not in pair}
            scores |= {(id(other), id(merged)): (self.between(other, merged), other, merged) for other in self.clusters}
            self.clusters.append(merged)

    def _pull(self, one: Candidate, cluster: Cluster) -> float:
        return sum(max(self._affinity[one][other], -5.0) for other in cluster if other is not one)

    def _worth(self, cluster: Cluster) -> float:
        return sum(self._affinity[one][other] - _INDIFFERENT for one, other in combinations(cluster, 2))

    def _rearrangements(self, first: Cluster, second: Cluster) -> Iterator[list[Cluster]]:
        """Swap two members, move one, or merge the two and turn out those who fit least."""
        assert self.size
        for one, other in product(first, second):
            yield [[other if c is one else c for c in first], [one if c is other else c for c in second]]
        for source, target in ((first, second), (second, first)):
            for one in source if len(target) < self.size else ():
                yield [[c for c in source if c is not one], [*target, one]]
        if len(first) + len(second) > self.size:
            merged = sorted(first + second, key=lambda one: -self._pull(one, first + second))
            yield [merged[: self.size], *([one] for one in merged[self.size :])]

    def _improve(self) -> None:
        """A greedy merge may give a category's last place to a value that would be as happy elsewhere."""
        for _ in self._affinity:
            for first, second in combinations(self.clusters, 2):
                self._deadline.check()
                if not any(self._affinity[one][other] >= CONVINCING for one, other in product(first, second)):
                    continue
                best = max(self._rearrangements(first, second), key=lambda parts: sum(map(self._worth, parts)))
                if sum(map(self._worth, best)) > self._worth(first) + self._worth(second) + 0.01:
                    self.clusters = [c for c in self.clusters if c is not first and c is not second] + [
                        c for c in best if c
                    ]
                    break
            else:
                return

    def _gather_the_rest(self) -> None:
        """Values with nothing in common still make a category if they are as many as it needs."""
        assert self.size
        small = [
            cluster for cluster in self.clusters if len(cluster) < self.size - (not self.guessed.intersection(cluster))
        ]
        rest = [one for cluster in small for one in cluster]
        if len(small) > 1 and len(rest) in (self.size - 1, self.size) and self._worth(rest) > FORBIDDEN:
            self.clusters = [cluster for cluster in self.clusters if cluster not in small] + [rest]
            self.guessed.update(rest)

    def _fill_last_places(self) -> None:
        """A value that is left over belongs where one is missing, if that is in just one category."""
        for loner in [cluster for cluster in self.clusters if len(cluster) == 1]:
            homes = [
                c
                for c in self.clusters
                if len(c) > 1 and len(c) + 1 == self.size and self.between(loner, c) > _FAR_FETCHED
            ]
            if len(homes) == 1:
                self.clusters.remove(loner)
                self.guessed.update(loner)
                homes[0] += loner

    def _place_spares(self, least: float) -> None:
        """What only the story names takes a place that is free, and never one that a clue's value could have."""
        for spare in list(self._spare):
            homes = [(self.between([spare], cluster), cluster) for cluster in self.clusters if len(cluster) > 1]
            score, home = max(homes, key=lambda pair: pair[0], default=(FORBIDDEN, []))
            if score > least:
                home.append(spare)
                self._spare.remove(spare)

    def cohesion(self, cluster: Cluster) -> float:
        """How well the average member is tied to its best fellow."""
        ties = [
            max((self._affinity[one][other] for other in cluster if other is not one), default=0) for one in cluster
        ]
        return sum(ties) / len(ties)

    def group(self, least_size: int) -> list[Cluster]:
        """Where the size is not known, it is that of the largest group, and at least `least_size`."""
        self.merge_while(CONVINCING if self.size else 2 * CONVINCING)
        self.size = self.size or max(least_size, *map(len, self.clusters), 0)
        if not self.size:
            return []
        self._improve()
        self.merge_while(CONVINCING)
        idle = [cluster for cluster in self.clusters if len(cluster) == 1 and not self._is_needed(cluster[0])]
        self.clusters = [cluster for cluster in self.clusters if cluster not in idle]
        self._place_spares(CONVINCING / 2)
        self.merge_while(_PLAUSIBLE)
        self._gather_the_rest()
        self._fill_last_places()
        self._place_spares(_PLAUSIBLE)
        return self.clusters + idle

    def _is_needed(self, loner: Candidate) -> bool:
        """A word that is said once, in a clue that makes sense without it, is more likely colour than a value."""
        phrase = loner.phrases[0]
        if len(loner.phrases) > 1 or "shape:proper" in loner.features:
            return True
        if phrase.head_of_value or (
            len(phrase.words) == 1
            and not phrase.words[0].entry.can_be("NSGZV")
            and phrase.words[0].entry.known
            and not phrase.article
        ):
            return False  # "was nervous"
        is_bare_singular = not phrase.article and len(phrase.words) == 1 and not phrase.words[0].entry.can_be("SGZA")
        if is_bare_singular and phrase.words[0].entry.known and phrase.verb != DEED and not loner.features & _UNCOUNTED:
            return False  # "on offer", "set foot"
        if phrase.preposition and not phrase.verb and not phrase.part:
            return True  # It is what the subject is known by.
        grouped = (one for cluster in self.clusters if len(cluster) > 1 for one in cluster)
        fellows = [other for one in grouped for other in one.phrases if other.sentence is phrase.sentence]
        beside = sum(other.part == phrase.part for other in fellows)
        is_object = bool(phrase.verb) and not phrase.preposition
        is_all_there_is = not beside and (is_object or phrase.article == "the" or phrase.preposition == "with")
        return (
            phrase.sentence.asks
            or len(fellows) + phrase.known < 2
            or is_all_there_is
            or (beside == 1 and phrase.preposition in ("", "with"))
        )
