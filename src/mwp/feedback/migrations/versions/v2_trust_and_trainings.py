"""Format 2: trusted voters, one backed equation for each voter and problem, banks' rows, and what models were taught.

Texts that differ only in spacing become one problem, so their claims and votes are merged. No earlier vote is trusted.
"""

from typing import Any

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Index, String, Text, text

from mwp.feedback.claims import problem_key

revision = "2"
down_revision = "1"

_Row = dict[str, Any]


def upgrade() -> None:
    _upgrade_solutions()
    votes, claims = _take("votes"), _take("claims")
    claims.sort(key=lambda claim: (claim["decision"] == "revoked", claim["decided"] or 0, claim["id"]))
    for claim in claims:
        claim.update(problem=problem_key(claim["text"]), key="", bank=False, announced=bool(claim["announced"]))
    kept = {(claim["problem"], claim["equation"]): claim for claim in claims}  # a revoked one, else the last decided
    merged = {claim["id"]: kept[claim["problem"], claim["equation"]] for claim in claims}
    _create_tables(list(kept.values()), _merged_votes(votes, merged))


def _upgrade_solutions() -> None:
    op.add_column("solutions", Column("problem", String(20), nullable=False, server_default=""))
    op.add_column("solutions", Column("parts", JSON))
    stored = op.get_bind().execute(text("SELECT id, text FROM solutions"))
    if problems := [{"id": id_, "problem": problem_key(problem)} for id_, problem in stored]:
        op.get_bind().execute(text("UPDATE solutions SET problem = :problem WHERE id = :id"), problems)


def _take(table: str) -> list[_Row]:
    rows = [dict(row) for row in op.get_bind().execute(text(f"SELECT * FROM {table}")).mappings()]
    op.drop_table(table)
    return rows


def _merged_votes(votes: list[_Row], merged: dict[str, _Row]) -> list[_Row]:
    """Each voter's last vote on a claim, and of those that back an equation, the last for each problem."""
    votes = [
        vote | {"claim": merged[vote["claim"]]["id"], "problem": merged[vote["claim"]]["problem"], "trusted": False}
        for vote in sorted(votes, key=lambda vote: vote["voted"])
    ]
    last = {(vote["claim"], vote["voter"]): vote for vote in votes}
    backed = {(vote["problem"], vote["voter"]): vote for vote in votes if vote["verdict"] != "reject"}
    return [one for one in last.values() if one["verdict"] == "reject" or one is backed[one["problem"], one["voter"]]]


def _create_tables(claims: list[_Row], votes: list[_Row]) -> None:
    table = op.create_table(
        "claims",
        Column("id", String(20), primary_key=True),
        Column("problem", String(20), nullable=False),
        Column("language", String(2), nullable=False),
        Column("text", Text, nullable=False),
        Column("equation", Text, nullable=False),
        Column("key", Text, nullable=False),
        Column("bank", Boolean, nullable=False),
        Column("decision", String(8)),
        Column("decided", Double),
        Column("announced", Boolean, nullable=False),
        Index("one_claim", "problem", "equation", "key", unique=True),
    )
    op.bulk_insert(table, claims)
    backs = text("verdict <> 'reject'")
    table = op.create_table(
        "votes",
        Column("claim", String(20), ForeignKey("claims.id"), primary_key=True),
        Column("voter", Text, primary_key=True),
        Column("trusted", Boolean, primary_key=True),
        Column("problem", String(20), nullable=False),
        Column("verdict", String(8), nullable=False),
        Column("solution", String(20), nullable=False, index=True),
        Column("model", Text, nullable=False),
        Column("voted", Double, nullable=False),
        Index("one_backing", "problem", "voter", "trusted", unique=True, sqlite_where=backs, postgresql_where=backs),
    )
    op.bulk_insert(table, votes)
    op.create_table(
        "taught",
        Column("model", Text, primary_key=True),
        Column("claim", String(20), ForeignKey("claims.id"), primary_key=True, index=True),
        Column("brought", Boolean, nullable=False),
    )
    op.create_table("attempts", Column("key", String(24), primary_key=True), Column("model", Text))
