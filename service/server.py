"""The application under waitress, with a stop that lets running requests finish."""

import json
import logging
import signal
import threading
import time
from typing import Any

from flask import Flask
from waitress import create_server, wasyncore
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer
from waitress.task import ErrorTask

from cluework.corpora.text import BadInput
from cluework.service.app import create_app, start_logging, warm_up
from cluework.service.protocol import Refusal, body_too_large
from cluework.service.settings import Settings

_SPARE_THREADS = 4  # never taken by a puzzle: they answer /healthz, serve the page and turn the overload away
_CONNECTIONS = 500
_TICK = 0.1  # seconds between looks at the stop signal
# Waitress hangs up on a body past its own limit, which most clients report as a broken pipe. So its limit is well
# above the application's, whose refusal they can read.
_BODY_ALLOWANCE = 16


def serve(settings: Settings, host: str, port: int) -> None:
    """Runs until SIGTERM or Ctrl+C. A second signal stops it without waiting."""
    start_logging()
    sockets: dict[int, Any] = {}
    listeners = _listen(create_app(settings), settings, host, port, sockets)
    warm_up()
    stop = threading.Event()

    def on_signal(number: int, _frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        stop.set()

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, on_signal)
    log = logging.getLogger("cluework")
    for listener in listeners:
        address = listener.effective_host
        log.info("Serving on http://%s:%s", f"[{address}]" if ":" in address else address, listener.effective_port)
    while not stop.is_set():
        _poll(sockets)

    for listener in listeners:
        wasyncore.dispatcher.close(listener)  # its own close() would also cut the threads off from this loop
    log.info("Stopping once the running requests have finished")
    end = time.monotonic() + settings.queue_seconds + settings.max_time_limit + 5
    _poll(sockets)
    while time.monotonic() < end and _close_when_answered(sockets):
        _poll(sockets)


def _listen(app: Flask, settings: Settings, host: str, port: int, sockets: dict[int, Any]) -> list[Any]:
    threads = settings.threads + settings.queue + _SPARE_THREADS
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # the application keeps the queue, and logs refusals
    try:
        create_server(
            app,
            map=sockets,
            host=host,
            port=port,
            ident="cluework",
            threads=threads,
            connection_limit=_CONNECTIONS + threads,
            max_request_body_size=settings.max_body_bytes * _BODY_ALLOWANCE,
        )
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error).rstrip(".")
        raise BadInput(f"Cannot listen on {host}:{port}: {cause}. Choose another --host or --port.") from None
    listeners = [socket for socket in sockets.values() if isinstance(socket, BaseWSGIServer)]
    for listener in listeners:
        listener.channel_class = _Channel
    return listeners


def _poll(sockets: dict[int, Any]) -> None:
    wasyncore.loop(timeout=_TICK, use_poll=True, map=sockets, count=1)


def _close_when_answered(sockets: dict[int, Any]) -> bool:
    """Close the connections that wait for nothing, and say whether any other is left."""
    channels = [socket for socket in sockets.values() if isinstance(socket, HTTPChannel)]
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
