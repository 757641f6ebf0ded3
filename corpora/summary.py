"""What a bulk run came to: totals, and a row a puzzle for a spreadsheet."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from cluework.corpora.workers import Json

_COLUMNS = ("id", "status", "kind", "solutions", "clues", "unread", "answers", "problem")
_WORDS_KEPT = 2_000
_ERRORS_KEPT = 5
_LONGEST_CELL = 32_000  # Excel holds no more


@dataclass
class Tally:
    statuses: Counter[str] = field(default_factory=Counter)
    unread_words: Counter[str] = field(default_factory=Counter)
    first_errors: list[str] = field(default_factory=list)

    def add(self, result: Json) -> None:
        self.statuses[result["status"]] += 1
        self.unread_words.update(unread["word"].lower() for unread in result.get("unread", ()) if unread.get("word"))
        if len(self.unread_words) > 2 * _WORDS_KEPT:  # rare words go, so that memory does not grow with the run
            self.unread_words = Counter(dict(self.unread_words.most_common(_WORDS_KEPT)))
        if result["status"] == "error" and len(self.first_errors) < _ERRORS_KEPT:
            self.first_errors.append(result.get("error", ""))


def write_summary(results: Iterable[Json], path: Path) -> None:
    # Excel needs the byte order mark to take the file as UTF-8. With every cell quoted, a spreadsheet that splits
    # at semicolons cannot start a new cell inside one.
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_ALL)
        writer.writerow(_COLUMNS)
        writer.writerows(map(_inert, _row(result)) for result in results)


def problem_of(result: Json) -> str:
    """Why a result is not a confident one, in a line."""
    unread = next(iter(result.get("unread", ())), None)
    return str(result.get("error") or (f"{unread['reason']} [{unread['text']}]" if unread else ""))


def _row(result: Json) -> tuple[object, ...]:
    answers = (entry["answer"] for entry in result.get("answers", ()))
    count = result.get("count")
    return (
        result["id"],
        result["status"],
        result.get("kind") or "",
        "" if count is None else count if result.get("count_exact", True) else f"{count} or more",
        len(result.get("clues", ())),
        len(result.get("unread", ())),
        " / ".join(", ".join(answer) if isinstance(answer, list) else answer for answer in answers),
        problem_of(result),
    )


def _inert(cell: object) -> str:
    """A leading apostrophe keeps a spreadsheet from running the cell as a formula."""
    text = re.sub(r"[\x00-\x1f\x7f]+", " ", str(cell))[:_LONGEST_CELL]
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text
