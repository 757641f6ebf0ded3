"""Records to results, in input order: in this process, in a pool of processes, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from itertools import chain, islice
from typing import Any, Protocol, TypeAlias

from cluework.corpora.cluster import Cluster
from cluework.corpora.records import Record
from cluework.solver.grid import InvalidOption
from cluework.solver.limits import TooLarge

Json: TypeAlias = dict[str, Any]
Solve: TypeAlias = Callable[[Record], Json]  # it is pickled to reach the workers

CONFIDENT = ("unique", "multiple", "none", "solved")

_CHUNK = 16  # records sent to a worker at once
_CHUNKS_A_WORKER = 8  # sent ahead: enough to ride out a slow puzzle, few enough to bound the memory
_SMALL_RUN = 1_000  # records
_WORTH_A_POOL = 8.0  # seconds of work left; each worker first spends a few on its imports


def solve_records(
    records: Iterable[Record], solve: Solve, *, jobs: int | None = None, scheduler: str | None = None
) -> Generator[Json, None, None]:
    """One result a record, each with the record's id. `jobs` defaults to the cores."""
    records = iter(records)
    if scheduler:
        yield from _spread(records, solve, Cluster(scheduler))
        return
    ahead = deque(islice(records, _SMALL_RUN))
    if len(ahead) < _SMALL_RUN:
        yield from _while_quick(ahead, solve)
    if ahead and (size := jobs or cores()) > 1:
        yield from _spread(chain(ahead, records), solve, _Processes(size))
    else:
        yield from _here(chain(ahead, records), solve)


def cores() -> int:
    from joblib import cpu_count  # unlike os.cpu_count, it heeds a container's quota

    return int(cpu_count())


def solve_record(record: Record, solve: Solve) -> Json:
    if record.fault:
        return _failure(record, record.fault)
    try:
        result = {"id": record.id} | solve(record)
    except (InvalidOption, TooLarge) as error:
        return _failure(record, str(error))
    except Exception as error:  # one record must never end the run
        return _failure(record, f"cluework failed on this text: {type(error).__name__}: {error}")
    return result | {"place": record.place} if result["status"] == "timeout" else result


def _failure(record: Record, cause: str) -> Json:
    return {"id": record.id, "status": "error", "error": f"{record.place}: {cause}", "place": record.place}


def _solve_chunk(chunk: Sequence[Record], solve: Solve) -> list[Json]:
    return [solve_record(record, solve) for record in chunk]


def _here(records: Iterable[Record], solve: Solve) -> Iterator[Json]:
    """On another thread, since the main one would not hear Ctrl+C while it was in the solver's native code."""
    thread = ThreadPoolExecutor(1)
    try:
        yield from (thread.submit(solve_record, record, solve).result() for record in records)
    finally:
        thread.shutdown(wait=False)


def _while_quick(waiting: deque[Record], solve: Solve) -> Iterator[Json]:
    """Work here until the pace shows that a pool would pay for itself. What is left stays in `waiting`."""
    seconds: list[float] = []
    start = time.monotonic()
    for result in _here((waiting.popleft() for _ in range(len(waiting))), solve):
        seconds.append(time.monotonic() - start)
        yield result
        start = time.monotonic()
        usual = sum(seconds) - max(seconds)  # the slowest paid for the imports
        if usual > 1 and usual / len(seconds) * len(waiting) > _WORTH_A_POOL:
            return


class _Pool(Protocol):
    size: int
    deaths: tuple[type[Exception], ...]  # how it reports that a worker died on a chunk

    def submit(self, work: Callable[[], list[Json]]) -> Callable[[], list[Json]]:
        """Starts the work, and returns a function that waits for its result."""

    def close(self) -> None: ...


def _spread(records: Iterator[Record], solve: Solve, pool: _Pool) -> Iterator[Json]:
    def send(chunk: list[Record]) -> Callable[[], list[Json]]:
        return pool.submit(partial(_solve_chunk, chunk, solve))

    def alone(record: Record) -> Json:
        try:
            return send([record])()[0]
        except pool.deaths:
            return _failure(record, "The worker process died on this text, perhaps for lack of memory.")

    sent: deque[tuple[list[Record], Callable[[], list[Json]]]] = deque()
    with closing(pool):
        while True:
            while len(sent) < pool.size * _CHUNKS_A_WORKER and (chunk := list(islice(records, _CHUNK))):
                sent.append((chunk, send(chunk)))
            if not sent:
                return
            chunk, results = sent.popleft()
            try:
                yield from results()
            except pool.deaths:
                # A death fails all that was under way. Try this chunk's records alone, and send the rest again.
                yield from map(alone, chunk)
                sent = deque((chunk, send(chunk)) for chunk, _ in sent)


class _Processes:
    deaths: tuple[type[Exception], ...] = (BrokenExecutor,)

    def __init__(self, size: int) -> None:
        self.size = size
        self._other_children = set(multiprocessing.active_children())
        self._executor = self._start()

    def _start(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self.size, multiprocessing.get_context("spawn"), _follow_parent)

    def submit(self, work: Callable[[], list[Json]]) -> Callable[[], list[Json]]:
        try:
            with _interrupts_held():
                return self._executor.submit(work).result
        except BrokenExecutor:
            self._executor.shutdown()
            self._executor = self._start()
            return self.submit(work)

    def close(self) -> None:
        """Work that is under way is not waited for."""
        for worker in set(multiprocessing.active_children()) - self._other_children:
            worker.kill()
        self._executor.shutdown()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process that is started meanwhile does not hear Ctrl+C, which would else end its imports in a traceback."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _follow_parent() -> None:
    """In a worker: leave Ctrl+C to the parent, and never outlive it, even if it is killed."""

    def wait_and_exit() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait_and_exit, daemon=True).start()
