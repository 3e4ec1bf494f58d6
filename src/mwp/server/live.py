"""The solver that is serving now.

A promoted model is opened and warmed beside the old one, and takes over in one assignment. A batch keeps the solver
that it began with, so no request sees the change.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from mwp.bundle.manifest import MANIFEST
from mwp.errors import MwpError
from mwp.inference.answering import Asked
from mwp.inference.locate import default_bundles, named_bundles
from mwp.inference.model import Model
from mwp.inference.sessions import Device
from mwp.inference.solver import Solver
from mwp.registry.registry import Registry
from mwp.registry.version import Version
from mwp.search.candidate import System
from mwp.server.metrics import Metrics
from mwp.text.admission import admit
from mwp.text.problem import Language

POLL_SECONDS = 1
RETRY_SECONDS = 60  # before a refused bundle is tried again

_WARM_UP = {"zh": "树上有8只鸟，飞走了3只，还剩几只？", "en": "A tree has 8 birds and 3 fly off. How many are left?"}

log = logging.getLogger(__name__)

_Stamp = tuple[Path, int | None]  # a folder, and when its manifest was written: `dvc repro` rebuilds in place


@dataclass(frozen=True)
class SolverOptions:
    """The arguments of `Solver.load`."""

    model: str | None = None  # a named model is never replaced
    device: Device = "auto"
    system: System = "combined"
    min_confidence: float = 0.0
    threads: int = 1


class LiveSolver:
    def __init__(self, options: SolverOptions, metrics: Metrics) -> None:
        self._options, self._metrics = options, metrics
        self._models: dict[Language, Model] = {}
        self._stamps: dict[Language, _Stamp] = {}
        self._retry_at: dict[_Stamp, float] = {}
        self.solver = Solver({})
        self.named: list[Version] = []  # by `options.model`; the registry may not know them
        if options.model:
            for language, folder in named_bundles(options.model).items():
                self._serve(language, folder)
                self.named.append(Version.of(folder, "current", "It was named with --model."))
        else:
            for language, folder in default_bundles().items():
                self._start(language, folder)
        if not self._models:
            log.warning("No model was found. Solving waits for `mwp models register` or `make run`.")

    @property
    def model_ids(self) -> dict[Language, str]:
        return {language: model.manifest.id for language, model in self._models.items()}

    async def follow_registry(self) -> None:
        while not self._options.model:
            await asyncio.sleep(POLL_SECONDS)
            try:
                await asyncio.to_thread(self.refresh)
            except (MwpError, OSError) as error:
                log.error("The registry cannot be read, so the models stay as they are: %s", error)
                await asyncio.sleep(RETRY_SECONDS)

    def refresh(self) -> None:
        for language, folder in default_bundles().items():
            stamp = _stamp(folder)
            if stamp != self._stamps.get(language) and self._retry_at.get(stamp, 0) <= time.monotonic():
                self._try(language, folder)

    def _start(self, language: Language, folder: Path) -> None:
        """After a restart too, a refused model leaves the one before it serving."""
        if not self._try(language, folder):
            earlier = reversed(Registry().line(language)[:-1])
            if not any(self._try(language, version.folder) for version in earlier):
                raise MwpError("no_model", f"The model in {folder} was refused, and no earlier one can serve.")

    def _try(self, language: Language, folder: Path) -> bool:
        try:
            self._serve(language, folder)
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            self._retry_at[_stamp(folder)] = time.monotonic() + RETRY_SECONDS
            self._metrics.refusals.labels(language).inc()
            log.error("Refused the model in %s: %s", folder, error)
            return False
        return True

    def _serve(self, language: Language, folder: Path) -> None:
        options, stamp = self._options, _stamp(folder)
        model = Model(folder, options.device, options.threads)
        problem = admit(_WARM_UP[language])
        model.evidence([Asked(problem)], options.system if "sem" in model.proposers else "ad")  # runs every graph once
        self._models = self._models | {language: model}
        self._stamps[language] = stamp
        self.solver = Solver(_openers(self._models), options.system, options.min_confidence)
        self._metrics.model.clear()
        for labels in self.model_ids.items():
            self._metrics.model.labels(*labels).set(1)
        log.info("Serving %s on %s.", model.manifest.id, model.provider)


def _openers(models: Mapping[Language, Model]) -> dict[Language, Callable[[], Model]]:
    return {language: partial(models.__getitem__, language) for language in models}


def _stamp(folder: Path) -> _Stamp:
    manifest = folder / MANIFEST
    return folder, manifest.stat().st_mtime_ns if manifest.exists() else None
