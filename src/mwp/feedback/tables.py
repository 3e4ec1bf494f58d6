"""The store's tables. A change here needs a new file in `migrations/versions/`. Times are Unix seconds."""

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, MetaData, String, Table, Text

metadata = MetaData()

# What the server answered, so that a vote need only name it.
solutions = Table(
    "solutions",
    metadata,
    Column("id", String(20), primary_key=True),
    Column("model", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("equations", JSON, nullable=False),  # the answer's, then the alternatives'
    Column("served", Double, nullable=False, index=True),
)

# "This equation solves this text." A claim names no model, so votes add up across models.
claims = Table(
    "claims",
    metadata,
    Column("id", String(20), primary_key=True),
    Column("problem", String(20), nullable=False, index=True),  # the text's digest: texts are too long to index
    Column("language", String(2), nullable=False),
    Column("text", Text, nullable=False),
    Column("equation", Text, nullable=False),
    Column("decision", String(8)),  # an admin's: approved or revoked
    Column("decided", Double),
    Column("announced", Boolean, nullable=False, default=False),  # counted in a `mwp.feedback.ready` event
)

votes = Table(
    "votes",
    metadata,
    Column("claim", String(20), ForeignKey("claims.id"), primary_key=True),
    Column("voter", Text, primary_key=True),
    Column("verdict", String(8), nullable=False),  # accept, reject or typed
    Column("solution", String(20), nullable=False, index=True),
    Column("model", Text, nullable=False),  # the one that answered
    Column("voted", Double, nullable=False),
)
