"""From what is known about a row to its verdict."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from mwp.banks.findings import Finding
from mwp.banks.suspicion import SUSPECT_FROM, TEMPTED, posterior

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
    conflicts_with: int | None  # a duplicate's row
    model: str | None


def judge(finding: Finding, rivals: Sequence[tuple[int, str]], wrong_share: float) -> Judgement:
    """`rivals` are the row numbers and keys of duplicates that conflict with it."""
    prior = wrong_share
    if rivals:
        prior = max(prior, 0.5)  # one of the two is wrong
    elif finding.equation == "confirms":
        prior *= TEMPTED  # only a mistake in reasoning spoils the key and the equation alike
    suspicion = 1.0 if finding.equation == "contradicts" else posterior(prior, finding.ratio)

    verdict: Verdict
    if not finding.readable:
        verdict = "unreadable"
    elif finding.agrees and finding.equation != "contradicts":
        verdict = "agrees"
    else:
        verdict = "suspect" if suspicion >= SUSPECT_FROM else "unsure"

    reasons = [
        finding.reason,
        *(f"Row {number} has the same problem with the key {key}." for number, key in rivals[:2]),
    ]
    if finding.trained_on and finding.readable:
        reasons.append("The model was trained on this problem, so it may only repeat what it was taught.")
    return Judgement(
        verdict,
        " ".join(reasons),
        round(suspicion, 4) if finding.readable else None,
        finding.model_answer,
        finding.model_equation,
        finding.model_confidence,
        finding.trained_on,
        rivals[0][0] if rivals else None,
        finding.model,
    )
