"""Whether the answer that a data set stores with a puzzle follows from its clues."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from cluework.corpora.formats.rows import decoded
from cluework.corpora.replies.attempts import Check, holds_in, judge_table
from cluework.corpora.replies.reading import read_reply
from cluework.corpora.replies.tables import Table
from cluework.corpora.replies.values import Finder
from cluework.corpora.result_grid import grid_of
from cluework.corpora.spelling import words_of
from cluework.corpora.workers import CONFIDENT, Json

_OPTION = re.compile(r"(?:^|(?<=\s))\(?([A-Za-z])[).:]\s+")
_LETTER = re.compile(r"(?:option\s+)?\(?([a-z])(?:[).:](?:\s.*)?)?", re.IGNORECASE | re.DOTALL)
_LEAD_IN = re.compile(r"^\W*(?:the )?(?:final |correct )?answer(?: is\b|:)\W*?(?=[\w($-])", re.IGNORECASE)
_NO_SOLUTION = re.compile(r"\W*(no solution|impossible|unsolvable|unsat(isfiable)?|contradiction)\W*", re.IGNORECASE)
_FIXED_ANSWERS = {
    "Yes": re.compile(r"\W*(yes|true)\W*", re.IGNORECASE),
    "No": re.compile(r"\W*(no|false)\W*", re.IGNORECASE),
    "Unknown": re.compile(r"\W*(unknown|uncertain|undetermined|can ?not be determined)\W*", re.IGNORECASE),
}
_LONGEST = 20_000  # characters; more is a worked solution, not an answer
_SHORT = 3  # words; so few that name no value are another answer, not an explanation


def agrees(stored: Any, result: Json, check: Check) -> bool | None:
    """None where the result is not confident, or the two cannot be compared."""
    stored = decoded(stored)
    if result["status"] not in CONFIDENT or stored in (None, "", [], {}) or len(str(stored)) > _LONGEST:
        return None
    if isinstance(stored, str) and _NO_SOLUTION.fullmatch(stored):
        return bool(result["status"] == "none")
    if result["status"] == "none":
        return False
    if result["plan"]:
        return _same_plan(stored, result)
    finder = Finder(grid_of(result))
    table, parts = read_reply(stored, finder), _parts(stored, len(result["answers"]))
    if len(table.rows) < 2 or (len(parts) > 1 and all(len(finder.line(str(it)).mentions) <= 1 for it in parts)):
        each = [_is_answer(part, answer, finder) for part, answer in zip(parts, result["answers"], strict=False)]
        if each and not any(unread.get("text", "").rstrip().endswith("?") for unread in result["unread"]):
            return False if False in each else None if None in each else True
    return _follows(table, result, check) if table.size else None


def _same_plan(stored: Any, result: Json) -> bool | None:
    """By the answer to the one question, or else by the cost."""
    plan, answers = result["plan"], [entry["answer"] for entry in result["answers"]]
    found = answers[0] if len(answers) == 1 else plan["cost"] if plan["optimal"] and not answers else ""
    if words_of(stored) == words_of(found):
        return True
    theirs, ours = ([word for word in words_of(it) if re.fullmatch(r"-?\d+(\.\d+)?", word)] for it in (stored, found))
    return float(theirs[0]) == float(ours[0]) if len(theirs) == len(ours) == 1 else None


def _follows(table: Table, result: Json, check: Check) -> bool | None:
    attempt = judge_table(table, result, check)
    if attempt["verdict"] in ("undecided", "wrong"):
        return None if attempt["verdict"] == "undecided" else False
    return result["status"] == "unique" or holds_in([row for row in attempt["grid"] if len(row) > 1], result["certain"])


def _parts(stored: Any, questions: int) -> Sequence[Any]:
    """One for each question, or none."""
    if questions == 1:
        return [stored]
    parts = re.split(r"\s*[,;\n]\s*", stored.strip()) if isinstance(stored, str) else stored
    return parts if isinstance(parts, list) and len(parts) == questions else []


def _is_answer(stored: Any, answer: Json, finder: Finder) -> bool | None:
    if isinstance(stored, Mapping):
        return None
    found, question = answer["answer"], answer["question"]
    text = _LEAD_IN.sub("", ", ".join(map(str, stored)) if isinstance(stored, list) else str(stored)).strip()
    if options := _options(question):
        letter = _option_meant(stored if type(stored) is int else text, options)
        return None if letter is None else letter == str(found).upper()
    if words_of(text) == words_of(", ".join(found) if isinstance(found, list) else found):
        return True
    fixed = next((name for name, pattern in _FIXED_ANSWERS.items() if pattern.fullmatch(text)), None)
    if fixed and not finder.cell(text):
        return bool(fixed == found)
    line = finder.line(text)
    named = [finder.cell(text)] if finder.cell(text) else [mention.candidates for mention in line.mentions]
    if not named:
        return False if len(text.split()) <= _SHORT and not _LETTER.fullmatch(text) else None
    ours = [finder.cell(name) for name in (found if isinstance(found, list) else [found])]
    if not all(ours):  # Yes, No, Unknown or a count, where the record has a value
        return False if found == "Unknown" or len(text.split()) <= _SHORT else None
    categories = {value.category for values in ours for value in values}
    theirs = [values for values in named if any(value.category in categories for value in values)]
    if not (line.is_plain() or finder.cell(text)) or (len(ours) == 1 and len(set(theirs)) > 1 and line.others[1:]):
        return None
    return all(
        any(one & other for other in others) for ones, others in ((ours, theirs), (theirs, ours)) for one in ones
    )


def _options(question: str) -> dict[str, str]:
    """The text of each option by its capital letter."""
    marks: list[re.Match[str]] = []
    for mark in _OPTION.finditer(question):
        if mark[1].upper() == chr(ord("A") + len(marks)):
            marks.append(mark)
    ends = [*(mark.start() for mark in marks[1:]), len(question)]
    spans = zip(marks, ends, strict=True) if len(marks) > 1 else ()
    return {mark[1].upper(): question[mark.end() : end] for mark, end in spans}


def _option_meant(stored: str | int, options: Mapping[str, str]) -> str | None:
    """By its letter, its words, or its index from 0."""
    if (letter := _LETTER.fullmatch(str(stored))) and letter[1].upper() in options:
        return letter[1].upper()
    worded = [letter for letter, words in options.items() if words_of(words) == words_of(stored)]
    if len(worded) == 1:
        return worded[0]
    index = int(stored) if re.fullmatch(r"[0-9]{1,2}", str(stored)) else len(options)
    return list(options)[index] if index < len(options) else None
