"""Other ways to name somebody: by where they are, by what they do, or by a part of their name."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise, takewhile

from cluework.nlp.english.closed_class import AUXILIARIES, BE, NEGATORS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.speech.cast.evidence import Sighting
from cluework.nlp.speech.cast.mentions import NAME_TITLES, PLACING, Form, place_key
from cluework.nlp.speech.cast.model import Member
from cluework.nlp.speech.dialogue.quotations import OPEN
from cluework.nlp.speech.speaking import says
from cluework.nlp.text.tokens import Word
from cluework.nlp.text.words import has_key

_CLAUSE_ENDS = vocabulary(", and ; .")


def _described(sightings: Sequence[Sighting], reserved: Callable[[Word], bool]) -> Iterator[tuple[str, Sighting]]:
    """The descriptions that one sentence gives to names: "Sami is at the mill", "The cook is Tess"."""
    for title, name in pairwise(sightings):
        opens = not title.phrase.start and title.phrase.form in (Form.TITLE, Form.PLACED)
        linked = title.after() in BE and name.phrase.start == title.phrase.end + 1 and name.after() in (".", ",", "")
        linked &= not has_key(name.stretch.words[name.phrase.end :], ("or",))
        if opens and linked and name.phrase.form is Form.NAME:
            yield title.phrase.key, name
    for name in sightings:
        words, phrase = name.stretch.words, name.phrase
        if phrase.form is not Form.NAME or (phrase.start and name.before() not in _CLAUSE_ENDS):
            continue
        rest = list(takewhile(lambda word: word.key not in _CLAUSE_ENDS, words[phrase.end : phrase.end + 9]))
        has_verb = len(rest) > 1 and (rest[0].key in AUXILIARIES or rest[0].entry.can_be("ZD"))
        if not has_verb or rest[0].key in ("are", "were", "have"):
            continue
        placing = next((at for at, word in enumerate(rest[:4]) if word.key in PLACING), 0)
        plain = not any(word.key in NEGATORS or word.key in (OPEN, "or") or reserved(word) for word in rest)
        if plain and not any(says(words, at) for at in range(phrase.end + 1)):
            yield place_key(rest[placing:]), name


def find_descriptions(
    sentences: Iterable[Sequence[Sighting]], reserved: Callable[[Word], bool]
) -> dict[str, list[Sighting]]:
    """By the words of a place or a title, all who are said to be there or to have it."""
    found: dict[str, dict[str, Sighting]] = defaultdict(dict)
    for sightings in sentences:
        for description, name in _described(sightings, reserved):
            found[description].setdefault(name.phrase.key, name)
    return {description: list(names.values()) for description, names in found.items()}


def short_names(members: Iterable[Member]) -> dict[str, Member]:
    """Each word that is in the name of just one of them: "Pike" for "Colonel Pike"."""
    bearers: dict[str, list[Member]] = defaultdict(list)
    for member in members:
        if member.form in (Form.NAME, Form.TITLE) and " " in member.key:
            for part in member.key.split():
                bearers[part].append(member)
    return {part: found[0] for part, found in bearers.items() if len(found) == 1}


def parts_of(key: str) -> list[str]:
    """The words of a longer name that may stand for it."""
    return [part for part in key.split() if part not in NAME_TITLES] if " " in key else []
