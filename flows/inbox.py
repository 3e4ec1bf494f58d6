"""The inbox. A file is in exactly one place, and only a rename moves it, so a kill neither loses nor repeats it.

    inbox/bank.csv → inbox/.working/JOB/input/bank.csv → inbox/solved/JOB/     with solved.csv
                                                       → inbox/rejected/JOB/   with reason.txt
                                                       → inbox/cancelled/JOB/  with its finished chunks

All these folders are inside the inbox, because a rename cannot leave a mounted volume.
"""

import shutil
import time
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

import psutil

from flows.jobs import Job, printable
from mwp.home import home
from mwp.server.unattended import claimed_banks, offered_banks

SETTLE_SECONDS = 10


@dataclass(frozen=True)
class Inbox:
    folder: Path = field(default_factory=lambda: home() / "inbox")
    settle_seconds: float = SETTLE_SECONDS

    def arrivals(self) -> list[Path]:
        """The files that have been copied in whole, as far as this machine can tell."""
        settled = sorted(filter(self._settled, offered_banks(self.folder)))
        busy = _being_written() if settled else set()
        return [path for path in settled if path.resolve() not in busy]

    def claim(self) -> None:
        """Give each arrival a job. One caller at a time."""
        for job in self.folder.glob(".working/*"):
            if not any(job.glob("input/*")):  # killed before its file was moved in
                shutil.rmtree(job, ignore_errors=True)
        for path in self.arrivals():
            name = f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{printable(path.stem[:40])}"
            (target := self.folder / ".working" / name / "input").mkdir(parents=True)
            with suppress(FileNotFoundError):  # its owner took it back
                path.rename(target / path.name)

    def jobs(self, *, large: bool, named: list[str] | None = None) -> list[Job]:
        """The unfinished jobs of one lane, oldest first."""
        jobs = map(Job, claimed_banks(self.folder))
        return [job for job in jobs if job.large == large and (named is None or job.name in named)]

    def _settled(self, path: Path) -> bool:
        with suppress(FileNotFoundError):  # ctime, because a copy can keep its source's mtime
            return time.time() - path.stat().st_ctime >= self.settle_seconds
        return False


def _being_written() -> set[Path]:
    """A copy can stall for longer than a file takes to settle. Only Linux tells a reader from a writer."""
    files = (file for process in psutil.process_iter(["open_files"]) for file in process.info["open_files"] or ())
    return {Path(file.path) for file in files if getattr(file, "mode", "w") != "r"}
