"""The one training loop. An objective says what a step's losses are; the loop does everything else."""

import copy
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import torch
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from torch import Tensor, nn

from mwp.atomic import replacing
from mwp.corpus.example import Example
from mwp.errors import MwpError
from mwp.text.tokens import Array
from mwp.training.optimiser import OptimiserSettings, make_optimisers
from mwp.training.schedule import plan_steps

Log = Callable[[int, dict[str, float]], None]  # a step, and the figures at it


@dataclass(frozen=True)
class LoopSettings:
    seed: int
    epochs: float
    batch: int
    mix: dict[str, float]
    word_masking: float
    optimiser: OptimiserSettings
    validations: int
    validation_rows: int
    checkpoint_seconds: float
    steps: int = 0  # if not 0, the run ends here and not after its epochs


class Objective(Protocol):
    trained: nn.Module  # everything that the loop's optimisers move; a `ModuleList` holds independent networks
    inherited: frozenset[Tensor]  # those of its weights that another model trained
    others: Sequence[Any]  # anything else with a `state_dict` that a resumed run needs
    examples: Sequence[Example]
    lengths: Sequence[int]

    def losses(self, rows: Array, rng: np.random.Generator) -> dict[str, Tensor]:
        """Means over the batch. The loop minimises "loss", and logs them all."""

    def validate(self) -> float: ...


@dataclass
class _Progress:
    step: int = 0
    best_accuracy: float = -1.0
    best_weights: dict[str, Tensor] = field(default_factory=dict)
    history: list[tuple[int, dict[str, float]]] = field(default_factory=list)
    recent: dict[str, list[Tensor]] = field(default_factory=dict)  # losses since the last point of the curves


def shifted(log: Log, steps: int) -> Log:
    """For networks that train in turn: their curves follow one another on one axis."""
    return lambda step, figures: log(steps + step, figures)


def training_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def trains_in_bf16(device: torch.device) -> bool:
    """Only a GPU with native bf16 does. An older one would emulate it, more slowly than it computes fp32."""
    return device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)


def train(objective: Objective, settings: LoopSettings, checkpoint: Path, log: Log, title: str) -> int:
    """Leave `objective.trained` with the weights that validated best, and return the number of steps.

    A run carries on from `checkpoint` if that exists, and ends with the weights of an unbroken run.
    """
    steps = plan_steps(
        objective.examples, objective.lengths, settings.mix, settings.epochs, settings.batch, settings.seed
    )[: settings.steps or None]
    if not steps:
        raise MwpError("no_training_rows", f"{title} has no rows to train on.")
    optimisers = make_optimisers(objective.trained, settings.optimiser, objective.inherited)
    stateful = [objective.trained, *optimisers, *objective.others]
    console = Console(stderr=True, highlight=False)
    done = _resume(checkpoint, stateful)
    if done.step:
        console.print(f"{title}: resuming at step {done.step} of {len(steps)}")
    for point in done.history:
        log(*point)
    validation_steps = {math.ceil(len(steps) * k / settings.validations) for k in range(1, settings.validations)}
    validation_steps.add(len(steps))
    saved_at = time.monotonic()
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=console, transient=True) as bar:
        task = bar.add_task(title, total=len(steps), completed=done.step)
        for step in steps[done.step :]:
            rate = settings.optimiser.factor(done.step, len(steps), step.epoch)
            for name, loss in take_step(objective, optimisers, step.rows, settings, done.step, rate).items():
                done.recent.setdefault(name, []).append(loss)
            done.step += 1
            if done.step in validation_steps or done.step % max(len(steps) // 50, 1) == 0:
                figures = _record(objective, done, title, validate=done.step in validation_steps)
                log(done.step, figures)
                if "accuracy" in figures:
                    console.print(
                        f"{title}: step {done.step} of {len(steps)}, loss {figures['loss']:.3f}, "
                        f"validation accuracy {figures['accuracy']:.1%}"
                    )
            if done.step == len(steps) or time.monotonic() - saved_at >= settings.checkpoint_seconds:
                _save(checkpoint, stateful, done)
                saved_at = time.monotonic()
            bar.advance(task)
    objective.trained.load_state_dict(done.best_weights)
    objective.trained.eval()
    return len(steps)


def take_step(
    objective: Objective,
    optimisers: list[torch.optim.Optimizer],
    rows: Array,
    settings: LoopSettings,
    step: int,
    rate: float,
) -> dict[str, Tensor]:
    """Nothing here reads a value back, so the host prepares the next batch while a GPU works on this one."""
    rng = np.random.default_rng([settings.seed, step])
    torch.manual_seed(int(rng.integers(2**31)))
    objective.trained.train()
    with torch.autocast("cuda", torch.bfloat16, enabled=trains_in_bf16(next(objective.trained.parameters()).device)):
        losses = objective.losses(rows, rng)
    losses["loss"].backward()
    # Clip to a norm that shrinks with the batch, so that the few rows of a rare length weigh no more than others.
    for network in objective.trained if isinstance(objective.trained, nn.ModuleList) else [objective.trained]:
        nn.utils.clip_grad_norm_(network.parameters(), len(rows) / settings.batch)
    for optimiser in optimisers:
        for group in optimiser.param_groups:
            group["lr"] = group["full_rate"] * rate
        optimiser.step()
        optimiser.zero_grad()
    return {name: loss.detach() for name, loss in losses.items()}


def _record(objective: Objective, done: _Progress, title: str, *, validate: bool) -> dict[str, float]:
    figures = {name: torch.stack(losses).mean().item() for name, losses in done.recent.items()}
    if not all(map(math.isfinite, figures.values())) or not all(
        p.isfinite().all() for p in objective.trained.parameters()
    ):
        raise MwpError("diverged", f"{title} diverged by step {done.step}: its loss is not finite. Lower its rate.")
    if validate:
        objective.trained.eval()
        figures["accuracy"] = objective.validate()
        if figures["accuracy"] >= done.best_accuracy:
            done.best_accuracy, done.best_weights = (
                figures["accuracy"],
                copy.deepcopy(objective.trained.state_dict()),
            )
    done.recent.clear()
    done.history.append((done.step, figures))
    return figures


def _save(checkpoint: Path, stateful: list[Any], done: _Progress) -> None:
    with replacing(checkpoint) as draft:
        torch.save({"states": [part.state_dict() for part in stateful], "progress": vars(done)}, draft)


def _resume(checkpoint: Path, stateful: list[Any]) -> _Progress:
    if not checkpoint.exists():
        return _Progress()
    saved = torch.load(checkpoint, map_location=training_device(), weights_only=True)
    for part, state in zip(stateful, saved["states"], strict=True):
        part.load_state_dict(state)
    return _Progress(**saved["progress"])
