"""From sentences to the settings that the puzzle may have, likeliest first."""

import heapq
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count

from cluework.nlp.setting.idle_categories import drop_categories, idle_categories
from cluework.nlp.setting.induction.categories import add_categories, grouping_features
from cluework.nlp.setting.induction.clustering import Cluster, Grouping
from cluework.nlp.setting.induction.evidence import Evidence
from cluework.nlp.setting.induction.rivals import options
from cluework.nlp.setting.lists.candidates import Offer
from cluework.nlp.setting.lists.selection import Listed
from cluework.nlp.setting.marked_rows import mark_rows, marked_rows
from cluework.nlp.setting.model import Listing, Setting
from cluework.nlp.setting.outline import Outline
from cluework.nlp.setting.story import tell_story
from cluework.nlp.text.document import Document
from cluework.nlp.weights import Weights

WEIGHTS = Weights("settings")
_FURTHEST = 4.5  # how much more than the best a setting may cost, and still be worth parsing
_MOST_DOUBTED = 3
_DOUBTFUL_LIST = 3.0  # log odds, either way


@dataclass(order=True)
class _Step:
    """Work that is put off until nothing is cheaper. It yields settings, or further steps, that cost no less."""

    cost: float
    turn: int
    work: Callable[[], Setting | None] = field(compare=False)


def _gist(setting: Setting) -> Hashable:
    """What two settings share where they differ only in how their categories were found."""
    categories = frozenset(frozenset(item.name for item in listing.items) for listing in setting.listings)
    return setting.size, len(setting.listings), categories, tuple(setting.roles.values())


