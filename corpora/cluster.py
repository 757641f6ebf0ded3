"""Work on a Dask cluster, with one clear line for each way in which the cluster can fail."""

import logging
import pickle
import time
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from typing import Any, TypeVar

from cluework.corpora.text import BadInput

T = TypeVar("T")

_PATIENCE = 10.0  # seconds, for the scheduler to answer or for a worker to join
_TICK = 1.0  # seconds between looks at the cluster while a result is awaited
_RESUME = "Then run the same command with --resume."


class Cluster:
    """Its methods raise BadInput where the cluster cannot go on."""

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise BadInput("--scheduler needs Dask. Install cluework with its extra [cluster].") from None
        for name in ("distributed", "distributed.client"):  # Their tracebacks would bury the one line.
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self._address, self._version = address, version("cluework")
        try:
            self._client = distributed.Client(address, timeout=_PATIENCE, set_as_default=False)
        except (OSError, ValueError) as error:
            raise BadInput(f"No Dask scheduler answers at {address}: {error}. Check the address. {_RESUME}") from None
        self.deaths: tuple[type[Exception], ...] = (distributed.KilledWorker,)
        self.size = max(4, self._threads())  # workers may still be joining

    def submit(self, work: Callable[[], T]) -> Callable[[], T]:
        """Starts the work, and returns a function that waits for its result."""
        packed, wanted = pickle.dumps(work), self._version

        def task() -> tuple[str | None, Any]:  # it names nothing of this module, so it runs where cluework is missing
            try:
                found = __import__("cluework").__version__
            except (ImportError, AttributeError):
                return None, None
            return found, pickle.loads(packed)() if found == wanted else None

        if self._client.status != "running":
            raise self._lost()
        return partial(self._result, self._client.submit(task, pure=False))

    def close(self) -> None:
        with suppress(OSError):
            self._client.close(timeout=_TICK)

    def _result(self, future: Any) -> Any:
        staffed = time.monotonic()
        while True:
            try:
                found, result = future.result(_TICK)
                break
            except TimeoutError:
                staffed = time.monotonic() if self._threads() else staffed
            except (CancelledError, OSError):
                raise self._lost() from None
            if time.monotonic() - staffed > _PATIENCE:
                raise BadInput(f"The Dask scheduler at {self._address} has no workers. Start some. {_RESUME}")
        if found != self._version:
            has = f"cluework {found}" if found else "no cluework, or an older one"
            raise BadInput(f"A Dask worker has {has}. Install cluework {self._version} on every worker. {_RESUME}")
        return result

    def _threads(self) -> int:
        if self._client.status != "running":
            raise self._lost()
        try:
            return sum(self._client.nthreads(callback_timeout=_PATIENCE).values())
        except (CancelledError, OSError):
            raise self._lost() from None

    def _lost(self) -> BadInput:
        return BadInput(f"The Dask scheduler at {self._address} no longer answers. Start it again. {_RESUME}")
