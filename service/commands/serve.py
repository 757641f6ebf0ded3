"""`cluework serve`."""

from dataclasses import replace
from typing import Annotated

import typer

from cluework.service.settings import Settings, read_origins


def serve(
    host: Annotated[str, typer.Option(envvar="CLUEWORK_HOST", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(envvar="CLUEWORK_PORT", min=0, max=65535, help="0 takes a free one.")] = 8000,
    workers: Annotated[
        int | None, typer.Option(envvar="CLUEWORK_WORKERS", min=1, metavar="N", help="Processes. [default: the cores]")
    ] = None,
    allow_origin: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="An origin whose pages may call the API; may be repeated. [default: none]"),
    ] = None,
) -> None:
    """Serve the page and the HTTP API."""
    settings = Settings.from_environment()
    if allow_origin:
        settings = replace(settings, allowed_origins=read_origins(allow_origin))
    from cluework.corpora.workers import cores
    from cluework.service import server

    server.serve(settings, host, port, workers or cores())
