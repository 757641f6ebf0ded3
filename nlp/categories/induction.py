"""Work out the categories that a puzzle does not list, from its clues and its question."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from nlp.accidents import without_accidents
from nlp.categories.candidates import Candidate, find_candidates
from nlp.categories.grouping import Cluster, Grouping
from nlp.categories.naming import CATEGORY_NOUNS, category_name
from nlp.categories.phrases import Phrase, phrases_of
from nlp.closed_class import FUNCTION_WORDS, QUESTION_WORDS
from nlp.layout import Sentence, passage_of
from nlp.lexicon import vocabulary
from nlp.mentions import ValueIndex
from nlp.quantities import MONTHS, WEEKDAYS, Form
from nlp.roles import Role
from nlp.setting import Item, Listing, Setting
from nlp.words import split_words
from solver.limits import Deadline
from solver.puzzle import Assumption, Unread

MOST_CANDIDATES = 160
_ANNOUNCES_KIND = vocabulary(
    "different each own which what whose distinct unique every 's their its his her favourite favorite"
)


def _story_nouns(story: Sequence[Sentence]) -> frozenset[str]:
    """The nouns that the story uses for kinds of things: "four trucks", "a different dish"."""
    nouns = set()
    for sentence in story:
        words = sentence.words
        counted = {
            quantity.end + step
            for quantity in sentence.quantities
            if quantity.form is Form.NUMBER and quantity.number > 1
            for step in (0, 1, 2)
        }
        for at, word in enumerate(words):
            if word.key not in FUNCTION_WORDS and word.entry.can_be("NS"):
                announced = any(before.key in _ANNOUNCES_KIND for before in words[max(0, at - 2) : at])
                listed = (
                    at > 1 and words[at - 1].key in (",", "and") and min(words[at - 2].entry.lemmas, key=len) in nouns
                )
                if announced or listed or ("S" in word.entry.tags and (at in counted or not word.entry.can_be("Z"))):
                    nouns.add(min(word.entry.lemmas, key=len) if "S" in word.entry.tags else word.key)
    return frozenset(nouns)


def _asked_about(sentence: Sentence, phrases: Sequence[Phrase]) -> list[Phrase]:
    """The phrases of a question that may be values, unlike the "which dog" that asks."""
    keys = sentence.keys
    asking = [word for word in sentence.words if word.key in QUESTION_WORDS]
    if not asking or {"each", "everyone", "every", "all", "their"} & set(keys):
        return []
    before = {after.start: word.key for word, after in zip(sentence.words, sentence.words[1:], strict=False)}
    return [
        p for p in phrases if p.words[0].start > asking[0].start and before.get(p.words[0].start) not in QUESTION_WORDS
    ]


def _listing(cluster: Cluster, guessed: set[Candidate], taken: set[str]) -> Listing:
    cluster = sorted(cluster, key=lambda candidate: candidate.words[0].start)
    counts = Counter(feature for candidate in cluster for feature in sorted(candidate.features))
    frames = [
        f.partition(":")[2] for f, _ in counts.most_common() if f.startswith(("head:", "number:")) and f != "number:"
    ]
    verbs = [f.partition(":")[2].split()[0] for f, _ in counts.most_common() if f.startswith("verb:")]
    cues = {*frames, *verbs}
    if counts["title"] * 2 > len(cluster) and counts["verb:surname"]:
        cues.add("surname")
    if counts["named"] * 2 > len(cluster) and not counts["land"] and not frames:
        cues.add("name")
    if "number:" in counts and any(
        word.key in ("old", "age", "aged") for c in cluster for p in c.phrases for word in p.sentence.words
    ):
        cues.add("age")
    items = [
        Item(
            one.words,
            one.aliases,
            doubt=f'"{one.words[0].text}" may be no value of this puzzle.' if one in guessed else None,
        )
        for one in cluster
    ]
    label = split_words(frames[0] if frames and counts[f"head:{frames[0]}"] * 2 >= len(cluster) else "")
    listing = Listing("", items, frozenset(cues), label, inferred=True)
    listing.put_in_order()
    listing.rename(category_name(listing, False, taken))
    return listing


def _fill_gaps(listing: Listing, setting: Setting) -> None:
    """Monday, Tuesday and Friday among five days leave no doubt of the other two."""
    scale = listing.scale
    if not scale or not scale.numbers or len(listing.items) == setting.size:
        return
    first, last = scale.numbers[0], scale.numbers[-1]
    if scale.form is Form.WEEKDAY and setting.size == 5 and last <= 5 and "weekday" in setting.story_cues:
        first, last = Fraction(1), Fraction(5)
    if last - first + 1 != setting.size or any(number.denominator != 1 for number in scale.numbers):
        return
    names = {Form.WEEKDAY: WEEKDAYS, Form.MONTH: MONTHS}.get(scale.form or Form.NUMBER)
    missing = [number for number in range(int(first), int(last) + 1) if number not in scale.numbers]
    if names is None and scale.form is not Form.NUMBER:
        return
    spelt = [
        next(name for name, at in names.items() if at == (number - 1) % max(names.values()) + 1).capitalize()
        if names
        else str(number)
        for number in missing
    ]
    listing.items += [Item(split_words(name)) for name in spelt]
    listing.put_in_order()
    setting.assumptions.append(Assumption(f"The values of {listing.name} are taken to include {', '.join(spelt)}."))


def _add_extremes(listing: Listing, setting: Setting, clues: Sequence[Sentence]) -> None:
    """Where some ages are never given, "the youngest" is the only name that one of them has."""
    ends = {"age": ("youngest", "oldest"), "weight": ("lightest", "heaviest"), "money": ("cheapest", "priciest")}
    if not listing.scale or len(listing.items) >= setting.size:
        return
    for key in ends.get(listing.scale.dimension, ()):
        said = [word for sentence in clues for word in sentence.words if word.key == key]
        if said and len(listing.items) < setting.size:
            listing.items.append(Item(said[:1], doubt=f'"{key}" may be one of the values that the clues name.'))
            setting.assumptions.append(
                Assumption(f'"{key}" is taken to be none of the {listing.name}s that are named.')
            )


def induce(setting: Setting, roles: dict[Sentence, Role], text: str, deadline: Deadline) -> None:
    """Add what the clues show to the setting. A size of 0 is not yet known."""
    index = ValueIndex(setting.listings, setting.story_common)
    listed = {sentence for listing in setting.listings for sentence in listing.sentences}
    clues = [sentence for sentence, role in roles.items() if role is Role.CLUE and sentence not in listed]
    phrases: list[Phrase] = []
    for sentence, role in roles.items():
        if sentence in listed or role not in (Role.CLUE, Role.QUESTION, Role.TASK):
            continue
        deadline.check()
        found = list(phrases_of(sentence, without_accidents({sentence: index.find(sentence)}, setting)[sentence]))
        found = [p for p in found if not (len(p.words) == 1 and p.words[0].key in setting.story_narrators)]
        phrases += found if role is Role.CLUE else _asked_about(sentence, found)
    story = [
        sentence
        for sentence, role in roles.items()
        if role in (Role.STORY, Role.TASK) or (role is Role.QUESTION and "each" in sentence.keys)
    ]
    nouns = _story_nouns(story) | {
        cue for listing in setting.listings for cue in listing.cues if cue in CATEGORY_NOUNS or listing.label
    }
    keys = {key for sentence in roles for key in sentence.keys}
    surnames = bool(
        {"surname", "surnames"} & keys
        or ("name" in keys or "names" in keys)
        and ({"full", "whole"} & keys or "last name" in text.lower())
    )
    deadline.check()
    if len(phrases) > 12 * MOST_CANDIDATES:
        return
    candidates = find_candidates(phrases, nouns, surnames)
    if len(candidates) > MOST_CANDIDATES:
        return
    grouping = Grouping(candidates, setting.size or None, deadline)
    clusters = sorted(grouping.group(), key=lambda cluster: min(one.words[0].start for one in cluster))
    setting.size = setting.size or grouping.size or 0
    for cluster in clusters:
        if _is_category(cluster, setting, grouping):
            listing = _listing(cluster, grouping.guessed, {other.name for other in setting.listings})
            _fill_gaps(listing, setting)
            _add_extremes(listing, setting, clues)
            setting.listings.append(listing)
            if len(listing.items) < setting.size - 1 or grouping.guessed.intersection(cluster):
                reason = f"The values of {listing.name} were worked out from the clues, and may be grouped wrongly; list them."
                setting.doubts.append(Unread(passage_of(cluster[0].words, text), reason))
        else:
            for one in cluster:
                if roles[one.phrases[0].sentence] is Role.CLUE:
                    reason = f'"{passage_of(one.words, text).text}" fits no category.'
                    setting.doubts.append(Unread(one.phrases[0].sentence.passage(text), reason, one.words[-1].key))


def _is_category(cluster: Cluster, setting: Setting, grouping: Grouping) -> bool:
    sure = len([one for one in cluster if one not in grouping.guessed])
    if any(not listing.inferred for listing in setting.listings):
        return sure >= max(2, setting.size - 2) or (sure >= 2 and len(cluster) >= setting.size - 1)
    return sure >= 2 or len(cluster) >= max(2, setting.size - 1) or (setting.size == 2 and len(cluster) == 1)
