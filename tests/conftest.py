"""Fixtures that run the real command and the real server."""

import contextlib
import os
import re
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@dataclass
class Server:
    url: str
    process: subprocess.Popen
    log: Path


@pytest.fixture(scope="session")
def command():
    """The installed `cluework` command."""
    return str(Path(sys.executable).with_name("cluework"))


@pytest.fixture(scope="session")
def start_server(tmp_path_factory, command):
    """A context manager that serves on a free loopback port. Keywords are environment variables."""

    @contextlib.contextmanager
    def start(program=(command,), **variables):
        log = tmp_path_factory.mktemp("server") / "log"
        arguments = [*program, "serve", "--host", "127.0.0.1", "--port", "0"]
        with log.open("w") as stderr:
            process = subprocess.Popen(arguments, stderr=stderr, env=os.environ | variables, cwd=ROOT)
        try:
            end = time.monotonic() + 120
            while not (found := re.search(r"Serving on (\S+)\n", log.read_text())):
                assert process.poll() is None and time.monotonic() < end, log.read_text()
                time.sleep(0.05)
            yield Server(found[1], process, log)
        finally:
            process.kill()
            process.wait()

    return start


@pytest.fixture(scope="session")
def server(start_server):
    with start_server() as running:
        yield running


@pytest.fixture(scope="session")
def server_url(server):
    """The address of the real server, without a closing slash."""
    return server.url


@pytest.fixture(scope="session")
def shared_corpora():
    """The folder of third-party corpora beside the checkout."""
    folder = ROOT.parent / "shared" / "corpora"
    if not folder.is_dir():
        pytest.skip("the third-party corpora are not in ../shared/corpora")
    return folder
