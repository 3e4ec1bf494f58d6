"""The feedback store. Each method is one transaction, which is on the disk when the method returns."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

from sqlalchemy import ColumnElement, Connection, delete, exists, func, select, update

from mwp.errors import MwpError
from mwp.feedback.claims import Claim, Decision, EligibleRow, digest, winners
from mwp.feedback.corrections import read_correction
from mwp.feedback.database import Database
from mwp.feedback.tables import claims, solutions, votes
from mwp.inference.solution import Solution
from mwp.text.languages import detect_language
from mwp.text.problem import Language

KEEP_DAYS = 7  # for a solution that nobody voted on


@dataclass(frozen=True)
class Vote:
    solution_id: str
    voter: str
    verdict: Literal["accept", "reject"]
    candidate: int = 0  # 0 is the answer, 1 the first alternative
    equation: str | None = None  # a correction


class FeedbackStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    @classmethod
    def open(cls, url: str | None = None) -> Self:
        """`url`, else MWP_DATABASE_URL, else SQLite in MWP_HOME. The tables are created or migrated."""
        database = Database(url)
        database.migrate()
        return cls(database)

    def close(self) -> None:
        self._database.engine.dispose()

    def remember(self, answered: Iterable[tuple[str, Solution]]) -> None:
        """Keep texts and their solutions for voting. Declined texts are not kept."""
        rows = {
            solution.id: {
                "id": solution.id,
                "model": solution.model,
                "text": text.strip(),
                "equations": [solution.equation, *(one.equation for one in solution.alternatives)],
                "served": time.time(),
            }
            for text, solution in answered
            if not solution.error
        }
        if rows:  # in the order of their keys, so that two servers cannot deadlock
            with self._database.transaction() as connection:
                connection.execute(self._database.upsert(solutions, "served"), [rows[key] for key in sorted(rows)])

    def vote(self, vote: Vote) -> Claim:
        """A voter has one vote on a claim and backs one equation for a text: later votes replace earlier ones."""
        with self._database.transaction() as connection:
            solution = connection.execute(select(solutions).where(solutions.c.id == vote.solution_id)).first()
            if solution is None:
                raise MwpError("unknown_solution", "No such solution is stored. Solve the problem again, then vote.")
            if vote.candidate not in range(len(solution.equations)):
                raise MwpError(
                    "unknown_candidate", f"The solution's candidates are 0 to {len(solution.equations) - 1}."
                )
            shown = solution.equations[vote.candidate]
            verdicts: dict[str, str] = {shown: vote.verdict}
            if vote.equation is not None:
                verdicts = {shown: "reject"} if vote.verdict == "reject" else {}
                verdicts[read_correction(solution.text, vote.equation)] = "typed"
            for equation, verdict in verdicts.items():
                claim = _claim_row(solution.text, equation)
                self._cast(connection, claim, vote.voter, verdict, solution=solution.id, model=solution.model)
            return _tally(connection, claims.c.id == claim["id"])[0]

    def _cast(self, connection: Connection, claim: dict[str, Any], voter: str, verdict: str, **source: str) -> None:
        connection.execute(self._database.upsert(claims), claim)
        if verdict != "reject":
            rivals = select(claims.c.id).where(claims.c.problem == claim["problem"])
            backed = (votes.c.voter == voter, votes.c.verdict != "reject", votes.c.claim.in_(rivals))
            connection.execute(delete(votes).where(*backed))
        row = {"claim": claim["id"], "voter": voter, "verdict": verdict, "voted": time.time(), **source}
        connection.execute(self._database.upsert(votes, "verdict", "voted", *source), row)

    def add_approved(self, pairs: Iterable[tuple[str, str]]) -> int:
        """Add texts with equations from `read_correction`, and count the newly approved. A revoked row stays so."""
        approval = update(claims).where(claims.c.decision.is_(None)).values(decision="approved")
        approved = 0
        with self._database.transaction() as connection:
            for text, equation in pairs:
                claim = _claim_row(text.strip(), equation)
                connection.execute(self._database.upsert(claims), claim)
                approved += connection.execute(
                    approval.where(claims.c.id == claim["id"]).values(decided=time.time())
                ).rowcount
        return approved

    def decide(self, ids: Sequence[str], decision: Decision) -> list[Claim]:
        """An admin's decision, which outranks any number of votes."""
        chosen = claims.c.id.in_(ids)
        with self._database.transaction() as connection:
            connection.execute(update(claims).where(chosen).values(decision=decision, decided=time.time()))
            decided = _tally(connection, chosen)
            if unknown := set(ids) - {claim.id for claim in decided}:
                raise MwpError("unknown_row", f"No feedback row has the id {min(unknown)!r}.")
        return decided

    def sample(self, count: int, *, decided: bool = False) -> list[Claim]:
        """Random claims that somebody backs and no admin has seen, or else those that an admin has decided."""
        backed = exists().where(votes.c.claim == claims.c.id, votes.c.verdict != "reject")
        wanted = claims.c.decision.is_not(None) if decided else claims.c.decision.is_(None) & backed
        with self._database.transaction() as connection:
            ids = connection.scalars(select(claims.c.id).where(wanted).order_by(func.random()).limit(count)).all()
            return _tally(connection, claims.c.id.in_(ids))

    def eligible(self, language: Language | None = None) -> list[EligibleRow]:
        """The rows to train on, sorted by id, with one equation for each text."""
        chosen = (claim for claim in self._winners() if language in (None, claim.language))
        return [EligibleRow(claim.id, claim.language, claim.text, claim.equation) for claim in chosen]

    def unannounced(self) -> list[str]:
        """The ids of the eligible rows that no event has counted yet."""
        return [claim.id for claim in self._winners() if not claim.announced]

    def mark_announced(self, ids: Iterable[str]) -> None:
        with self._database.transaction() as connection:
            for one in ids:
                connection.execute(update(claims).where(claims.c.id == one).values(announced=True))

    def expire(self, days: float = KEEP_DAYS) -> int:
        """Delete the solutions that nobody has asked for in `days` and nobody voted on. Returns their number."""
        stale = solutions.c.served < time.time() - days * 86_400
        unvoted = ~exists().where(votes.c.solution == solutions.c.id)
        with self._database.transaction() as connection:
            return connection.execute(delete(solutions).where(stale, unvoted)).rowcount

    def _winners(self) -> list[Claim]:
        with self._database.transaction() as connection:
            return winners(_tally(connection))


def _claim_row(text: str, equation: str) -> dict[str, Any]:
    return {
        "id": digest(text, equation),
        "problem": digest(text),
        "language": detect_language(text),
        "text": text,
        "equation": equation,
    }


def _tally(connection: Connection, *conditions: ColumnElement[bool]) -> list[Claim]:
    counts = (
        func.count().filter(votes.c.verdict == verdict).label(name)
        for name, verdict in {"accepts": "accept", "rejects": "reject", "typed": "typed"}.items()
    )
    columns = (column for column in claims.c if column.name != "problem")
    query = select(*columns, *counts).outerjoin(votes).where(*conditions).group_by(claims.c.id).order_by(claims.c.id)
    return [Claim(**row) for row in connection.execute(query).mappings()]
