"""Casting and withdrawing votes. A voter has one vote on a claim, and backs one equation for a problem."""

import time
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Connection, Row, delete, insert, select

from mwp.errors import MwpError
from mwp.feedback.claims import TALLY, Claim, claim_row, delete_unsupported, tally
from mwp.feedback.corrections import read_correction, repeats
from mwp.feedback.database import Database
from mwp.feedback.labels import shown_label
from mwp.feedback.tables import claims, solutions, votes


@dataclass(frozen=True)
class Vote:
    solution_id: str
    voter: str
    verdict: Literal["accept", "reject"]
    candidate: int = 0  # 0 is the answer, 1 the first alternative
    equation: str | None = None  # a correction
    trusted: bool = False  # whoever sent it has proved that it may name voters. Only such votes make a quorum


def cast(database: Database, connection: Connection, vote: Vote) -> Claim:
    """Later votes replace earlier ones. Returns the claim that was voted on: with a correction, that one."""
    solution = connection.execute(select(solutions).where(solutions.c.id == vote.solution_id)).first()
    if solution is None:
        raise MwpError("unknown_solution", "No such solution is stored. Solve the problem again, then vote.")
    verdicts = _verdicts(vote, solution)
    database.lock(connection, int(solution.problem[:15], 16))  # else the second of two votes at once would fail
    mine = delete(votes).where(votes.c.voter == vote.voter, votes.c.trusted == vote.trusted)
    replaced: list[str] = []
    for equation, verdict in verdicts.items():
        claim = find_or_add(database, connection, solution.text, equation)
        rival = (votes.c.problem == solution.problem) & (votes.c.verdict != "reject")
        earlier = (votes.c.claim == claim) if verdict == "reject" else (votes.c.claim == claim) | rival
        replaced += connection.scalars(mine.where(earlier).returning(votes.c.claim))
        who = {"voter": vote.voter, "trusted": vote.trusted, "voted": time.time()}
        what = {"claim": claim, "problem": solution.problem, "solution": solution.id, "model": solution.model}
        connection.execute(insert(votes), who | what | {"verdict": verdict})
    delete_unsupported(connection, replaced)
    return tally(connection, TALLY.c.id == claim)[0]


def withdraw(connection: Connection, row: str, voter: str, trusted: bool) -> Claim:
    vote = (votes.c.claim == row, votes.c.voter == voter, votes.c.trusted == trusted)
    if not connection.execute(delete(votes).where(*vote)).rowcount:
        raise MwpError("unknown_vote", "This voter has no vote on that row.")
    (claim,) = tally(connection, TALLY.c.id == row)
    delete_unsupported(connection, [row])
    return claim


def find_or_add(database: Database, connection: Connection, text: str, equation: str) -> str:
    """The claim's id."""
    connection.execute(database.upsert(claims), row := claim_row(text, equation))
    same = (claims.c[name] == row[name] for name in ("problem", "equation", "key"))
    return str(connection.scalar(select(claims.c.id).where(*same)))


def _verdicts(vote: Vote, solution: Row[Any]) -> dict[str, str]:
    """By label."""
    if vote.candidate not in range(len(solution.equations)):
        raise MwpError("unknown_candidate", f"The solution's candidates are 0 to {len(solution.equations) - 1}.")
    shown = shown_label(solution.text, solution.parts or (), solution.equations[vote.candidate])
    if vote.equation is None:
        return {shown: vote.verdict}
    if repeats(solution.text, vote.equation, shown):
        return {shown: "accept"}
    rejected = {shown: "reject"} if vote.verdict == "reject" else {}
    return rejected | {read_correction(solution.text, vote.equation): "typed"}
