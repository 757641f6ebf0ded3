"""Text to result: the functions behind every way of calling cluework."""

from cluework.service.engine.calls import parse, solve

__all__ = ["parse", "solve"]
