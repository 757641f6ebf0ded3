"""Peak memory of `cluework batch`, and of the server over many requests: python -m scripts.measure_memory"""

import argparse
import http.client
import json
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

import psutil

COMMAND = str(Path(sys.executable).with_name("cluework"))
MEGABYTE = 1e6
CLIENTS = 8
SAMPLES = 10


def fresh_puzzle(number: int) -> str:
    """A small puzzle with thirty words that no other has."""
    chance = random.Random(number)
    words = ["".join(chance.choice("bdfgklmnpvz") + chance.choice("aiou") for _ in range(4)) for _ in range(30)]
    first, second, third = (word.title() for word in words[:3])
    return (
        f"The {' '.join(words[6:])} club met.\n\n"
        f"Names: {first}, {second}, {third}\nDrinks: {', '.join(words[3:6])}\n\n"
        f"1. {first} drinks neither {words[3]} nor {words[4]}.\n2. {second} does not drink {words[3]}.\n"
    )


def measure_batch(count: int, jobs: int, folder: Path) -> float:
    """The peak of the resident memory of the command and its workers together."""
    source, output = folder / "in.jsonl", folder / "out.jsonl"
    source.write_text(
        "".join(json.dumps({"id": number, "text": fresh_puzzle(number)}) + "\n" for number in range(count))
    )
    arguments = [COMMAND, "batch", str(source), "-o", str(output), "--overwrite", "--jobs", str(jobs)]
    peak = 0.0
    with subprocess.Popen(arguments, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, resident(process.pid))
            time.sleep(0.1)
    with output.open() as lines:
        statuses = Counter(json.loads(line)["status"] for line in lines)
    print(f"batch, {count:,} puzzles, {jobs} jobs: peak {peak:.0f} MB {dict(statuses)}", flush=True)
    return peak


def measure_server(count: int, folder: Path) -> None:
    log = folder / "server.log"
    arguments = [COMMAND, "serve", "--host", "127.0.0.1", "--port", "0"]
    with log.open("w") as stderr, subprocess.Popen(arguments, stderr=stderr) as process:
        try:
            while not (address := re.search(r"Serving on http://(\S+)\n", log.read_text())):
                if process.poll() is not None:
                    sys.exit(log.read_text())
                time.sleep(0.1)
            step = max(1, count // SAMPLES)
            with ThreadPoolExecutor(CLIENTS) as clients:
                for done in range(step, count + 1, step):
                    statuses = Counter(clients.map(partial(request, address[1]), range(done - step, done)))
                    print(f"server, {done:,} requests: {resident(process.pid):.0f} MB {dict(statuses)}", flush=True)
        finally:
            process.terminate()


def request(address: str, number: int) -> str:
    with closing(http.client.HTTPConnection(address, timeout=60)) as connection:
        connection.request("POST", "/v1/solve", fresh_puzzle(number))
        return str(json.load(connection.getresponse()).get("status", "error"))


def resident(pid: int) -> float:
    try:
        parent = psutil.Process(pid)
        return float(
            sum(process.memory_info().rss for process in (parent, *parent.children(recursive=True))) / MEGABYTE
        )
    except psutil.NoSuchProcess:
        return 0.0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=20_000, help="puzzles in the large run, and requests")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--only", choices=("batch", "server"))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if options.only != "server":
            small, large = (measure_batch(n, options.jobs, Path(folder)) for n in (options.count // 10, options.count))
            print(f"batch, ten times the puzzles: {large / small:.2f} times the memory")
        if options.only != "batch":
            measure_server(options.count, Path(folder))


if __name__ == "__main__":
    main()
