"""Training curves, one tab-separated file for each figure, which `dvc plots show` draws."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TextIO

from mwp.training.loop import Log

METRICS = Path("plots", "metrics")


@contextmanager
def curves(folder: Path) -> Iterator[Log]:
    """Each line is written at once, so that a run can be watched."""
    (folder / METRICS).mkdir(parents=True, exist_ok=True)
    files: dict[str, TextIO] = {}
    with ExitStack() as opened:

        def log(step: int, figures: dict[str, float]) -> None:
            for name, value in figures.items():
                if name not in files:
                    files[name] = opened.enter_context((folder / METRICS / f"{name}.tsv").open("w", buffering=1))
                    files[name].write(f"step\t{name}\n")
                files[name].write(f"{step}\t{value}\n")

        yield log
