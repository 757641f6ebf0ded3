"""The lines as they were typed, and the list markers that begin them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import dropwhile, pairwise

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.text.tokens import Word, key_at
from cluework.solver.limits import Deadline

BULLETS = frozenset("-*+•◦▪▫■□●○‣⁃·–—>→►▸✓✔➢➤~☐☑★☆◆◇♦✦❖") | {"--"}
STOPS = frozenset(".?!") | {"..."}
CLOSERS = frozenset("\"')]")
SECTION_WORDS = vocabulary("clues hints facts rules constraints conditions premises questions options choices")
_ITEM_WORDS = vocabulary("clue hint fact rule constraint statement condition premise question q note")
_ROMAN = re.compile("i{1,3}|iv|vi{0,3}|i?x|xi{1,3}|xi?v|xvi{1,3}|xi?x")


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
    if len(key := key_at(words, at)) > 1 and key.isalpha() and key not in _ITEM_WORDS and not _ROMAN.fullmatch(key):
        return Marker.NONE, "", 0
    keys = [word.key for word in words[at : at + 5]] + [""] * 5
    first, second, third = keys[:3]
    if first == "#" and (second == "#" or (second and words[at + 1].spaced)):
        hashes = next(index for index, key in enumerate(keys) if key != "#")
        if keys[hashes] in _ITEM_WORDS and (item := marker_at(words, at + hashes))[1]:
            return item[0], item[1], hashes + item[2]  # a comment: "# rule 1: ..."
        return Marker.HEADING, "", hashes
    if first == second == ":":
        return Marker.HEADING, "", 2
    if first in BULLETS and (not second or words[at + 1].spaced or not second[0].isdigit()):
        return Marker.BULLET, "", 1
    if first in _ITEM_WORDS:
        numbered = 2 if second == "#" and third.isdigit() else int(second.isdigit())
        if keys[1 + numbered] in (":", ".", ")", "-", "–", "—"):
            return (Marker.NUMBER if numbered else Marker.NONE), keys[numbered] if numbered else "", 2 + numbered
    if first == third == "|" and second.isdigit() and len(words) > at + 6 and _is_last_cell(words[at + 3 :]):
        return Marker.NUMBER, second, 3
    if len(first) == 1 and first.isalpha() and second.isdigit() and not words[at + 1].spaced and third in (".", ")"):
        return (Marker.NUMBER, second, 3) if not at and len(words) > 4 else (Marker.NONE, "", 0)  # "R2."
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


def _is_last_cell(words: Sequence[Word]) -> bool:
    """Whether a sentence fills the rest of a table's row."""
    return all(word.key != "|" for word in words[:-1]) and key_at(words, len(words) - 2) in STOPS


def _split_at_breaks(words: Sequence[Word]) -> Iterator[list[Word]]:
    starts = [at for at, word in enumerate(words) if word.breaks or not at]
    return (list(words[start:end]) for start, end in pairwise([*starts, len(words)]))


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


def ends_sentence(words: Sequence[Word]) -> bool:
    last = next((word for word in reversed(words) if word.key not in CLOSERS), words[-1])
    return last.key in STOPS or _ends_in_gloss(words)


def _ends_in_gloss(words: Sequence[Word]) -> bool:
    """ "... from her. (2 in between)" """
    opened = max((at for at, word in enumerate(words) if word.key == "("), default=0) if words[-1].key == ")" else 0
    return opened > 2 and words[opened - 1].key in STOPS and len(words[opened - 2].key) > 1


def has_label(words: Sequence[Word]) -> bool:
    """Whether the line begins like `Pets: cat, dog`."""
    colon = next((index for index, word in enumerate(words[:7]) if word.key == ":"), 0)
    return colon > 0 and not any(word.key in (",", ".") for word in words[:colon])


def is_row(words: Sequence[Word]) -> bool:
    """Of a table, whose cells are parted by bars or tabs."""
    tabs = [at for at, word in enumerate(words) if word.tabbed and at and not word.breaks]
    return words[0].key == words[-1].key == "|" or any(words[at - 1].key not in ":.)" for at in tabs)


def _counted_lines(typed: Sequence[list[Word]]) -> dict[int, Marker]:
    """The lines that count 1, 2, 3 or A, B, C with no stop or bracket after the label, though others may have one."""
    counted: dict[int, Marker] = {}
    for marker, label in ((Marker.NUMBER, str), (Marker.LETTER, lambda number: chr(ord("A") + number - 1))):
        run: list[int] = []
        marked = 0
        for index, line in enumerate(typed):
            if line[0].text != label(len(run) + marked + 1):
                continue
            marked += marker_at(line)[0] is marker
            set_off = len(line) > 1 and line[1].wordlike and line[1].spaced and (line[1].capital or len(line) > 3)
            if set_off and (line[1].capital or (marker is Marker.NUMBER and not marked)):
                run.append(index)
        counted |= dict.fromkeys(run if len(run) + marked > 2 else (), marker)
    return counted


@dataclass(slots=True)
class Typed:
    """What stands between two line ends."""

    words: list[Word]  # with the marker
    marker: Marker
    label: str
    marker_length: int

    @property
    def follows(self) -> bool:
        """No empty line comes before it."""
        return self.words[0].breaks == 1

    @property
    def width(self) -> int:
        return self.words[-1].column + len(self.words[-1].text)


def _is_initial(line: Typed, letters: set[str]) -> bool:
    """The "J." of "J. Costa", unlike that of a list, is in no run of letters."""
    if line.marker is not Marker.LETTER or key_at(line.words, 1) != ".":
        return False
    letter = line.words[0].key[0]
    has_second = key_at(line.words, 3) == "." and len(line.words[2].key) == 1
    may_open_list = letter in "aivx" and not has_second
    has_neighbour = letters & {chr(ord(letter) - 1), chr(ord(letter) + 1)}
    may_count = "a" in letters or ord(max(letters)[0]) - ord(min(letters)[0]) <= len(letters)
    return not may_open_list and not (has_neighbour and may_count)


def typed_lines(words: Sequence[Word], deadline: Deadline) -> list[Typed]:
    lines = _uncommented(list(_split_at_breaks(words)))
    counting = _counted_lines(lines)
    typed = []
    for index, line in enumerate(lines):
        deadline.check()
        typed.append(
            Typed(line, counting[index], line[0].text, 1) if index in counting else Typed(line, *marker_at(line))
        )
    letters = {line.label.lower() for line in typed if line.marker is Marker.LETTER}
    if not letters:
        return typed
    letters |= {"a" for word, after in pairwise(words) if word.key == "a" and after.key == "."}
    return [Typed(line.words, Marker.NONE, "", 0) if _is_initial(line, letters) else line for line in typed]
