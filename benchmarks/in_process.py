"""Measures taken in this process, warm. Each yields a label and a figure for every line of its report."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice, product
from pathlib import Path
from statistics import mean, median
from typing import TypeAlias

from benchmarks.sample import Sample, milliseconds
from benchmarks.with_clingo import Clingo
from benchmarks.with_cpsat import CpSat
from benchmarks.with_z3 import Z3
from cluework.corpora.records import Fields, read_records
from cluework.nlp.pipeline import make_pipeline, read
from cluework.nlp.setting.proposals import propose_settings
from cluework.nlp.text.document import Document, Request, segment
from cluework.nlp.text.tokens import split_words
from cluework.service import engine
from cluework.service.engine.reading import ReadPuzzle
from cluework.service.engine.reporting import describe
from cluework.service.results import Result
from cluework.service.search import Decision, decide
from cluework.solver.limits import Deadline, Limits
from cluework.solver.puzzle import Proposal, Puzzle
from cluework.solver.reasoning.steps import LEVELS
from cluework.solver.search import search

Lines: TypeAlias = Iterator[tuple[str, str]]

_SCALED_PUZZLES = 10
_CHATTER_SENTENCES = 100
_SEEDS = 10
_FIVE_BY_FIVE = {
    "House": ["1", "2", "3", "4", "5"],
    "Name": ["Ada", "Ben", "Cleo", "Dev", "Eve"],
    "Pet": ["cat", "dog", "ferret", "parrot", "rabbit"],
    "Drink": ["cocoa", "juice", "lemonade", "milk", "tea"],
    "Sport": ["golf", "hockey", "judo", "rugby", "tennis"],
    "Instrument": ["cello", "flute", "harp", "oboe", "piano"],
}


def rivals(puzzles: Sequence[Sample]) -> Lines:
    """From text to proven solution, beside solvers that are handed the relations."""
    own = []
    theirs = defaultdict(list)
    for puzzle in puzzles:
        own.append(milliseconds(engine.solve, puzzle.text))
        for name, rival in ("Z3", Z3), ("clingo", Clingo), ("bare CP-SAT", CpSat):
            if rival.count_to_two(puzzle.grid, puzzle.relations) != 1:
                raise RuntimeError(f"{name} does not find exactly one solution to: {puzzle.text[:200]}")
            theirs[name].append(milliseconds(rival.count_to_two, puzzle.grid, puzzle.relations))
    yield "cluework from text", _spread(own)
    yield "cluework from relations", _spread([milliseconds(search, p.grid, p.relations, Deadline()) for p in puzzles])
    for name, times in theirs.items():
        yield f"{name} from relations", _spread(times)
    for name, times in theirs.items():
        yield f"cluework from text ÷ {name}", f"{median(a / b for a, b in zip(own, times, strict=True)):.2f}"


def _first_setting(document: Document) -> None:
    next(propose_settings(document))


def stages(puzzles: Sequence[Sample]) -> Lines:
    """Where cluework's time goes."""
    pipeline, times = make_pipeline(), defaultdict(list)
    for puzzle in puzzles:
        times["read"].append(milliseconds(_read, puzzle.text))
        times["  tokenizer"].append(milliseconds(pipeline.make_doc, puzzle.text))
        request, words = Request(puzzle.text), split_words(puzzle.text)
        times["  sentences"].append(milliseconds(segment, request, words))
        times["  setting"].append(milliseconds(_first_setting, segment(request, words)))
        proposals = list(read(puzzle.text))
        decision = _prove(proposals)
        times["choose readings, solve, prove"].append(milliseconds(_prove, proposals))
        times["notation, paraphrases"].append(milliseconds(describe, Result(status="unique"), ReadPuzzle(decision)))
        times["to_dict"].append(milliseconds(puzzle.result.to_dict))
    for stage, spent in times.items():
        yield stage, _spread(spent)


def explanation(puzzles: Sequence[Sample]) -> Lines:
    """From text to a solution with its steps."""
    explained = [engine.solve(puzzle.text, explain=True).steps for puzzle in puzzles]
    steps = [step for each in explained for step in each]
    yield "time", _spread([milliseconds(engine.solve, puzzle.text, explain=True) for puzzle in puzzles])
    yield "steps", f"median {median(map(len, explained)):g}, most {max(map(len, explained))}"
    yield "steps that cite at most one clue", f"{sum(len(step.clues) <= 1 for step in steps) / max(len(steps), 1):.1%}"


