"""Training curves, one tab-separated file for each figure, which `dvc plots show` draws."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from mwp.training.loop import Log


@contextmanager
def curves(folder: Path) -> Iterator[Log]:
    """Log with DVCLive. A bare GPU host has none, and gets the same files written directly."""
    if not find_spec("dvclive"):
        yield lambda step, figures: _append(folder / "plots" / "metrics", step, figures)
        return
    from dvclive import Live

    with Live(str(folder), dvcyaml=False, save_dvc_exp=False) as live:

        def log(step: int, figures: dict[str, float]) -> None:
            live.step = step
            for name, value in figures.items():
                live.log_metric(name, value)

        yield log


def _append(folder: Path, step: int, figures: dict[str, float]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, value in figures.items():
        with (folder / f"{name}.tsv").open("a") as file:
            file.write(("" if file.tell() else f"step\t{name}\n") + f"{step}\t{value}\n")
