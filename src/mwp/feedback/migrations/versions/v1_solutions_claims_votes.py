"""Format 1: solutions, claims and votes."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, String, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "solutions",
        Column("id", String(20), primary_key=True),
        Column("model", Text, nullable=False),
        Column("text", Text, nullable=False),
        Column("equations", JSON, nullable=False),
        Column("served", Double, nullable=False, index=True),
    )
    op.create_table(
        "claims",
        Column("id", String(20), primary_key=True),
        Column("problem", String(20), nullable=False, index=True),
        Column("language", String(2), nullable=False),
        Column("text", Text, nullable=False),
        Column("equation", Text, nullable=False),
        Column("decision", String(8)),
        Column("decided", Double),
        Column("announced", Boolean, nullable=False),
    )
    op.create_table(
        "votes",
        Column("claim", String(20), ForeignKey("claims.id"), primary_key=True),
        Column("voter", Text, primary_key=True),
        Column("verdict", String(8), nullable=False),
        Column("solution", String(20), nullable=False, index=True),
        Column("model", Text, nullable=False),
        Column("voted", Double, nullable=False),
    )
