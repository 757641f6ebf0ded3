"""Measures taken in this process. Each yields a label and a figure for every line of its report."""

import time
import tracemalloc
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, cycle, islice, product
from pathlib import Path
from statistics import mean, median
from typing import TypeAlias

from benchmarks.sample import Sample
from benchmarks.timing import best_times, forget, milliseconds, ratio, spread
from benchmarks.with_clingo import Clingo
from benchmarks.with_cpsat import CpSat
from benchmarks.with_z3 import Z3
from cluework.corpora.records import Fields, read_records
from cluework.nlp.pipeline import segmented
from cluework.nlp.proposals import propose
from cluework.nlp.text.document import Request
from cluework.service import engine
from cluework.service.engine.reading import ReadPuzzle
from cluework.service.engine.reporting import describe
from cluework.service.results import Result, Step
from cluework.service.search import decide
from cluework.solver.limits import Deadline, Limits
from cluework.solver.reasoning.steps import LEVELS
from cluework.solver.search import search

Lines: TypeAlias = Iterator[tuple[str, str]]

_SCALED_PUZZLES = 5
_TEXTS_TO_LOAD = 5  # read beforehand, so that no text is charged with loading the word lists
_CHATTER_SENTENCES = 100
_PASSES = 5  # over the 5 by 5s, which are few enough for one pause to move their mean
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
    works = {"Z3": _by(Z3), "clingo": _by(Clingo), "bare CP-SAT": _by(CpSat)}
    own, proving, *theirs = best_times(
        puzzles, _solve, lambda puzzle: search(puzzle.grid, puzzle.relations, Deadline()), *works.values()
    )
    cold, z3 = best_times(puzzles, _solve, works["Z3"], cold=True)
    yield "cluework from text", spread(own)
    yield "  with empty caches each time", spread(cold)
    yield "cluework from relations", spread(proving)
    for name, times in zip(works, theirs, strict=True):
        yield f"{name} from relations", spread(times)
    for name, times in zip(works, theirs, strict=True):
        yield f"cluework from text ÷ {name}", f"{ratio(own, times):.2f}"
    yield "with empty caches ÷ Z3", f"{ratio(cold, z3):.2f}"


def _solve(puzzle: Sample) -> Result:
    return engine.solve(puzzle.text)


def _by(rival: type[Z3 | Clingo | CpSat]) -> Callable[[Sample], None]:
    def prove(puzzle: Sample) -> None:
        if rival.count_to_two(puzzle.grid, puzzle.relations) != 1:
            raise RuntimeError(f"{rival.__name__} does not find exactly one solution to: {puzzle.text[:200]}")

    return prove


def stages(puzzles: Sequence[Sample]) -> Lines:
    """Where cluework's time goes. Each stage is timed once, on what the one before it made."""
    times: dict[str, list[float]] = defaultdict(list)
    forget()
    for puzzle in puzzles:
        began = time.perf_counter()
        for stage in _stages(puzzle):
            times[stage].append(1000 * (time.perf_counter() - began))
            began = time.perf_counter()
    for stage, spent in times.items():
        yield stage, spread(spent)


def _stages(puzzle: Sample) -> Iterator[str]:
    """Yields each stage's name as it ends."""
    document = segmented(Request(puzzle.text))
    yield "words and sentences"
    first = next(others := propose(document))
    yield "setting"
    first.read()
    yield "mentions and grammar"
    decision = decide(chain([first], others), None, Limits(), Deadline())
    if decision.solutions is None and (grid := decision.mended.puzzle.grid):
        search(grid, list(decision.relations.values()), Deadline())
    yield "choose readings, solve, prove"
    describe(Result(status="unique"), ReadPuzzle(decision))
    yield "notation, paraphrases"
    puzzle.result.to_dict()
    yield "to_dict"


def explanation(puzzles: Sequence[Sample]) -> Lines:
    """From text to a solution with its steps, once each."""
    explained: list[list[Step]] = []
    forget()
    times = [milliseconds(lambda one: explained.append(engine.solve(one.text, explain=True).steps), p) for p in puzzles]
    steps = [step for each in explained for step in each]
    yield "time", spread(times)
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
        yield level, spread(times)


def scaling(puzzles: Sequence[Sample]) -> Lines:
    """Time and memory for ten times as much, divided by those for once."""
    growths: dict[str, Callable[[Sample, int], str]] = {"clues": _with_clues, "chatter": _with_chatter}
    puzzles = puzzles[:_SCALED_PUZZLES]
    for name, grown in growths.items():
        once, tenfold = ([grown(puzzle, times) for puzzle in puzzles] for times in (1, 10))
        alike = sum(
            engine.solve(text).solutions == p.result.solutions for text, p in zip(tenfold, puzzles, strict=True)
        )
        slower = ratio(*best_times(tenfold, engine.solve, cold=True), *best_times(once, engine.solve, cold=True))
        yield f"ten times the {name}", f"{slower:.1f}  ({alike} of {len(puzzles)} keep their solution)"
        yield "  memory, on the first", f"{_peak_bytes(tenfold[0]) / _peak_bytes(once[0]):.1f}"


def _peak_bytes(text: str) -> int:
    """Of Python's own allocations."""
    tracemalloc.start()
    try:
        engine.solve(text)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def scraped(puzzles: Sequence[Sample], corpora: Sequence[Path]) -> Lines:
    """The mean CPU time of a text of each corpus, against that of a 5 by 5 among the puzzles."""
    plain = [puzzle.text for puzzle in puzzles if puzzle.grid.size == len(puzzle.grid.categories) - 1 == 5]
    if not (plain and corpora):
        yield "not measured", "it needs --scraped, and a 5 by 5 among the puzzles"
        return
    texts = {path: [record.text for record in read_records([path], Fields())] for path in corpora}
    for some in texts.values():
        _cpu_times(some[:_TEXTS_TO_LOAD])
    unit = mean(spent for _ in range(_PASSES) for spent in _cpu_times(plain)[0])
    yield f"a 5 by 5 (of {len(plain)})", f"mean {unit:7.2f} ms"
    for path, some in texts.items():
        times, timeouts = _cpu_times(some)
        yield f"a text of {path.name}", f"mean {mean(times):7.2f} ms, {spread(times)}"
        yield "  ÷ a 5 by 5", f"{mean(times) / unit:.1f}  ({timeouts} of {len(times)} run out of time)"


def _cpu_times(texts: Sequence[str]) -> tuple[list[float], int]:
    """Milliseconds for each text, in one pass, and how many ran out of time."""
    statuses: list[str] = []
    forget()
    times = [milliseconds(lambda one: statuses.append(engine.solve(one).status), t, time.process_time) for t in texts]
    return times, statuses.count("timeout")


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
