"""Lone values that one row has and the others lack: the culprit, the box with the prize."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from cluework.nlp.english.closed_class import ARTICLES, FUNCTION_WORDS, PERSON_NOUNS, POSSESSIVES, SLOT_NOUNS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.saying import CULPRITS, INNOCENT, words_for_culprit
from cluework.nlp.english.senses import DIMENSION_WORDS
from cluework.nlp.setting.model import Item, Listing, Setting
from cluework.nlp.setting.roles import Role
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import key_at, places_among
from cluework.solver.puzzle import Assumption

_Use = tuple[Sentence, int]  # a word, by its place
_OF_MANY = (POSSESSIVES - {"my"}) | vocabulary("a an each every different which what whose another same one no")
_SEEKING = vocabulary("who which where whose find identify name what")
_SINGLING_OUT = vocabulary("only alone")
_OF_TIME = vocabulary("before after during since until at")
_VERDICTS = INNOCENT | {"guilty"}
_MAY_MARK = _VERDICTS | {"only"}
_OF_ORDER = DIMENSION_WORDS["line"] | {"race"}
_MOST_MARKS = 2


def _is_lone(sentence: Sentence, at: int) -> bool:
    """Whether it is spoken of as the only one, and not as "the red key" or "the key that Ann has"."""
    before, after = key_at(sentence.words, at - 1), sentence.words[at + 1 : at + 2]
    is_narrowed = any(word.key in ("that", "who", "which", "with", "of", "from") for word in after)
    is_brought_on = before == "no" or (before in ("a", "an") and not _SINGLING_OUT.isdisjoint(sentence.keys))
    return (before in ("the", "to", "my", "'s") or is_brought_on) and not is_narrowed


def _recurring(clues: Sequence[Sentence]) -> set[str]:
    """The nouns that several clues end a phrase with, as "the prize"."""
    uses = {
        (clue, clue.keys[at + 1])
        for clue in clues
        for at in places_among(clue.words[:-2], ARTICLES)
        if clue.keys[at + 1] not in PERSON_NOUNS and _ends_a_phrase(clue, at + 1)
    }
    return {key for key, count in Counter(key for _, key in uses).items() if count > 1}


def _ends_a_phrase(clue: Sentence, at: int) -> bool:
    """Of the word after an article: whether it is the noun of one thing."""
    word, after = clue.words[at : at + 2]
    if not (after.key in FUNCTION_WORDS or not after.wordlike or after.term):
        return False
    is_singular = word.entry.can_be("N") and not (word.term or word.entry.can_be("S"))
    is_one = is_singular and (clue.keys[at - 1] == "the" or _is_lone(clue, at))
    return is_one and key_at(clue.words, at - 2) not in _OF_TIME


def _lone_doings(clues: Sequence[Sentence]) -> Iterator[_Use]:
    """The verb of "Al is the only one who snores", where another clue speaks of "the one who snores"."""
    for clue in (clue for clue in clues if clue.keys[-5:-4] == ["only"] and clue.keys[-3] == "who"):
        pair = ("who", clue.keys[-2])
        if clue.words[-2].entry.can_be("ZD") and sum(pair in pairwise(other.keys) for other in clues) > 1:
            yield clue, len(clue.keys) - 2


def _with_one_culprit(marks: list[_Use], sentences: Sequence[Sentence], clues: Sequence[Sentence]) -> list[_Use]:
    """The killer is the murderer; and where the clues say only who is innocent, the story names the culprit."""
    culprits = [use for use in marks if use[0].keys[use[1]] in CULPRITS]
    if not culprits and any(not _VERDICTS.isdisjoint(clue.keys) for clue in clues):
        told = ((one, at) for one in sentences for at, key in enumerate(one.keys) if key in CULPRITS)
        return [*marks, *islice((use for use in told if _is_lone(*use)), 1)]
    nouns = [sentence.keys[at] for sentence, at in culprits]
    are_one = all(words_for_culprit(noun).issuperset(nouns) for noun in nouns)
    return [use for use in marks if not (are_one and use in culprits[1:])]


def marked_rows(setting: Setting) -> list[Listing]:
    """A category of one value for each noun that the text asks after or harps on, and treats as the only one."""
    statements = [(s, role) for s, role in setting.roles.items() if role is not Role.COMMENTARY]
    sought = {
        word.key
        for sentence, role in statements
        if role in (Role.QUESTION, Role.TASK) and not _SEEKING.isdisjoint(sentence.keys)
        for before, word in zip(sentence.keys, sentence.words[1:], strict=False)
        if before not in _OF_MANY and word.entry.can_be("N") and not word.entry.can_be("S") and not word.term
    }
    clues = [sentence for sentence, role in statements if role is Role.CLUE]
    sought = sought.union(CULPRITS, _recurring(clues)) - FUNCTION_WORDS - PERSON_NOUNS - SLOT_NOUNS - _OF_ORDER
    if all(sought.isdisjoint(sentence.keys) and _MAY_MARK.isdisjoint(sentence.keys) for sentence in clues):
        return []
    taken = {word.key for listing in setting.listings for item in listing.items for word in item.words}
    taken |= {cue for listing in setting.listings for cue in listing.cues}
    sought -= taken
    uses: dict[str, list[_Use]] = defaultdict(list)
    for sentence, role in statements:
        for at, word in enumerate(sentence.words):
            if word.key in sought and role is Role.CLUE:
                uses[word.key].append((sentence, at))
            elif word.key.endswith("s") and word.entry.can_be("S"):
                sought.difference_update(word.entry.lemmas)
    lone = [found[0] for key, found in uses.items() if key in sought and all(_is_lone(*use) for use in found)]
    lone += [use for use in _lone_doings(clues) if use[0].keys[use[1]] not in taken]
    if taken.isdisjoint(CULPRITS | _VERDICTS):
        lone = _with_one_culprit(lone, [sentence for sentence, _ in statements], clues)
    listings = [Listing(sentence.keys[at], [Item(sentence.words[at : at + 1])], inferred=True) for sentence, at in lone]
    is_free = {listing.name for listing in setting.listings}.isdisjoint(listing.name for listing in listings)
    return listings if len(listings) <= _MOST_MARKS and is_free and setting.listings else []


def mark_rows(setting: Setting, listings: Sequence[Listing]) -> None:
    setting.listings += listings
    setting.assumptions += [Assumption(f'Exactly one row is taken to have "{one.items[0].name}".') for one in listings]
