"""Check a bank's keys: each row gains a verdict, its reason, and the chance that it holds a mistake."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import partial
from operator import attrgetter
from pathlib import Path

from mwp.banks.duplicates import Duplicates
from mwp.banks.findings import Finding, examine_chunk
from mwp.banks.reading import Bank, Row
from mwp.banks.report import Report
from mwp.banks.runs import Job, Progress, journaled
from mwp.banks.suspicion import WRONG_SHARE
from mwp.banks.verdicts import Judgement, judge
from mwp.banks.workers import Map, SolverSpec
from mwp.banks.writing import check_output, renames, report_path, write_bank
from mwp.sheets.records import Cells

FIELDS = tuple(field.name for field in fields(Judgement))


@dataclass(frozen=True)
class AuditSummary:
    verdicts: dict[str, int]
    trained_on: int
    conflicting: int  # rows whose key differs from a duplicate's
    report: Path
    renamed: dict[str, str]
    resumed: int


def audit_file(
    bank: Bank,
    output: Path,
    spec: SolverSpec,
    *,
    wrong_share: float = WRONG_SHARE,
    map_chunks: Map = map,
    resume: bool = True,
    overwrite: bool = False,
    progress: Progress | None = None,
) -> AuditSummary:
    """Writes `output`, and an HTML report beside it."""
    bank.require_keys()
    check_output(bank, output, overwrite)
    job = Job(attrgetter("text", "key", "equation"), partial(examine_chunk, spec), ["audit", *spec.identity])
    report = Report(bank.path.name, wrong_share)

    def findings() -> Iterator[tuple[Row, Finding]]:
        for row, found in journal:
            yield row, Finding(row.error.message, readable=False) if row.error else Finding(**found)

    def rows() -> Iterator[tuple[Cells, Cells]]:
        duplicates = Duplicates(findings())
        for row, finding in findings():
            judgement = judge(finding, duplicates.rivals(row, finding), wrong_share)
            report.add(row, judgement)
            yield row.cells, vars(judgement)

    with journaled(bank, output, job, map_chunks, progress, resume) as journal:
        write_bank(output, bank.columns, FIELDS, rows())
        report.write(page := report_path(output))
    renamed = renames(bank.columns, FIELDS)
    return AuditSummary(report.verdicts, report.trained_on, report.conflicting, page, renamed, journal.resumed)
