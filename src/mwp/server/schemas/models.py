"""The models: which are serving, how good they are, and where they came from."""

from collections.abc import Collection
from typing import Literal, Self

from pydantic import BaseModel, Field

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
    model_config = examples(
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
            "packaged": False,
            "commit": "3f9a1c6e0b7d48a2c5e1f4b8d2a6c0e9b3d7f1a5",
            "dvc_hashes": {"artifacts/en/augmented.parquet": "b2f5ff47436671b6e533d8dc3614845d"},
            "prefect_run": "26791cd4-e98e-4728-b5db-50f7219798fc",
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
    created: str = Field(description="When it was built, in ISO 8601.")
    packaged: bool = Field(False, description="Whether it came with some version of mwp-solver.")
    commit: str | None = Field(None, description="Of the checkout whose pipeline built it, or built its ancestor.")
    dvc_hashes: dict[str, str] = Field({}, description="The MD5 of that pipeline's data, by path, as in `dvc.lock`.")
    prefect_run: str | None = Field(None, description="The id of the flow run that retrained it.")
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
