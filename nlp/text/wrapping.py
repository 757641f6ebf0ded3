"""Join the lines that only a margin parted."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from cluework.nlp.english.closed_class import (
    ARTICLES,
    AUXILIARIES,
    FUNCTION_WORDS,
    PREPOSITIONS,
    QUESTION_WORDS,
    RELATIVES,
    TITLES,
)
from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.text.lines import (
    SECTION_WORDS,
    STOPS,
    Line,
    Marker,
    Typed,
    ends_sentence,
    has_label,
    is_row,
    marker_at,
    typed_lines,
)
from cluework.nlp.text.margins import (
    ABBREVIATED,
    NARROWEST_WRAP,
    NEVER_LAST,
    RARELY_FIRST,
    RARELY_LAST,
    Page,
    breaks_off,
    dangles,
    is_full,
    next_markers,
    starts_afresh,
    stops_ahead,
)
from cluework.nlp.text.tokens import Word, key_at
from cluework.solver.limits import Deadline

_NEVER_FIRST = vocabulary("than and or nor but 's , ) ; .")
_SEPARATORS = frozenset(",;|")
_OF_CLAUSES = (AUXILIARIES - {"am", "can"}) | {"not", "never", "neither"}
_NARROWEST_PROSE = 24
_RAGGED = 10  # columns by which a line that was broken by hand may fall short
_UNSEEN_MARKS = 2  # columns of emphasis marks, which are no words
_LONGEST_ITEM = 4
_LONGEST_LOOK_BACK = 200


def _item_lengths(words: Sequence[Word]) -> list[int]:
    lengths = [0]
    for word in words:
        if word.key in _SEPARATORS or word.key in ("and", "or"):
            lengths.append(0)
        elif word.wordlike and (word.spaced or not lengths[-1]):
            lengths[-1] += 1
    return lengths


def _only_lists(words: Sequence[Word]) -> bool:
    has_verb = any(word.key in _OF_CLAUSES and not word.capital for word in words)
    return not has_verb and max(_item_lengths(words)) <= _LONGEST_ITEM


def _is_fragment(words: Sequence[Word]) -> bool:
    """Whether it cannot be a sentence by itself."""
    has_verb = any(word.key in AUXILIARIES or word.entry.can_be("ZD") for word in words[1:-1])
    return words[0].key in RARELY_FIRST or not has_verb


def _completes_list(values: Sequence[Word], rest: Sequence[Word]) -> bool:
    """Whether the last of the values and the first of the rest make an item like the others."""
    *whole, cut = _item_lengths(values)
    tail, *more = _item_lengths(rest)
    fits = cut + tail <= max([*whole, *more, 1]) + 2 and (bool(more) or _is_fragment(rest))
    return fits and (not rest[0].capital or any(word.capital for word in values))


@dataclass(frozen=True, slots=True)
class _Break:
    """A line end with no empty line after it."""

    page: Page
    line: Line  # as joined so far
    above: Typed
    below: Typed
    stop_ahead: bool
    next_marker: Marker

    @property
    def is_forced(self) -> bool:
        return is_full(self.above, self.below, self.page.margin)

    @property
    def is_near_margin(self) -> bool:
        return self.page.margin > 0 and is_full(self.above, self.below, self.page.margin - _RAGGED)

    @property
    def is_between_items(self) -> bool:
        return self.line.marker is not Marker.NONE and self.next_marker is self.line.marker

    @property
    def after_abbreviation(self) -> bool:
        words = self.above.words
        return words[-1].key == "." and key_at(words, len(words) - 2) in ABBREVIATED

    @property
    def after_item_number(self) -> bool:
        """The "3." of clues that run on in a paragraph."""
        words = self.above.words
        return len(words) > 3 and words[-3].key in STOPS and words[-2].spaced and words[-2].key.isdecimal()

    def joins(self) -> bool:
        above, below = self.above.words, self.below.words
        if self.below.marker_length:
            return self._only_looks_marked()
        if not self.line.words:
            return True
        if is_row(below) and is_row(self.line.words[:_LONGEST_LOOK_BACK]):
            return False
        if self.after_item_number and self.is_near_margin and not has_label(below):
            return True
        if ends_sentence(above):
            return self._goes_on_after_stop()
        if above[-1].key == ":":
            return self._goes_on_after_colon()
        if dangles(self.line.words, NEVER_LAST) or self._closes_bracket():
            return True
        if values := self._values_so_far():
            return self._list_goes_on(values)
        return not self._parts_two_lists() and self._sentence_goes_on()

    def _closes_bracket(self) -> bool:
        so_far = [word.key for word in self.line.words[-_LONGEST_LOOK_BACK:]]
        below = [word.key for word in self.below.words]
        is_open = any(so_far.count(left) > so_far.count(right) for left, right in ("()", "[]"))
        closes = is_open and below[0] not in "([" and (self.stop_ahead or ")" in below or "]" in below)
        ends_quote = self.is_forced and so_far.count('"') % 2 == 1 and '"' in below[1:] and below[0] != '"'
        return (closes or ends_quote) and not has_label(self.below.words)

    def _only_looks_marked(self) -> bool:
        """Whether "3." at the margin only ends the sentence above, as in "lives in house / 3."."""
        line, above, below = self.line, self.above, self.below
        alone = below.marker_length == len(below.words)
        if self.after_abbreviation and above.words[-2].key == "no" and below.marker is Marker.NUMBER:
            return alone or (line.marker is not Marker.NUMBER and self.is_forced)
        if ends_sentence(above.words) or above.width < NARROWEST_WRAP:
            return False
        if below.marker is Marker.BULLET:
            is_only_dash = Marker.BULLET not in (line.marker, self.next_marker) and below.words[0].key in "-–—"
            return is_only_dash and self.is_forced and above.words[-1].key != ":" and not has_label(below.words)
        if below.marker not in (Marker.NUMBER, Marker.LETTER):
            return below.marker is Marker.NONE and below.words[1].key == "." and not below.words[0].capital
        label = below.label
        in_sequence = label in ("1", "a", "A", "i", "I") or (label.isdecimal() and line.label == str(int(label) - 1))
        is_needed_above = above.words[-1].key in NEVER_LAST - {"and", ","}
        if label == "A" and self.next_marker is Marker.LETTER and not alone:
            return False  # The options finish the sentence above.
        return alone or is_needed_above or (line.marker is Marker.NONE and not in_sequence)

    def _goes_on_after_stop(self) -> bool:
        line, first = self.line, self.below.words[0]
        is_indented = line.marker is not Marker.NONE and first.column >= line.words[0].column
        is_statement = len(self.below.words) > _LONGEST_ITEM and self.below.words[-1].key == "."
        may_be_in_item = self.is_between_items or (line.marker is not Marker.NONE and is_statement)
        is_inside_item = may_be_in_item and self.is_forced and self.page.is_wrapped
        is_small = self.above.width >= NARROWEST_WRAP and first.text[0].islower() and line.words[0].capital
        return (
            is_indented or self.after_abbreviation or ((is_inside_item or is_small) and not has_label(self.below.words))
        )

    def _goes_on_after_colon(self) -> bool:
        below = self.below.words
        if has_label(below) or (len(below) < 3 and not ends_sentence(below)):
            return False
        if self.stop_ahead:
            return self.is_near_margin or (len(self.line.words) > len(self.above.words) and self._turns_small())
        return self.is_forced and any(word.key == "," for word in below)

    def _values_so_far(self) -> Sequence[Word]:
        """What follows the colon, where the line is a list such as `Pets: cat, dog`."""
        words = self.line.words[-_LONGEST_LOOK_BACK:]
        colon = max((at for at, word in enumerate(words) if word.key == ":"), default=len(words))
        values = words[colon + 1 :]
        has_ended = any(
            after.key in STOPS and len(word.key) > 2 and word.key not in ABBREVIATED for word, after in pairwise(values)
        )
        is_list = any(word.key in _SEPARATORS for word in values) or (has_label(words) and not self.is_near_margin)
        return values if is_list and not has_ended and _only_lists(values) else []

    def _list_goes_on(self, values: Sequence[Word]) -> bool:
        below = self.below.words
        keys = [word.key for word in values]
        if has_label(below) or below[0].key in SECTION_WORDS:
            return False
        is_forced = self.page.margin > 0 and is_full(self.above, self.below, self.page.margin - _UNSEEN_MARKS)
        is_prose = self.stop_ahead or is_forced
        ends_in_separator = keys[-1] in _SEPARATORS and "," not in keys
        is_open = keys.count("[") > keys.count("]") or keys.count('"') % 2 == 1 or (ends_in_separator and is_forced)
        if is_open or below[0].key in _SEPARATORS or (is_prose and breaks_off(self.above.words, below)):
            return True
        rest = below[: next((at for at, word in enumerate(below) if word.key in STOPS), len(below))]
        if below[0].key in ("and", "or"):
            return _only_lists(rest)
        if not is_forced or not rest or not _only_lists(rest) or starts_afresh(rest):
            return (is_forced or self.page.is_rewrapped) and self.stop_ahead and self._turns_small()
        may_be_sentence = len(rest) < len(below) and len(rest) > _LONGEST_ITEM and not self.page.is_wrapped
        return _completes_list(values, rest) and not may_be_sentence

    def _parts_two_lists(self) -> bool:
        """`Ada, Bruno, Cleo` over `cat, dog, ferret`"""
        above, below = self.line.words[:_LONGEST_LOOK_BACK], self.below.words
        commas = [sum(word.key == "," for word in words) for words in (above, below)]
        is_whole = len(above) == len(self.above.words) - self.above.marker_length and not ends_sentence(below)
        are_bare = not any(word.key in PREPOSITIONS | RELATIVES for word in (*above, *below))
        return is_whole and are_bare and commas[0] == commas[1] > 0 and _only_lists(above) and _only_lists(below)

    def _turns_small(self) -> bool:
        """Whether the line below starts with a small letter, where sentences start with a capital."""
        opener = next((word for word in self.line.words if word.wordlike), self.line.words[0])
        return opener.capital and self.below.words[0].text[0].islower()

    def _sentence_goes_on(self) -> bool:
        line, above, below = self.line, self.above, self.below.words
        first = below[0]
        if first.key in _NEVER_FIRST and not first.capital:
            return True
        if line.marker is not Marker.NONE and first.key in ("what", "who", "can") and below[-1].key == "?":
            return dangles(above.words, RARELY_LAST) or line.words[0].key in QUESTION_WORDS  # the closing question
        is_continued = len(line.words) > len(above.words)
        if above.width < _NARROWEST_PROSE and not self._is_left_over():
            return False
        in_mid_paragraph = self.stop_ahead and any(word.key in STOPS for word in above.words[above.marker_length :])
        if has_label(below) and not (in_mid_paragraph and self.is_near_margin) and not self._is_prose_with_colon():
            return False
        if self.stop_ahead and not first.capital and (first.key in RARELY_FIRST or first.key == "("):
            return True
        if dangles(above.words, RARELY_LAST) and (self.is_near_margin or not first.capital):
            return True
        if starts_afresh(below) or self._opens_alike():
            return False
        if self._turns_small() or (self.stop_ahead and above.words[-1].key in TITLES and above.words[-1].capital):
            return True
        if self.is_between_items and (self.is_forced or self.page.is_rewrapped):
            return True
        if self.stop_ahead:
            is_set_in = self.page.is_wrapped or first.column >= line.words[0].column
            is_open_item = line.marker is not Marker.NONE and above.width >= NARROWEST_WRAP and is_set_in
            is_left_over = (is_continued or above.width < _NARROWEST_PROSE) and self.page.is_rewrapped
            return self.is_near_margin or is_open_item or is_left_over or (in_mid_paragraph and self.page.is_wrapped)
        if not self.is_forced:
            return False
        if first.capital:
            return self.page.is_wrapped and _is_fragment(below) and len(below) < _LONGEST_ITEM
        is_inside_item = line.marker is not Marker.NONE and self.page.is_wrapped
        return is_inside_item or _is_fragment(below) or (self.page.is_wrapped and first.key not in ARTICLES)

    def _is_prose_with_colon(self) -> bool:
        """ "... and Cleo / said: ..." """
        below = self.below.words
        colon = next(at for at, word in enumerate(below) if word.key == ":")
        if colon < 3 and (values := below[colon + 1 :]) and _only_lists(values):
            return self.page.is_wrapped and self.is_forced and breaks_off(self.above.words, below)
        if self._turns_small():
            return self.is_near_margin or self.page.is_rewrapped
        return self.is_forced and self.page.is_wrapped and not has_label(self.above.words)

    def _is_left_over(self) -> bool:
        """Whether the short line above is what a second wrapping pushed off the line before it."""
        if len(self.line.words) > len(self.above.words):
            return self.stop_ahead or self.page.is_rewrapped
        is_prose = self.below.width >= _NARROWEST_PROSE and self.stop_ahead
        last = self.above.words[-1]
        cuts_name = self.above.follows and last.capital and bool(first_name_gender(last.key))
        goes_on = cuts_name or self._turns_small() or breaks_off(self.above.words, self.below.words)
        return self.page.is_rewrapped and is_prose and goes_on and not _only_lists(self.below.words)

    def _opens_alike(self) -> bool:
        """Clues with no stops often all start with the same words."""
        openers = [word.key for word in self.line.words[:2]]
        is_whole = len(self.line.words) > 3 and self.above.words[-1].key not in FUNCTION_WORDS
        return is_whole and openers == [word.key for word in self.below.words[:2]] and not self.page.is_wrapped


def split_lines(words: Sequence[Word], deadline: Deadline) -> list[Line]:
    """The lines as the author meant them: list markers set aside, and wrapped lines joined."""
    typed = typed_lines(words, deadline)
    page = Page.of(typed)
    lines: list[Line] = []
    block = 0
    for at, (below, stop_ahead, next_marker) in enumerate(
        zip(typed, stops_ahead(typed), next_markers(typed), strict=True)
    ):
        deadline.check()
        block += below.words[0].breaks > 1
        follows = bool(lines) and below.follows and lines[-1].marker is not Marker.HEADING
        if follows and _Break(page, lines[-1], typed[at - 1], below, stop_ahead, next_marker).joins():
            lines[-1].words += below.words
            continue
        marker, label, length = below.marker, below.label, below.marker_length
        if marker is Marker.BULLET and (inner := marker_at(below.words, length))[2]:
            marker, label, length = inner[0], inner[1], length + inner[2]
        is_cell = marker is Marker.NUMBER and below.words[0].key == below.words[-1].key == "|"
        lines.append(Line(below.words[length : -1 if is_cell else None], marker, label, block))
    return [line for line in lines if line.words]
