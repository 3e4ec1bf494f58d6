"""A claim says that an equation solves a text. This file decides which claims may be trained on."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, case, delete, exists, func, select

from mwp.feedback.labels import answer_text
from mwp.feedback.tables import claims, taught, votes
from mwp.text.languages import detect_language
from mwp.text.problem import Language

ACCEPTS_NEEDED = 3

Decision = Literal["approved", "revoked"]
Status = Literal["pending", "accepted", "approved", "revoked", "held"]

_SPACING = re.compile(r"(?P<between_numbers>(?<=\d)\s*[.,:]?\s*(?=\d))|\s+")  # `2 1/4` is not `21/4`


@dataclass(frozen=True)
class EligibleRow:
    id: str
    language: Language
    text: str
    equation: str


@dataclass(frozen=True)
class Claim:
    id: str
    problem: str
    language: Language
    text: str
    equation: str
    key: str
    bank: bool
    accepts: int  # each count is of distinct voters
    rejects: int
    typed: int  # as a correction. These never count as accepts: no model vouches for the equation
    trusted_accepts: int
    trusted_rejects: int
    status: Status
    decided: float | None
    announced: bool

    @property
    def answer(self) -> str:
        return self.key or answer_text(self.text, self.equation)

    def to_dict(self) -> dict[str, Any]:
        """What a reviewer sees."""
        counts = ("accepts", "rejects", "typed", "trusted_accepts", "trusted_rejects")
        shown = ("id", "language", "text", "equation", "answer", *counts, "status", "bank")
        return {name: getattr(self, name) for name in shown}


def _count(verdict: str, *more: ColumnElement[bool]) -> ColumnElement[int]:
    return func.count().filter(votes.c.verdict == verdict, *more)


_FOR, _AGAINST = _count("accept", votes.c.trusted), _count("reject", votes.c.trusted)
_BY_VOTES = case(((_FOR >= ACCEPTS_NEEDED) & (_FOR > _AGAINST), "accepted"), else_="pending")

# Every claim, with the fields of `Claim`.
TALLY = (
    select(
        *(column for column in claims.c if column.name != "decision"),
        _count("accept").label("accepts"),
        _count("reject").label("rejects"),
        _count("typed").label("typed"),
        _FOR.label("trusted_accepts"),
        _AGAINST.label("trusted_rejects"),
        func.coalesce(claims.c.decision, _BY_VOTES).label("status"),
    )
    .select_from(claims.outerjoin(votes))
    .group_by(claims.c.id)
    .subquery()
)


def tally(connection: Connection, *conditions: ColumnElement[bool]) -> list[Claim]:
    """The claims that meet conditions on `TALLY`'s columns, by id."""
    return [Claim(**row) for row in connection.execute(select(TALLY).where(*conditions).order_by("id")).mappings()]


def winners(connection: Connection) -> list[Claim]:
    """The eligible claims by id, one for each problem: the last one approved, else the best supported."""
    eligible = tally(connection, TALLY.c.status.in_(("accepted", "approved")))
    eligible.sort(key=lambda claim: (claim.decided or 0, claim.trusted_accepts - claim.trusted_rejects))
    return sorted({claim.problem: claim for claim in eligible}.values(), key=lambda claim: claim.id)


def claim_row(text: str, equation: str, key: str = "", *, bank: bool = False) -> dict[str, Any]:
    """For the table, which may hold the same claim already, under the id of a text with other spacing."""
    return {
        "id": digest(*filter(None, (text, equation, key and f"={key}"))),
        "problem": problem_key(text),
        "language": detect_language(text),
        "text": text,
        "equation": equation,
        "key": key,
        "bank": bank,
    }


def delete_unsupported(connection: Connection, ids: Iterable[str]) -> None:
    """Those of these claims on which there is no vote, decision or training."""
    unused = (~exists().where(table.c.claim == claims.c.id) for table in (votes, taught))
    unsupported = delete(claims).where(claims.c.decision.is_(None), *unused)
    for id_ in ids:
        connection.execute(unsupported.where(claims.c.id == id_))


def problem_key(text: str) -> str:
    """Equal for texts that differ only in spacing. It is stored, so a change needs a migration."""
    return digest(_SPACING.sub(lambda match: re.sub(r"\s+", " ", match["between_numbers"] or ""), text))


def digest(*parts: str) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:20]
