"""Give a speaker to statements that are only listed: "1. Tom owns the cat" is said by "statement 1"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from cluework.nlp.english import saying
from cluework.nlp.speech.dialogue.quotations import Stretch, stand_in
from cluework.nlp.speech.speaking import says
from cluework.nlp.text.lines import Marker
from cluework.nlp.text.tokens import Word
from cluework.nlp.text.words import has_a, has_key, is_a, is_plural, singular


def _is_a_bare_claim(words: Sequence[Word]) -> bool:
    return not any(says(words, at) or word.key in (":", "?") for at, word in enumerate(words))


def _announces_statements(words: Sequence[Word]) -> bool:
    return has_a(words, saying.SAYINGS) and has_key(words, (":", "following", "below", "these"))


def _lists(stretches: Sequence[Stretch]) -> Iterator[tuple[Sequence[Word], list[Stretch]]]:
    """The words that lead to each list, and the first stretch of each item. After a colon, lines need no marks."""
    lines = [list(line) for _, line in groupby(stretches, lambda stretch: stretch.sentence.line)]
    at = 0
    while at < len(lines):
        lead, first, end = lines[at - 1][-1].words if at else [], lines[at][0].sentence, at
        while end < len(lines) and (first.in_list or _announces_statements(lead)):
            head = lines[end][0]
            is_alike = head.sentence.marker is first.marker and _is_a_bare_claim(head.words)
            if not is_alike or not (first.in_list or (len(lines[end]) == 1 and head.sentence.block == first.block)):
                break
            end += 1
        while not first.in_list and end > at and _is_a_rule(lines[end - 1][0].words) > _is_a_rule(lines[at][0].words):
            end -= 1
        if end > at + 1:
            yield lead, [line[0] for line in lines[at:end]]
        at = max(end, at + 1)


def _is_a_rule(words: Sequence[Word]) -> bool:
    return has_key(words, saying.TRUTH_WORDS)


def _bearer(lead: Sequence[Word], items: Sequence[Stretch]) -> str:
    """What the items are written on, if they speak of "this box" or the words before them name the boxes."""
    pointed = [b for item in items for a, b in zip(item.words, item.words[1:], strict=False) if a.key == "this"]
    nouns = [*pointed, *filter(is_plural, lead)]
    return next((singular(noun) for noun in nouns if is_a(noun, saying.CONTAINERS)), "statement")


def label_statements(stretches: Sequence[Stretch]) -> bool:
    """Puts "statement 1:" or "box 1:" before each item of the one list of statements. False if there is none."""
    lists = list(_lists(stretches))
    lists = lists if len(lists) == 1 else [(lead, items) for lead, items in lists if has_a(lead, saying.SAYINGS)]
    if len(lists) != 1:
        return False
    lead, items = lists[0]
    noun = _bearer(lead, items)
    for number, item in enumerate(items, 1):
        first, sentence = item.words[0], item.sentence
        tag = sentence.label if sentence.marker in (Marker.NUMBER, Marker.LETTER) else str(number)
        label = [stand_in(noun, first), replace(stand_in(tag.lower(), first), text=tag), stand_in(":", first)]
        label[0].breaks, label[2].spaced = first.breaks, False
        item.words = [*label, *item.words]
    return True
