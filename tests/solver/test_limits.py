import gc

import pytest

from cluework.solver.limits import TimeUp, seldom_collecting


@pytest.fixture(params=[0, 700, 10**6])
def threshold(request):
    before = gc.get_threshold()
    gc.set_threshold(request.param)
    yield request.param
    gc.set_threshold(*before)


def test_the_collector_is_never_made_keener_and_is_left_as_it_was(threshold):
    with pytest.raises(TimeUp), seldom_collecting():
        with seldom_collecting():
            pass
        during = gc.get_threshold()[0]
        raise TimeUp
    assert during == (30_000 if threshold == 700 else threshold)
    assert gc.get_threshold()[0] == threshold