def generation() -> Lines:
    """The CPU time for a new 5 by 5, once for each of several seeds."""
    for level in LEVELS:
        times = []
        for seed in range(_SEEDS):
            began = time.process_time()
            made = engine.generate(_FIVE_BY_FIVE, seed=seed, difficulty=level, time_limit=120)
            times.append(1000 * (time.process_time() - began))
            if made.text is None:
                raise RuntimeError(f"No {level} puzzle was made from the seed {seed}.")
        yield level, _spread(times)


def scaling(puzzles: Sequence[Sample]) -> Lines:
    """Time for ten times as much, divided by the time for once."""
    growths: dict[str, Callable[[Sample, int], str]] = {"clues": _with_clues, "chatter": _with_chatter}
    for name, grown in growths.items():
        ratios, alike = [], 0
        for puzzle in puzzles[:_SCALED_PUZZLES]:
            once, tenfold = grown(puzzle, 1), grown(puzzle, 10)
            ratios.append(milliseconds(engine.solve, tenfold) / milliseconds(engine.solve, once))
            alike += engine.solve(tenfold).solutions == puzzle.result.solutions
        yield f"ten times the {name}", f"{median(ratios):.1f}  ({alike} of {len(ratios)} keep their solution)"


def scraped(puzzles: Sequence[Sample], corpora: Sequence[Path]) -> Lines:
    """The mean CPU time of a text of each corpus, against that of a 5 by 5 among the puzzles."""
    plain = [puzzle.text for puzzle in puzzles if puzzle.grid.size == len(puzzle.grid.categories) - 1 == 5]
    if not (plain and corpora):
        yield "not measured", "it needs --scraped, and a 5 by 5 among the puzzles"
        return
    unit = mean(_cpu_times(plain)[0])
    yield f"a 5 by 5 (of {len(plain)})", f"mean {unit:7.2f} ms"
    for path in corpora:
        times, timeouts = _cpu_times([record.text for record in read_records([path], Fields())])
        yield f"a text of {path.name}", f"mean {mean(times):7.2f} ms, {_spread(times)}"
        yield "  ÷ a 5 by 5", f"{mean(times) / unit:.1f}  ({timeouts} of {len(times)} run out of time)"


def _cpu_times(texts: Sequence[str]) -> tuple[list[float], int]:
    """Milliseconds for each text in a second pass, and how many ran out of time in the first."""
    timeouts, times = sum(engine.solve(text).status == "timeout" for text in texts), []
    for text in texts:
        began = time.process_time()
        engine.solve(text)
        times.append(1000 * (time.process_time() - began))
    return times, timeouts


def _read(text: str) -> Puzzle:
    return next(read(text)).read()


def _prove(proposals: Sequence[Proposal]) -> Decision:
    decision = decide(proposals, None, Limits(), Deadline())
    if decision.solutions is None and (grid := decision.mended.puzzle.grid):
        search(grid, list(decision.relations.values()), Deadline())
    return decision


def _with_clues(puzzle: Sample, times: int) -> str:
    """Each clue is said that many times over."""
    end = max((clue.span[1] for clue in puzzle.result.clues), default=len(puzzle.text))
    again = "".join(f"\n{clue.text}" for clue in puzzle.result.clues)
    return puzzle.text[:end] + again * (times - 1) + puzzle.text[end:]


def _with_chatter(puzzle: Sample, times: int) -> str:
    """Half before the puzzle and half after."""
    parts = product(
        ("I", "We", "My colleagues", "Our readers", "Most subscribers"),
        ("enjoyed", "discussed", "bookmarked", "recommended", "printed", "shared"),
        ("this newsletter", "the editorial", "that interview", "the podcast", "this column"),
        ("recently", "with enthusiasm", "on holiday", "during the commute", "online"),
    )
    sentences = [f"{' '.join(words)}." for words in islice(cycle(parts), _CHATTER_SENTENCES * times)]
    return "\n\n".join((" ".join(sentences[::2]), puzzle.text, " ".join(sentences[1::2])))


def _spread(times: Sequence[float]) -> str:
    return f"median {median(times):7.2f} ms, most {max(times):7.2f} ms"
