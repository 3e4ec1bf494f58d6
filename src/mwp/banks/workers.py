"""Who solves a chunk. Search runs Python between graph calls, so more cores mean more processes, not threads."""

import multiprocessing
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, Self

from mwp.bundle.manifest import read_manifest
from mwp.errors import MwpError
from mwp.inference.locate import find_bundles
from mwp.inference.model import Model
from mwp.inference.sessions import Device
from mwp.inference.solver import Solver
from mwp.processes import collect_rarely, join, process_group
from mwp.search.candidate import System
from mwp.text.problem import Language

# Like the built-in `map`: results come in order, and chunks are drawn only as they are needed.
Map = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]


@dataclass(frozen=True)
class SolverSpec:
    """A solver that can be sent to another process. Its models are fixed, whatever is promoted during the run."""

    bundles: tuple[tuple[Language, Path, str], ...]  # language, folder, id
    device: Device
    system: System
    min_confidence: float

    @classmethod
    def of(
        cls,
        model: str | Path | None = None,
        device: Device = "auto",
        *,
        system: System = "combined",
        min_confidence: float = 0.0,
    ) -> Self:
        """The arguments are those of `Solver.load`."""
        folders = find_bundles(model)
        bundles = tuple((language, path.resolve(), read_manifest(path).id) for language, path in folders.items())
        return cls(bundles, device, system, min_confidence)

    @property
    def identity(self) -> list[Any]:
        """What the solutions depend on."""
        return [*(id_ for _, _, id_ in self.bundles), self.system, self.min_confidence]

    def open(self) -> Solver:
        """Models stay open from one chunk to the next."""
        openers: dict[Language, Callable[[], Model]] = {
            language: partial(_model, folder, id_, self.device) for language, folder, id_ in self.bundles
        }
        return Solver(openers, self.system, self.min_confidence)


@lru_cache(maxsize=4)
def _model(folder: Path, id_: str, device: Device) -> Model:
    model = Model(folder, device)
    if model.manifest.id != id_:
        raise MwpError("model_changed", f"{folder} holds {model.manifest.id}, but the run began with {id_}.")
    return model


def in_order(submit: Callable[..., Any], window: int) -> Map:
    """A `Map` over anything whose `submit(function, chunk)` gives a future, with `window` chunks under way."""

    def mapped(function: Callable[[Any], Any], chunks: Iterable[Any]) -> Iterator[Any]:
        futures: deque[Any] = deque()
        for chunk in chunks:
            futures.append(submit(function, chunk))
            if len(futures) >= window:
                yield futures.popleft().result()
        while futures:
            yield futures.popleft().result()

    return mapped


def _start(group: int, starter: int) -> None:
    join(group, starter)
    collect_rarely()


def on_cores(count: int) -> Map:
    def mapped(function: Callable[[Any], Any], chunks: Iterable[Any]) -> Iterator[Any]:
        chunks = iter(chunks)
        first = list(islice(chunks, count))
        if len(first) < 2:
            yield from map(function, chain(first, chunks))
            return
        with process_group() as group:
            pool = ProcessPoolExecutor(len(first), multiprocessing.get_context("spawn"), _start, (group, os.getpid()))
            try:
                yield from in_order(pool.submit, 2 * count)(function, chain(first, chunks))
            except BrokenProcessPool:
                raise MwpError("worker_lost", "A worker process was killed, perhaps for lack of memory.") from None
            finally:
                pool.shutdown(cancel_futures=True)

    return mapped
