"""What each model was taught, and what its fate in the registry means for those rows.

A training is recorded before the gate judges its model, and the registry knows nothing of the store. So the store
catches up whenever it is asked about statuses, and no kill or rollback can leave the two at odds.
"""

import time
from collections.abc import Sequence

from sqlalchemy import Connection, delete, select, update

from mwp.feedback.claims import claim_row, delete_unsupported
from mwp.feedback.database import Database
from mwp.feedback.rows import TaughtRow
from mwp.feedback.tables import claims, taught
from mwp.registry.registry import Registry


def record(database: Database, connection: Connection, model: str, rows: Sequence[TaughtRow]) -> None:
    """Rows that the store lacks are added. They, and a bank's, are approved if the model is promoted."""
    if not rows:
        return
    known = _claim_ids(connection)
    new = [claim_row(row.text.strip(), row.equation, row.key, bank=row.bank) for row in rows]
    connection.execute(database.upsert(claims), [claim | {"announced": True} for claim in new])
    ids, entries = _claim_ids(connection), []
    for claim in new:
        same = claim["problem"], claim["equation"], claim["key"]
        entries.append({"model": model, "claim": ids[same], "brought": claim["bank"] or same not in known})
    connection.execute(database.upsert(taught), entries)


def learnt(connection: Connection, lineage: Sequence[str]) -> dict[str, tuple[str, str]]:
    """For each problem, the equation and key that a lineage, oldest model first, was last taught."""
    query = select(claims.c.problem, claims.c.equation, claims.c.key).join(taught)
    rows = (row for model in lineage for row in connection.execute(query.where(taught.c.model == model)))
    return {problem: (equation, key) for problem, equation, key in rows}


def settle(connection: Connection) -> None:
    if not (models := set(connection.scalars(select(taught.c.model).distinct()))):
        return
    statuses = {version.id: version.status for version in Registry().versions() if version.id in models}
    standing = [model for model, status in statuses.items() if status in ("current", "retired")]
    _approve_brought(connection, standing)
    for model, status in statuses.items():
        if status == "rolled_back":
            _hold_added(connection, model, standing)
        if status in ("rolled_back", "rejected"):
            forgotten = connection.scalars(delete(taught).where(taught.c.model == model).returning(taught.c.claim))
            delete_unsupported(connection, forgotten.all())


def _approve_brought(connection: Connection, models: Sequence[str]) -> None:
    unsettled = taught.c.model.in_(models), taught.c.brought
    if connection.scalar((brought := select(taught.c.claim).where(*unsettled)).limit(1)):
        undecided = update(claims).where(claims.c.id.in_(brought), claims.c.decision.is_(None))
        connection.execute(undecided.values(decision="approved", decided=time.time()))
        connection.execute(update(taught).where(*unsettled).values(brought=False))


def _hold_added(connection: Connection, model: str, standing: Sequence[str]) -> None:
    own, others = (select(taught.c.claim).where(taught.c.model.in_(models)) for models in ([model], standing))
    added = claims.c.id.in_(own), claims.c.id.not_in(others), claims.c.decision.is_distinct_from("revoked")
    connection.execute(update(claims).where(*added).values(decision="held", decided=time.time(), announced=False))


def _claim_ids(connection: Connection) -> dict[tuple[str, str, str], str]:
    rows = connection.execute(select(claims.c.id, claims.c.problem, claims.c.equation, claims.c.key))
    return {(problem, equation, key): id_ for id_, problem, equation, key in rows}
