"""What a bulk run came to: totals, the causes of what was declined, and a row a puzzle for a spreadsheet."""

import csv
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import TextIO

from cluework.corpora.text import ACTIVE_CHARACTERS
from cluework.corpora.workers import CONFIDENT, Json

_COLUMNS = ("id", "status", "kind", "solutions", "clues", "unread", "answers", "problem")
_CAUSES_KEPT = 500
_IDS_KEPT = 5
_LONGEST_CELL = 32_000  # Excel holds no more
_PARTICULARS = re.compile(r'"[^"]*"|“[^”]*”|\b\d[\d,]*\b|(?<=: ).+')  # what differs between texts with one cause


@dataclass
class Tally:
    """`causes` counts the records with no confident result; `examples` holds the first of each."""

    statuses: Counter[str] = field(default_factory=Counter)
    causes: Counter[str] = field(default_factory=Counter)
    examples: dict[str, tuple[str, str]] = field(default_factory=dict)  # the id, and the cause in its own words
    agreements: Counter[bool | None] = field(default_factory=Counter)
    first_disagreeing: list[str] = field(default_factory=list)
    verdicts: Counter[str] = field(default_factory=Counter)

    @property
    def declined(self) -> int:
        return sum(count for status, count in self.statuses.items() if status not in CONFIDENT)

    def add(self, result: Json) -> None:
        self.statuses[result["status"]] += 1
        if result["status"] not in CONFIDENT:
            self._add_cause(result)
        if "agrees" in result:
            self.agreements[result["agrees"]] += 1
            if result["agrees"] is False and len(self.first_disagreeing) < _IDS_KEPT:
                self.first_disagreeing.append(str(result["id"]))
        if "attempt" in result:
            self.verdicts[result["attempt"]["verdict"]] += 1

    def _add_cause(self, result: Json) -> None:
        if result["status"] == "error":
            reason = result["error"].removeprefix(f"{result.get('place')}: ")
        elif result["status"] == "timeout":
            reason = "The time ran out. Raise --time-limit."
        else:
            reason = next((unread["reason"] for unread in result.get("unread", ())), "The rest was not read.")
            reason = reason.partition("\n")[0]
        cause = _PARTICULARS.sub("…", reason)
        self.causes[cause] += 1
        self.examples.setdefault(cause, (str(result["id"]), reason))
        if len(self.causes) > 2 * _CAUSES_KEPT:  # rare ones go, so that memory does not grow with the run
            self.causes = Counter(dict(self.causes.most_common(_CAUSES_KEPT)))
            self.examples = {cause: self.examples[cause] for cause in self.causes}


class Summary:
    """Writes a row a result. With every cell quoted, a spreadsheet that splits at semicolons starts no cell in one."""

    def __init__(self, file: TextIO, *, with_agreement: bool = False, with_attempt: bool = False) -> None:
        self._writer = csv.writer(file, quoting=csv.QUOTE_ALL)
        self._columns = _COLUMNS + ("agrees",) * with_agreement + ("verdict", "cells") * with_attempt
        file.write("\ufeff")  # without which Excel does not take the file as UTF-8
        self._writer.writerow(self._columns)

    def add(self, result: Json) -> None:
        cells = _cells(result)
        self._writer.writerow(_inert(cells[column]) for column in self._columns)


def holds_summary(path: Path) -> bool:
    opening = ("\ufeff" + ",".join(f'"{column}"' for column in _COLUMNS)).encode()
    with path.open("rb") as file:
        return opening.startswith(file.read(len(opening)))


def problem_of(result: Json) -> str:
    """Why a result is not a confident one, in a line."""
    unread = next(iter(result.get("unread", ())), None)
    return str(result.get("error") or (f"{unread['reason']} [{unread['text']}]" if unread else ""))


def _cells(result: Json) -> Json:
    answers = (entry["answer"] for entry in result.get("answers", ()))
    count, attempt = result.get("count"), result.get("attempt", {})
    return {
        "id": result["id"],
        "status": result["status"],
        "kind": result.get("kind"),
        "solutions": count if result.get("count_exact", True) else f"{count} or more",
        "clues": len(result.get("clues", ())),
        "unread": len(result.get("unread", ())),
        "answers": " / ".join(", ".join(answer) if isinstance(answer, list) else answer for answer in answers),
        "problem": problem_of(result),
        "agrees": result.get("agrees"),
        "verdict": attempt.get("verdict"),
        "cells": attempt.get("cells"),
    }


def _inert(cell: object) -> str:
    """A leading apostrophe keeps a spreadsheet from running the cell as a formula."""
    text = "" if cell is None else re.sub(f"[\n{ACTIVE_CHARACTERS}]+", " ", str(cell))[:_LONGEST_CELL]
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text
