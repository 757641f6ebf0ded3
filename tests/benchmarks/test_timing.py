import cluework
from benchmarks.timing import best_times
from cluework.nlp.parsing import replay
from tests.service.client import UNIQUE


def test_no_round_finds_what_an_earlier_one_left_in_a_cache():
    sizes = []

    def solve(text):
        sizes.append(replay._kept.cache_info().currsize)
        cluework.solve(text)

    best_times([UNIQUE, UNIQUE], solve)
    assert not any(sizes[::2]) and all(sizes[1::2])
    sizes.clear()
    best_times([UNIQUE, UNIQUE], solve, cold=True)
    assert not any(sizes)
