"""What an evaluation found. `Report` is the form of `cluework evaluate --json`."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from cluework.corpora.text import BadInput, open_bytes, plain_text
from cluework.corpora.verdicts import Verdict
from cluework.solver.puzzle import Span

_FAILURES = ("wrong", "declined")  # in the order shown
_NO_GROUP = "(none)"


class PuzzleScore(BaseModel):
    id: str
    corpus: str
    group: str | None = None
    verdict: Verdict
    reason: str = ""


class Mark(BaseModel):
    """Where a clue names a value. `span` counts characters of the clue's own text."""

    category: str
    span: Span


class Counterexample(BaseModel):
    """An arrangement in which just one of the two relations holds, cut down to the values that they name."""

    rows: list[list[str]]
    holds: Literal["gold", "parsed"]


class ClueScore(BaseModel):
    id: str  # the puzzle's
    corpus: str
    group: str | None = None
    text: str
    verdict: Verdict
    reason: str = ""
    gold: str
    gold_kind: str
    parsed: str | None = None
    parsed_kind: str | None = None
    not_first: bool = False  # the right reading is among the result's alternatives, and not in force
    counterexample: Counterexample | None = None
    mentions: list[Mark] = []

    def why(self) -> str:
        if not (example := self.counterexample):
            return self.reason
        rows = " ".join(f"[{', '.join(row)}]" for row in example.rows)
        return f"{self.reason} Only the {example.holds} relation holds in the rows {rows}."


class Totals(BaseModel):
    total: int
    right: int
    declined: int
    wrong: int

    @classmethod
    def of(cls, scores: Iterable[PuzzleScore | ClueScore]) -> "Totals":
        counts = Counter(score.verdict for score in scores)
        return cls(total=counts.total(), right=counts["right"], declined=counts["declined"], wrong=counts["wrong"])

    def percent_right(self) -> str:
        return percent(self.right / self.total if self.total else None)


class CorpusTotals(BaseModel):
    puzzles: Totals
    clues: Totals


class KindScore(BaseModel):
    gold: int
    parsed: int
    right: int
    precision: float | None
    recall: float | None


class NotFirst(BaseModel):
    total: int

    def sentence(self) -> str:
        return f"Clues that are not right, and have the right reading among their alternatives: {self.total:,}."


class Changes(BaseModel):
    broke: list[str]
    fixed: list[str]


class Report(CorpusTotals):
    version: str  # the release that was measured
    corpora: dict[str, CorpusTotals]
    by: str | None = None  # the field whose values name the groups
    groups: dict[str, CorpusTotals] = {}
    kinds: dict[str, KindScore]
    not_first: NotFirst
    failed_puzzles: list[PuzzleScore]
    failed_clues: list[ClueScore]
    changes: Changes | None
    verdicts: dict[str, Verdict]  # of every puzzle and clue, for a later run to compare with

    def table(self) -> list[tuple[str, Totals]]:
        """The totals under their titles, with each group's, and each corpus's where there are several."""
        rows = []
        for unit in ("puzzles", "clues"):
            if len(self.corpora) > 1:
                rows += [(f"{name} {unit}", getattr(totals, unit)) for name, totals in self.corpora.items()]
            rows += [(f"{self.by} {name}: {unit}", getattr(totals, unit)) for name, totals in self.groups.items()]
            rows.append((f"All {unit}", getattr(self, unit)))
        return [(title, totals) for title, totals in rows if totals.total]


class _Baseline(BaseModel):
    verdicts: dict[str, Verdict]


def read_baseline(path: Path) -> dict[str, Verdict]:
    with open_bytes(path) as stream:
        text = plain_text(stream.read(), str(path))
    try:
        return _Baseline.model_validate_json(text).verdicts
    except ValidationError:
        raise BadInput(f"{path} is not a baseline. Make one with: cluework evaluate --json > FILE.json") from None


def build_report(
    puzzles: Sequence[PuzzleScore],
    clues: Sequence[ClueScore],
    baseline: dict[str, Verdict] | None = None,
    by: str | None = None,
) -> Report:
    scores: list[PuzzleScore | ClueScore] = [*puzzles, *clues]
    verdicts = _verdicts(scores)
    return Report(
        version=version("cluework"),
        puzzles=Totals.of(puzzles),
        clues=Totals.of(clues),
        corpora=_totals_by(scores, lambda score: score.corpus),
        by=by,
        groups=_totals_by(scores, lambda score: score.group or _NO_GROUP) if by else {},
        kinds=_kinds(clues),
        not_first=NotFirst(total=sum(clue.not_first for clue in clues)),
        failed_puzzles=[score for verdict in _FAILURES for score in puzzles if score.verdict == verdict],
        failed_clues=[score for verdict in _FAILURES for score in clues if score.verdict == verdict],
        changes=None if baseline is None else _changes(baseline, verdicts),
        verdicts=verdicts,
    )


def _totals_by(
    scores: Iterable[PuzzleScore | ClueScore], key: Callable[[PuzzleScore | ClueScore], str]
) -> dict[str, CorpusTotals]:
    groups: dict[str, list[PuzzleScore | ClueScore]] = {}
    for score in scores:
        groups.setdefault(key(score), []).append(score)
    return {
        name: CorpusTotals(
            puzzles=Totals.of(score for score in group if isinstance(score, PuzzleScore)),
            clues=Totals.of(score for score in group if isinstance(score, ClueScore)),
        )
        for name, group in groups.items()
    }


def _verdicts(scores: Iterable[PuzzleScore | ClueScore]) -> dict[str, Verdict]:
    """A clue is known by its words, which outlast the adding or moving of other clues."""
    verdicts: dict[str, Verdict] = {}
    seen: Counter[str] = Counter()
    for score in scores:
        name = f"{score.id}: {' '.join(score.text.split())}" if isinstance(score, ClueScore) else score.id
        seen[name] += 1
        verdicts[name if seen[name] == 1 else f"{name} ({seen[name]})"] = score.verdict
    return verdicts


def _kinds(clues: Sequence[ClueScore]) -> dict[str, KindScore]:
    gold = Counter(clue.gold_kind for clue in clues)
    parsed = Counter(clue.parsed_kind for clue in clues if clue.parsed_kind)
    right = Counter(clue.gold_kind for clue in clues if clue.verdict == "right")
    return {
        kind: KindScore(
            gold=gold[kind],
            parsed=parsed[kind],
            right=right[kind],
            precision=right[kind] / parsed[kind] if parsed[kind] else None,
            recall=right[kind] / gold[kind] if gold[kind] else None,
        )
        for kind, _ in (gold | parsed).most_common()
    }


def _changes(before: dict[str, Verdict], now: dict[str, Verdict]) -> Changes:
    """Wrong is worse than declined, so a move between those two counts as well."""
    badness = {"right": 0, "declined": 1, "wrong": 2}
    changes = Changes(broke=[], fixed=[])
    for name, verdict in now.items():
        if (earlier := before.get(name, verdict)) != verdict:
            worse = badness[verdict] > badness[earlier]
            (changes.broke if worse else changes.fixed).append(f"{name} (was {earlier}, now {verdict})")
    return changes


def percent(fraction: float | None) -> str:
    """Rounded down, so that only a perfect score shows as 100."""
    return "-" if fraction is None else f"{int(round(1000 * fraction, 6)) / 10:.1f}%"
