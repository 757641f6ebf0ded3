"""The work behind `cluework evaluate`: it joins the engine, the scoring and the terminal."""

import json
from collections.abc import Sequence
from pathlib import Path

from cluework.corpora.corpus import OWN_CORPUS, read_corpora
from cluework.corpora.evaluate import evaluate
from cluework.corpora.inputs import is_same_file
from cluework.corpora.report import ClueScore, PuzzleScore, Report, build_report, percent, read_baseline
from cluework.corpora.report_page import report_page
from cluework.corpora.text import BadInput
from cluework.service.bulk import Solver, check_writable, progress_bar
from cluework.service.console import Screen

_DECLINED_SHOWN = 20  # all that are wrong are shown


def run_evaluation(
    corpora: Sequence[Path],
    solver: Solver,
    *,
    given_categories: bool,
    by: str | None,
    as_json: bool,
    html: Path | None,
    fail_under: float | None,
    baseline: Path | None,
    jobs: int | None,
) -> bool:
    """Prints the report, and says whether it reaches `fail_under`."""
    if html:
        check_writable(html)
        if html.suffix.lower() not in (".html", ".htm"):  # a slip in the order of arguments must not cost a corpus
            raise BadInput(f"--html writes a page, and {html} does not end in .html.")
        if any(is_same_file(html, path) for path in (*corpora, baseline) if path):
            raise BadInput(f"{html} is both an input and an output. Write to another file.")
    earlier = read_baseline(baseline) if baseline else None
    entries = read_corpora(corpora or [OWN_CORPUS], solver.limits, by)

    errors = Screen(stderr=True)
    puzzles: list[PuzzleScore] = []
    clues: list[ClueScore] = []
    with progress_bar(errors) as bar:
        scores = evaluate(entries, solver, limits=solver.limits, given_categories=given_categories, jobs=jobs)
        for puzzle, its_clues in bar.track(scores, len(entries)):
            puzzles += [puzzle] if puzzle else []
            clues += its_clues
    report = build_report(puzzles, clues, earlier, by)

    if html:
        html.write_text(report_page(report), encoding="utf-8", errors="replace")
    if as_json:
        print(json.dumps(report.model_dump(), indent=2))
    else:
        _show_report(Screen(), report)
    passed = True
    for unit, totals in (("puzzles", report.puzzles), ("clues", report.clues)):
        if fail_under is not None and not 100 * totals.right >= fail_under * totals.total:
            errors.line(
                f"Only {totals.percent_right()} of the {unit} are right; --fail-under is {fail_under:g}.", "red"
            )
            passed = False
    return passed


def _show_report(screen: Screen, report: Report) -> None:
    """The failures come first, so that the totals are what stays on the screen."""
    _show_failures(screen, report)
    if changes := report.changes:
        screen.section("Broke since the baseline", changes.broke or ["Nothing."], "red")
        screen.section("Fixed since the baseline", changes.fixed or ["Nothing."], "green")
    if report.kinds:
        screen.heading("By kind of relation")
        screen.table(
            ("kind", "gold", "parsed", "precision", "recall"),
            (
                (kind, it.gold, it.parsed, percent(it.precision), percent(it.recall))
                for kind, it in report.kinds.items()
            ),
        )
        screen.line(report.not_first.sentence())
    screen.heading("Accuracy")
    screen.table(
        ("", "total", "right", "declined", "wrong", "right, %"),
        ((title, it.total, it.right, it.declined, it.wrong, it.percent_right()) for title, it in report.table()),
    )


def _show_failures(screen: Screen, report: Report) -> None:
    failures: list[PuzzleScore | ClueScore] = [*report.failed_puzzles, *report.failed_clues]
    declined = [_in_a_line(score) for score in failures if score.verdict == "declined"]
    if len(declined) > _DECLINED_SHOWN:
        declined[_DECLINED_SHOWN:] = [f"{len(declined) - _DECLINED_SHOWN:,} more are in --json and --html."]
    screen.section("Declined", declined, "yellow")
    screen.section("Wrong puzzles", (_in_a_line(it) for it in report.failed_puzzles if it.verdict == "wrong"), "red")
    for clue in report.failed_clues:
        if clue.verdict == "wrong":
            screen.heading(f"Wrong clue in {clue.id}", "red")
            for line in (clue.text, f"Gold: {clue.gold}", f"Parsed: {clue.parsed}", clue.why()):
                screen.line(line, indent=2)


def _in_a_line(score: PuzzleScore | ClueScore) -> str:
    return f"{score.id}: {score.reason}" + (f" [{score.text}]" if isinstance(score, ClueScore) else "")
