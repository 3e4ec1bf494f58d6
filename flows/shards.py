"""Dask as a `Map` for `solve_file`: each chunk of a bank is one Prefect task on one Dask worker.

The bank alone sets the chunks, and results are taken in order, so the output is that of one machine. Dask gives a
lost worker's chunks to the others.
"""

import logging
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from prefect import task
from prefect.cache_policies import NO_CACHE
from prefect_dask import DaskTaskRunner

from mwp.banks.workers import Map, in_order

_MIN_WINDOW = 16  # chunks under way, so that workers that join late get some

# Dask opens a status port for the scheduler and each worker, even with no dashboard.
_IN_PROCESS = {
    "processes": False,
    "n_workers": 1,
    "threads_per_worker": 1,  # search holds the GIL
    "memory_limit": None,
    "protocol": "tcp://",
    "host": "127.0.0.1",
    "dashboard_address": "127.0.0.1:0",
    "scheduler_kwargs": {"dashboard": False},
}


@contextmanager
def on_dask() -> Iterator[Map]:
    """The cluster at MWP_DASK_SCHEDULER, else one worker in this process."""
    for name in ("distributed", "prefect.task_runner.dask"):  # both would announce dashboards that are off
        logging.getLogger(name).setLevel(logging.WARNING)
    address = os.environ.get("MWP_DASK_SCHEDULER")
    with DaskTaskRunner(address=address) if address else DaskTaskRunner(cluster_kwargs=_IN_PROCESS) as runner:

        def submit(work: Callable[[Any], Any], chunk: Any) -> Any:
            return runner.submit(shard, {"solve": partial(work, chunk)})  # else Prefect and Dask each walk every row

        yield in_order(submit, max(2 * sum(runner.client.nthreads().values()), _MIN_WINDOW))


@task(cache_policy=NO_CACHE)
def shard(solve: Callable[[], Any]) -> Any:
    return solve()
