"""Work out the categories that a puzzle does not list, from its clues and its question."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from cluework.nlp.english.closed_class import FUNCTION_WORDS, QUESTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.setting.induction.candidates import Candidate, find_candidates
from cluework.nlp.setting.induction.clustering import Cluster, Grouping
from cluework.nlp.setting.induction.completion import complete
from cluework.nlp.setting.induction.heads import singular
from cluework.nlp.setting.induction.introductions import introductions
from cluework.nlp.setting.induction.noun_phrases import DEED, Phrase, phrases_of
from cluework.nlp.setting.mentions.generic_uses import without_accidents
from cluework.nlp.setting.mentions.index import ValueIndex
from cluework.nlp.setting.model import Item, Listing, Setting
from cluework.nlp.setting.naming import category_name
from cluework.nlp.setting.roles import Role, tells_story
from cluework.nlp.text.quantities import Form
from cluework.nlp.text.sentences import Sentence, passage_of
from cluework.nlp.text.tokens import spell, split_words
from cluework.solver.limits import Deadline
from cluework.solver.puzzle import Assumption, Unread

_MOST_CANDIDATES = 160
_MOST_PHRASES = 2000
_ANNOUNCES_KIND = vocabulary(
    "different each own which what whose distinct unique every 's their its his her favourite favorite"
)
_OF_EVERY_ROW = vocabulary("each everyone every")
_ASKS_FOR_SURNAMES = {(first, name) for first in ("last", "full", "whole", "family") for name in ("name", "names")}
_ASKING = QUESTION_WORDS | {"many"}
_CLEAR_FRAME = 2.5


def _kind_nouns(sentence: Sentence) -> Iterator[str]:
    """The nouns that a sentence of the story uses for kinds of things: "four trucks", "a different dish"."""
    words = sentence.words
    counted = {q.end + step for q in sentence.quantities if q.form is Form.NUMBER and q.number > 1 for step in range(3)}
    last_kind = -9
    for at, word in enumerate(words):
        if word.key not in FUNCTION_WORDS and word.entry.can_be("NS"):
            announced = any(before.key in _ANNOUNCES_KIND for before in words[max(0, at - 2) : at])
            announced = announced or (words[at - 1].key in ("a", "an", "one") and "each" in sentence.keys[:at])
            in_series = at - last_kind < 4 and {words[at - 1].key, words[at - 2].key} & {",", "and"}
            plural = "S" in word.entry.tags and (at in counted or not word.entry.can_be("Z"))
            if announced or in_series or plural:
                last_kind = at
                yield singular(word)


def _asked_about(sentence: Sentence, phrases: Sequence[Phrase], asks: bool) -> list[Phrase]:
    """The phrases of a question that may be values, unlike the "which dog" that asks."""
    asking = [word for word in sentence.words if word.key in (QUESTION_WORDS if asks else ("who", "whose"))]
    if not asking or len(asking) > 2 or sentence.keys[1:2] == ["you"] or _OF_EVERY_ROW.intersection(sentence.keys):
        return []
    before = {after.start: word.key for word, after in pairwise(sentence.words)}
    later = (phrase for phrase in phrases if phrase.words[0].start > asking[0].start)
    asks_who = asking[0].key != "what"  # "Who snores?" names a value, and "What did Ann borrow?" does not.
    return [p for p in later if (asks_who if p.verb == DEED else before[p.words[0].start] not in _ASKING)]


def _listing(cluster: Cluster, guessed: set[Candidate], taken: set[str]) -> Listing:
    counts = Counter(feature for candidate in cluster for feature in sorted(candidate.features))

    def commonest(*kinds: str) -> list[str]:
        return [f.partition(":")[2] for f, _ in counts.most_common() if f.startswith(kinds) and not f.endswith(":")]

    heads = commonest("head:", "number:")
    cues = {*heads, *commonest("verb:")}
    if counts["named"] * 2 > len(cluster) and not counts["land"]:
        cues.add("surname" if counts["surname"] and counts["first name"] * 2 <= len(cluster) else "name")
    items = [
        Item(one.words, one.aliases, doubt=f'"{one.words[0].text}" may be no value.' if one in guessed else None)
        for one in sorted(cluster, key=lambda candidate: candidate.words[0].start)
    ]
    label = split_words(heads[0] if heads and counts[f"head:{heads[0]}"] * 2 >= len(cluster) else "")
    listing = Listing("", items, frozenset(cues), label, inferred=True)
    listing.put_in_order()
    listing.rename(category_name(listing, taken))
    return listing


def _is_category(cluster: Cluster, setting: Setting, grouping: Grouping) -> bool:
    """A puzzle with one solution names all of a category's values, or all but one."""
    missing, cohesion = setting.size - len(cluster), grouping.cohesion(cluster)
    sure = sum(one not in grouping.guessed for one in cluster)
    if len(cluster) == 1:
        return setting.size == 2 and all(listing.inferred for listing in setting.listings)
    if missing > 1:
        is_scale = bool(cluster[0].phrases[0].quantity)
        return cohesion >= 1.5 * _CLEAR_FRAME and (is_scale or len(cluster) > 2 or "named" in cluster[0].features)
    none_listed = all(listing.inferred or (listing.scale and listing.scale.is_place) for listing in setting.listings)
    return cohesion >= _CLEAR_FRAME or sure > 2 or len(cluster) == setting.size > 3 or none_listed


