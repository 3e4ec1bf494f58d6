"""The one record of what may be taught. Each method is one transaction, which is on the disk when it returns."""

import shutil
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Self

from sqlalchemy import Connection, delete, exists, select, update

from mwp.feedback import review, trainings
from mwp.feedback.claims import TALLY, Claim, Decision, EligibleRow, problem_key, tally, winners
from mwp.feedback.database import Database
from mwp.feedback.erasure import Erased, erase_text, erase_voter
from mwp.feedback.lessons import take_over
from mwp.feedback.review import Group, Page
from mwp.feedback.rows import TaughtRow
from mwp.feedback.tables import attempts, claims, solutions, votes
from mwp.feedback.votes import Vote, cast, find_or_add, withdraw
from mwp.feedback.work import work_folder
from mwp.home import home
from mwp.inference.solution import Solution
from mwp.text.problem import Language

__all__ = ["KEEP_DAYS", "FeedbackStore", "Vote"]

KEEP_DAYS = 7  # for a solution that nobody voted on


class FeedbackStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    @classmethod
    def open(cls, url: str | None = None) -> Self:
        """`url`, else MWP_DATABASE_URL, else SQLite in MWP_HOME. The tables are created or migrated."""
        database = Database(url)
        database.migrate()
        if not url:
            take_over(database, home() / "lessons")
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
                "problem": problem_key(text),
                "equations": [solution.equation, *(one.equation for one in solution.alternatives)],
                "parts": list(map(vars, solution.parts)),
                "served": time.time(),
            }
            for text, solution in answered
            if not solution.error
        }
        if rows:  # in the order of their keys, so that two servers cannot deadlock
            with self._database.transaction() as connection:
                connection.execute(self._database.upsert(solutions, "served"), [rows[key] for key in sorted(rows)])

    def vote(self, vote: Vote) -> Claim:
        with self._database.transaction() as connection:
            return cast(self._database, connection, vote)

    def withdraw(self, row: str, voter: str, *, trusted: bool = False) -> Claim:
        """Take back a voter's vote on a row. Returns the row without it."""
        with self._database.transaction() as connection:
            return withdraw(connection, row, voter, trusted)

    def add_approved(self, pairs: Iterable[tuple[str, str]]) -> int:
        """Add texts with equations from `read_correction`, and count the newly approved. A decided row stays so."""
        approval = update(claims).where(claims.c.decision.is_(None)).values(decision="approved")
        approved = 0
        with self._settled() as connection:
            for text, equation in pairs:
                own = claims.c.id == find_or_add(self._database, connection, text.strip(), equation)
                approved += connection.execute(approval.where(own).values(decided=time.time())).rowcount
        return approved

    def decide(self, ids: Sequence[str], decision: Decision) -> list[Claim]:
        """An admin's decision, which outranks any number of votes."""
        with self._settled() as connection:
            return review.decide(connection, ids, decision)

    def counts(self) -> dict[Group, int]:
        with self._settled() as connection:
            return review.counts(connection)

    def page(self, group: Group | None = None, search: str = "", offset: int = 0, limit: int = 20) -> Page:
        """Rows with their votes and rivals. `search` is a row's id, or a part of its text or equation."""
        with self._settled() as connection:
            return review.page(connection, review.matching(group, search), offset, limit)

    def sample(self, count: int, *, decided: bool = False) -> list[Claim]:
        """Random claims that wait for an admin, or else those that one has decided."""
        wanted = TALLY.c.status.in_(("approved", "revoked")) if decided else review.awaiting_review()
        with self._settled() as connection:
            return review.sample(connection, [wanted], count)

    def eligible(self, language: Language | None = None) -> list[EligibleRow]:
        """The feedback to train on, sorted by id, with one equation for each problem."""
        chosen = (claim for claim in self.teachable(language) if not claim.bank)
        return [EligibleRow(claim.id, claim.language, claim.text, claim.equation) for claim in chosen]

    def teachable(self, language: Language | None = None) -> list[Claim]:
        """The eligible feedback, and the banks' rows that were taught and kept."""
        with self._settled() as connection:
            return [claim for claim in winners(connection) if language in (None, claim.language)]

    def barred(self) -> list[Claim]:
        """The rows that no training may take, wherever else they turn up."""
        with self._settled() as connection:
            return tally(connection, TALLY.c.status.in_(("revoked", "held")))

    def record_training(self, model: str, rows: Sequence[TaughtRow]) -> None:
        """Call it before the gate judges the model."""
        with self._settled() as connection:
            trainings.record(self._database, connection, model, rows)

    def learnt(self, lineage: Sequence[str]) -> dict[str, tuple[str, str]]:
        with self._settled() as connection:
            return trainings.learnt(connection, lineage)

    def record_attempt(self, key: str, model: str | None) -> None:
        with self._database.transaction() as connection:
            connection.execute(self._database.upsert(attempts, "model"), {"key": key, "model": model})

    def attempts(self) -> dict[str, str | None]:
        """The model that each attempt gave, by its key."""
        with self._database.transaction() as connection:
            return {row.key: row.model for row in connection.execute(select(attempts))}

    def unannounced(self) -> list[str]:
        """The ids of the eligible rows that no event has counted yet."""
        return [claim.id for claim in self.teachable() if not claim.announced]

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

    def erase(self, *, text: str | None = None, voter: str = "") -> Erased:
        """Remove a problem, or else a voter, for good. It waits for a retraining, which would store its rows again."""
        with work_folder() as work:
            with self._settled() as connection:
                erased = erase_voter(connection, voter) if text is None else erase_text(connection, text)
            if work.exists():
                shutil.rmtree(work)
        self._database.scrub()
        return erased

    @contextmanager
    def _settled(self) -> Iterator[Connection]:
        with self._database.transaction() as connection:
            trainings.settle(connection)
            yield connection
