"""A long run over a bank: chunks go to workers, and their results to a journal that survives a kill.

The journal, `OUT.partial`, has a line that names the run and then a line for each chunk. The output is written
from it at the end, so a resumed run and an unbroken one take the same path.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice, takewhile
from pathlib import Path
from typing import Any, BinaryIO

from mwp.banks.reading import Bank, Row
from mwp.banks.workers import Map
from mwp.bundle.manifest import file_digest
from mwp.sheets.columns import BankError

MIN_CHUNK, MAX_CHUNK = 500, 2000  # rows. The solver groups equal lengths, so big chunks are fast.

Progress = Callable[[int], None]  # is told how many rows are done


@dataclass(frozen=True)
class Job:
    select: Callable[[Row], Any]  # the part of a row that a worker needs
    work: Callable[[list[Any]], list[Any]]  # can be pickled; gives one JSON value for each row
    identity: list[Any]  # all that its results depend on, besides the bank


def run_job(bank: Bank, job: Job, map_chunks: Map, progress: Progress | None, done: int = 0) -> Iterator[list[Any]]:
    """The results of each chunk after the first `done` rows.

    The bank alone sets the chunks, so that not even rounding noise depends on who solves them.
    """
    size = min(max(-(-bank.count // 4), MIN_CHUNK), MAX_CHUNK)
    selected = map(job.select, islice(bank, done, None))
    for results in map_chunks(job.work, iter(lambda: list(islice(selected, size)), [])):
        yield results
        done += len(results)
        if progress:
            progress(done)


@dataclass(frozen=True)
class Journal:
    """A finished run. Each iteration gives every row with its result."""

    bank: Bank
    path: Path
    resumed: int  # rows that an earlier run had done

    def __iter__(self) -> Iterator[tuple[Row, Any]]:
        with self.path.open("rb") as file:
            yield from zip(self.bank, (one for line in islice(file, 1, None) for one in json.loads(line)), strict=True)


@contextmanager
def journaled(
    bank: Bank, output: Path, job: Job, map_chunks: Map, progress: Progress | None, resume: bool
) -> Iterator[Journal]:
    """Run the job to its end. The journal is removed once the caller has used it without an error."""
    path, digest = output.with_name(f"{output.name}.partial"), file_digest(bank.path)
    heading = _line([digest, vars(bank.layout), job.identity])
    with _alone(output):
        path.touch(0o600)  # the output may be private
        with path.open("rb+" if resume else "wb+") as file:
            resumed = _keep_whole_lines(file, heading, path)
            for results in run_job(bank, job, map_chunks, progress, resumed):
                file.write(_line(results))
                file.flush()
        if file_digest(bank.path) != digest:
            raise BankError("input_changed", f"{bank.path} changed during the run. Run it again.")
        yield Journal(bank, path, resumed)
        path.unlink()


def _keep_whole_lines(file: BinaryIO, heading: bytes, path: Path) -> int:
    """Cut off what a kill left unfinished or a power cut filled with zeros, and count the rows before it."""
    lines = takewhile(lambda line: line.endswith(b"\n") and b"\0" not in line, file)
    first, rows, end = next(lines, heading), 0, len(heading)
    for line in lines:
        if first != heading:
            message = f"{path} is from a run with another input, model or options. Start again with --no-resume."
            raise BankError("cannot_resume", message)
        rows, end = rows + len(json.loads(line)), end + len(line)
    file.seek(0)
    file.write(heading)
    file.seek(end)
    file.truncate()
    return rows


@contextmanager
def _alone(output: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout

    path = output.with_name(f"{output.name}.lock")
    try:
        with FileLock(path, timeout=0):
            yield
    except Timeout:
        raise BankError("busy", f"Another run is writing {output}.") from None
    path.unlink(missing_ok=True)


def _line(values: list[Any]) -> bytes:
    return json.dumps(values).encode() + b"\n"
