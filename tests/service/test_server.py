"""Overload and shutdown, on a real server whose work the test can hold up."""

import socket
from concurrent.futures import ThreadPoolExecutor, as_completed

import psutil
import pytest

from cluework.corpora.workers import cores
from tests.service.client import HELD, UNIQUE, call, is_running


def is_listening(process):
    family = [psutil.Process(process.pid), *psutil.Process(process.pid).children()]
    return any(each.status == psutil.CONN_LISTEN for member in family for each in member.net_connections())


def test_overload_is_turned_away_and_sigterm_lets_the_rest_finish(start_server, tmp_path, wait_until):
    variables = {
        "CLUEWORK_THREADS": "2",
        "CLUEWORK_QUEUE": "3",
        "CLUEWORK_QUEUE_SECONDS": "60",
        "CLUEWORK_WORKERS": "1",
    }
    with ThreadPoolExecutor(20) as clients, start_server(HELD, **variables) as server:
        replies = as_completed(clients.submit(call, server.url, "/v1/solve", f"hold {tmp_path}") for _ in range(20))
        for _ in range(15):
            refused = next(replies).result()
            assert (refused.status, refused.json["error"]["code"]) == (503, "overloaded")
            assert int(refused.headers["Retry-After"]) > 0
        wait_until(lambda: len(list(tmp_path.glob("begun*"))) == 2)
        assert call(server.url, "/healthz").json == {"status": "ok"}

        with socket.create_connection(("127.0.0.1", int(server.url.rpartition(":")[2])), timeout=30) as idle:
            idle.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
            assert idle.recv(15) == b"HTTP/1.1 200 OK"
            server.process.terminate()
            wait_until(lambda: not is_listening(server.process))
            with pytest.raises(ConnectionRefusedError):
                call(server.url, "/healthz")
            (tmp_path / "go").touch()
            assert [reply.result().status for reply in replies] == [200] * 5
            assert server.process.wait(30) == 0
    assert len(server.log.read_text().splitlines()) == 22 + 2  # the requests, the start and the stop


def test_a_killed_worker_is_replaced_and_none_outlives_the_server(start_server, wait_until):
    with start_server(CLUEWORK_WORKERS="2") as server:
        workers = psutil.Process(server.process.pid).children
        wait_until(lambda: len(workers()) == 2)
        first = workers()
        for worker in first:
            worker.kill()
        wait_until(lambda: not any(map(is_running, first)))
        assert call(server.url, "/v1/solve", UNIQUE).json["status"] == "unique"
        wait_until(lambda: len(set(workers()) - set(first)) == 2)
        second = workers()
    wait_until(lambda: not any(map(is_running, second)))


def test_a_second_signal_waits_for_nothing(start_server, tmp_path, wait_until):
    with ThreadPoolExecutor() as clients, start_server(HELD, CLUEWORK_WORKERS="2") as server:
        held = clients.submit(call, server.url, "/v1/solve", f"hold {tmp_path}")
        wait_until(lambda: list(tmp_path.glob("begun*")))
        server.process.terminate()
        wait_until(lambda: "Stopping" in server.log.read_text())
        server.process.terminate()
        assert server.process.wait(30) == 1 and isinstance(held.exception(30), ConnectionError)


def test_there_is_a_worker_for_each_core(server, wait_until):
    wait_until(lambda: len(psutil.Process(server.process.pid).children()) >= cores())
    assert len(psutil.Process(server.process.pid).children()) == cores()


def test_a_port_in_use_is_named(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = cli("serve", "--host", "127.0.0.1", "--port", taken.getsockname()[1])
    assert run.code == 2 and "Cannot listen on 127.0.0.1" in run.err
