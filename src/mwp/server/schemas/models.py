"""The models: which are serving, how good they are, and where they came from."""

from collections.abc import Collection
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from mwp.registry.version import Status, Version
from mwp.server.schemas.common import examples
from mwp.text.problem import Language


class Health(BaseModel):
    model_config = examples({"status": "ok", "models": {"zh": "zh-5d41c0aa", "en": "en-bee66816"}, "feedback": "ok"})

    status: Literal["ok", "no_model"]
    models: dict[Language, str] = Field(description="The ids of those that are serving.")
    feedback: Literal["ok", "unavailable"] = Field(description="Whether the last write to the store worked.")


class Score(BaseModel):
    rows: str = Field(description="What was scored: a source, such as `mawps`, or a set of the gate's.")
    metric: Literal["accuracy"] = Field(default="accuracy", description="The share of the rows whose answer is right.")
    split: Literal["validation"] = "validation"
    value: float
    label: str = Field(description="All of this in a few English words.")


class ModelVersion(BaseModel):
    model_config = ConfigDict(extra="allow") | examples(
        {
            "id": "en-7a3f19c2",
            "language": "en",
            "status": "current",
            "current": True,
            "serving": True,
            "reason": "It passed the gate.",
            "parent": "en-bee66816",
            "created": "2026-03-02T03:12:40+00:00",
            "data_digest": "9c2e41b7",
            "folder": "/data/registry/en-7a3f19c2",
            "scores": {"mawps": 0.88},
            "labelled_scores": [{"rows": "mawps", "value": 0.88, "label": "88.0% right on validation rows: mawps"}],
        }
    )

    id: str = Field(description="A solution's `model`.")
    language: Language
    status: Status | Literal["unregistered"] = Field(description="`unregistered` is a folder named by `--model`.")
    current: bool = Field(description="Whether the registry would have it serve.")
    serving: bool = Field(description="Whether this server answers with it.")
    reason: str = Field(description="For its status.")
    parent: str | None = Field(description="The model that it was trained from.")
    created: str = Field(description="ISO 8601.")
    data_digest: str = Field(description="Of its training and validation rows.")
    folder: str
    scores: dict[str, float] = Field(description="The values of `labelled_scores`, by their `rows`.")
    labelled_scores: list[Score]

    @classmethod
    def of(cls, version: Version, serving: Collection[str], *, registered: bool = True) -> Self:
        scores = [
            Score(rows=rows, value=value, label=f"{value:.1%} right on validation rows: {rows}")
            for rows, value in version.scores.items()
        ]
        fields = version.to_dict() | ({} if registered else {"status": "unregistered", "current": False})
        return cls.model_validate(fields | {"serving": version.id in serving, "labelled_scores": scores})
