"""Why the best hypothesis may not be trusted: the clues to withhold from it, and what stands against its result."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from cluework.nlp.grammar.readings import parse_topic
from cluework.service.decisions import is_induced
from cluework.service.guesses import unsafe_guesses
from cluework.service.hypotheses import WEIGHTS, Hypothesis
from cluework.service.readings import Readings
from cluework.solver.limits import Deadline
from cluework.solver.puzzle import Clue, Passage, Puzzle, Unread

_AMBIGUOUS = "It can be read in more than one way, and the readings give different solutions. Reword it, or pick one."
_RIVAL_SETTING = "The text fits other categories about as well, and they give another result. List the categories."
_NOT_AS_ASKED = "The text asks for one solution, so a value or a clue may have been missed. List the categories."
_UNPROVEN = ("several solutions", "no solution")  # what a wrong setting gives most readily


def clues_to_withhold(ranked: Sequence[Hypothesis], readings: Readings, deadline: Deadline) -> dict[int, str]:
    """Of the first hypothesis, by index, with the reason for each."""
    best = ranked[0]
    if best.outcome in _UNPROVEN and (unsound := _over_unsound_values(best, readings)):
        return unsound
    if best.solutions is None or not best.is_solvable:
        return {}
    if rivals := [one for one in ranked[1:] if one.setting is best.setting and _is_rival(one, best)]:
        return {at: _AMBIGUOUS for at, ours in best.relations.items() if any(x.relations[at] != ours for x in rivals)}
    is_prose = not best.mended.puzzle.is_set_out
    unsafe = unsafe_guesses(replace(readings, grid=best.grid), best.relations, best.solutions, is_prose, deadline)
    return {index: guess.reason for index, guess in unsafe.items()} or _scapegoats(best, readings, deadline)


def objections(
    ranked: Sequence[Hypothesis], solving: Sequence[Hypothesis], withheld: Mapping[int, str]
) -> Iterator[Unread]:
    """To the first hypothesis. `solving` are the changes to it that give one solution, and lack the evidence."""
    best = ranked[0]
    readings, puzzle = best.setting.readings, best.setting.mended.puzzle
    assert readings
    is_unproven = best.setting.rank > 0 and best.outcome in _UNPROVEN
    if is_unproven or any(_is_rival(one, best) for one in ranked if one.setting is not best.setting):
        yield Unread(_first_passage(puzzle), _RIVAL_SETTING)
    if best.outcome == "several solutions" or (best.outcome == "answers settled" and is_induced(readings.grid)):
        yield from _open_wordings(solving, readings, puzzle.asks and puzzle.has_story)
    is_slight = is_induced(readings.grid) and best.setting.smallness
    if best.outcome in _UNPROVEN and puzzle.asks and is_slight and not (puzzle.unread or puzzle.doubts):
        yield Unread(_first_passage(puzzle), _NOT_AS_ASKED)
    if best.outcome == "several solutions":
        yield from _doubted((clue for at, clue in readings.clues.items() if at not in withheld), puzzle)


def _scapegoats(best: Hypothesis, readings: Readings, deadline: Deadline) -> dict[int, str]:
    """A clue that may be misread is no reason to read the others in an unusual way."""
    if (usual := best.usual) is None or usual.is_solvable:
        return {}
    clues = {at: readings.clues[at] for at, relation in usual.relations.items() if relation == best.relations[at]}
    doubts = {at: one.misgiving for at, one in clues.items() if one.misgiving and not one.errs_by_excess}
    return {at: doubt for at, doubt in doubts.items() if readings.without([at]).is_solvable(deadline)}


def _over_unsound_values(best: Hypothesis, readings: Readings) -> dict[int, str]:
    """Only one solution could bear out a category that is likely to be wrong, or what was read over its values."""
    unsound = best.mended.puzzle.unsound
    return {
        index: f"The values of {min(named)} could not be told from the clues. List them."
        for index, clue in readings.clues.items()
        if index not in best.mended.overrides and (named := unsound & {one.value.category for one in clue.mentions})
    }


def _doubted(clues: Iterable[Clue], puzzle: Puzzle) -> Iterator[Unread]:
    """A clue that may be misread is no proof that there are several solutions."""
    told = [one.passage.span[0] for one in (*puzzle.unread, *puzzle.doubts)]
    for clue in clues:
        if any(start in range(*clue.passage.span) for start in told):
            continue
        if clue.guesses:
            word = clue.guesses[0].word
            yield Unread(clue.passage, clue.guesses[0].reason, word and word.lower(), narrows=True)
        elif clue.doubt and (puzzle.asks or not clue.errs_by_excess):
            yield Unread(clue.passage, clue.doubt, narrows=True)


def _open_wordings(offered: Iterable[Hypothesis], readings: Readings, is_published: bool) -> Iterator[Unread]:
    """Where another parse of a sentence gives one solution, the several that are found may be the parser's own.

    So it is with any other reading, where the values were worked out too, or a story asks for the solution.
    """
    topics = {choice.topic for one in offered for choice in one.change}
    for clue in readings.clues.values():
        own = {choice.topic for reading in clue.readings for choice in reading.choices}
        if topics & (own if is_induced(readings.grid) or is_published else {parse_topic(clue.passage)}):
            yield Unread(clue.passage, _AMBIGUOUS, narrows=True)


def _is_rival(other: Hypothesis, best: Hypothesis) -> bool:
    """Whether it scores nearly as well, and gives another result."""
    lead = other.cost - best.cost
    if other.setting is best.setting:
        if not (other.change and best.change):
            return False
        if not best.setting.may_be_reread:  # The missing clue might leave either with one solution.
            lead -= other.outcome_cost - best.outcome_cost
    return other.is_solvable and lead <= WEIGHTS["margin"] and (not best.is_solvable or best.disagrees_with(other))


def _first_passage(puzzle: Puzzle) -> Passage:
    read = [*puzzle.lists, *(clue.passage for clue in puzzle.clues)]
    return [*read, *(one.passage for one in puzzle.unread), *puzzle.ignored][0]
