"""The part of a result that says how the text was read."""

from collections.abc import Iterable
from fractions import Fraction
from typing import TypeVar

from cluework.nlp.english.spelling import listed
from cluework.nlp.text.damage import DAMAGED, IS_DAMAGED, REMEDY
from cluework.service import results
from cluework.service.engine.reading import ReadPuzzle
from cluework.service.hypotheses import Hypothesis
from cluework.service.wording.narration import Narrator
from cluework.service.wording.paraphrase import Paraphraser
from cluework.service.wording.statements import is_speech
from cluework.solver.grid import Grid
from cluework.solver.puzzle import Clue, Ignored, Passage, Unread
from cluework.solver.relations import Relation

Shown = TypeVar("Shown", bound=results.Clue)


def describe(outcome: results.Result | results.Parse, read: ReadPuzzle) -> None:
    """Fills in the fields that a result shares with a parse."""
    decision, mended = read.decision, read.decision.mended
    puzzle = mended.puzzle
    outcome.kind = puzzle.kind
    outcome.task = None if puzzle.task is None else puzzle.task.to_dict()
    outcome.lists = _passages(puzzle.lists)
    outcome.questions = _passages(question.passage for question in puzzle.questions)
    outcome.ignored = [
        results.Ignored(text=each.text, span=each.span, reason=each.reason if isinstance(each, Ignored) else None)
        for each in puzzle.ignored
    ]
    outcome.assumptions = [
        results.Assumption(clue=assumption.clue, message=assumption.message)
        for assumption in (*puzzle.assumptions, *decision.assumptions)
    ]
    mendable = puzzle.grid is not None or puzzle.task is not None
    outcome.unread = [unread(entry, index if mendable else None) for index, entry in mended.unread.items()]
    if isinstance(outcome, results.Parse):
        outcome.clues = _clues(results.ParsedClue, outcome, read)
        for clue in outcome.clues:
            clue.tree = str(mended.written[clue.index].tree) if clue.index in mended.written else ""
        for entry, source in zip(outcome.unread, mended.unread.values(), strict=False):
            entry.tree = str(source.tree)
        outcome.settings = [_setting(hypothesis) for hypothesis in decision.ranking if hypothesis.setting.readings]
    else:
        outcome.clues = _clues(results.Clue, outcome, read)
    outcome.unread += map(unread, decision.objections)
    if induced := [one.name for one in outcome.categories if one.inferred and not one.ordered and not one.shared]:
        message = f"The text does not list the values of {listed(induced)}, so they are taken from the clues."
        outcome.assumptions.append(results.Assumption(clue=None, message=message))
    if damaged := [name for one in outcome.categories for name in (one.name, *one.values) if DAMAGED in name]:
        message = f"Characters are damaged in {listed(damaged)}, and are taken for letters. {REMEDY}"
        outcome.assumptions.append(results.Assumption(clue=None, message=message))
    if induced or damaged or decision.reread or puzzle.assumptions or outcome.unread:
        outcome.basis = "inferred"
    _label(outcome, read)


def narrator_of(read: ReadPuzzle) -> Narrator:
    mended, relations = read.decision.mended, read.decision.relations
    spoken = mended.written.items() if mended.puzzle.kind == "liars" else ()
    statements = {index: relations[index] for index, clue in spoken if index in relations and is_speech(clue)}
    return Narrator(read.wording, _citations(read), statements)


def _citations(read: ReadPuzzle) -> dict[int, str]:
    mended = read.decision.mended
    passages = {index: rule.passage for index, rule in enumerate(mended.puzzle.rules)}
    passages |= {index: clue.passage for index, clue in mended.written.items()}
    passages |= {index: entry.passage for index, entry in mended.unread.items()}
    return read.labels.citations({index: passages[index].span for index in sorted(passages)})


def _label(outcome: results.Result | results.Parse, read: ReadPuzzle) -> None:
    citations = _citations(read)
    for clue in outcome.clues:
        clue.label, clue.cited_as = read.labels.at(clue.span), citations[clue.index]
    for passage in (*outcome.questions, *outcome.ignored, *outcome.lists):
        _clip(passage, read)


