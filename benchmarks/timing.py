"""The clock. No text is timed while a cache still holds anything from an earlier look at it."""

import sys
import time
from collections.abc import Callable, Sequence
from functools import cache
from statistics import median
from typing import TypeVar

Item = TypeVar("Item")
_ROUNDS = 3
_Cached = type(cache(int))


def forget() -> None:
    """Empties each cache that fills as texts are read: those with a bound. What is loaded once stays."""
    for module in [module for name, module in sys.modules.items() if name.startswith("cluework")]:
        classes = [vars(one) for one in vars(module).values() if isinstance(one, type)]
        for function in (one for names in (vars(module), *classes) for one in names.values()):
            if isinstance(function, _Cached) and function.cache_parameters()["maxsize"]:
                function.cache_clear()


def milliseconds(work: Callable[[Item], object], item: Item, clock: Callable[[], float] = time.perf_counter) -> float:
    began = clock()
    work(item)
    return 1000 * (clock() - began)


def best_times(items: Sequence[Item], *works: Callable[[Item], object], cold: bool = False) -> list[list[float]]:
    """For each work, each item's least CPU time in a few rounds. The works take turns, so a busy spell slows all alike.

    The caches are emptied before each round, or with `cold` before each item.
    """
    best = [[float("inf")] * len(items) for _ in works]
    for _ in range(_ROUNDS):
        for at, item in enumerate(items):
            if cold or not at:
                forget()
            for times, work in zip(best, works, strict=True):
                times[at] = min(times[at], milliseconds(work, item, time.process_time))
    return best


def ratio(times: Sequence[float], others: Sequence[float]) -> float:
    return median(time / other for time, other in zip(times, others, strict=True))


def spread(times: Sequence[float]) -> str:
    return f"median {median(times):7.2f} ms, most {max(times):7.2f} ms"
