"""Make categories of the groups of candidate values."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations

from cluework.nlp.english.closed_class import AUXILIARIES, PERSON_NOUNS, TITLES
from cluework.nlp.english.lexicon import first_name_gender, lands
from cluework.nlp.setting.induction.candidates import Candidate
from cluework.nlp.setting.induction.clustering import Cluster, Grouping, changed
from cluework.nlp.setting.induction.completion import complete
from cluework.nlp.setting.induction.spans import Span
from cluework.nlp.setting.induction.tagging import NAME
from cluework.nlp.setting.induction.trust import trust
from cluework.nlp.setting.model import Item, Listing, Setting
from cluework.nlp.setting.naming import category_name
from cluework.nlp.setting.roles import Role
from cluework.nlp.text.sentences import passage_of
from cluework.nlp.text.tokens import spell, split_words
from cluework.nlp.weights import chance
from cluework.solver.puzzle import Assumption, Unread

_UNSOUND, _DOUBTFUL = 0.5, 0.7  # the chance that a category is right
_CLOSE = 3.0  # the loss of a regrouping that is right one time in twenty
_MOST_SWAPS = 12
_CONCEIVABLE = 1.0  # log odds against


def _is_name(candidate: Candidate) -> bool:
    """Of a person, or of whatever else acts and owns like one."""
    first = candidate.words[0]
    bare = [span for span in candidate.spans if not span.frame.determiner and span.case not in ("lower", "number")]
    acts = any(span.frame.action or span.tagged.key(span.end) == "'s" for span in bare)
    return bool(bare) and bool(acts or first_name_gender(first.key) or first.key in TITLES) and not lands(first.key)


def _is_age(span: Span) -> bool:
    return bool(span.quantity) and "old" in span.tagged.sentence.keys[span.end : span.end + 2]


def _spelling(candidate: Candidate) -> str:
    """ "15" for "the 15-year-old"; nothing where its words spell it."""
    ages = [span for span in candidate.spans if _is_age(span) and span.head == "year"]
    return ages[0].words[0].text if ages and ages[0].words[0].key.isdecimal() else ""


def _cues(members: Sequence[Candidate]) -> tuple[set[str], str]:
    """The lemmas that go with these values, and the noun that most of them go with."""
    nouns: Counter[str] = Counter()
    cues: set[str] = set()
    for one in members:
        frames = [span.frame for span in one.spans]
        own = {span.head for span in one.spans if span.case != "proper" or span.tagged.tag(span.end) != NAME}
        own |= {frame.attribute for frame in frames if frame.verb == "be" and not frame.preposition}
        nouns.update(sorted(own - PERSON_NOUNS - {""}))
        cues |= {"position" for span in one.spans if span.quantity and "numbered" in span.tagged.sentence.keys}
        cues |= {"age" for span in one.spans if _is_age(span)}
        cues |= {frame.verb for frame in frames} - AUXILIARIES - {""}
    if sum(map(_is_name, members)) * 2 > len(members) or sum(one.is_surname for one in members) * 2 > len(members):
        has_first_names = sum(bool(first_name_gender(one.words[0].key)) for one in members) * 2 > len(members)
        are_surnames = sum(one.is_surname for one in members) > 1 and not has_first_names
        return {"surname" if are_surnames else "name"}, ""
    return cues | nouns.keys(), next((noun for noun, count in nouns.most_common(1) if count * 2 >= len(members)), "")


def _listing(members: Sequence[Candidate], guessed: Sequence[Candidate], taken: set[str]) -> Listing:
    items = [
        Item(
            one.words,
            [span.words for span in one.spans if span.words is not one.words],
            doubt=f'"{spell(one.words)}" may be no value.' if one in guessed else None,
            spelling=_spelling(one),
        )
        for one in members
    ]
    cues, noun = _cues(members)
    listing = Listing("", items, frozenset(cues), split_words(noun), inferred=True)
    listing.put_in_order()
    listing.rename(category_name(listing, taken))
    return listing


def grouping_features(grouping: Grouping, clusters: Sequence[Cluster], size: int) -> dict[str, float]:
    """What speaks against these categories, in terms that can be compared between settings."""

    def alike(first: Collection[int], second: Collection[int]) -> float:
        return chance(grouping.average_tie(first, second))

    placed = {one: cluster for cluster in clusters for one in sorted(cluster)}
    chances = [chance(one.cost) for one in grouping.candidates]
    left_out = {
        one: likely for one, likely in enumerate(chances) if one not in placed and grouping.candidates[one].is_at_issue
    }
    whole = [cluster for cluster in clusters if len(cluster) == size]
    framed = [cluster for cluster in clusters if grouping.slots.regularity and grouping.slots.is_kept_for(cluster)]
    lacking = [size - len(cluster) for cluster in clusters if cluster not in framed]
    return {
        "value left out": sum(likely**2 for likely in left_out.values()),
        "value left out of a full category": sum(
            likely * max((alike([one], cluster) for cluster in whole), default=0) for one, likely in left_out.items()
        ),
        "like values parted": sum(alike(a, b) * min(len(a), len(b)) for a, b in combinations(clusters, 2)),
        "value never named": sum(lacking),
        "several values never named": sum(max(0, count - 1) for count in lacking),
        "value never named in its slot": sum(size - len(cluster) for cluster in framed),
        "value that only the story names": sum(not grouping.candidates[one].is_at_issue for one in placed),
        "unlikely value": sum(1 - chances[one] for one in placed),
        "value unlike its fellows": sum(1 - alike([one], cluster - {one}) for one, cluster in placed.items()),
    }


def _may_be_lost(candidate: Candidate, setting: Setting) -> bool:
    """Unlike "the courier" whom the story brings on to deliver every parcel."""
    words = candidate.words
    is_told = not words[0].capital and all(word.entry.lemmas[0] in setting.story_common for word in words)
    told = (span for span in candidate.spans if span.tagged.role is Role.STORY)
    return candidate.is_at_issue and (not is_told or any(span.is_introduced for span in told))


def add_categories(
    setting: Setting, grouping: Grouping, clusters: Sequence[Cluster], text: str, is_best: bool
) -> list[list[Cluster]]:
    """Add a category for each cluster, and the doubts that go with them.

    Returns the regroupings that the solver must rule out. Only the grouping that `is_best` gets that chance.
    """
    candidates = grouping.candidates
    short = [cluster for cluster in clusters if len(cluster) < setting.size]
    clusters = sorted(clusters, key=min)
    guesses = [
        [candidates[one] for one in sorted(some) if grouping.is_guess(one, some, setting.size)] for some in clusters
    ]
    chances = trust(grouping, clusters, setting.size)
    swaps = list(grouping.cheap_swaps(clusters, setting.size))
    loose = [any(at in swap for swap in swaps) for at in range(len(clusters))]
    shaky = [
        one for one, likely, is_loose in zip(clusters, chances, loose, strict=True) if is_loose and likely < _DOUBTFUL
    ]
    # Values that could well change categories may give one solution whichever way they are grouped.
    are_mixed = len(shaky) > 1 or sum(map(bool, guesses)) > 1
    close = [one for one in swaps if any(clusters[at] in shaky for at in one)] if are_mixed else []
    close = [one for one in close if grouping.loss(clusters, one, setting.size) < _CLOSE]
    is_tested = is_best and len(close) <= _MOST_SWAPS
    for cluster, guessed, likely, is_loose in zip(clusters, guesses, chances, loose, strict=True):
        members = [candidates[one] for one in sorted(cluster)]
        listing = _listing(members, guessed, {other.name for other in setting.listings})
        complete(listing, setting, text)
        setting.listings.append(listing)
        if guessed:
            names = ", ".join(f'"{spell(one.words)}"' for one in guessed)
            message = f"{names}: put in {listing.name} on little evidence. To be sure, list the categories."
            setting.assumptions.append(Assumption(message))
        # Without capitals, nothing shows that "blue" may be half of a name.
        may_lack = len(listing.items) < setting.size and not members[0].spans[0].tagged.cased
        listing.has_slot = grouping.slots.is_kept_for(cluster) and grouping.slots.regularity > 0
        listing.is_unsound = likely < _UNSOUND
        are_unlike = not is_best and sum(grouping.average_tie([one], cluster - {one}) for one in cluster) > 0
        if may_lack or are_unlike or listing.is_sketchy(setting.size) or guessed or likely < _DOUBTFUL or is_loose:
            reason = f"The values of {listing.name} were worked out from the clues, and may be wrong; list them."
            setting.doubts.append(Unread(members[0].spans[0].tagged.sentence.passage(text), reason))
            may_belong_elsewhere = (guessed and len(short) > 1) or (are_mixed and not is_tested and cluster in shaky)
            is_guesswork = len(guessed) * 2 >= len(members)
            is_guesswork |= are_unlike or (not is_best and any(one.cost > _CONCEIVABLE for one in guessed))
            if may_belong_elsewhere or is_guesswork:  # Then even one solution proves nothing.
                setting.unread.append(Unread(passage_of((guessed or members)[0].words, text), reason))
        enumerated = Counter(s.tagged for one in members for s in one.spans if s.series is not None)
        setting.lists |= {one.sentence for one, count in enumerated.items() if count > 1 and one.role is not Role.CLUE}
    placed = frozenset().union(*clusters)
    for at, one in enumerate(candidates):
        if at not in placed and one.cost < _CONCEIVABLE and _may_be_lost(one, setting) and not setting.is_exam:
            # A solution would show as unnamed a value that the text may well name.
            may_be_missing = any(grouping.average_tie([at], cluster) + one.cost < _CONCEIVABLE for cluster in short)
            reason = f'"{spell(one.words)}" fits no category.'
            if may_be_missing or (one.cost < -_CONCEIVABLE and any(map(any, guesses))):  # A guess may have its place.
                setting.unread.append(Unread(passage_of(one.words, text), reason, one.words[-1].key))
            elif one.cost < 0:
                setting.doubts.append(Unread(one.spans[0].tagged.sentence.passage(text), reason, one.words[-1].key))
    return [changed(clusters, swap) for swap in close if is_tested]
