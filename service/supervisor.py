"""Keeps a number of forked worker processes alive until a signal stops them."""

import gc
import logging
import multiprocessing
import os
import signal
import time
from collections.abc import Callable
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

CAN_FORK = hasattr(os, "fork")
TICK = 0.1  # seconds between looks at the signals


class Supervisor:
    """The first SIGTERM or Ctrl+C asks the workers to finish, and the second kills them."""

    def __init__(self) -> None:
        self._signals = 0
        self._pid = os.getpid()
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, self._count)  # a worker inherits this, and counts on in its own copy

    def is_stopping(self) -> bool:
        """In a worker, also once the supervisor is gone."""
        return self._signals > 0 or self._pid not in (os.getpid(), os.getppid())

    def run(self, work: Callable[[int], None], count: int, on_stop: Callable[[], None]) -> None:
        """`work` is given its worker's number, and must return soon after `is_stopping`."""
        if not CAN_FORK:
            work(0)
            return
        gc.freeze()  # else the collector would write to what is loaded, and each worker get a copy of it
        workers = [_start(work, number) for number in range(count)]
        while not self.is_stopping():
            for number, worker in enumerate(workers):
                if worker.exitcode is not None and not self.is_stopping():
                    message = "Worker %s ended with %s; starting another"
                    logging.getLogger("cluework").warning(message, worker.pid, worker.exitcode)
                    workers[number] = _start(work, number)
            time.sleep(TICK)
        for worker in workers:
            worker.terminate()
        on_stop()
        while (alive := [worker for worker in workers if worker.is_alive()]) and self._signals < 2:
            wait([worker.sentinel for worker in alive], TICK)
        for worker in alive:
            worker.kill()
        if alive:
            raise SystemExit(1)

    def _count(self, number: int, _frame: object) -> None:
        self._signals += 1
        if not CAN_FORK:
            signal.signal(number, signal.SIG_DFL)


def _start(work: Callable[[int], None], number: int) -> BaseProcess:
    worker = multiprocessing.get_context("fork").Process(target=work, args=(number,), daemon=True)
    worker.start()
    return worker
