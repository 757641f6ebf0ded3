"""A few puzzles are worked on, a few more wait their turn, and the rest are turned away at once."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from cluework.service.settings import Settings

T = TypeVar("T")


class Overloaded(Exception):
    """The queue is full, or the wait in it was too long."""


class Admission:
    def __init__(self, settings: Settings) -> None:
        self._places = threading.BoundedSemaphore(settings.threads + settings.queue)
        self._threads = ThreadPoolExecutor(settings.threads, "solve")
        self._patience = settings.queue_seconds

    def run(self, work: Callable[[], T]) -> T:
        if not self._places.acquire(blocking=False):
            raise Overloaded
        try:
            future = self._threads.submit(work)
            wait([future], self._patience)
            if future.cancel():  # succeeds only for work that has not begun
                raise Overloaded
            return future.result()
        finally:
            self._places.release()
