"""Records to results, in input order: in this process, in a pool of processes, or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import closing
from itertools import chain, islice
from typing import Any, Protocol, TypeAlias

from cluework.corpora.records import Record
from cluework.corpora.text import BadInput
from cluework.solver.grid import InvalidOption
from cluework.solver.limits import TooLarge

Json: TypeAlias = dict[str, Any]
Solve: TypeAlias = Callable[[Record], Json]  # it is pickled to reach the workers

_CHUNK = 16  # records sent to a worker at once
_CHUNKS_A_WORKER = 8  # sent ahead: enough to ride out a slow puzzle, few enough to bound the memory
_SMALL_RUN = 1_000  # records
_WORTH_A_POOL = 8.0  # seconds of work left; each worker first spends a few on its imports


def solve_records(
    records: Iterable[Record], solve: Solve, *, jobs: int | None = None, scheduler: str | None = None
) -> Iterator[Json]:
    """One result a record, each with the record's id. `jobs` defaults to the cores."""
    records = iter(records)
    if scheduler:
        yield from _spread(records, solve, _Cluster(scheduler))
        return
    ahead = deque(islice(records, _SMALL_RUN))
    if len(ahead) < _SMALL_RUN:
        yield from _while_quick(ahead, solve)
    if ahead and (size := jobs or _cores()) > 1:
        yield from _spread(chain(ahead, records), solve, _Processes(size))
    else:
        yield from (solve_record(record, solve) for record in chain(ahead, records))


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


def _while_quick(waiting: deque[Record], solve: Solve) -> Iterator[Json]:
    """Work here until the pace shows that a pool would pay for itself. What is left stays in `waiting`."""
    seconds: list[float] = []
    while waiting:
        start = time.monotonic()
        result = solve_record(waiting.popleft(), solve)
        seconds.append(time.monotonic() - start)
        yield result
        usual = sum(seconds) - max(seconds)  # the slowest paid for the imports
        if usual > 1 and usual / len(seconds) * len(waiting) > _WORTH_A_POOL:
            return


def _cores() -> int:
    from joblib import cpu_count  # unlike os.cpu_count, it heeds a container's quota

    return int(cpu_count())


class _Pool(Protocol):
    size: int
    deaths: tuple[type[Exception], ...]  # how it reports that a worker died on a chunk

    def submit(self, chunk: Sequence[Record], solve: Solve) -> Future[list[Json]]: ...

    def close(self) -> None: ...


def _spread(records: Iterator[Record], solve: Solve, pool: _Pool) -> Iterator[Json]:
    sent: deque[tuple[list[Record], Future[list[Json]]]] = deque()
    with closing(pool):
        while True:
            while len(sent) < pool.size * _CHUNKS_A_WORKER and (chunk := list(islice(records, _CHUNK))):
                sent.append((chunk, pool.submit(chunk, solve)))
            if not sent:
                return
            chunk, future = sent.popleft()
            try:
                yield from future.result()
            except pool.deaths:
                # A death fails all that was under way. Try this chunk's records alone, and send the rest again.
                yield from (_alone(record, solve, pool) for record in chunk)
                sent = deque((chunk, pool.submit(chunk, solve)) for chunk, _ in sent)


def _alone(record: Record, solve: Solve, pool: _Pool) -> Json:
    try:
        return pool.submit([record], solve).result()[0]
    except pool.deaths:
        return _failure(record, "The worker process died on this text, perhaps for lack of memory.")


class _Processes:
    deaths: tuple[type[Exception], ...] = (BrokenExecutor,)

    def __init__(self, size: int) -> None:
        self.size = size
        self._executor = self._start()

    def _start(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self.size, multiprocessing.get_context("spawn"), _follow_parent)

    def submit(self, chunk: Sequence[Record], solve: Solve) -> Future[list[Json]]:
        try:
            return self._executor.submit(_solve_chunk, chunk, solve)
        except BrokenExecutor:
            self._executor.shutdown()
            self._executor = self._start()
            return self._executor.submit(_solve_chunk, chunk, solve)

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """In a worker: leave Ctrl+C to the parent, and never outlive it, even if it is killed."""

    def wait_and_exit() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait_and_exit, daemon=True).start()


class _Cluster:
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise BadInput("--scheduler needs Dask. Install cluework with its extra [cluster].") from None
        try:
            self._client = distributed.Client(address, timeout=10, set_as_default=False)
        except (OSError, ValueError) as error:
            raise BadInput(f"No Dask scheduler answers at {address}: {error}. Check the address.") from None
        self.deaths: tuple[type[Exception], ...] = (distributed.KilledWorker,)
        self.size = max(4, sum(self._client.nthreads().values()))  # workers may still be joining

    def submit(self, chunk: Sequence[Record], solve: Solve) -> Future[list[Json]]:
        # A closure, so that Dask does not search the records for tasks of its own.
        future: Future[list[Json]] = self._client.submit(lambda: _solve_chunk(chunk, solve), pure=False)
        return future

    def close(self) -> None:
        self._client.close()
