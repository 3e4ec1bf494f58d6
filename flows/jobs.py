"""One bank of the inbox, from its claim to its shelf.

Every job starts in the lane of the small banks. One that proves large moves to the other, so that no small one waits
for it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from mwp.banks.batch import BatchSummary, solve_file
from mwp.banks.reading import Bank, read_bank
from mwp.banks.workers import Map, SolverSpec
from mwp.sheets.columns import BankError
from mwp.sheets.workbooks.reading import FORMATS

SMALL_ROWS = 1000

Status = Literal["solved", "rejected", "cancelled", "large", "failed"]

_OUTPUTS = {".csv": "solved.csv", ".tsv": "solved.tsv", **dict.fromkeys(FORMATS, "solved.xlsx")}


@dataclass(frozen=True)
class Outcome:
    file: str
    status: Status
    rows: int | None = None
    answered: int | None = None
    note: str = ""


@dataclass(frozen=True)
class Job:
    bank: Path  # inbox/.working/JOB/input/FILE

    @property
    def folder(self) -> Path:
        return self.bank.parents[1]

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def file(self) -> str:
        return printable(self.bank.name)

    @property
    def large(self) -> bool:
        return (self.folder / ".large").exists()

    def solve(self, spec: SolverSpec, map_chunks: Map, progress: Callable[[int, int], None]) -> Outcome:
        """`progress` hears the rows in all and those done. An error that is not the file's fault leaves the job."""
        output = self.folder / _OUTPUTS.get(self.bank.suffix.lower(), "solved.jsonl")
        outcome = Outcome(self.file, "solved", note="An earlier run solved it.")
        try:
            if not output.exists():  # it appears whole, or not at all
                bank = self._read()
                self._follow_mode()
                if bank.count > SMALL_ROWS and not self.large:
                    (self.folder / ".large").touch()
                    return Outcome(self.file, "large", bank.count, note="It gets a run of its own.")
                solving = partial(solve_file, bank, output, spec, map_chunks=map_chunks)
                summary = _resume(partial(solving, progress=partial(progress, bank.count)))
                errors = ", ".join(f"{code}: {count:,}" for code, count in summary.errors.items())
                outcome = Outcome(self.file, "solved", summary.rows, summary.answered, errors)
        except BankError as error:
            if error.code == "input_changed":
                raise
            reason = printable(f"{error.code}: {error.message.replace(str(self.bank), self.file)}")
            (self.folder / "reason.txt").write_text(f"{reason}\n", "utf-8")
            outcome = Outcome(self.file, "rejected", note=reason)
        self.shelve(outcome.status)
        return outcome

    def shelve(self, status: Status) -> None:
        (shelf := self.folder.parents[1] / status).mkdir(exist_ok=True)
        self.folder.rename(shelf / self.name)

    def _follow_mode(self) -> None:
        """The output holds the bank's rows, so the folder is closed to those who may not read the bank."""
        readers = self.bank.stat().st_mode & 0o044
        self.folder.chmod(self.folder.stat().st_mode & ~0o055 | readers | readers >> 2)

    def _read(self) -> Bank:
        try:
            return read_bank(self.bank, keys=False)
        except PermissionError:
            raise BankError("no_permission", f"{self.bank} may not be read by the user that runs the flows.") from None


def printable(text: str) -> str:
    """A file's name may hold bytes that are no characters, and Prefect takes only JSON."""
    return text.encode(errors="replace").decode()


def _resume(solve: Callable[..., BatchSummary]) -> BatchSummary:
    try:
        return solve(resume=True)
    except BankError as error:
        if error.code != "cannot_resume":
            raise
    return solve(resume=False)  # the model has changed, and one output has one model