class Proposer:
    """Best first: a size and its lists cost little to judge, and the rest is worked out only for those that lead."""

    def __init__(self, outline: Outline, size: int | None = None) -> None:
        self._outline, self._size = outline, size
        self._agenda: list[_Step] = []
        self._turns = count()
        self._sizes: set[int] = set()
        self._groupings: dict[tuple[object, ...], Grouping] = {}

    def _put(self, features: Mapping[str, float], work: Callable[[], Setting | None]) -> None:
        heapq.heappush(self._agenda, _Step(WEIGHTS.cost(features), next(self._turns), work))

    def _try_size(self, size: int) -> None:
        if size in self._sizes or (self._size and size != self._size):
            return
        self._sizes.add(size)
        lists = self._outline.lists
        doubtful = [offer for offer in lists.offers if 0 < abs(offer.of_size(size)[1]) < _DOUBTFUL_LIST]
        for doubted in (None, *doubtful[:_MOST_DOUBTED]):
            self._try_lists(size, doubted)

    def _try_lists(self, size: int, doubted: Offer | None) -> None:
        outline = self._outline
        listed = outline.lists.of_size(size, doubted)
        features = outline.features(size, listed)
        if outline.is_settled or size > outline.request.limits.values:
            self._put(features, partial(self._finish, size, listed, features))
        else:
            self._put(features, partial(self._induce, size, listed, features))

    def _grouping(self, size: int, listed: Listed) -> Grouping:
        key = tuple(item.name for listing in listed.listings for item in listing.items)
        if key not in self._groupings:
            setting = self._outline.setting(size, listed)
            self._groupings[key] = Evidence(setting, listed.series, self._outline.request.deadline).grouping
        return self._groupings[key]

    def _try_natural_sizes(self, grouping: Grouping) -> None:
        """The clues name all the values of some category, or all but one."""
        largest = [len(some) for some in grouping.natural[:2] if len(some) > 1]
        for size in (*largest, *(size + 1 for size in largest[:1]), self._outline.furthest_place):
            if 1 < size <= self._outline.request.limits.values:
                self._try_size(size)

    def _induce(self, size: int, listed: Listed, features: Mapping[str, float]) -> None:
        grouping = self._grouping(size, listed)
        self._try_natural_sizes(grouping)
        for loss, clusters in options(grouping, size, len(listed.listings)):
            all_features = {**features, **grouping_features(grouping, clusters, size), "regrouping": loss}
            is_whole = any(len(some) == size for some in (*clusters, *(one.items for one in listed.listings)))
            all_features["no category is whole"] = not is_whole and self._outline.furthest_place != size
            all_features |= self._outline.count_features(len(clusters) + len(listed.listings))
            if len(listed.listings) > 1:
                all_features["category beside two lists"] = len(clusters)
                all_features["short category beside two lists"] = sum(len(one) < size for one in clusters)
                all_features["slotless category beside two lists"] = sum(map(grouping.slots.share_without, clusters))
            all_features["no category"] = not clusters and not listed.listings
            self._put(all_features, partial(self._finish, size, listed, all_features, clusters))

    def _beside_set_out_lists(self, size: int) -> Iterator[Setting]:
        """With the further categories that the clues keep a slot for, and then with any that lack one value at most."""
        listed = self._outline.lists.of_size(size)
        grouping = self._grouping(size, listed)
        # Values after a label are of a list that could not be read, which the clues must not replace.
        labelled = {at for at, one in enumerate(grouping.candidates) if ":" in one.spans[0].tagged.sentence.keys}
        found = [one for one in grouping.group(size) if len(one) * 2 > size and labelled.isdisjoint(one)]
        framed = list(filter(grouping.slots.is_kept_for, found))
        likely = [one for one in found if one in framed or len(one) >= size - 1]
        for clusters in filter(None, [framed, likely][: 1 + (framed != likely)]):
            features = {**self._outline.features(size, listed), "category beside two lists": len(clusters)}
            features["slotless category beside two lists"] = len(clusters) - len(framed)
            yield self._finish(size, listed, features, clusters)

    def _finish(
        self,
        size: int,
        listed: Listed,
        features: Mapping[str, float],
        clusters: Sequence[Cluster] | None = None,
    ) -> Setting:
        """The `features` say whether it marks rows or keeps idle categories. If it could and does not, a rival will."""
        setting = self._outline.setting(size, listed)
        if clusters is not None:
            grouping, text = self._grouping(size, listed), self._outline.request.text
            close = add_categories(setting, grouping, clusters, text, not features.get("regrouping"))
            setting.regroupings = [partial(self._regrouped, size, listed, features, one) for one in close]
            tell_story(setting)
            if len(setting.listings) == 1:
                setting.listings = [setting.listings[0].off_the_line()]
        if self._outline.request.categories is None:
            idle, marked = idle_categories(setting, self._outline.request.text), marked_rows(setting)
            drop_categories(setting, () if "idle category" in features else idle)
            mark_rows(setting, marked if "marked row" in features else ())
            rivals = {"idle category": len(idle), "marked row": len(marked)}
            for name in filter(rivals.get, () if rivals.keys() & features else rivals):
                amended = {**features, name: rivals[name]}
                self._put(amended, partial(self._finish, size, listed, amended, clusters))
            setting.unread += self._outline.cut_short(setting)
            setting.unread += self._outline.uncounted(setting) if features.get("no count agrees") else ()
        is_unsure = features.get("slotless category beside two lists") or any(x.is_unsound for x in setting.listings)
        setting.must_read_all = self._outline.is_set_out and bool(is_unsure)
        setting.is_counted |= bool(self._size)
        setting.features = {name: float(amount) for name, amount in features.items() if amount}
        setting.cost = WEIGHTS.cost(features)
        return setting

    def _regrouped(self, size: int, listed: Listed, features: Mapping[str, float], clusters: list[Cluster]) -> Setting:
        """Without the doubts of its own grouping, so that it can be compared on its clues alone."""
        return replace(self._finish(size, listed, features, clusters), unread=[])

    def settings(self, furthest: float = _FURTHEST) -> Iterator[Setting]:
        """At least one. Categories that are set out as lists, or given, leave no doubt of the size."""
        outline = self._outline
        for size in [self._size] if self._size else outline.lists.sizes(outline.request.limits.values):
            self._try_size(size)
        if not self._agenda and not outline.is_settled:
            self._try_natural_sizes(self._grouping(0, outline.lists.of_size(0)))
        if outline.is_settled:
            del self._agenda[1:]
        bound, seen = None, set[Hashable]()
        while self._agenda and (bound is None or self._agenda[0].cost <= bound):
            if (setting := heapq.heappop(self._agenda).work()) and (outcome := _gist(setting)) not in seen:
                seen.add(outcome)
                yield setting
                if bound is None and setting.falls_short and outline.is_set_out and outline.request.categories is None:
                    yield from self._beside_set_out_lists(setting.size)
                bound = setting.cost + furthest * (1 + bool(setting.unread)) if bound is None else bound
        if bound is None:
            yield self._finish(0, outline.lists.of_size(0), {})


def propose_settings(document: Document, size: int | None = None, known: Sequence[Listing] = ()) -> Iterator[Setting]:
    """At least one, likeliest first. Each is made only when it is asked for.

    A given `size` is the only one tried, and the `known` categories join every setting as they are.
    """
    return Proposer(Outline(document, known), size).settings()
