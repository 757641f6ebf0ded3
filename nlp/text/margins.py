"""What the lines of a text show of how it was wrapped: its margin, and where its sentences run on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from cluework.nlp.english.closed_class import (
    ARTICLES,
    AUXILIARIES,
    CONJUNCTIONS,
    FUNCTION_WORDS,
    PREPOSITIONS,
    RELATIVES,
    TITLES,
)
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.text.lines import SECTION_WORDS, STOPS, Marker, Typed
from cluework.nlp.text.tokens import Word, key_at

NEVER_LAST = ARTICLES | CONJUNCTIONS | vocabulary(", ( - • $ & whose of their its between mr mrs ms dr")
_PARTICLES = vocabulary("up down out off over around")
RARELY_LAST = (PREPOSITIONS - _PARTICLES) | RELATIVES | vocabulary("is was are were has not either neither his my 's")
RARELY_FIRST = (PREPOSITIONS | AUXILIARIES | RELATIVES) - vocabulary("in on at from who which where when will may")
_OPENERS = (FUNCTION_WORDS - vocabulary("i will may")) | vocabulary("based given using according")
ABBREVIATED = TITLES | vocabulary("mt st no")
_WIDEST_WRAP = 125
NARROWEST_WRAP = 34
_LONGEST_SENTENCE = 60  # words; a longer stretch with no stop is several sentences that lack theirs
_WORDS_PER_COMMA = 5  # by which a series may make it longer


def dangles(words: Sequence[Word], ends: frozenset[str]) -> bool:
    """Whether the last word needs another after it; the "A" of "seat A" does not."""
    last = words[-1]
    opens_sentence = key_at(words, len(words) - 2) in STOPS
    is_letter = len(words) == len(last.key) == 1
    return not is_letter and last.key in ends and (not last.capital or last.key in TITLES or opens_sentence)


def starts_afresh(words: Sequence[Word]) -> bool:
    first = words[0]
    is_heading = first.key in SECTION_WORDS and len(words) < 3
    return is_heading or (first.capital and first.key in _OPENERS)


def _margin(typed: Sequence[Typed]) -> int:
    """The column at which the lines may have been wrapped; 0 where there is none."""
    widths = sorted(line.width for line in typed)
    # One address or rule that could not be wrapped does not set the margin.
    width = widths[-2] if len(widths) > 5 and widths[-1] > widths[-2] + 15 else max(widths, default=0)
    return width if NARROWEST_WRAP <= width <= _WIDEST_WRAP else 0


def _runs(typed: Sequence[Typed]) -> Iterator[list[Typed]]:
    """Lines that one sentence might run through."""
    run: list[Typed] = []
    for line in typed:
        if run and (_has_stop(run[-1]) or not line.follows or line.marker_length or starts_afresh(line.words)):
            yield run
            run = []
        run.append(line)
    yield from [run] if run else []


def _has_stop(line: Typed) -> bool:
    words = line.words
    for at in reversed(range(line.marker_length, len(words))):
        if words[at].key in STOPS and (at == line.marker_length or words[at - 1].key not in ABBREVIATED):
            return True
    return words[-1].key == ":" and len(words) > 3


def stops_ahead(typed: Sequence[Typed]) -> Iterator[bool]:
    """For each line, whether a full stop is in sight for the sentence that it starts in."""
    for *lines, last in _runs(typed):
        length = sum(-_WORDS_PER_COMMA if word.key == "," else 1 for line in lines for word in line.words)
        lack_stops = len(lines) > 2 and sum(line.words[0].capital for line in lines) * 4 > len(lines) * 3
        yield from [_has_stop(last) and length <= _LONGEST_SENTENCE and not lack_stops] * (len(lines) + 1)


def next_markers(typed: Sequence[Typed]) -> list[Marker]:
    """For each line, the next marker further down in its block."""
    markers = [Marker.NONE] * len(typed)
    for at in reversed(range(1, len(typed))):
        if typed[at].follows:
            markers[at - 1] = typed[at].marker if typed[at].marker_length else markers[at]
    return markers


@dataclass(frozen=True, slots=True)
class Page:
    """What the whole text shows of how it was typed."""

    margin: int
    is_wrapped: bool  # some line at the margin breaks off where no sentence can
    is_rewrapped: bool  # so does a short line, as when wrapped text is wrapped again

    @classmethod
    def of(cls, typed: Sequence[Typed]) -> "Page":
        margin = _margin(typed)
        broken = [
            is_full(above, below, margin)
            for above, below in pairwise(typed)
            if below.follows and not below.marker_length and breaks_off(above.words, below.words)
        ]
        return cls(margin, any(broken), any(broken) and not all(broken))


def breaks_off(above: Sequence[Word], below: Sequence[Word]) -> bool:
    goes_on = below[0].key in RARELY_FIRST and not below[0].capital and above[-1].wordlike
    return goes_on or dangles(above, NEVER_LAST) or dangles(above, RARELY_LAST)


def is_full(above: Typed, below: Typed, margin: int) -> bool:
    """Whether the first word below had no room above."""
    first, *rest = below.words[:12]
    needed = next((word.column for word in rest if word.spaced), below.width + 1) - first.column
    return margin > 0 and above.width + needed > margin
