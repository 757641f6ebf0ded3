"""Text to result: the functions behind every way of calling cluework."""

from cluework.service.engine.calls import export, parse, solve
from cluework.service.engine.checking import check
from cluework.service.engine.generating import generate
from cluework.service.engine.trimming import trim

__all__ = ["check", "export", "generate", "parse", "solve", "trim"]
