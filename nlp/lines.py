"""Find the lines as the author meant them: list markers set aside, and wrapped lines joined."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import dropwhile

from nlp.closed_class import ARTICLES, CONJUNCTIONS, FUNCTION_WORDS, PREPOSITIONS, RELATIVES, TITLES
from nlp.lexicon import vocabulary
from nlp.words import Word

BULLETS = frozenset("-*+•◦▪▫■□●○‣⁃·–—>→►▸✓✔➢➤") | {"--"}
STOPS = frozenset(".?!") | {"..."}
CLOSERS = frozenset("\"')]")
_ITEM_WORDS = vocabulary("clue hint fact rule constraint statement condition premise question q note")
_NEVER_FIRST = vocabulary("than and or nor but 's , ) ; .")
_NEVER_LAST = ARTICLES | CONJUNCTIONS | vocabulary(", ( - $ whose of their its") | (TITLES & vocabulary("mr mrs ms dr"))
_RARELY_LAST = PREPOSITIONS | RELATIVES | vocabulary("is was are were has not either neither 's")
_ROMAN = re.compile("i{1,3}|iv|vi{0,3}|i?x|xi{1,3}|xi?v|xvi{1,3}|xi?x")
_WIDEST_WRAP = 125
_NARROWEST_WRAP = 34


class Marker(Enum):
    NONE = "none"
    HEADING = "heading"
    BULLET = "bullet"
    NUMBER = "number"
    LETTER = "letter"


@dataclass(slots=True)
class Line:
    """One item of a list, or one paragraph, or one line that stands alone."""

    words: list[Word]
    marker: Marker
    label: str  # the item's number or letter
    block: int  # empty lines part the blocks


def marker_at(words: Sequence[Word], at: int = 0) -> tuple[Marker, str, int]:
    """The list marker that starts here, its label, and how many words it takes."""
    keys = [word.key for word in words[at : at + 5]] + [""] * 5
    first, second, third = keys[:3]
    if first == "#" and (second == "#" or (second and words[at + 1].spaced)):
        return Marker.HEADING, "", next(index for index, key in enumerate(keys) if key != "#")
    if first == second == ":":
        return Marker.HEADING, "", 2
    if first in BULLETS and (not second or words[at + 1].spaced or not second[0].isdigit()):
        return Marker.BULLET, "", 1
    if first in _ITEM_WORDS:
        numbered = 2 if second == "#" and third.isdigit() else int(second.isdigit())
        if keys[1 + numbered] in (":", ".", ")", "-", "–", "—"):
            return (Marker.NUMBER if numbered else Marker.NONE), keys[numbered] if numbered else "", 2 + numbered
    opened = int(first in ("(", "[", "#"))
    label, closer = keys[opened : opened + 2]
    if label.isdigit() and len(label) < 5:
        dashed = closer in ("-", "–", "—") and keys[opened + 2] and words[at + opened + 2].spaced
        if closer in (".", ")", "]", ":") or dashed:
            return Marker.NUMBER, label, opened + 2 + (closer == "." and keys[opened + 2] == ")")
        if first == "#" and closer and words[at + 2].capital:
            return Marker.NUMBER, label, 2
    elif closer in (")", "]") or (closer == "." and keys[opened + 2] and words[at + opened + 2].spaced):
        if len(label) == 1 and label.isalpha():
            return Marker.LETTER, words[at + opened].text, opened + 2
        if _ROMAN.fullmatch(label):
            return Marker.NUMBER, label, opened + 2
    return Marker.NONE, "", 0


def _typed_lines(words: Sequence[Word]) -> Iterator[list[Word]]:
    start = 0
    for index, word in enumerate(words):
        if word.breaks and index:
            yield list(words[start:index])
            start = index
    if words:
        yield list(words[start:])


def _uncommented(typed: list[list[Word]]) -> list[list[Word]]:
    """Without the mark that begins every line of a comment or a quoted mail."""
    mark = typed[0][0].key if typed else ""
    if len(typed) < 3 or mark not in ("%", "#", "/", ">", ";") or any(line[0].key != mark for line in typed):
        return typed
    lines, breaks = [], 0
    for line in typed:
        breaks += line[0].breaks
        if rest := list(dropwhile(lambda word: word.key == mark, line)):
            lines.append([replace(rest[0], breaks=breaks), *rest[1:]])
            breaks = 0
    return lines


def _width(line: Sequence[Word]) -> int:
    return line[-1].column + len(line[-1].text)


def ends_sentence(words: Sequence[Word]) -> bool:
    last = next((word for word in reversed(words) if word.key not in CLOSERS), words[-1])
    return last.key in STOPS


def has_label(words: Sequence[Word]) -> bool:
    """Whether the line begins like `Pets: cat, dog`."""
    colon = next((index for index, word in enumerate(words[:7]) if word.key == ":"), 0)
    return colon > 0 and not any(word.key in (",", ".") for word in words[:colon])


def _continues(above: list[Word], line: list[Word], width: int, stops_ahead: bool, opener: Word) -> bool:
    """Whether `line` goes on with a sentence that `above` left open."""
    last, first = above[-1], line[0]
    run = next((word.column for word in line[1:] if word.spaced), _width(line) + 1) - first.column
    full = _NARROWEST_WRAP <= width <= _WIDEST_WRAP and _width(above) + run > width - (10 if stops_ahead else 0)
    if last.key == ":":
        return full and not has_label(line)
    if last.key in _NEVER_LAST and (not last.capital or last.key in TITLES) and len(above) > 1:
        return True
    if first.key in _NEVER_FIRST and not first.capital:
        return not has_label(above) or len(line) < 5 or not first.wordlike
    if has_label(line) and (has_label(above) or not full):
        return False
    if has_label(above) and not full:
        return False
    if _width(above) < _NARROWEST_WRAP - 10 or len(above) < 3:
        return False
    if last.key in _RARELY_LAST and not last.capital and (full or not first.capital):
        return True
    if first.capital:
        return full and first.key not in FUNCTION_WORDS and stops_ahead
    if first.key == opener.key and not stops_ahead:
        return False
    return (opener.capital and first.text[0].islower()) or (full and (stops_ahead or first.key not in ARTICLES))


def _counted_lines(typed: Sequence[list[Word]]) -> dict[int, Marker]:
    """The lines that count 1, 2, 3 or A, B, C with no stop or bracket after the label."""
    counted: dict[int, Marker] = {}
    for marker, label in ((Marker.NUMBER, str), (Marker.LETTER, lambda number: chr(ord("A") + number - 1))):
        run: list[int] = []
        for index, line in enumerate(typed):
            set_off = len(line) > 1 and line[1].wordlike and line[1].spaced and (line[1].capital or len(line) > 3)
            if line[0].text == label(len(run) + 1) and set_off and (marker is Marker.NUMBER or line[1].capital):
                run.append(index)
        counted |= dict.fromkeys(run if len(run) > 2 else (), marker)
    return counted


def split_lines(words: Sequence[Word]) -> list[Line]:
    typed = _uncommented(list(_typed_lines(words)))
    widths = sorted(map(_width, typed))
    # One address or rule that could not be wrapped does not set the margin.
    width = widths[-2] if len(widths) > 5 and widths[-1] > widths[-2] + 15 else max(widths, default=0)
    if sum(found > width - 12 for found in widths) * 5 < len(widths) and sum(map(ends_sentence, typed)) * 4 < len(
        typed
    ):
        width = 0  # Too few lines reach the margin for there to be one.
    counting = _counted_lines(typed)
    stops_ahead = [False] * (len(typed) + 1)
    for index in reversed(range(len(typed))):
        goes_on = index + 1 < len(typed) and typed[index + 1][0].breaks == 1 and not marker_at(typed[index + 1])[2]
        stops_ahead[index] = ends_sentence(typed[index]) or (goes_on and stops_ahead[index + 1])
    lines: list[Line] = []
    block = 0
    for index, line in enumerate(typed):
        marker, label, length = (counting[index], line[0].text, 1) if index in counting else marker_at(line)
        above = typed[index - 1]
        follows = bool(lines) and line[0].breaks == 1 and lines[-1].marker is not Marker.HEADING
        block += line[0].breaks > 1
        if follows and _wrapped_into_marker(lines[-1], above, marker, label, length == len(line)):
            marker, label, length = Marker.NONE, "", 0
        if follows and not length and _joins(lines[-1], above, line, width, stops_ahead[index]):
            lines[-1].words += line
            continue
        if marker is Marker.BULLET and (inner := marker_at(line, length))[2]:
            marker, label, length = inner[0], inner[1], length + inner[2]
        lines.append(Line(line[length:], marker, label, block))
    return [line for line in lines if line.words]


def _wrapped_into_marker(line: Line, above: list[Word], marker: Marker, label: str, alone: bool) -> bool:
    """Whether "3." at the margin only ends the sentence above, as in "lives in house / 3."."""
    if marker not in (Marker.NUMBER, Marker.LETTER) or ends_sentence(above) or _width(above) < _NARROWEST_WRAP:
        return False
    in_sequence = label in ("1", "a", "A") or (label.isdigit() and line.label == str(int(label) - 1))
    return alone or above[-1].key in _NEVER_LAST - {"and", ","} or (line.marker is Marker.NONE and not in_sequence)


def _joins(line: Line, above: list[Word], typed: list[Word], width: int, stops_ahead: bool) -> bool:
    if not line.words:
        return True
    if ends_sentence(above):
        in_item = line.marker is not Marker.NONE and typed[0].column >= line.words[0].column
        titled = len(above) > 1 and above[-2].key in TITLES | {"mt", "st", "no"}
        return (
            in_item
            or titled
            or (_width(above) >= _NARROWEST_WRAP and typed[0].text[0].islower() and line.words[0].capital)
        )
    is_open_item = line.marker is not Marker.NONE and above[-1].key != ":" and not has_label(line.words)
    starts_afresh = has_label(typed) or (typed[0].capital and typed[0].key in FUNCTION_WORDS)
    if is_open_item and _width(above) >= _NARROWEST_WRAP and stops_ahead and not starts_afresh:
        return True
    return _continues(above, typed, width, stops_ahead, next((word for word in line.words if word.wordlike), typed[0]))
