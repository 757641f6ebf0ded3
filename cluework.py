"""Paste an English logic puzzle, get its proven solution."""

from service.engine import parse, solve
from service.results import (
    Alternative,
    Answer,
    Assumption,
    Category,
    Clue,
    Difference,
    Fact,
    Mention,
    Parse,
    ParsedClue,
    Passage,
    Result,
    Step,
    Suggestion,
    Unread,
    Value,
)
from solver.grid import InvalidOption
from solver.limits import Limits, TooLarge

__all__ = [
    "Alternative",
    "Answer",
    "Assumption",
    "Category",
    "Clue",
    "Difference",
    "Fact",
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
    "Unread",
    "Value",
    "parse",
    "solve",
]
