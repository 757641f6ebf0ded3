"""Lay a text out as sentences, each with its place in a list or a paragraph."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from cluework.nlp.english.closed_class import DETERMINERS, FUNCTION_WORDS, IMPERATIVES
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.text.lines import BULLETS, CLOSERS, SECTION_WORDS, STOPS, Line, Marker, marker_at
from cluework.nlp.text.logic import Scan
from cluework.nlp.text.quantities import Quantity, find_quantities
from cluework.nlp.text.tokens import Word, key_at, key_of, lemmas_of, places_among
from cluework.nlp.text.wrapping import split_lines
from cluework.solver.limits import Deadline
from cluework.solver.puzzle import Passage

_BEFORE_NAMES = vocabulary("mr mrs ms mx dr prof capt col gen sgt lt rev hon sen gov pres mt vs ie eg approx")
_ABBREVIATIONS = vocabulary(
    "st ft in yd mi m km cm mm lb lbs oz kg g gal sq cu hr hrs min mins sec no nos inc co corp ltd jr sr ave rd blvd"
    " etc am pm ad bc us esq jan feb mar apr jun jul aug sep sept oct nov dec"
)
_HEADING_A_STORY = vocabulary("passage context scenario setup")
_SENTENCE_OPENERS = vocabulary("the who what which each any there he she they it find determine")
_ROMAN = [tens + ones for tens in ("", "x") for ones in ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")]
_MAY_CLOSE_MARKER = frozenset(".)]:-–—")
_CLOSING = CLOSERS | STOPS
_NO_ITEM = (Marker.NONE, Marker.HEADING)
_MAY_PART = STOPS | IMPERATIVES | frozenset("():;|")
_INLINE_BULLETS = BULLETS - frozenset("-*+–—>→") - {"--"}


@dataclass(slots=True, eq=False)
class Sentence:
    words: list[Word]  # without the list marker
    line: int  # sentences of one list item or paragraph share it
    block: int
    marker: Marker
    label: str
    quantities: list[Quantity] = field(default_factory=list)
    keys: list[str] = field(init=False)
    lemmas: set[str] = field(init=False)
    in_list: bool = field(init=False)
    asks: bool = field(init=False)  # it ends in a question mark
    logic: Scan | None = field(default=None, init=False)  # once the grammar has looked

    def __post_init__(self) -> None:
        self.keys = list(map(key_of, self.words))
        self.lemmas = set[str]().union(*map(lemmas_of, self.words))
        self.in_list, self.asks = self.marker not in _NO_ITEM, "?" in self.keys[-3:]

    def part(self, start: int, end: int) -> "Sentence":
        words = self.words[start:end]
        return replace(self, words=words, quantities=find_quantities(words))

    def passage(self, text: str) -> Passage:
        return passage_of(self.words, text)


def passage_of(words: Sequence[Word], text: str) -> Passage:
    start, end = words[0].start, words[-1].end
    return Passage(text[start:end], (start, end))


def _is_among_initials(words: Sequence[Word], stop: int) -> bool:
    """Either stop of "J. R. Costa"."""

    def is_initial(at: int) -> bool:
        return len(key := key_at(words, at)) == 1 and key.isalpha() and key_at(words, at + 1) == "."

    first = stop - 1 if is_initial(stop + 1) else stop - 3
    surname = key_at(words, first + 4)
    return is_initial(first) and is_initial(first + 2) and surname.isalpha() and surname not in FUNCTION_WORDS


def _stop_ends_sentence(words: Sequence[Word], stop: int, after: int, cased: bool) -> bool:
    before, following = words[stop - 1], words[after]
    if following.key in (",", ";", ":", "'s") or not (following.spaced or following.capital):
        return False
    lower = following.text[0].islower()
    if words[stop].key != ".":
        return not (cased and lower and (after > stop + 1 or words[stop].key == "..."))
    if cased and lower and key_at(words, after - 1) == '"' and following.entry.can_be("ZD"):
        return False  # '"I ski." said Ann.'
    is_saint = before.key == "st" and key_at(words, stop - 2) in FUNCTION_WORDS  # a street has a name before it
    if before.key in _BEFORE_NAMES or is_saint or _is_among_initials(words, stop):
        return False
    opens = following.key in FUNCTION_WORDS and (following.capital or not cased)
    if before.key in _ABBREVIATIONS or "." in before.text.strip("0123456789."):
        if before.key in ("no", "nos") or following.key[0].isdigit():
            return bool(marker_at(words, after)[2]) and before.key not in ("no", "nos")
        if not cased:
            return following.key in _SENTENCE_OPENERS or bool(following.breaks)
        counted = stop > 1 and words[stop - 2].key[0].isdigit()
        return opens or (following.capital and (counted or before.key not in ("st", "ft", "pm", "us")))
    if len(before.key) == 1 and before.key.isalpha() and cased:
        initial = stop == 1 or (words[stop - 2].capital and words[stop - 2].key not in _BEFORE_NAMES | FUNCTION_WORDS)
        return not lower and (opens or len(following.key) == 1 or not initial or bool(following.breaks))
    return True


def _ends_heading(words: Sequence[Word], at: int) -> bool:
    """The colon of "Clues:" before a sentence, and not before values, which "conditions:" may head as well."""
    if at == 1 and words[0].key in _HEADING_A_STORY:
        return len(words) > 2
    if words[at - 1].key not in SECTION_WORDS:
        return False
    following = [word.key for word in words[at + 1 : at + 5]]
    return bool(following) and "," not in following


def _starts_list(words: Sequence[Word], at: int) -> bool:
    """`Pets: cat, ...` or `Pets - cat, ...`"""
    opening = words[at : at + 8]
    marks = [word.key for word in opening if word.key in (":", ",", ";", "|") or (word.key in "-–—" and word.spaced)]
    return len(marks) > 1 and opening[0].wordlike and marks[0] in ":-–—" and marks[1] == ","


def _starts_instruction(words: Sequence[Word], at: int) -> bool:
    """Where the full stop was lost: "... plays the tuba Send your answer"."""
    word, before = words[at], words[at - 1]
    if not (word.key in IMPERATIVES and at + 1 < len(words) and words[at + 1].key in DETERMINERS):
        return False
    return before.text[0].islower() and before.key not in FUNCTION_WORDS and not before.entry.can_be("ZD")


def _sentences(words: list[Word], cased: bool) -> Iterator[list[Word]]:
    start = depth = after = 0
    for index in places_among(words, _MAY_PART):
        word = words[index]
        depth = depth + 1 if word.key == "(" else 0 if word.key == ")" else depth
        if index <= start or index < after:
            continue
        if word.key in STOPS and not (index - start == 1 and words[start].key.isdigit()):
            after = index + 1
            while after < len(words) and words[after].key in _CLOSING and not words[after].spaced:
                after += 1
            inside = depth and after == index + 1 and any(w.key == ")" for w in words[after : after + 12])
            if after < len(words) and not inside and _stop_ends_sentence(words, index, after, cased):
                yield words[start:after]
                start = after
        elif word.capital and _starts_instruction(words, index):
            yield words[start:index]
            start = index
        elif word.key == ":" and _ends_heading(words, index):
            yield words[start : index + 1]
            start = index + 1
        elif word.key in (";", "|") and _starts_list(words, start) and _starts_list(words, index + 1):
            yield words[start:index]
            start = index + 1
    yield words[start:]


def _inline_items(line: Line) -> Iterator[Line]:
    """Part a line at bullets, and at numbers or letters that count up inside it."""
    words = line.words
    cuts: list[tuple[int, Marker, str, int]] = []
    keys = list(map(key_of, words))
    closers = sum(map(_MAY_CLOSE_MARKER.__contains__, keys[:-1]))
    if closers < 2 and _INLINE_BULLETS.isdisjoint(keys):
        yield line
        return
    for expected in ("1", "a", "i") if closers > 1 else ():
        roman = expected == "i"
        if line.label and line.label.isdigit() == expected.isdigit() and roman == (line.label in _ROMAN):
            expected = _successor(line.label, roman)
        run = []
        for index, word in enumerate(words):
            if word.key == expected and (word.spaced or not index or words[index - 1].key in ("(", "[")):
                start = index - (index > 0 and words[index - 1].key in ("(", "[", "clue"))
                marker, label, length = marker_at(words, start)
                set_off = start == 0 or words[start - 1].key in STOPS | CLOSERS | {":", ";"}
                if length and (set_off or words[start + length - 1].key == ")") and start + length < len(words):
                    run.append((start, marker, label, length))
                    expected = _successor(expected, roman)
        pairs_up = line.marker is Marker.LETTER and run and not run[0][0]  # an option: "(A) 1: Ann; 2: Bo"
        if len(run) > 1 and not pairs_up:
            known = {cut[0] for cut in cuts}
            cuts += [cut for cut in run if cut[0] not in known]
    cuts += [(index, Marker.BULLET, "", 1) for index, word in enumerate(words) if word.key in _INLINE_BULLETS]
    start, marker, label = 0, line.marker, line.label
    for cut, next_marker, next_label, length in sorted(cuts, key=lambda found: found[0]):
        yield Line(words[start:cut], marker, label, line.block)
        start, marker, label = cut + length, next_marker, next_label
    yield Line(words[start:], marker, label, line.block)


def _successor(label: str, roman: bool) -> str:
    if roman:
        return dict(pairwise(_ROMAN)).get(label, "")
    return str(int(label) + 1) if label.isdecimal() else chr(ord(label.lower()[0]) + 1)


def _unmarked(words: list[Word]) -> list[Word]:
    """Without the number that some authors put before a sentence in a paragraph, or after it: "... (3)"."""
    marker, _, length = marker_at(words)
    return words[length:] if marker in (Marker.NUMBER, Marker.NONE) else words


def _lower_if_shouted(words: Sequence[Word]) -> None:
    """In "WHO OWNS THE FISH?" a capital is no sign of a name."""
    if len([word for word in words if word.capital and word.text.isupper()]) < 3:
        return
    for is_upper, group in groupby(words, key=lambda word: word.text.isupper() and len(word.key) > 1):
        run = list(group) if is_upper else []
        if len(run) > 2 and any(word.key in FUNCTION_WORDS - {"and", "or"} for word in run):
            for word in run:
                word.capital = False


def lay_out(words: Sequence[Word], deadline: Deadline | None = None) -> list[Sentence]:
    deadline = deadline or Deadline()
    cased = any(word.capital for word in words)
    items = (item for line in split_lines(words, deadline) for item in _inline_items(line) if item.words)
    sentences = []
    for number, item in enumerate(items):
        for at, sentence in enumerate(_sentences(item.words, cased)):
            sentence = _unmarked(sentence) if at or item.marker is not Marker.LETTER else sentence
            deadline.check()
            if any(word.wordlike for word in sentence):
                _lower_if_shouted(sentence)
                sentences.append(Sentence(sentence, number, item.block, item.marker, item.label))
    return sentences
