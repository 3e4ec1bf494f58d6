"""Remove a problem or a voter for good."""

from dataclasses import dataclass

from sqlalchemy import Connection, delete, exists, func, select

from mwp.feedback.claims import delete_unsupported, problem_key
from mwp.feedback.tables import claims, solutions, taught, votes

_PREFIXES = ("", "api:", "page:")  # the server's, which say where a name came from


@dataclass(frozen=True)
class Erased:
    rows: int
    votes: int
    solutions: int
    models: list[str]  # that were taught an erased row. Their weights stay as they are


def erase_text(connection: Connection, text: str) -> Erased:
    problem = problem_key(text)
    own = select(claims.c.id).where(claims.c.problem == problem)
    models = connection.scalars(delete(taught).where(taught.c.claim.in_(own)).returning(taught.c.model)).all()
    cast, rows, served = (
        connection.execute(delete(table).where(table.c.problem == problem)).rowcount
        for table in (votes, claims, solutions)
    )
    return Erased(rows, cast, served, sorted(set(models)))


def erase_voter(connection: Connection, name: str) -> Erased:
    """With the rows and solutions that only this voter's votes kept."""
    theirs = delete(votes).where(votes.c.voter.in_([prefix + name for prefix in _PREFIXES]))
    gone = connection.execute(theirs.returning(votes.c.claim, votes.c.solution)).all()
    size = select(func.count()).select_from(claims)
    before = connection.execute(size).scalar_one()
    delete_unsupported(connection, {vote.claim for vote in gone})
    unvoted = delete(solutions).where(~exists().where(votes.c.solution == solutions.c.id))
    served = sum(connection.execute(unvoted.where(solutions.c.id == vote.solution)).rowcount for vote in gone)
    return Erased(before - connection.execute(size).scalar_one(), len(gone), served, [])
