"""Check a bank's keys: each row gains a verdict, its reason, and the chance that it holds a mistake."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from functools import partial
from operator import attrgetter
from pathlib import Path

from mwp.banks.duplicates import Duplicates
from mwp.banks.evidence import Evidence
from mwp.banks.findings import Finding, examine_chunk
from mwp.banks.reading import Bank, Row
from mwp.banks.report import Report
from mwp.banks.runs import Job, Journal, Progress, journaled
from mwp.banks.suspicion import fit
from mwp.banks.verdicts import Judgement, judge
from mwp.banks.workers import Map, SolverSpec
from mwp.banks.writing import check_output, renames, report_path, write_bank
from mwp.sheets.records import Cells
from mwp.text.languages import detect_language
from mwp.text.problem import Language

FIELDS = tuple(field.name for field in fields(Judgement))

_FINDINGS_VERSION = 2  # a journal of other findings cannot be resumed
_MOST_FITTED = 20_000  # evenly spaced rows


@dataclass(frozen=True)
class AuditSummary:
    verdicts: dict[str, int]
    trained_on: int
    conflicting: int  # rows whose key differs from a duplicate's
    report: Path
    renamed: dict[str, str]
    resumed: int
    wrong_share: float  # as given, or as the bank shows it


def audit_file(
    bank: Bank,
    output: Path,
    spec: SolverSpec,
    *,
    wrong_share: float | None = None,
    map_chunks: Map = map,
    resume: bool = True,
    overwrite: bool = False,
    progress: Progress | None = None,
) -> AuditSummary:
    """Writes `output`, and an HTML report beside it."""
    bank.require_keys()
    check_output(bank, output, overwrite)
    identity = ["audit", _FINDINGS_VERSION, *spec.identity]
    job = Job(attrgetter("text", "key", "equation"), partial(examine_chunk, spec), identity)

    def rows() -> Iterator[tuple[Cells, Cells]]:
        for row, finding in _findings(journal):
            judgement = judge(row, finding, duplicates.rivals(row, finding), reliability, language)
            report.add(row, judgement)
            yield row.cells, vars(judgement)

    with journaled(bank, output, job, map_chunks, progress, resume) as journal:
        duplicates, evidence, language = _survey(_findings(journal), bank.count)
        reliability = fit(evidence, wrong_share)
        report = Report(bank.path.name, language, reliability.wrong_share)
        write_bank(output, bank.columns, FIELDS, rows())
        report.write(page := report_path(output))
    return AuditSummary(
        report.verdicts,
        report.trained_on,
        report.conflicting,
        page,
        renames(bank.columns, FIELDS),
        journal.resumed,
        round(reliability.wrong_share, 4),
    )


def _findings(journal: Journal) -> Iterator[tuple[Row, Finding]]:
    for row, found in journal:
        yield row, Finding(row.error.code, row.error.message) if row.error else Finding(**found)


def _survey(findings: Iterable[tuple[Row, Finding]], count: int) -> tuple[Duplicates, list[Evidence], Language]:
    """What takes the whole bank to know. Rows that the model was trained on say nothing of its reliability."""
    duplicates, languages = Duplicates(), Counter[Language]()
    evidence: list[Evidence] = []
    for index, (row, finding) in enumerate(findings):
        duplicates.add(row, finding)
        if not index % (count // _MOST_FITTED + 1):
            evidence += (Evidence(*one) for one in finding.evidence if not finding.trained_on)
            if finding.problem and any(map(str.isalpha, row.text)):
                languages[detect_language(row.text)] += 1
    return duplicates, evidence, "zh" if languages["zh"] > languages["en"] else "en"
