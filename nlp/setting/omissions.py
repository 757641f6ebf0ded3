"""Signs that a setting lacks a whole category. The rest may well have one solution, which is then not the puzzle's."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from cluework.nlp.english.closed_class import AGENT_NOUNS, FUNCTION_WORDS, PERSON_NOUNS
from cluework.nlp.english.lexicon import first_name_gender, vocabulary, word_pairs
from cluework.nlp.setting.headings import Headings, lists_headings
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.setting.model import Setting
from cluework.nlp.setting.outsiders import companions, placed_outsider
from cluework.nlp.setting.roles import Role
from cluework.nlp.setting.scene import counted_rows
from cluework.nlp.setting.twins import lists_again
from cluework.nlp.text.sentences import Sentence, passage_of
from cluework.nlp.text.tokens import Word, key_at
from cluework.solver.puzzle import Clue, Unread
from cluework.solver.shapes import scales

_TOO_WIDE = vocabulary("thing period body place device building relative person")
_SAMPLING = word_pairs("such as, among others")
_LONG_LINES = word_pairs("long queue, long line, crowded queue, crowded line")
_FEWEST_ALIKE = 3


def _alike_leftovers(setting: Setting, mentions: Mapping[Sentence, Sequence[Found]]) -> Iterator[list[Word]]:
    """Words of one class that are no values, each from another clue, and of a class that no category has."""
    groups: dict[str, dict[str, Word]] = defaultdict(dict)
    known = setting.story_cues.union(PERSON_NOUNS, AGENT_NOUNS, *(listing.cues for listing in setting.listings))
    for sentence in (sentence for sentence, role in setting.roles.items() if role is Role.CLUE):
        named = places_of(mentions[sentence])
        own: dict[str, Word] = {}
        for at, word in enumerate(sentence.words):
            if (
                at not in named
                and word.key not in FUNCTION_WORDS
                and not word.term
                and known.isdisjoint(word.entry.lemmas)
            ):
                is_name = word.capital and (at or first_name_gender(word.key)) and not word.entry.classes
                own |= dict.fromkeys(["name"] if is_name else word.entry.classes - _TOO_WIDE, word)
        for name, word in own.items():
            groups[name].setdefault(word.key, word)
    taken = frozenset().union(*(listing.classes for listing in setting.listings))
    enough = max(_FEWEST_ALIKE, setting.size - 2)
    return (
        list(words.values())
        for name, words in groups.items()
        if enough <= len(words) <= setting.size and name not in taken
    )


def _counted_as_known(sentence: Sentence) -> Iterator[int]:
    """The numbers of "all four campers" and "the five of us", which look back at the rows."""
    for one in sentence.quantities:
        before, after = key_at(sentence.words, one.start - 1), key_at(sentence.words, one.end)
        if (
            before in ("the", "all")
            and not sentence.words[one.start].capital
            and one.number in counted_rows(sentence)
            and after not in ("notes", "-")
        ):
            yield int(one.number)


def _listed_twice(setting: Setting) -> Iterator[Sentence]:
    """As in "red, blue and green hats, and red, blue and green coats", where only one category has those values."""
    firsts = [{item.words[0].key for item in listing.items} for listing in setting.listings]
    for listing, keys in zip(setting.listings, firsts, strict=True):
        if len(keys) > 2 and not listing.names_people and firsts.count(keys) == 1:
            yield from (sentence for sentence in listing.sentences if lists_again(sentence, listing))


def _lists_not_taken(setting: Setting, mentions: Mapping[Sentence, Sequence[Found]]) -> Iterator[Sentence]:
    """Those under a label that name no value, though the clues use several of their items: "Pets: cat, cat, dog"."""
    for sentence in (one for one in setting.roles if ":" in one.keys[:5] and one not in setting.lists):
        keys = sentence.keys[sentence.keys.index(":") :]
        if keys.count(",") >= max(2, setting.size - 1) and not mentions[sentence] and not lists_headings(sentence):
            clues = (one for one, role in setting.roles.items() if role is Role.CLUE and one is not sentence)
            used = {key for clue in clues for key in clue.keys if key.isalnum()} - FUNCTION_WORDS
            cues = frozenset().union(*(listing.cues for listing in setting.listings))
            if len(used.intersection(keys) - cues) * 2 > setting.size:
                yield sentence


def unlisted_names(setting: Setting, mentions: Mapping[Sentence, Sequence[Found]]) -> Iterator[int]:
    """Where the clues have a first name that is no value, and so may be a row that the list lacks."""
    for sentence in (sentence for sentence, role in setting.roles.items() if role is Role.CLUE):
        named = places_of(mentions[sentence])
        for at, word in enumerate(sentence.words):
            if at not in named and not word.entry.known and first_name_gender(word.key):
                yield word.start


def omission(
    setting: Setting, mentions: Mapping[Sentence, Sequence[Found]], categories: int, is_all_read: bool
) -> tuple[Sequence[Word], str] | None:
    """The words that show it, and the reason. `categories` counts those of the grid, with any implied order."""
    for sentence in (one for listing in setting.listings for one in listing.sentences):
        is_a_sample = not _SAMPLING.isdisjoint(pairwise(sentence.keys))
        if is_a_sample or "etc" in sentence.keys or ("so", "on") in pairwise(sentence.keys[-4:]):
            return sentence.words, "This list is left open."
    for sentence in _lists_not_taken(setting, mentions):
        return sentence.words, "This may list a category, and could not be read as one."
    if is_all_read and all(listing.is_set_out for listing in setting.listings):
        return None
    for sentence, kinds in Headings(setting.roles).least(any(one.names_people for one in setting.listings)):
        if kinds > categories:
            return sentence.words, f"It speaks of {kinds} categories, and only {categories} were found."
    for sentence in (one for one in setting.roles if setting.size + 1 in _counted_as_known(one) and not setting.shape):
        return sentence.words, f"It counts {setting.size + 1} rows, and only {setting.size} were found."
    for sentence in _listed_twice(setting):
        return sentence.words, "It lists the same values twice, which may be two categories."
    used = {key for sentence, role in setting.roles.items() if role is Role.CLUE for key in sentence.keys}
    values = {word.key for listing in setting.listings for item in listing.items for word in item.words}
    for items in setting.spare_lists:
        keys = {item[-1].key for item in items}
        if keys.isdisjoint(values) and (not is_all_read or len(keys & used) > 1):
            return [items[0][0], items[-1][-1]], "This may list a category, which was not taken for one."
    for words in () if is_all_read else _alike_leftovers(setting, mentions):
        others = ", ".join(f'"{word.text}"' for word in words[1:])
        return words[:1], f"With {others} it may make a category that was not found."
    return None


def _tells_of_a_crowd(sentence: Sentence, size: int, is_counted: bool) -> bool:
    """As "in a long queue", "among ten", "with many others" and "the top three places out of ten" do."""
    keys = sentence.keys
    totals = (one.number for one in sentence.quantities if keys[max(0, one.start - 2) : one.start] == ["out", "of"])
    is_long = not is_counted and not _LONG_LINES.isdisjoint(pairwise(keys))
    is_among = any(one.number > size and "among" in keys[one.start - 1 : one.start] for one in sentence.quantities)
    has_others = any(key == "others" and before != "the" for before, key in pairwise(keys))
    return is_long or is_among or has_others or ("places" in keys and any(total > size for total in totals))


def longer_line(setting: Setting, text: str) -> Iterator[Unread]:
    """Where only a list of people tells how long the line is, the signs that there are more in it."""
    listed = {item.words[-1].key for one in setting.listings for item in one.items}
    is_alone = sum(len(one.items) > 1 for one in setting.listings) == 1
    names = {item.words[-1].key for one in setting.listings if one.names_people for item in one.items}
    counts = {sentence: counted_rows(sentence) for sentence in setting.roles}
    is_counted = any(setting.size in some for some in counts.values())
    for sentence in (one for one, role in setting.roles.items() if role in (Role.STORY, Role.CLUE)):
        counts_more = not is_counted and any(setting.size < count <= 3 * setting.size for count in counts[sentence])
        is_longer = _tells_of_a_crowd(sentence, setting.size, is_counted)
        is_joined = len(names.intersection(sentence.keys)) == setting.size and (
            counts_more or any(companions(sentence, listed))
        )
        is_joined = is_joined or (is_longer and bool(names) and names <= set(sentence.keys))
        if is_joined or (is_alone and placed_outsider(sentence, listed)):
            yield Unread(sentence.passage(text), f"There may be more than {setting.size} in the line. List them all.")


def short_lists(setting: Setting, text: str) -> Iterator[Unread]:
    """A puzzle that asks for the whole grid mostly names all but one value of each category."""
    for listing in setting.listings:
        if len(listing.items) > 1 and listing.is_sketchy(setting.size) and listing.quota is None and not listing.scale:
            reason = f"Only {len(listing.items)} values of {listing.name} were found. List the categories."
            yield Unread(passage_of(listing.items[0].words, text), reason)


def unlinked_people(setting: Setting, clues: Sequence[Clue], text: str) -> Iterator[Unread]:
    """Two categories of people that the clues only place beside each other may be one, in a longer line."""
    people = {listing.name: listing for listing in setting.listings if listing.names_people}
    short = [listing for listing in people.values() if listing.inferred and len(listing.items) < setting.size]
    if short and len(people) == len(setting.listings) == 2:
        unplaced = (clue for clue in clues if not scales(clue.readings[0].relation))
        if not any({one.value.category for one in clue.mentions} >= people.keys() for clue in unplaced):
            reason = "These people may all be of one category. List the categories."
            yield Unread(passage_of(short[0].items[0].words, text), reason)
