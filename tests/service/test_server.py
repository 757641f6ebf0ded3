"""Overload and shutdown, on a real server whose work the test can hold up."""

import socket
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest

from tests.service.client import HELD, call


def test_overload_is_turned_away_and_sigterm_lets_the_rest_finish(start_server, tmp_path, wait_until):
    variables = {"CLUEWORK_THREADS": "2", "CLUEWORK_QUEUE": "3", "CLUEWORK_QUEUE_SECONDS": "60"}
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
            wait_until(lambda: "Stopping" in server.log.read_text())
            with pytest.raises(ConnectionRefusedError):
                call(server.url, "/healthz")
            (tmp_path / "go").touch()
            assert [reply.result().status for reply in replies] == [200] * 5
            assert server.process.wait(30) == 0
    assert len(server.log.read_text().splitlines()) == 22 + 2  # the requests, the start and the stop


def test_a_port_in_use_is_named(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = cli("serve", "--host", "127.0.0.1", "--port", taken.getsockname()[1])
    assert run.code == 2 and "Cannot listen on 127.0.0.1" in run.err
