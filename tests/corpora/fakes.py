"""Stand-ins for the engine, in a module that worker processes can import."""

import os
import signal
import time

from cluework.solver.limits import TooLarge


def echo(record):
    """Gives the text back, or fails in the way that the text names."""
    text = record.text
    if text == "raise":
        raise KeyError("boom")
    if text == "large":
        raise TooLarge("clues", 5, 4)
    if text == "die":
        os.kill(os.getpid(), signal.SIGKILL)
    if text.startswith("sleep"):
        time.sleep(float(text.split()[1]))
    return {"status": "timeout" if text == "slow" else "unique", "text": text, "pid": os.getpid()}
