"""From what is known about a row to its verdict."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from mwp.banks.duplicates import Rival
from mwp.banks.evidence import Evidence
from mwp.banks.findings import Finding
from mwp.banks.reading import Row
from mwp.banks.reasons import explain
from mwp.banks.suspicion import REASONED, SUSPECT_FROM, Reliability, posterior
from mwp.text.problem import Language

Verdict = Literal["suspect", "unreadable", "unsure", "agrees"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)  # worst first


@dataclass(frozen=True)
class Judgement:
    """The columns that an audit adds."""

    verdict: Verdict
    reason: str
    suspicion: float | None
    model_answer: str | None
    model_equation: str | None
    model_confidence: float | None
    trained_on: bool
    conflicts_with: int | None  # a duplicate's `source_row`
    model: str | None
    source_row: int  # as the input shows it, with its titles and empty rows
    conflicts_with_id: str | None


def judge(
    row: Row, finding: Finding, rivals: Sequence[Rival], reliability: Reliability, language: Language
) -> Judgement:
    suspicion = None if finding.fault else round(_suspicion(finding, bool(rivals), reliability), 4)
    verdict: Verdict
    if suspicion is None:
        verdict = "unreadable"
    elif finding.comparison == "agrees" and finding.equation != "contradicts":
        verdict = "agrees"
    else:
        verdict = "suspect" if suspicion >= SUSPECT_FROM else "unsure"
    return Judgement(
        verdict,
        explain(finding, rivals, language),
        suspicion,
        finding.model_answer,
        finding.model_equation,
        finding.model_confidence,
        finding.trained_on,
        rivals[0].number if rivals else None,
        finding.model,
        row.number,
        rivals[0].id or None if rivals else None,
    )


def _suspicion(finding: Finding, conflicting: bool, reliability: Reliability) -> float:
    """Of several questions, the worst: a model that misreads one tends to misread the next."""
    if finding.equation == "contradicts" or finding.comparison == "miscalculated":
        return 1.0
    if finding.comparison == "agrees" and not finding.evidence:  # a bare sum
        return 0.0
    prior = reliability.wrong_share
    if conflicting:
        prior = max(prior, 0.5)  # one of the two is wrong
    elif finding.equation == "confirms":
        prior *= REASONED  # only a mistake in reasoning spoils the key and the equation alike
    return posterior(prior, max((reliability.ratio(Evidence(*one)) for one in finding.evidence), default=1))
