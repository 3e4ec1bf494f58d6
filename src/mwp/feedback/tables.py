"""The store's tables. A change here needs a new file in `migrations/versions/`. Times are Unix seconds."""

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Index, MetaData, String, Table, Text, text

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
    Column("problem", String(20), nullable=False, server_default=""),
    Column("parts", JSON),  # the answer's, as the API gives them; null in those of format 1
)

# "This equation solves this text." A claim names no model, so votes add up across models.
claims = Table(
    "claims",
    metadata,
    Column("id", String(20), primary_key=True),
    Column("problem", String(20), nullable=False),  # the text's digest: texts are too long to index
    Column("language", String(2), nullable=False),
    Column("text", Text, nullable=False),
    Column("equation", Text, nullable=False),
    Column("key", Text, nullable=False, default=""),  # the answer, of a bank's row that has no equation
    Column("bank", Boolean, nullable=False, default=False),  # it came from `mwp finetune`
    Column("decision", String(8)),  # approved or revoked, or held after a rollback
    Column("decided", Double),
    Column("announced", Boolean, nullable=False, default=False),  # counted in a `mwp.feedback.ready` event
    Index("one_claim", "problem", "equation", "key", unique=True),
)

_BACKING = text("verdict <> 'reject'")

votes = Table(
    "votes",
    metadata,
    Column("claim", String(20), ForeignKey("claims.id"), primary_key=True),
    Column("voter", Text, primary_key=True),
    Column("trusted", Boolean, primary_key=True),  # part of the name, so that nobody else can replace such a vote
    Column("problem", String(20), nullable=False),
    Column("verdict", String(8), nullable=False),  # accept, reject or typed
    Column("solution", String(20), nullable=False, index=True),
    Column("model", Text, nullable=False),  # the one that answered
    Column("voted", Double, nullable=False),
    Index("one_backing", "problem", "voter", "trusted", unique=True, sqlite_where=_BACKING, postgresql_where=_BACKING),
)

# The claims that a model was taught, beyond those that its parent knew.
taught = Table(
    "taught",
    metadata,
    Column("model", Text, primary_key=True),
    Column("claim", String(20), ForeignKey("claims.id"), primary_key=True, index=True),
    Column("brought", Boolean, nullable=False),  # by whoever started the training: the model's promotion approves it
)

# Sets of rows that were trained on, so that each is tried once.
attempts = Table(
    "attempts",
    metadata,
    Column("key", String(24), primary_key=True),
    Column("model", Text),  # null where none of the rows could be used
)
