"""Paste an English logic puzzle, get its proven solution."""

from typing import TYPE_CHECKING

from cluework.service.results import (
    VERSION,
    Alternative,
    Answer,
    Assumption,
    Case,
    Category,
    Check,
    Clue,
    Difference,
    Difficulty,
    Export,
    Fact,
    Generated,
    Ignored,
    Mention,
    Parse,
    ParsedClue,
    Passage,
    Result,
    Step,
    Suggestion,
    Trim,
    Unread,
    Value,
)
from cluework.solver.grid import InvalidOption
from cluework.solver.limits import Limits, TooLarge

if TYPE_CHECKING:
    from cluework.service.engine import check, export, generate, parse, solve, trim

__version__ = VERSION
__all__ = [
    "Alternative",
    "Answer",
    "Assumption",
    "Case",
    "Category",
    "Check",
    "Clue",
    "Difference",
    "Difficulty",
    "Export",
    "Fact",
    "Generated",
    "Ignored",
    "InvalidOption",
    "Limits",
    "Mention",
    "Parse",
    "ParsedClue",
    "Passage",
    "Result",
    "Step",
    "Suggestion",
    "TooLarge",
    "Trim",
    "Unread",
    "Value",
    "check",
    "export",
    "generate",
    "parse",
    "solve",
    "trim",
]


def __getattr__(name: str) -> object:
    """The engine is imported on first use, so that `cluework --help` loads neither spaCy nor OR-Tools."""
    if name not in __all__:
        raise AttributeError(f"module 'cluework' has no attribute {name!r}")
    from cluework.service import engine

    return getattr(engine, name)
