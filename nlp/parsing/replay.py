"""Do again, on other values, what was once done on some: for as long as each outcome is the same.

Values stand in numbered slots. Slot 0 holds None, the inputs follow, and each call's result takes the next.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any

_Pick = Callable[[list[Any]], Sequence[Any]]


class Script:
    """Calls that each gave a result or None, and comparisons that each found an equal or did not. It holds no value."""

    def __init__(self) -> None:
        self._calls: list[tuple[Callable[..., object], _Pick, bool]] = []
        self._comparisons: list[tuple[int, _Pick, bool]] = []

    def add_call(self, function: Callable[..., object], arguments: Sequence[int], gives_none: bool) -> None:
        self._calls.append((function, _picker(*arguments), gives_none))

    def add_comparison(self, slot: int, others: Sequence[int], is_among: bool) -> None:
        self._comparisons.append((slot, _picker(*others), is_among))

    def run(self, inputs: Sequence[object]) -> list[Any] | None:
        """All the slots, or None where a call or a comparison comes out otherwise than it did."""
        slots = [None, *inputs]
        for function, arguments, gives_none in self._calls:
            result = function(*arguments(slots))
            if (result is None) is not gives_none:
                return None
            slots.append(result)
        for slot, others, is_among in self._comparisons:
            if (slots[slot] in others(slots)) is not is_among:
                return None
        return slots


@lru_cache(maxsize=5_000)
def _picker(*slots: int) -> _Pick:
    if len(slots) > 1:
        return itemgetter(*slots)
    return itemgetter(slice(slots[0], slots[0] + 1) if slots else slice(0))
