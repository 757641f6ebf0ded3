"""One list that gives the values of two categories: the hats and the coats come in the same three colours."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, takewhile

from cluework.nlp.english.closed_class import ARTICLES, BE, FUNCTION_WORDS, NEGATORS, PERSON_NOUNS, POSSESSIVES
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.setting.model import Item, Listing, cues_of
from cluework.nlp.setting.naming import CATEGORY_NOUNS
from cluework.nlp.setting.roles import Role, Roles
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word

_JOINING = ARTICLES | {",", "and", "or"}
_NAMING = vocabulary("name names named")
_THEIRS = POSSESSIVES | {"after"}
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
    if not keys <= {word.key for word in sentence.words if word.start not in own}:
        return False
    runs = groupby(sentence.words, lambda word: word.start not in own and (word.key in keys or word.key in _JOINING))
    return any(keys <= {word.key for word in run} for is_series, run in runs if is_series)


def _says_same(sentence: Sentence, things: Sequence[str]) -> bool:
    return "same" in sentence.keys and NEGATORS.isdisjoint(sentence.keys) and bool(cues_of(sentence.words) & {*things})


def _joins(listing: Listing, things: Sequence[str]) -> bool:
    """As "red, green and blue hats and scarves" does."""
    last = listing.items[-1].words[0].start
    after = [word for one in listing.sentences for word in one.words if word.start > last]
    return len(after) > 2 and after[1].key == "and" and {word.entry.lemmas[0] for word in after[:3:2]} == {*things}


def _of_two_things(listing: Listing, roles: Roles) -> list[Listing]:
    """Two categories where the clues say its values of two things, and the text gives them for both."""
    keys = {item.words[0].key for item in listing.items}
    repeats = [one for one in roles if not one.in_list and NEGATORS.isdisjoint(one.keys) and lists_again(one, listing)]
    clues = [one for one, role in roles.items() if role is Role.CLUE and one not in (*repeats, *listing.sentences)]
    story = [one for one in roles if one not in clues]
    told = cues_of([word for sentence in story for word in sentence.words])
    uses = Counter(thing for clue in clues for thing in _things(clue, keys) if thing in told)
    things = list(uses)
    bare = [[word for word in item.words if word.entry.lemmas[0] not in things] for item in listing.items]
    is_of_both = repeats or any(_says_same(one, things) for one in story) or _joins(listing, things)
    if len(things) != 2 or not all(bare) or not is_of_both:
        return []
    sentences = [*listing.sentences, *repeats]
    return [
        replace(listing, name=thing, items=list(map(Item, bare)), cues=frozenset([thing]), sentences=sentences)
        for thing in things
    ]


def tells_of_namesakes(roles: Roles) -> bool:
    """As in "nobody lives in the town of his own name"."""
    story = (one.keys for one in roles if not one.in_list and not one.asks and not _NAMING.isdisjoint(one.keys))
    return any(
        "own" in keys
        or (not NEGATORS.isdisjoint(keys) and "necessarily" not in keys and not _THEIRS.isdisjoint(keys))
        or ("different", "from") in pairwise(keys)
        for keys in story
    )


def _namesakes(listing: Listing, roles: Roles) -> list[Listing]:
    """People, and the things that they are named after: "They were born in those same three months"."""
    story = [one for one in roles if not one.in_list and not one.asks]
    again = [one for one in story if lists_again(one, listing) and one in listing.sentences]
    again += [
        one for one in story if "same" in one.keys and NEGATORS.isdisjoint(one.keys) and one not in listing.sentences
    ]
    if not (again and tells_of_namesakes(roles)):
        return []
    said = [word for word in takewhile(lambda word: word.key != "but", again[0].words) if not word.capital]
    nouns = [word.entry.lemmas[0] for word in said if word.entry.can_be("S") and word.key != "names"]
    name = listing.name if listing.scale else [*nouns, "namesake"][0]
    people = replace(listing, name="name", cues=frozenset(["name"]), scale=None)
    return [people, replace(listing, name=name, cues=cues_of(said) - {"name"}, inferred=True, sentences=again[:1])]


def _named_like(listing: Listing, others: Sequence[Listing]) -> Listing:
    """Of two lists of the same words, the one with capitals is of people; where both have them, the first is."""

    def keys(one: Listing) -> set[str]:
        return {item.words[-1].key for item in one.items}

    alike = [one for one in others if keys(one) == keys(listing) and not one.is_set_out]
    people = next((one for one in alike if one.items[0].words[-1].capital), None)
    if len(alike) != 2 or people is None:
        return listing
    if listing is people:
        name = "surname" if any(one.name == "name" and one is not listing for one in others) else "name"
        return listing if listing.names_people else replace(listing, name=name, cues=frozenset([name]), scale=None)
    return replace(listing, inferred=True) if listing.names_people else listing


def with_twins(listings: Sequence[Listing], roles: Roles) -> list[Listing]:
    """Each list that serves two categories is replaced by them."""
    found: list[Listing] = []
    for one in listings:
        is_of_names = len(listings) == 1 and all(item.words[0].capital for item in one.items)
        is_of_qualities = not (one.scale or one.names_people)
        twins = (is_of_names and _namesakes(one, roles)) or (is_of_qualities and _of_two_things(one, roles))
        found += twins if twins and len(one.items) > 2 else [_named_like(one, listings)]
    return found
