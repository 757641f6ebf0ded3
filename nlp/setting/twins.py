"""One list that gives the values of two categories: the hats and the coats come in the same three colours."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from cluework.nlp.english.closed_class import ARTICLES, BE, FUNCTION_WORDS, NEGATORS, PERSON_NOUNS
from cluework.nlp.setting.model import Item, Listing, cues_of
from cluework.nlp.setting.naming import CATEGORY_NOUNS
from cluework.nlp.setting.roles import Role, Roles
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word

_JOINING = ARTICLES | {",", "and", "or"}
_NO_THINGS = FUNCTION_WORDS | PERSON_NOUNS | CATEGORY_NOUNS - {"pet", "drink"}


def _things(clue: Sentence, keys: set[str]) -> Iterator[str]:
    """What these values are said of: "hat" in "a red hat" and in "her hat is not red"."""
    words = [word for word in clue.words if word.key not in NEGATORS]
    for at in (at for at, word in enumerate(words) if word.key in keys):
        subject = words[at - 2 : at - 1] if at > 1 and words[at - 1].key in BE else []
        yield from [word.entry.lemmas[0] for word in (*words[at + 1 : at + 2], *subject) if _is_thing(word)][:1]


def _is_thing(word: Word) -> bool:
    return word.entry.can_be("NS") and not word.capital and _NO_THINGS.isdisjoint(word.entry.lemmas)


def lists_again(sentence: Sentence, listing: Listing) -> bool:
    """Whether it has all the values in a series, besides their own list."""
    own, keys = {item.words[0].start for item in listing.items}, {item.words[0].key for item in listing.items}
    runs = groupby(sentence.words, lambda word: word.start not in own and (word.key in keys or word.key in _JOINING))
    return any(keys <= {word.key for word in run} for is_series, run in runs if is_series)


def _says_same(sentence: Sentence, things: Sequence[str]) -> bool:
    return "same" in sentence.keys and NEGATORS.isdisjoint(sentence.keys) and bool(cues_of(sentence.words) & {*things})


def twins(listing: Listing, roles: Roles) -> list[Listing]:
    """Two categories where the clues say its values of two things, and the text gives them for both; else itself."""
    if listing.scale or listing.names_people or len(listing.items) < 3:
        return [listing]
    keys = {item.words[0].key for item in listing.items}
    repeats = [one for one in roles if not one.in_list and NEGATORS.isdisjoint(one.keys) and lists_again(one, listing)]
    clues = [one for one, role in roles.items() if role is Role.CLUE and one not in (*repeats, *listing.sentences)]
    story = [one for one in roles if one not in clues]
    told = cues_of([word for sentence in story for word in sentence.words])
    uses = Counter(thing for clue in clues for thing in _things(clue, keys) if thing in told)
    things = list(uses)
    if len(things) != 2 or not (repeats or any(_says_same(one, things) for one in story)):
        return [listing]
    bare = [[word for word in item.words if word.entry.lemmas[0] not in things] for item in listing.items]
    sentences = [*listing.sentences, *repeats]
    return [
        replace(listing, name=thing, items=list(map(Item, bare)), cues=frozenset([thing]), sentences=sentences)
        for thing in things
    ]
