"""Votes, the rows that they make, and an admin's review of those."""

from datetime import datetime
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from mwp.feedback import review
from mwp.feedback.claims import Claim, Decision, Status
from mwp.server.schemas.common import Text, examples
from mwp.server.schemas.solving import PROBLEM, SOLUTION
from mwp.text.problem import Language

_COUNTS = {"accepts": 1, "rejects": 0, "typed": 0, "trusted_accepts": 1, "trusted_rejects": 0}
_ROW = {"id": "5b1c07d4e2a98f3c6d10", "language": "en", "text": PROBLEM, "equation": "12 - 3", "answer": "9"}
_PENDING = _ROW | _COUNTS | {"status": "pending", "bank": False}
_VOTE = {
    "voter": "api:ann",
    "trusted": True,
    "verdict": "accept",
    "model": SOLUTION["model"],
    "voted": "2026-03-02T09:30:00Z",
}


class Voter(BaseModel):
    # A misspelt `candidate` must not vote for the answer.
    model_config = ConfigDict(extra="forbid", strict=True) | examples({"voter": "ann"})

    voter: Text | None = Field(
        None, min_length=1, max_length=200, description="Who is voting. Required, except with the page's cookie."
    )


class VoteRequest(Voter):
    model_config = examples(
        {"solution_id": SOLUTION["id"], "voter": "ann", "verdict": "accept"},
        {"solution_id": SOLUTION["id"], "voter": "ann", "verdict": "reject", "equation": "12 / 3"},
    )

    solution_id: Text = Field(max_length=64, description="The `id` of a solution from this server.")
    verdict: Literal["accept", "reject"]
    candidate: int | None = Field(None, ge=0, description="0, the default, is the answer; 1 is the first alternative.")
    equation: str | None = Field(None, max_length=200, description="A correction. It needs an admin's approval.")


class DecisionRequest(BaseModel):
    model_config = examples({"decision": "approved"})

    decision: Decision


class FeedbackRow(BaseModel):
    """A text, and one equation for it."""

    model_config = examples(_PENDING)

    id: str
    language: Language
    text: str
    equation: str
    answer: str = Field(description="The equation's value, or a bank's key.")
    accepts: int = Field(description="Distinct voters who accepted the equation.")
    rejects: int
    typed: int = Field(description="Distinct voters who typed it as a correction.")
    trusted_accepts: int = Field(description="The accepts that came with the voter token. Only these make a quorum.")
    trusted_rejects: int
    status: Status = Field(description="`accepted` and `approved` rows are eligible for training.")
    bank: bool = Field(description="Whether it came from an own bank.")

    @classmethod
    def of(cls, claim: Claim) -> Self:
        return cls(**claim.to_dict())


class CastVote(BaseModel):
    voter: str = Field(description="`api:` and a name, or `page:` and a visitor's id.")
    trusted: bool
    verdict: Literal["accept", "reject", "typed"]
    model: str = Field(description="The one that answered.")
    voted: datetime


class ReviewedRow(FeedbackRow):
    model_config = examples(_PENDING | {"votes": [_VOTE], "rivals": []})

    votes: list[CastVote] = Field(description=f"The newest {review.MOST_VOTES}, newest first.")
    rivals: list[FeedbackRow] = Field(description="The other equations for the same text.")

    @classmethod
    def reviewed(cls, row: review.Review) -> Self:
        votes = [CastVote(**vars(vote)) for vote in row.votes]
        return cls(**row.claim.to_dict(), votes=votes, rivals=list(map(FeedbackRow.of, row.rivals)))


class RowsQuery(BaseModel):
    model_config = ConfigDict(extra="forbid")

    group: review.Group | None = Field(None, description="A status; `rejected` has the pending rows that none backs.")
    search: Text = Field("", max_length=2000, description="A row's id, or a part of its text or equation.")
    offset: int = Field(0, ge=0, le=10**9)
    limit: int = Field(20, ge=1, le=200)


class RowsPage(BaseModel):
    model_config = examples(
        {
            "total": 1,
            "counts": dict.fromkeys(review.GROUPS, 0) | {"pending": 1},
            "rows": [_PENDING | {"votes": [_VOTE], "rivals": []}],
        }
    )

    total: int = Field(description="The rows that match, on all pages.")
    counts: dict[review.Group, int] = Field(description="The rows of each group, whatever the search.")
    rows: list[ReviewedRow] = Field(description="Those with most votes come first.")
