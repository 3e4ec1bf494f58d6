"""Prefect as a `Map` for `solve_file`: each chunk of a bank is one task, in this process or on a Dask worker.

The bank alone sets the chunks, and results are taken in order, so the output is that of one machine. Dask gives a
lost worker's chunks to the others. No cluster is started here: its port would let any local user run code.
"""

import logging
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from prefect import task
from prefect.cache_policies import NO_CACHE

from mwp.banks.workers import Map, in_order

_MIN_WINDOW = 16  # chunks under way, so that workers that join late get some

Sharding = Callable[[str], Map]  # from the file's name, which its tasks bear


@contextmanager
def sharding() -> Iterator[Sharding]:
    """On the cluster at MWP_DASK_SCHEDULER, else on one core here."""
    if not (address := os.environ.get("MWP_DASK_SCHEDULER")):
        yield lambda file: lambda work, chunks: (shard(file, partial(work, chunk)) for chunk in chunks)
        return
    from prefect_dask import DaskTaskRunner

    logging.getLogger("prefect.task_runner.dask").setLevel(logging.WARNING)  # it would announce a dashboard that is off
    with DaskTaskRunner(address=address) as runner:

        def submit(file: str, work: Callable[[Any], Any], chunk: Any) -> Any:
            return runner.submit(shard, {"file": file, "solve": partial(work, chunk)})

        window = max(2 * sum(runner.client.nthreads().values()), _MIN_WINDOW)
        yield lambda file: in_order(partial(submit, file), window)


@task(task_run_name="{file}", cache_policy=NO_CACHE)
def shard(file: str, solve: Callable[[], Any]) -> Any:
    """The chunk is inside `solve`, or Prefect and Dask would each walk every row of it."""
    return solve()
