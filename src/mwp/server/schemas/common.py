"""What the bodies of every route are made of."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

Text = Annotated[str, StringConstraints(pattern=r"^[^\x00]*$")]  # PostgreSQL cannot store NUL


def examples(*bodies: dict[str, Any]) -> ConfigDict:
    """A schema's `model_config`."""
    return ConfigDict(json_schema_extra={"examples": list(bodies)})


class Notice(BaseModel):
    """An error or a warning."""

    code: str = Field(description="Stable, for programs.")
    message: str = Field(description="For people, in English.")


class Failure(BaseModel):
    model_config = examples({"error": {"code": "bad_request", "message": "'text': Field required."}})

    error: Notice


def failures(reasons: dict[int, str]) -> dict[int | str, dict[str, Any]]:
    """A route's `responses`."""
    reasons = {422: "The request is malformed.", 429: "The client is over its rate."} | reasons
    return {status: {"model": Failure, "description": reason} for status, reason in reasons.items()}
