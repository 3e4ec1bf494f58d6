"""`mwp batch` and `mwp solve` as whole processes: start-up, reading and writing all count."""

import json
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

import psutil

from benchmarks.speed.timing import seconds

MWP = str(Path(sys.executable).with_name("mwp"))


@dataclass(frozen=True)
class BatchRun:
    rows: int
    seconds: float
    megabytes: float  # the most resident memory, sampled every 50 ms

    @property
    def rate(self) -> float:
        return self.rows / self.seconds


def batch(texts: Sequence[str], rows: int, folder: Path, *options: str) -> BatchRun:
    """The texts repeat if `rows` needs more. No answer is cached, so a repeat costs the same again."""
    source, target = folder / "in.jsonl", folder / "out.jsonl"
    source.write_text("".join(json.dumps({"text": text}) + "\n" for text in islice(cycle(texts), rows)))
    command = [MWP, "batch", str(source), "-o", str(target), "--device", "cpu", "--overwrite", *options]
    start, peak = time.perf_counter(), 0
    with (folder / "log").open("w") as log, psutil.Popen(command, stderr=log) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.05)
        if process.returncode:
            raise SystemExit(f"mwp batch failed: {(folder / 'log').read_text()}")
    return BatchRun(rows, time.perf_counter() - start, peak / 1e6)


def cold_solve(text: str) -> float:
    return seconds(lambda: subprocess.run([MWP, "solve", "--device", "cpu", text], check=True, capture_output=True))
