"""Bounds on a puzzle's size and on the time spent on it."""

import gc
import math
import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

_OBJECTS_BETWEEN_COLLECTIONS = 30_000


class TooLarge(ValueError):
    """The input is past one of the limits; the message names which."""

    def __init__(self, limit: str, found: int, allowed: int) -> None:
        super().__init__(limit, found, allowed)  # pickle makes an exception anew from these
        self.limit, self.found, self.allowed = limit, found, allowed

    def __str__(self) -> str:
        return (
            f"Too large: {self.found:,} {self.limit.replace('_', ' ')}, and the limit is {self.allowed:,}. "
            f"Send less, or raise CLUEWORK_MAX_{self.limit.upper()}."
        )


class TimeUp(Exception):
    """The deadline has passed."""


@dataclass(frozen=True)
class Limits:
    """Each field is the most that is accepted; the variable CLUEWORK_MAX_<FIELD> sets it."""

    characters: int = 200_000
    values: int = 30
    speakers: int = 100
    categories: int = 30
    clues: int = 1_000
    sentence_words: int = 400
    relation_characters: int = 20_000
    relation_depth: int = 50
    intersections: int = 144
    travellers: int = 200
    marks: int = 20_000

    def check(self, limit: str, found: int) -> None:
        if found > (allowed := getattr(self, limit)):
            raise TooLarge(limit, found, allowed)


class Deadline:
    """One clock for reading, solving and explaining a puzzle. `memo` keeps what need be worked out only once."""

    def __init__(self, seconds: float = math.inf) -> None:
        self._end = time.monotonic() + seconds
        self.memo: dict[Hashable, Any] = {}

    @property
    def remaining(self) -> float:
        return max(0.0, self._end - time.monotonic())

    def check(self) -> None:
        if time.monotonic() >= self._end:
            raise TimeUp


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """Nearly all that a puzzle makes dies with it, so the garbage collector finds nothing by looking sooner.

    The caller's own threshold is put back. Of threads that overlap, the one that raised it does so.
    """
    if not 0 < (before := gc.get_threshold()[0]) < _OBJECTS_BETWEEN_COLLECTIONS:
        yield
        return
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(before)
