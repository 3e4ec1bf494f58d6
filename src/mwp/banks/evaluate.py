"""Score a model on a bank whose keys are trusted."""

from dataclasses import asdict, dataclass
from itertools import chain
from typing import Any

from mwp.algebra.answers import matches
from mwp.algebra.evaluate import evaluate
from mwp.banks.batch import solving
from mwp.banks.equations import read_supplied
from mwp.banks.keys import Key, read_key
from mwp.banks.reading import Bank, Row
from mwp.banks.runs import Progress, run_job
from mwp.banks.workers import Map, SolverSpec
from mwp.errors import MwpError
from mwp.metrics.accuracy import Accuracy, accuracy
from mwp.metrics.calibration import calibration_error
from mwp.sheets.columns import BankError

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
    calibration_error: float
    declined: int
    unreadable: int
    unreadable_rows: list[Unreadable]
    models: list[str]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | asdict(self.accuracy)


def evaluate_file(bank: Bank, spec: SolverSpec, *, map_chunks: Map = map, progress: Progress | None = None) -> Scores:
    bank.require_keys()
    right, confidences, models = [], [], set()
    listed: list[Unreadable] = []
    strictly_right = declined = 0
    for row, solution in zip(
        bank, chain.from_iterable(run_job(bank, solving(spec), map_chunks, progress)), strict=True
    ):
        try:
            key = _key(row)
        except MwpError as error:
            if len(listed) < MAX_LISTED:
                listed.append(Unreadable(row.number, row.key, error.message))
            continue
        answer, unit = solution["answer"], solution["unit"]
        right.append(answer is not None and key.agrees(answer, unit))
        strictly_right += answer is not None and matches(answer, key.value, percent=unit == "%", benchmark=True)
        declined += answer is None
        confidences.append(0.0 if answer is None else solution["confidence"])
        models.add(solution["model"])
    if not right:
        cause = f" Row {listed[0].row}: {listed[0].reason}" if listed else ""
        raise BankError("no_keys", f"{bank.path} has no row with a readable key.{cause}")
    return Scores(
        accuracy(right),
        strictly_right / len(right),
        round(calibration_error(confidences, right), 4),
        declined,
        bank.count - len(right),
        listed,
        sorted(filter(None, models)),
    )


def _key(row: Row) -> Key:
    if row.key or not (row.equation or row.error):
        return read_key(row.key, row.text)
    if row.error:
        raise BankError(row.error.code, row.error.message)
    return Key(evaluate(read_supplied(row.equation)))
