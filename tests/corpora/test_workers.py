import itertools
import os

import pytest

from cluework.corpora import workers
from cluework.corpora.records import Record
from cluework.corpora.text import BadInput
from cluework.corpora.workers import solve_records
from tests.corpora.fakes import echo


def records(texts):
    return (Record(index, f"in:{index + 1}", text) for index, text in enumerate(texts))


def test_a_small_run_starts_no_pool():
    assert {result["pid"] for result in solve_records(records(["a"] * 500), echo, jobs=2)} == {os.getpid()}


def test_a_small_run_of_slow_puzzles_moves_to_a_pool(monkeypatch):
    monkeypatch.setattr(workers, "_WORTH_A_POOL", 1)
    results = list(solve_records(records(["sleep 0.6"] * 3 + ["a"] * 50), echo, jobs=2))
    assert [result["id"] for result in results] == list(range(53))
    assert results[0]["pid"] == os.getpid() != results[-1]["pid"]


def test_a_pool_keeps_the_order_and_reads_only_a_little_ahead():
    read = itertools.count()
    texts = ("sleep 0.3" if next(read) == 0 else "a" for _ in range(5_000))
    results = solve_records(records(texts), echo, jobs=2)
    first = list(itertools.islice(results, 2_000))
    assert next(read) < 2_500
    assert [result["id"] for result in [*first, *results]] == list(range(5_000))
    assert os.getpid() not in {result["pid"] for result in first}


def test_each_failure_is_one_result_with_its_place():
    given = [*records(["raise", "large", "slow", "a"]), Record("x", "in:9", fault="Broken.")]
    results = list(solve_records(given, echo))
    assert [result["status"] for result in results] == ["error", "error", "timeout", "unique", "error"]
    assert [result.get("place") for result in results] == ["in:1", "in:2", "in:3", None, "in:9"]
    assert "KeyError" in results[0]["error"] and "CLUEWORK_MAX_CLUES" in results[1]["error"]


def test_a_record_that_kills_its_worker_costs_only_itself():
    texts = ["die" if index == 600 else "a" for index in range(1_100)]
    results = list(solve_records(records(texts), echo, jobs=2))
    assert [result["id"] for result in results] == list(range(1_100))
    assert [result["id"] for result in results if result["status"] == "error"] == [600]


def test_an_address_that_is_not_one_is_refused():
    with pytest.raises(BadInput, match="No Dask scheduler"):
        list(solve_records(records(["a"]), echo, scheduler="nonsense://"))
