"""Measures of `cluework serve` under load, on a loopback port of its own."""

import http.client
import json
import re
import subprocess
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from benchmarks.in_process import Lines
from benchmarks.processes import COMMAND, megabytes
from benchmarks.sample import Sample, fresh_puzzle
from cluework.corpora.workers import cores

_CLIENTS_A_CORE = 4
_FLOOD_A_CORE = 60  # clients: more than a worker's threads and queue hold
_LOOKS = 5  # at the memory


def load(puzzles: Sequence[Sample], requests: int) -> Lines:
    """Requests a second with a worker on every core against one worker; then a flood."""
    texts, rates = [puzzle.text for puzzle in islice(cycle(puzzles), requests)], {}
    for workers in sorted({1, cores()}):
        with _server(workers) as (address, pid):
            _send(address, texts[: requests // 10])
            began, before = time.perf_counter(), _cpu_seconds(pid)
            outcomes = _send(address, texts)
            rates[workers] = outcomes["unique"] / (time.perf_counter() - began)
            yield f"{requests:,} requests, --workers {workers}", f"{rates[workers]:.0f} a second  {dict(outcomes)}"
            spent = (1000 * (now - then) / requests for now, then in zip(_cpu_seconds(pid), before, strict=True))
            yield "  CPU time a request, by worker", " + ".join(f"{each:.1f}" for each in spent) + " ms"
    yield f"{cores()} workers ÷ 1 worker", f"{rates[cores()] / rates[1]:.2f}"
    with _server(cores()) as (address, _), ThreadPoolExecutor(1) as background:
        flood, waits = background.submit(_send, address, texts, _FLOOD_A_CORE), list[float]()
        while not (waits and flood.done()):
            waits.append(_health_check(address))
            time.sleep(0.05)
    yield f"a flood of {_FLOOD_A_CORE * cores()} clients", str(dict(flood.result()))
    yield "/healthz meanwhile", f"median {median(waits):.0f} ms, most {max(waits):.0f} ms"


def memory(requests: int) -> Lines:
    """The memory of the server's processes together, over requests with fresh words in each."""
    step = max(1, requests // _LOOKS)
    with _server(cores()) as (address, pid):
        for done in range(step, requests + 1, step):
            outcomes = _send(address, [fresh_puzzle(number) for number in range(done - step, done)])
            yield f"server after {done:,} requests", f"{megabytes(pid):.0f} MB  {dict(outcomes)}"


@contextmanager
def _server(workers: int) -> Iterator[tuple[str, int]]:
    """Its address and its process id."""
    arguments = [COMMAND, "serve", "--host", "127.0.0.1", "--port", "0", "--workers", str(workers)]
    with TemporaryDirectory() as folder:
        log = Path(folder, "log")
        with log.open("w") as stderr, subprocess.Popen(arguments, stderr=stderr) as process:
            try:
                while not (address := re.search(r"Serving on http://(\S+)\n", log.read_text())):
                    if process.poll() is not None:
                        raise RuntimeError(f"The server did not start: {log.read_text()}")
                    time.sleep(0.1)
                yield address[1], process.pid
            finally:
                process.terminate()


def _send(address: str, texts: Sequence[str], clients_a_core: int = _CLIENTS_A_CORE) -> Counter[str]:
    """Counts the statuses and error codes. Each client keeps its connection, and takes the next text when free."""
    waiting = iter(texts)

    def client(_: int) -> Counter[str]:
        outcomes: Counter[str] = Counter()
        with closing(http.client.HTTPConnection(address, timeout=120)) as connection:
            for text in waiting:
                connection.request("POST", "/v1/solve", text.encode())
                reply = json.load(connection.getresponse())
                outcomes[reply.get("status") or reply["error"]["code"]] += 1
        return outcomes

    with ThreadPoolExecutor(count := clients_a_core * cores()) as clients:
        return sum(clients.map(client, range(count)), Counter())


def _cpu_seconds(pid: int) -> list[float]:
    return [sum(worker.cpu_times()[:2]) for worker in psutil.Process(pid).children()]


def _health_check(address: str) -> float:
    began = time.perf_counter()
    with closing(http.client.HTTPConnection(address, timeout=120)) as connection:
        connection.request("GET", "/healthz")
        if (status := connection.getresponse().status) != 200:
            raise RuntimeError(f"/healthz answered {status}.")
    return 1000 * (time.perf_counter() - began)
