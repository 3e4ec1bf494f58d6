"""A claim says that an equation solves a text. This file decides which claims may be trained on."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from mwp.algebra.evaluate import evaluate
from mwp.algebra.parse import parse_expression
from mwp.algebra.render import format_value
from mwp.text.problem import Language

ACCEPTS_NEEDED = 3

Decision = Literal["approved", "revoked"]
Status = Literal["pending", "accepted", "approved", "revoked"]


@dataclass(frozen=True)
class EligibleRow:
    id: str
    language: Language
    text: str
    equation: str


@dataclass(frozen=True)
class Claim:
    id: str
    language: Language
    text: str
    equation: str
    accepts: int  # each count is of distinct voters
    rejects: int
    typed: int  # as a correction. These never count as accepts: no model vouches for the equation
    decision: Decision | None
    decided: float | None
    announced: bool

    @property
    def status(self) -> Status:
        if self.decision:
            return self.decision
        return "accepted" if self.accepts >= ACCEPTS_NEEDED and self.accepts > self.rejects else "pending"

    @property
    def answer(self) -> str:
        return format_value(evaluate(parse_expression(self.equation)))

    def to_dict(self) -> dict[str, Any]:
        """What a reviewer sees."""
        shown = ("id", "language", "text", "equation", "answer", "accepts", "rejects", "typed", "status")
        return {name: getattr(self, name) for name in shown}


def winners(claims: Iterable[Claim]) -> list[Claim]:
    """The eligible claims by id, one for each text: the last one approved, else the best supported."""
    eligible = (claim for claim in claims if claim.status in ("accepted", "approved"))
    weakest_first = sorted(eligible, key=lambda claim: (claim.decided or 0, claim.accepts - claim.rejects, claim.id))
    return sorted({claim.text: claim for claim in weakest_first}.values(), key=lambda claim: claim.id)


def digest(*parts: str) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:20]
