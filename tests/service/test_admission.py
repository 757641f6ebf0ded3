import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from cluework.service.admission import Admission, Overloaded
from cluework.service.settings import Settings


def test_a_long_wait_is_refused_but_work_that_has_begun_is_not():
    admission = Admission(Settings(threads=1, queue=1, queue_seconds=0.5))
    begun, go, ran = threading.Event(), threading.Event(), []
    with ThreadPoolExecutor() as clients:
        first = clients.submit(admission.run, lambda: begun.set() or go.wait(60))
        assert begun.wait(60)
        with pytest.raises(Overloaded):
            admission.run(lambda: ran.append("second"))
        go.set()
        assert first.result() is True
    admission.run(lambda: ran.append("third"))
    assert ran == ["third"]


def test_a_failure_gives_its_place_back():
    admission = Admission(Settings(threads=1, queue=0))
    with pytest.raises(ZeroDivisionError):
        admission.run(lambda: 1 / 0)
    assert admission.run(lambda: 5) == 5
