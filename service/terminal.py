"""Results as a person reads them in a terminal."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from cluework.service.console import Screen
from cluework.service.plan_views import show_plan
from cluework.service.results import Category, Clue, Parse, Result, Row, Setting, Step

_UNNAMED = "(unnamed)"
_OPEN = "?"
_LONGEST_QUOTE = 300


def show_result(screen: Screen, result: Result) -> None:
    screen.line(_headline(result) + _basis(result), "bold")
    if result.answers:
        screen.heading("Answers")
        for entry in result.answers:
            screen.line(entry.question, indent=2)
            if entry.paraphrase and entry.paraphrase != entry.question:
                screen.line(f"Read as: {_short(entry.paraphrase)}", "dim", indent=4)
            answer = entry.answer if isinstance(entry.answer, str) else ", ".join(entry.answer) or "None"
            screen.line(answer, "bold green", indent=4)
    if result.plan:
        screen.gap()
        screen.block(show_plan(result.to_dict()))
    _show_solutions(screen, result)
    if result.conflict:
        title = "These clues cannot all hold"
        screen.heading(title if len(result.conflict) > 1 else "This clue cannot hold", "red")
        _show_clues(screen, _cited(result, result.conflict))
    _show_caveats(screen, result)
    _show_ignored(screen, result)
    if result.steps:
        screen.heading("Reasoning")
        for number, step in enumerate(result.steps, 1):
            _show_step(screen, result, step, f"{number}. ")
    if difficulty := result.difficulty:
        screen.gap()
        screen.line(f"Difficulty: {difficulty.level} (score {difficulty.score:g})")
    screen.section("Each of these clues could be left out", map(_quoted, _cited(result, result.redundant)))


def show_hint(screen: Screen, result: Result) -> None:
    """The first step, and nothing that gives the solution away."""
    if result.steps:
        screen.line("Hint", "bold")
        _show_step(screen, result, result.steps[0], "")
    elif result.plan:
        screen.line("There is a plan, but hints are for grids and liars. Leave out --hint to see it.", "bold")
    else:
        screen.line(f"{_headline(result)} There is no hint to give.", "bold")
    _show_caveats(screen, result)


def show_parse(screen: Screen, parse: Parse, *, tree: bool) -> None:
    headlines = {
        "read": f"Read in full, as a puzzle of the kind {parse.kind}.",
        "partial": f"Read in part, as a puzzle of the kind {parse.kind}.",
        "unread": "No puzzle was found.",
        "timeout": "The time ran out. Raise --time-limit.",
    }
    screen.line(headlines[parse.status] + _basis(parse), "bold")
    screen.section("Categories", map(_listed, parse.categories))
    if tree:
        _show_settings(screen, parse.settings)
    if parse.clues:
        screen.heading("Clues" if parse.task is None else "Rules")
    for clue in parse.clues:
        screen.line(_quoted(clue), indent=2)
        screen.line(clue.relation or "", "cyan", indent=4)
        if clue.paraphrase and clue.paraphrase != clue.relation:
            screen.line(f"Read as: {clue.paraphrase}", "dim", indent=4)
        if tree:
            screen.block(clue.tree, indent=6)
    screen.section("Questions", (question.text for question in parse.questions))
    _show_caveats(screen, parse, tree)
    _show_ignored(screen, parse)
    screen.section("Passed over as story", (_short(passage.text) for passage in parse.ignored if not passage.reason))


def _headline(result: Result) -> str:
    count = f"{result.count:,}" if result.count_exact else f"at least {result.count:,}"
    passages = len(result.unread)
    unread = f"{passages} passage{'s were' if passages != 1 else ' was'} not read"
    match result.status:
        case "unique" if result.unread:
            return f"The clues that were read have one solution, proven. {unread}, and not checked against it."
        case "unique":
            return "One solution, proven to be the only one."
        case "multiple":
            return f"There are {count} solutions: the clues do not decide everything."
        case "none":
            return f"There is no {'plan' if result.kind in ('walk', 'crossing') else 'solution'}, proven."
        case "solved":
            return (
                "There is a plan, proven to be a best one."
                if (result.plan or {}).get("optimal")
                else "There is a plan."
            )
        case "partial" if result.count:
            return f"Not solved: {unread}. The rest allow {count} solution{'s' * (result.count != 1)}."
        case "partial":
            return f"Not solved: {unread}."
        case "unread":
            return "No puzzle was found."
        case "timeout":
            return "The time ran out, so nothing here is final. Raise --time-limit."


def _basis(outcome: Result | Parse) -> str:
    if outcome.basis == "stated" or outcome.status in ("partial", "unread", "timeout"):
        return ""
    return " Part of the reading is inferred, not stated: see below."


def _show_settings(screen: Screen, settings: Sequence[Setting]) -> None:
    """The setting that won, then its rivals with the lists in which they differ from it."""
    for number, setting in enumerate(settings):
        screen.heading(
            f"{f'Rival setting {number}' if number else 'The setting that won'}, at a cost of {setting.cost:g}"
        )
        for name, values in setting.categories.items():
            if number == 0 or settings[0].categories.get(name) != values:
                screen.line(f"{name}: {', '.join(values)}", indent=2)
        if lacking := [name for name in settings[0].categories if name not in setting.categories]:
            screen.line(f"Without: {', '.join(lacking)}", indent=2)
        against = ", ".join(f"{feature} ({amount:g})" for feature, amount in setting.features.items())
        screen.line(f"Against it: {against or 'nothing'}", "dim", indent=2)


def _show_ignored(screen: Screen, outcome: Result | Parse) -> None:
    """The passages that look like clues and are none."""
    for number, passage in enumerate(passage for passage in outcome.ignored if passage.reason):
        if number == 0:
            screen.heading("Not taken for clues")
        screen.line(_short(passage.text), indent=2)
        screen.line(passage.reason or "", "dim", indent=4)


def _show_solutions(screen: Screen, result: Result) -> None:
    if not result.solutions:
        return
    names = [category.name for category in result.categories]
    if result.count == 1 and result.count_exact:
        screen.gap()
        screen.table(names, _cells(result.solutions[0], names, _UNNAMED))
        return
    if result.certain:
        screen.heading("Certain in every solution")
        screen.table(names, _cells([dict(group) for group in result.certain], names, _OPEN))
    screen.section("Where the solutions differ", _differences(result))
    if suggestion := result.suggestion:
        left = "over 100" if suggestion.remaining is None else suggestion.remaining
        screen.section("The further fact that would narrow them most", [f"{suggestion.text} (It would leave {left}.)"])
    if result.status == "partial" and result.differences:
        return  # with a clue missing, whole tables would only look like answers
    for number, solution in enumerate(result.solutions, 1):
        screen.heading(f"Solution {number} of {result.count:,}{'' if result.count_exact else ' or more'}")
        screen.table(names, _cells(solution, names, _UNNAMED))


def _cells(rows: Iterable[Row], names: Sequence[str], blank: str) -> list[list[str]]:
    return [[row.get(name) or blank for name in names] for row in rows]


def _differences(result: Result) -> Iterator[str]:
    for row, cells in groupby(result.differences, key=lambda cell: cell.row):
        choices = (" or ".join(value or _UNNAMED for value in cell.values) for cell in cells)
        yield f"{row.value} ({row.category}): {'; '.join(choices)}"


def _show_caveats(screen: Screen, outcome: Result | Parse, tree: bool = False) -> None:
    labels = {unread.index: unread.label for unread in outcome.unread if unread.index is not None}
    labels |= {clue.index: clue.cited_as for clue in outcome.clues}
    notes = (
        _labelled(labels.get(note.clue) if note.clue is not None else None, note.message)
        for note in outcome.assumptions
    )
    screen.section("Assumed", notes, "yellow")
    if outcome.unread:
        screen.heading("Not read", "yellow")
    for unread in outcome.unread:
        if unread.text.strip():
            screen.line(_labelled(unread.label, _short(unread.text)), indent=2)
        for reason in unread.reason.split("\n"):
            screen.line(reason, "yellow", indent=4)
        if tree:
            screen.block(unread.tree, indent=6)


def _show_step(screen: Screen, result: Result, step: Step, label: str, indent: int = 2) -> None:
    screen.line(label + step.text, indent=indent)
    for clue in _cited(result, step.clues):
        screen.line(_quoted(clue), "dim", indent=indent + 2 + len(label))
    for case in step.cases:
        screen.line(case.text, indent=indent + 4)
        for inner in case.steps:
            _show_step(screen, result, inner, "", indent + 6)


def _show_clues(screen: Screen, clues: Iterable[Clue]) -> None:
    for clue in clues:
        screen.line(_quoted(clue), indent=2)
        if clue.paraphrase:
            screen.line(f"Read as: {clue.paraphrase}", "dim", indent=4)


def _cited(result: Result, indexes: Sequence[int]) -> list[Clue]:
    return [clue for clue in result.clues if clue.index in indexes]


def _quoted(clue: Clue) -> str:
    return _labelled(clue.cited_as, _short(clue.text))


def _labelled(label: str | None, text: str) -> str:
    return f"Clue {label}: {text}" if label else text


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


def _listed(category: Category) -> str:
    marks = {"ordered": category.ordered, "inferred": category.inferred, "shared": category.shared}
    notes = ", ".join(mark for mark, holds in marks.items() if holds)
    return f"{category.name}{f' ({notes})' if notes else ''}: {', '.join(category.values)}"
