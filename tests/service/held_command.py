"""The real command, except that the text "hold FOLDER" keeps its thread until FOLDER/go exists."""

import tempfile
import time
from pathlib import Path

from cluework.service import cli, engine

real_solve = engine.solve


def held_solve(text, **options):
    if text.startswith("hold "):
        folder = Path(text.removeprefix("hold "))
        tempfile.mkdtemp(prefix="begun", dir=folder)
        end = time.monotonic() + 60
        while not (folder / "go").exists() and time.monotonic() < end:
            time.sleep(0.01)
    return real_solve(text, **options)


if __name__ in ("__main__", "__mp_main__"):  # the latter in a worker of `batch`
    engine.solve = held_solve
if __name__ == "__main__":
    cli.main()
