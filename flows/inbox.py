"""The inbox. A file is in exactly one place, and only a rename moves it, so a kill neither loses nor repeats it.

    inbox/bank.csv → inbox/.working/JOB/input/bank.csv → inbox/solved/JOB/    with solved.csv
                                                       → inbox/rejected/JOB/  with reason.txt

All these folders are inside the inbox, because a rename cannot leave a mounted volume.
"""

import shutil
import time
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

import psutil

from mwp.banks.batch import solve_file
from mwp.banks.reading import read_bank
from mwp.banks.workers import Map, SolverSpec
from mwp.home import home
from mwp.sheets.columns import BankError
from mwp.sheets.workbooks.reading import FORMATS

SETTLE_SECONDS = 10

_UNFINISHED = (".part", ".partial", ".filepart", ".tmp", ".crdownload")
_OUTPUTS = {".csv": "solved.csv", ".tsv": "solved.tsv", **dict.fromkeys(FORMATS, "solved.xlsx")}


@dataclass(frozen=True)
class Inbox:
    folder: Path = field(default_factory=lambda: home() / "inbox")
    settle_seconds: float = SETTLE_SECONDS

    def has_work(self) -> bool:
        return bool(self._claimed() or self.arrivals())

    def arrivals(self) -> list[Path]:
        """The files that have been copied in whole, as far as this machine can tell."""
        settled = sorted(filter(self._settled, self.folder.glob("*")))
        busy = _being_written() if settled else set()
        return [path for path in settled if path.resolve() not in busy]

    def claim(self) -> list[Path]:
        """Give each arrival a job, and return the inputs of all unfinished jobs, oldest first. One caller at a time."""
        for job in self.folder.glob(".working/*"):
            if not any(job.glob("input/*")):  # killed before its file was moved in
                shutil.rmtree(job)
        for path in self.arrivals():
            target = self.folder / ".working" / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{path.stem[:40]}" / "input"
            target.mkdir(parents=True)
            with suppress(FileNotFoundError):  # its owner took it back
                path.rename(target / path.name)
        return self._claimed()

    def solve(self, claimed: Path, spec: SolverSpec, map_chunks: Map = map) -> Path:
        """Finish a job, and return its folder. An error that is not the file's fault leaves the job for later."""
        job, shelf = claimed.parents[1], self.folder / "solved"
        output = job / _OUTPUTS.get(claimed.suffix.lower(), "solved.jsonl")
        try:
            if not output.exists():  # it appears whole, or not at all
                _resume(claimed, output, spec, map_chunks)
        except BankError as error:
            if error.code == "input_changed":
                raise
            reason = error.message.replace(str(claimed), claimed.name)
            (job / "reason.txt").write_text(f"{error.code}: {reason}\n", "utf-8", "replace")
            shelf = self.folder / "rejected"
        shelf.mkdir(exist_ok=True)
        return job.rename(shelf / job.name)

    def _claimed(self) -> list[Path]:
        return sorted(self.folder.glob(".working/*/input/*"))

    def _settled(self, path: Path) -> bool:
        if path.name.startswith((".", "~$")) or path.suffix.lower() in _UNFINISHED or path.is_symlink():
            return False
        with suppress(FileNotFoundError):  # ctime, because a copy can keep its source's mtime
            return path.is_file() and time.time() - path.stat().st_ctime >= self.settle_seconds
        return False


def _resume(claimed: Path, output: Path, spec: SolverSpec, map_chunks: Map) -> None:
    try:
        bank = read_bank(claimed, keys=False)
    except PermissionError:
        raise BankError("no_permission", f"{claimed} may not be read by the user that runs the flows.") from None
    try:
        solve_file(bank, output, spec, map_chunks=map_chunks)
    except BankError as error:
        if error.code != "cannot_resume":
            raise
        solve_file(bank, output, spec, map_chunks=map_chunks, resume=False)  # one output has one model


def _being_written() -> set[Path]:
    """A copy can stall for longer than a file takes to settle. Only Linux tells a reader from a writer."""
    files = (file for process in psutil.process_iter(["open_files"]) for file in process.info["open_files"] or ())
    return {Path(file.path) for file in files if getattr(file, "mode", "w") != "r"}