def _is_exam(setting: Setting, roles: dict[Sentence, Role]) -> bool:
    """With lists and options, the question names no new value, and several solutions are no sign of a lost one."""
    return Role.OPTION in roles.values() and any(not listing.inferred for listing in setting.listings)


def _phrases(setting: Setting, roles: dict[Sentence, Role], deadline: Deadline) -> Iterator[Phrase]:
    index = ValueIndex(setting.listings, setting.story_common)
    telling = (Role.CLUE,) if _is_exam(setting, roles) else (Role.CLUE, Role.QUESTION, Role.TASK)
    for sentence, role in roles.items():
        if sentence not in setting.lists and role in telling:
            deadline.check()
            known = without_accidents({sentence: index.find(sentence)}, setting)[sentence]
            found = [
                p
                for p in phrases_of(sentence, known)
                if setting.story_narrators.isdisjoint(word.key for word in p.words[:3])
            ]
            yield from found if role is Role.CLUE else _asked_about(sentence, found, role is Role.QUESTION)


def _furthest_place(clues: Sequence[Sentence]) -> int:
    ordinals = [q.number for sentence in clues for q in sentence.quantities if q.form is Form.ORDINAL and q.number < 10]
    return int(max(ordinals, default=0))


def induce(setting: Setting, roles: dict[Sentence, Role], text: str, deadline: Deadline) -> None:
    """Add what the clues show to the setting. A size of 0 is not yet known."""
    clues = [sentence for sentence, role in roles.items() if role is Role.CLUE]
    story = [sentence for sentence, role in roles.items() if tells_story(sentence, role)]
    phrases = list(_phrases(setting, roles, deadline))
    kinds = {noun for sentence in story for noun in _kind_nouns(sentence)}
    introduced = [
        replace(phrase, introduced=True, acts=False)
        for sentence in story
        for part in introductions(sentence)
        for phrase in phrases_of(part, ValueIndex(setting.listings).find(part))
    ]
    phrases += introduced
    kinds -= {singular(word) for phrase in introduced for word in phrase.words}
    kinds |= {cue for listing in setting.listings for cue in listing.cues}
    kinds |= {singular(word) for s in roles for before, word in pairwise(s.words) if before.key == "which" and s.asks}
    pairs = {pair for sentence in roles for pair in pairwise(sentence.keys)}
    surnames = bool(pairs & _ASKS_FOR_SURNAMES) or any(key.startswith("surname") for _, key in pairs)
    candidates = find_candidates(phrases, frozenset(kinds), surnames, deadline) if len(phrases) < _MOST_PHRASES else []
    if len(candidates) > _MOST_CANDIDATES:
        return
    grouping = Grouping(candidates, setting.size or None, deadline)
    clusters = sorted(grouping.group(_furthest_place(clues)), key=lambda found: min(c.words[0].start for c in found))
    setting.size = grouping.size or 0
    for cluster in clusters:
        if _is_category(cluster, setting, grouping):
            listing = _listing(cluster, grouping.guessed, {other.name for other in setting.listings})
            complete(listing, setting, [*story, *clues])
            setting.listings.append(listing)
            guessed = ", ".join(f'"{spell(one.words)}"' for one in cluster if one in grouping.guessed)
            if guessed:
                message = f"{guessed}: put in {listing.name} on little evidence. To be sure, list the categories."
                setting.assumptions.append(Assumption(message))
            if guessed or len(listing.items) < setting.size - 1:
                reason = f"The values of {listing.name} were worked out from the clues, and may be wrong; list them."
                setting.doubts.append(Unread(cluster[0].phrases[0].sentence.passage(text), reason))
        elif not _is_exam(setting, roles):
            setting.doubts += [_stray(one, text) for one in cluster if _seems_a_value(one)]


def _seems_a_value(candidate: Candidate) -> bool:
    phrase = candidate.phrases[0]
    is_noun = (
        candidate.words[-1].capital or candidate.words[-1].entry.can_be("NS") or not candidate.words[-1].entry.known
    )
    return is_noun and not phrase.beside_known and not phrase.introduced


def _stray(candidate: Candidate, text: str) -> Unread:
    reason = f'"{passage_of(candidate.words, text).text}" fits no category.'
    return Unread(candidate.phrases[0].sentence.passage(text), reason, candidate.words[-1].key)
