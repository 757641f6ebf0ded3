"""The application under waitress in each of several processes, with a stop that lets running requests finish."""

import json
import logging
import multiprocessing
import select
import socket
import time
from collections.abc import Callable, MutableSequence, Sequence
from functools import partial
from importlib.resources import files
from typing import Any

from flask import Flask
from waitress import create_server, wasyncore
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer
from waitress.task import ErrorTask

from cluework.corpora.text import BadInput
from cluework.service import engine
from cluework.service.app import create_app, start_logging
from cluework.service.protocol import Refusal, body_too_large
from cluework.service.settings import Settings
from cluework.service.supervisor import CAN_FORK, TICK, Supervisor

_SPARE_THREADS = 4  # never taken by a puzzle: they answer /healthz, serve the page and turn the overload away
_CONNECTIONS = 500  # for each worker
_HEAD_START = 0.002  # seconds that a worker leaves a new connection to one that has less to do
# Waitress hangs up on a body past its own limit, which most clients report as a broken pipe. So its limit is well
# above the application's, whose refusal they can read.
_BODY_ALLOWANCE = 16


def serve(settings: Settings, host: str, port: int, workers: int) -> None:
    """Runs until SIGTERM or Ctrl+C. A second signal stops it without waiting."""
    start_logging()
    log, listening, app = logging.getLogger("cluework"), _listen(host, port), create_app(settings)
    for example in (files("cluework.service") / "static" / "examples").iterdir():
        engine.solve(example.read_text(encoding="utf-8"))  # loads the word lists, which the workers then share
    loads: Any = multiprocessing.RawArray("i", workers if CAN_FORK else 1)
    supervisor = Supervisor()

    def work(number: int) -> None:
        _Worker(app, settings, listening, loads, number).run(supervisor)

    def on_stop() -> None:
        for each in listening:
            each.close()
        log.info("Stopping once the running requests have finished")

    for address, bound_port, *_ in (each.getsockname() for each in listening):
        log.info("Serving on http://%s:%s", f"[{address}]" if ":" in address else address, bound_port)
    supervisor.run(work, workers, on_stop)


def _listen(host: str, port: int) -> list[socket.socket]:
    try:
        name = None if host == "*" else host.strip("[]")
        found = socket.getaddrinfo(name, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
        addresses: dict[Any, socket.AddressFamily] = {address: family for family, *_, address in found}
        return [socket.create_server(address, family=family, backlog=1024) for address, family in addresses.items()]
    except (OSError, ValueError) as error:
        cause = (getattr(error, "strerror", None) or str(error)).partition(" (while")[0].rstrip(".")
        raise BadInput(f"Cannot listen on {host}:{port}: {cause}. Choose another --host or --port.") from None


class _Worker:
    """One process's server. All accept from the same sockets, and `loads` tells each how busy the others are."""

    def __init__(
        self,
        app: Flask,
        settings: Settings,
        listening: Sequence[socket.socket],
        loads: MutableSequence[int],
        number: int,
    ) -> None:
        self._loads, self._number = loads, number
        self._patience = settings.queue_seconds + settings.max_time_limit + 5
        self._sockets: dict[int, Any] = {}
        threads = settings.threads + settings.queue + _SPARE_THREADS
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # the application logs its own refusals
        create_server(
            app,
            map=self._sockets,
            sockets=list(listening),
            ident="cluework",
            threads=threads,
            connection_limit=_CONNECTIONS + threads,
            max_request_body_size=settings.max_body_bytes * _BODY_ALLOWANCE,
        )
        self._listeners = [each for each in self._sockets.values() if isinstance(each, BaseWSGIServer)]
        for listener in self._listeners:
            listener.channel_class = _Channel
            listener.handle_accept = partial(self._accept, listener.handle_accept)

    def run(self, supervisor: Supervisor) -> None:
        while not supervisor.is_stopping():
            self._poll()
        for listener in self._listeners:
            while select.select([listener.socket], [], [], 0)[0] and listener.readable():
                listener.handle_accept()  # closing would reset the connections that wait
            wasyncore.dispatcher.close(listener)  # its own close() would also cut the threads off from this loop
        end = time.monotonic() + self._patience
        self._poll()
        while time.monotonic() < end and self._close_when_answered():
            self._poll()

    def _channels(self) -> list[Any]:
        return [each for each in list(self._sockets.values()) if isinstance(each, HTTPChannel)]

    def _poll(self) -> None:
        # A request in hand outweighs any number of idle connections.
        self._loads[self._number] = sum(_CONNECTIONS if channel.requests else 1 for channel in self._channels())
        wasyncore.loop(timeout=TICK, use_poll=True, map=self._sockets, count=1)

    def _accept(self, accept: Callable[[], None]) -> None:
        if self._loads[self._number] > min(self._loads):
            time.sleep(_HEAD_START)
        accept()

    def _close_when_answered(self) -> bool:
        """Close the connections that wait for nothing, and say whether any other is left."""
        channels = self._channels()
        for channel in channels:
            if not (channel.request or channel.requests or channel.total_outbufs_len):
                channel.will_close = True
        return bool(channels)


class _JsonErrorTask(ErrorTask):  # type: ignore[misc]  # waitress has no types
    """What waitress refuses before the application sees it gets the same form of error, and the same log line."""

    def execute(self) -> None:
        error = self.request.error
        if error.code == 413:
            refusal = body_too_large(self.channel.adj.max_request_body_size // _BODY_ALLOWANCE)
        else:
            refusal = Refusal(error.code, error.reason.lower().replace(" ", "_"), f"{error.reason}: {error.body}")
        logging.getLogger("cluework").info("- - %d %s 0.0 ms", refusal.status, refusal.code)
        body = json.dumps(refusal.to_dict()).encode()
        self.status = f"{error.code} {error.reason}"
        self.response_headers.append(("Content-Type", "application/json"))
        self.set_close_on_finish()
        self.content_length = len(body)
        self.write(body)


class _Channel(HTTPChannel):  # type: ignore[misc]
    error_task_class = _JsonErrorTask
