"""What a text shows before any value is worked out from its clues: roles, lists and counts of the rows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from cluework.nlp.setting.contests import compares_contests, contests
from cluework.nlp.setting.false_lists import clues_among
from cluework.nlp.setting.given import given_setting
from cluework.nlp.setting.headings import Headings
from cluework.nlp.setting.lists.candidates import Offer
from cluework.nlp.setting.lists.labelled import set_out_lists
from cluework.nlp.setting.lists.selection import Listed, Lists
from cluework.nlp.setting.model import Listing, Setting
from cluework.nlp.setting.respective import is_respective, respective_values
from cluework.nlp.setting.roles import Role, assign_roles
from cluework.nlp.setting.scene import counted_rows
from cluework.nlp.setting.segmentation import resegment
from cluework.nlp.setting.story import tell_story
from cluework.nlp.setting.surnames import mark_surnames
from cluework.nlp.setting.twins import with_twins
from cluework.nlp.text.document import Document
from cluework.nlp.text.quantities import Form
from cluework.solver.puzzle import Unread

_ENOUGH_LISTS = 2
_DOUBTFUL = 2.0  # log odds against a list
_MOST_ROWS = 15  # a story that counts more is counting something else


class Outline:
    """The `known` categories join every setting as they are."""

    def __init__(self, document: Document, known: Sequence[Listing] = ()) -> None:
        self.request, self._known = document.request, known
        sentences = list(resegment(document.sentences))
        set_out = set_out_lists(sentences, self.request.deadline)
        self.roles = assign_roles(sentences, {s for offer in set_out if offer.plain for s in offer.sentences})
        self.lists = Lists(self.roles, set_out, self.request.deadline)
        self._headings = Headings(self.roles)
        # Lists that run on inside a paragraph may leave a category to the clues.
        openers = {sentence.line: sentence for sentence in reversed(sentences)}
        own_lines = (
            offer
            for offer in set_out
            if offer.plain and offer.ways and openers[offer.sentences[0].line] is offer.sentences[0]
        )
        self.is_set_out = len(list(own_lines)) >= _ENOUGH_LISTS
        self.is_settled = self.is_set_out or self.request.categories is not None

    @cached_property
    def furthest_place(self) -> int:
        """The highest ordinal in a clue that may be a place in a line."""
        quantities = (q for sentence, role in self.roles.items() if role is Role.CLUE for q in sentence.quantities)
        return int(max((q.number for q in quantities if q.form is Form.ORDINAL and q.number < 10), default=0))

    def features(self, size: int, listed: Listed) -> dict[str, float]:
        """What speaks against there being so many rows."""
        counts, features = self.lists.counts, dict(listed.features)
        larger = [count for count in self.lists.early_counts if 2 < count <= _MOST_ROWS]
        features["size is not given"] = size not in counts and not listed.listings
        features["first count differs"] = bool(larger) and larger[0] != size
        features["no count agrees"] = bool(larger) and size not in (*counts, sum(counts[:2]))
        features["other counts"] = min(3, sum(count != size for count in larger))
        features["two rows"] = size == 2
        features["place past the last row"] = self.furthest_place > size
        return features

    def count_features(self, categories: int) -> dict[str, float]:
        """What the headings say against so many categories. They may leave out the names, or count a line of places."""
        count = self._headings.count or categories
        return {
            "category that the text does not speak of": max(0, categories - count - 1),
            "category of the text is lacking": max(0, count - categories - 1),
        }

    def setting(self, size: int, listed: Listed) -> Setting:
        """With these lists for its categories, unless the caller gave some. Raises InvalidOption or TooLarge."""
        request = self.request
        if not self.is_set_out:
            listed = listed._replace(listings=with_twins(listed.listings, self.roles))
        given = None if request.categories is None else given_setting(request.categories, request.limits)
        listing = {sentence for one in listed.listings for sentence in one.sentences}
        if clues := clues_among(listing, given.listings if given else listed.listings):
            listed = listed._replace(listings=[one for one in listed.listings if clues.isdisjoint(one.sentences)])
        roles = {s: Role.STORY if role is Role.CLUE and s in listing else role for s, role in self.roles.items()}
        pairing = {sentence for one in listed.listings for sentence in one.sentences if is_respective(sentence, one)}
        pairing = {sentence for sentence in pairing if not respective_values(sentence, listed.listings)} | clues
        roles |= dict.fromkeys(pairing, Role.CLUE)
        lists = listing - pairing | {sentence for offer in listed.misfits for sentence in offer.sentences}
        if given:
            setting = given
        else:
            is_counted = size in self.lists.counts or bool(listed.listings)
            setting = Setting(size, [*listed.listings, *map(replace, self._known)], is_counted=is_counted)
            mark_surnames(setting.listings, roles)
            if size > 1 and not any(one.scale and one.scale.is_place for one in setting.listings):
                setting.listings += contests(roles, setting.listings, size)
            if any(one.occasion for one in setting.listings):
                roles |= {s: Role.CLUE for s, role in roles.items() if role is Role.STORY and compares_contests(s)}
            setting.spare_lists = [items for items in listed.series if len(items) == size]
            for offer in listed.misfits:
                setting.unread.append(self._misfit(offer, size))
                lists.discard(offer.sentences[0])
        setting.roles = roles
        setting.lists = {sentence for sentence in lists if roles[sentence] is not Role.QUESTION or sentence.asks}
        tell_story(setting)
        request.limits.check("values", setting.size if listed.listings else 0)
        request.limits.check("categories", len(setting.listings))
        return setting

    def cut_short(self, setting: Setting) -> Iterator[Unread]:
        """The likely lists of which a full category has most of the items, and leaves some out."""
        taken = [{item.words[-1].key for item in one.items} for one in setting.listings]
        for offer in self.lists.offers:
            items = {item[-1].key for item in offer.ways[0]}
            # A doubtful list mostly has a first item too many. If that one is a value, so are the rest.
            is_likely = offer.costs[0] < _DOUBTFUL * any(offer.ways[0][0][-1].key in keys for keys in taken)
            is_too_long = len(items) > setting.size and not offer.plain and is_likely
            if is_too_long and items.difference(*taken) and any(len(keys & items) == setting.size for keys in taken):
                yield self._misfit(offer, setting.size)

    def uncounted(self, setting: Setting) -> Iterator[Unread]:
        """The story's count, where it has one row more than values that were all worked out from the clues."""
        if all(one.inferred for one in setting.listings) and self.lists.early_counts[:1] == [setting.size + 1]:
            sentence = next(one for one in self.roles if setting.size + 1 in counted_rows(one))
            reason = f"It counts {setting.size + 1} rows, and only {setting.size} were found. List the categories."
            yield Unread(sentence.passage(self.request.text), reason)

    def _misfit(self, offer: Offer, size: int) -> Unread:
        reason = f"This list has {len(offer.ways[0])} values, and the puzzle seems to have {size} rows."
        return Unread(offer.sentences[0].passage(self.request.text), reason)
