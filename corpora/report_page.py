"""The report as one HTML page that needs no other file."""

from collections.abc import Iterator
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from cluework.corpora.report import ClueScore, Report, percent
from cluework.corpora.verdicts import VERDICTS


def report_page(report: Report) -> str:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string(files("cluework.corpora").joinpath("report.html").read_text(encoding="utf-8"))
    return template.render(report=report, verdicts=VERDICTS, percent=percent, runs=_runs)


def _runs(clue: ClueScore) -> Iterator[tuple[str, str | None]]:
    """The clue's text in pieces, each with the category that it names, if any."""
    done = 0
    for mention in sorted(clue.mentions, key=lambda mention: mention.span):
        start, end = mention.span
        if start >= done:
            yield clue.text[done:start], None
            yield clue.text[start:end], mention.category
            done = end
    yield clue.text[done:], None
