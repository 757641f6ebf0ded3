"""Each way in which a Dask cluster fails gives one line, with the way to resume."""

import logging
import os
from functools import partial

import pytest
from distributed import LocalCluster

from cluework.corpora import cluster
from cluework.corpora.cluster import Cluster
from cluework.corpora.text import BadInput


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "_PATIENCE", 3.0)
    loopback = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": "127.0.0.1:0"}
    return partial(LocalCluster, threads_per_worker=1, local_directory=str(tmp_path), **loopback)


def failure(running, meanwhile=lambda: None):
    pool = Cluster(running.scheduler_address)
    try:
        wait = pool.submit(os.getpid)
        meanwhile()
        with pytest.raises(BadInput, match=r"^[^\n]*--resume\.$") as raised:
            wait()
    finally:
        pool.close()
    return str(raised.value)


def test_no_workers(start):
    with start(n_workers=0) as running:
        assert "has no workers" in failure(running)


def test_a_scheduler_that_goes_away(start):
    with start(n_workers=0) as running:
        assert "no longer answers" in failure(running, running.close)
    assert not logging.getLogger("distributed.client").isEnabledFor(logging.ERROR)  # It logs each try to reconnect.


@pytest.mark.parametrize(
    ("preload", "named"),
    [
        ("import sys\nsys.modules['cluework'] = None", "has no cluework"),
        ("import cluework\ncluework.__version__ = '0.0.1'", "has cluework 0.0.1"),
    ],
)
def test_a_worker_without_this_cluework(start, preload, named):
    with start(n_workers=1, preload=[preload]) as running:
        assert named in failure(running)
