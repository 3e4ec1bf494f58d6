"""The bodies of requests and responses. Their descriptions are the API's reference, at `/docs`."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from mwp.feedback.claims import Decision, Status
from mwp.inference.solution import Notice
from mwp.text.problem import Language

_Text = Annotated[str, StringConstraints(pattern=r"^[^\x00]*$")]  # PostgreSQL cannot store NUL


class SolveRequest(BaseModel):
    text: _Text = Field(description="The problem, in Chinese or English.")


class VoteRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)  # a misspelt `candidate` must not vote for the answer

    solution_id: _Text = Field(max_length=64, description="The `id` of a solution from this server.")
    verdict: Literal["accept", "reject"]
    voter: _Text | None = Field(
        None, min_length=1, max_length=200, description="Who is voting. Required, except with the page's cookie."
    )
    candidate: int | None = Field(None, ge=0, description="0, the default, is the answer; 1 is the first alternative.")
    equation: str | None = Field(None, max_length=200, description="A correction. It needs an admin's approval.")


class DecisionRequest(BaseModel):
    decision: Decision


class FeedbackRow(BaseModel):
    id: str
    language: Language
    text: str
    equation: str
    answer: str = Field(description="The equation's value.")
    accepts: int = Field(description="Distinct voters who accepted the equation.")
    rejects: int
    typed: int = Field(description="Distinct voters who typed it as a correction.")
    status: Status = Field(description="`accepted` and `approved` rows are eligible for training.")


class Health(BaseModel):
    status: Literal["ok", "no_model"]
    models: dict[Language, str]
    feedback: Literal["ok", "unavailable"] = Field(description="Whether the last write to the store worked.")


class Failure(BaseModel):
    error: Notice


def failures(reasons: dict[int, str]) -> dict[int | str, dict[str, Any]]:
    """A route's `responses`."""
    reasons = {422: "The request is malformed.", 429: "The client is over its rate."} | reasons
    return {status: {"model": Failure, "description": reason} for status, reason in reasons.items()}
