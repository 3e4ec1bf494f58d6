"""Score a model, or another system's answers, on a bank whose keys are trusted."""

from collections import defaultdict
from dataclasses import asdict, dataclass
from functools import partial
from itertools import chain
from operator import attrgetter
from typing import Any

from mwp.banks.marking import Mark, mark_predictions, mark_solutions
from mwp.banks.reading import Bank, Row, written
from mwp.banks.runs import Job, Progress, run_job
from mwp.banks.workers import Map, SolverSpec
from mwp.metrics.accuracy import Accuracy, accuracy
from mwp.metrics.calibration import calibration_error
from mwp.sheets.columns import BankError, listed

MAX_LISTED = 1000  # unreadable rows; the rest are only counted


@dataclass(frozen=True)
class Unreadable:
    row: int
    key: str
    reason: str


@dataclass(frozen=True)
class Scores:
    accuracy: Accuracy  # over the rows with a readable key; one that gets no answer is wrong
    benchmark_accuracy: float  # by the papers' rule, as a bundle records it: within 1e-4, and no rounded keys
    calibration_error: float | None  # another system's answers have no confidence
    declined: int
    unreadable: int
    unreadable_rows: list[Unreadable]
    models: list[str]
    equation_accuracy: Accuracy | None  # over the rows with a readable equation
    by: dict[str, Accuracy]  # for each value of a column, in the order met

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | asdict(self.accuracy)


def evaluate_file(
    bank: Bank, spec: SolverSpec, *, by: str | None = None, map_chunks: Map = map, progress: Progress | None = None
) -> Scores:
    job = Job(attrgetter("text", "key", "equation"), partial(mark_solutions, spec), [])
    return _score(bank, job, by, map_chunks, progress)


def evaluate_predictions(
    bank: Bank, column: str, *, by: str | None = None, map_chunks: Map = map, progress: Progress | None = None
) -> Scores:
    """Of the answers in a column. No model is opened."""
    if (column := _column(bank, column)) == bank.layout.find("key", bank.columns):
        raise BankError("same_column", f"{column!r} would be its own key. Name the key's column with --answer-column.")
    job = Job(lambda row: (row.text, row.key, row.equation, written(row.cells.get(column))), mark_predictions, [])
    return _score(bank, job, by, map_chunks, progress)


def _score(bank: Bank, job: Job, by: str | None, map_chunks: Map, progress: Progress | None) -> Scores:
    bank.require_keys()
    by = by and _column(bank, by)
    marks: list[Mark] = []
    groups: dict[str, list[bool]] = defaultdict(list)
    unreadable: list[Unreadable] = []
    for row, mark in zip(bank, chain.from_iterable(run_job(bank, job, map_chunks, progress)), strict=True):
        if not mark.unreadable:
            marks.append(mark)
            if by:
                groups[written(row.cells.get(by))].append(mark.right)
        elif len(unreadable) < MAX_LISTED:
            unreadable.append(Unreadable(row.number, row.key, _reason(row, mark)))
    if not marks:
        cause = f" Row {unreadable[0].row}: {unreadable[0].reason}" if unreadable else ""
        raise BankError("no_keys", f"{bank.path} has no row with a readable key.{cause}")
    right, confidences = [mark.right for mark in marks], [mark.confidence for mark in marks]
    equations = [mark.same_equation for mark in marks if mark.same_equation is not None]
    return Scores(
        accuracy(right),
        sum(mark.strictly_right for mark in marks) / len(marks),
        None if job.work is mark_predictions else round(calibration_error(confidences, right), 4),
        sum(not mark.answered for mark in marks),
        bank.count - len(marks),
        unreadable,
        sorted({mark.model for mark in marks if mark.model}),
        accuracy(equations) if equations else None,
        {value: accuracy(own) for value, own in groups.items()},
    )


def _reason(row: Row, mark: Mark) -> str:
    return row.error.message if row.error and not row.key else mark.unreadable


def _column(bank: Bank, name: str) -> str:
    found = [column for column in bank.columns if column.strip().casefold() == name.strip().casefold()]
    if not found:
        raise BankError("no_column", f"No column is named {name!r}. The columns are: {listed(bank.columns)}.")
    return name if name in found else found[0]