def settle_unread(outcome: results.Result | results.Parse, read: ReadPuzzle) -> None:
    """Leaves one entry for each passage, with its label and all its reasons. To be called once none can be added."""
    by_span: dict[tuple[int | None, ...], list[results.Unread]] = {}
    for entry in outcome.unread:
        is_numbered = any(one.index is not None for one in by_span.get(entry.span, ()))
        needs_its_index = is_numbered and entry.index in read.decision.withheld  # nothing else can mend that clue
        by_span.setdefault((*entry.span, entry.index) if needs_its_index else entry.span, []).append(entry)
    outcome.unread = []
    for entries in by_span.values():
        entry = next((one for one in entries if one.index is not None), entries[0])
        reasons = [one.reason for one in entries] + [IS_DAMAGED] * (DAMAGED in entry.text)
        entry.reason, entry.label = "\n".join(dict.fromkeys(reasons)), read.labels.at(entry.span)
        entry.word = next((one.word for one in entries if one.word), None)
        entry.alternatives = next((one.alternatives for one in entries if one.alternatives), [])
        _clip(entry, read)
        outcome.unread.append(entry)


def _clip(passage: results.Passage, read: ReadPuzzle) -> None:
    if read.length is not None and passage.span[1] > read.length:  # one of the further questions
        passage.span = min(passage.span[0], read.length), read.length


def _setting(hypothesis: Hypothesis) -> results.Setting:
    setting = hypothesis.setting
    assert setting.readings
    features = {**setting.proposal.features, **hypothesis.features}
    return results.Setting(
        categories={category.name: list(category.names) for category in setting.readings.grid.categories},
        cost=round(hypothesis.cost, 2),
        features={name: round(amount, 2) for name, amount in features.items() if amount},
    )


def unread(entry: Unread, index: int | None = None) -> results.Unread:
    passage = entry.passage
    return results.Unread(text=passage.text, span=passage.span, reason=entry.reason, word=entry.word, index=index)


def _passages(passages: Iterable[Passage]) -> list[results.Passage]:
    return [results.Passage(text=passage.text, span=passage.span) for passage in passages]


def _clues(kind: type[Shown], outcome: results.Result | results.Parse, read: ReadPuzzle) -> list[Shown]:
    """The clues in force or switched off. Those that were withheld join the outcome's `unread`."""
    decision, mended = read.decision, read.decision.mended
    puzzle = mended.puzzle
    if puzzle.grid is None:
        rules = [(index, rule.passage, rule.meaning) for index, rule in enumerate(puzzle.rules)]
        switched_off = [(index, clue.passage, None) for index, clue in mended.written.items()]
        return [
            kind(index=index, text=passage.text, span=passage.span, relation=meaning, paraphrase=meaning)
            for index, passage, meaning in (*rules, *switched_off)
        ]
    outcome.categories, outcome.layout = _categories(puzzle.grid), _layout(puzzle.grid)
    writer, paraphraser = read.wording.writer, Paraphraser(read.wording)

    def alternatives(clue: Clue, chosen: Relation | None) -> list[results.Alternative]:
        if len(clue.readings) == 1 and clue.readings[0].relation is chosen:
            return []
        others = dict.fromkeys(reading.relation for reading in clue.readings if reading.relation != chosen)
        return [
            results.Alternative(relation=writer.write(other), paraphrase=paraphraser.sentence(other))
            for other in others
        ]

    shown = []
    for index, clue in mended.written.items():
        relation = decision.relations.get(index)
        if index in decision.withheld:
            outcome.unread.append(unread(Unread(clue.passage, decision.withheld[index]), index))
            outcome.unread[-1].alternatives = alternatives(clue, None)
            outcome.unread[-1].tree = str(clue.tree) if isinstance(outcome, results.Parse) else ""
            continue
        mentions = [
            results.Mention(category=mention.value.category, value=mention.value.name, span=mention.span)
            for mention in clue.mentions
        ]
        shown.append(
            kind(
                index=index,
                text=clue.passage.text,
                span=clue.passage.span,
                relation=None if relation is None else writer.write(relation),
                paraphrase=None if relation is None else paraphraser.sentence(relation),
                mentions=mentions,
                alternatives=alternatives(clue, relation),
            )
        )
    return shown


def _layout(grid: Grid) -> results.Layout | None:
    if (layout := grid.layout) is None:
        return None
    facing = None if layout.turned_by in (layout.along, layout.across) else layout.turned_by
    return results.Layout(
        form=layout.form, along=layout.along, across=layout.across, facing=facing, turn=layout.turn > 0
    )


def _categories(grid: Grid) -> list[results.Category]:
    return [
        results.Category(
            name=category.name,
            values=list(category.names),
            ordered=category.ordered,
            inferred=category.inferred,
            shared=category.shared,
            quota=category.quota if category.shared and any(category.quota) else None,
            numbers=None if category.numbers is None else [_exact(number) for number in category.numbers],
            unit=category.unit,
        )
        for category in grid.categories
    ]


def _exact(number: Fraction) -> int | float | str:
    """A JSON number where its digits are exact, else a fraction in a string."""
    if number.denominator == 1:
        return number.numerator
    return float(number) if Fraction(str(float(number))) == number else str(number)
