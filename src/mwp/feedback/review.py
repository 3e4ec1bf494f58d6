"""What an admin sees and decides."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from sqlalchemy import ColumnElement, Connection, case, exists, func, or_, select, update

from mwp.errors import MwpError
from mwp.feedback.claims import TALLY, Claim, Decision, tally
from mwp.feedback.tables import claims, votes

# Each row is in one group: that of its status, but `rejected` for a pending row that voters have only rejected.
Group = Literal["pending", "rejected", "accepted", "approved", "revoked", "held"]
GROUPS: tuple[Group, ...] = get_args(Group)
MOST_VOTES = 100  # that a review lists

_ONLY_REJECTED = (TALLY.c.status == "pending") & (TALLY.c.accepts + TALLY.c.typed == 0) & (TALLY.c.rejects > 0)
_GROUP = case((_ONLY_REJECTED, "rejected"), else_=TALLY.c.status)


@dataclass(frozen=True)
class CastVote:
    voter: str
    trusted: bool
    verdict: Literal["accept", "reject", "typed"]
    model: str  # the one that answered
    voted: float


@dataclass(frozen=True)
class Review:
    claim: Claim
    votes: list[CastVote]  # the newest first
    rivals: list[Claim]  # the other equations for its problem


@dataclass(frozen=True)
class Page:
    total: int  # of the rows that match, on all pages
    rows: list[Review]


def matching(group: Group | None, search: str) -> list[ColumnElement[bool]]:
    """`search` is a row's id, or a part of its text or equation."""
    found = (column.icontains(search, autoescape=True) for column in (TALLY.c.text, TALLY.c.equation))
    conditions = [or_(TALLY.c.id == search, *found)] if search else []
    return [*conditions, _GROUP.in_([group])] if group else conditions


def counts(connection: Connection) -> dict[Group, int]:
    groups = select(_GROUP.label("name")).subquery()
    found = connection.execute(select(groups.c.name, func.count()).group_by(groups.c.name))
    return dict.fromkeys(GROUPS, 0) | dict(found.all())


def page(connection: Connection, conditions: Sequence[ColumnElement[bool]], offset: int, limit: int) -> Page:
    """The rows with most votes come first."""
    total = connection.scalar(select(func.count()).select_from(TALLY).where(*conditions)) or 0
    order = (TALLY.c.accepts + TALLY.c.rejects + TALLY.c.typed).desc(), TALLY.c.id
    rows = connection.execute(select(TALLY).where(*conditions).order_by(*order).offset(offset).limit(limit))
    shown = [Claim(**row) for row in rows.mappings()]
    others = tally(connection, TALLY.c.problem.in_({claim.problem for claim in shown}))
    return Page(total, [_review(connection, claim, others) for claim in shown])


def sample(connection: Connection, conditions: Sequence[ColumnElement[bool]], count: int) -> list[Claim]:
    rows = connection.execute(select(TALLY).where(*conditions).order_by(func.random()).limit(count))
    return sorted((Claim(**row) for row in rows.mappings()), key=lambda claim: claim.id)


def awaiting_review() -> ColumnElement[bool]:
    backed = exists().where(votes.c.claim == TALLY.c.id, votes.c.verdict != "reject")
    return (TALLY.c.status == "held") | (TALLY.c.status.in_(("pending", "accepted")) & backed)


def decide(connection: Connection, ids: Sequence[str], decision: Decision) -> list[Claim]:
    """An approved row replaces its eligible rivals, which are revoked."""
    chosen = {claim.id: claim for claim in tally(connection, TALLY.c.id.in_(ids))}
    if unknown := set(ids) - set(chosen):
        raise MwpError("unknown_row", f"No feedback row has the id {min(unknown)!r}.")
    decided = update(claims).values(decided=time.time())
    if decision == "approved":
        if len(problems := {claim.problem for claim in chosen.values()}) < len(chosen):
            raise MwpError("rival_rows", "Two of these rows are for one problem. Approve only one of them.")
        rivals = select(TALLY.c.id).where(TALLY.c.problem.in_(problems), TALLY.c.status.in_(("accepted", "approved")))
        connection.execute(decided.where(claims.c.id.in_(connection.scalars(rivals).all())).values(decision="revoked"))
    connection.execute(decided.where(claims.c.id.in_(ids)).values(decision=decision))
    return tally(connection, TALLY.c.id.in_(ids))


def _review(connection: Connection, claim: Claim, others: Sequence[Claim]) -> Review:
    columns = (votes.c[name] for name in CastVote.__annotations__)
    cast = select(*columns).where(votes.c.claim == claim.id).order_by(votes.c.voted.desc()).limit(MOST_VOTES)
    rivals = [other for other in others if other.problem == claim.problem and other.id != claim.id]
    return Review(claim, [CastVote(*row) for row in connection.execute(cast)], rivals)
