"""Part and join sentences where a clue is not the same thing as a sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from nlp.layout import Sentence
from nlp.quantities import find_quantities
from nlp.scene import sets_the_scene

_MOST_STATEMENTS = 9


def _cuts(sentence: Sentence) -> list[int]:
    """The semicolons that part whole clues or whole lists, or a value from the scene: "...; one wears red"."""
    keys = sentence.keys
    semicolons = [at for at, key in enumerate(keys) if key == ";"]
    if not semicolons or "true" in keys:
        return []
    are_lists = keys.count(":") == len(semicolons) + 1
    are_clues = len(semicolons) > 2 and ":" not in keys and len(keys) > 8 * len(semicolons)
    if are_lists or are_clues:
        return semicolons
    return [
        at for at in semicolons[:1] if at and keys[at + 1 : at + 2] == ["one"] and sets_the_scene(sentence.part(0, at))
    ]


def _parted(sentence: Sentence) -> list[Sentence]:
    if not (cuts := _cuts(sentence)):
        return [sentence]
    parts = (sentence.part(start + 1, end) for start, end in pairwise([-1, *cuts, len(sentence.words)]))
    return [part for part in parts if any(word.wordlike for word in part.words)]


def _tallied(lead: Sentence, following: Sequence[Sentence]) -> list[Sentence]:
    """The items under "Exactly one of these is true:", which are one clue with it."""
    if lead.keys[-2:] not in (["true", ":"], ["correct", ":"]) or not lead.quantities or not following:
        return []
    first = following[0]
    items = takewhile(lambda item: item.marker is first.marker and item.block == first.block, following)
    return list(items) if first.in_list and first.marker is not lead.marker else []


def recut(sentences: Sequence[Sentence]) -> Iterator[Sentence]:
    done = 0
    for at, sentence in enumerate(sentences):
        if at < done:
            continue
        items = _tallied(sentence, sentences[at + 1 : at + 1 + _MOST_STATEMENTS])
        done = at + 1 + len(items)
        words = list(sentence.words)
        for *body, last in (item.words for item in items):
            words += [*body, *[last] * last.wordlike, replace(last, key=";")]
        yield from [replace(sentence, words=words, quantities=find_quantities(words))] if items else _parted(sentence)
