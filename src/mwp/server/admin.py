"""The admin's routes, behind a bearer token: review feedback, and see the models' history."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query

from mwp.errors import MwpError
from mwp.registry.registry import Registry
from mwp.server.schemas.common import failures
from mwp.server.schemas.feedback import DecisionRequest, FeedbackRow, ReviewedRow, RowsPage, RowsQuery
from mwp.server.schemas.models import ModelVersion
from mwp.server.service import Service
from mwp.server.voting import Bearer, RowId


def admin_routes(service: Service) -> APIRouter:
    async def require_token(bearer: Bearer) -> None:
        if not bearer or not service.keys.is_admin(bearer.credentials):
            raise MwpError("bad_token", "The admin token is missing or wrong.")

    responses = failures({401: "The token is missing or wrong."})
    router = APIRouter(prefix="/v1/admin", tags=["admin"], dependencies=[Depends(require_token)], responses=responses)
    recorder = service.recorder

    @router.get("/rows")
    async def rows(query: Annotated[RowsQuery, Query()]) -> RowsPage:
        """A page of the feedback, with each row's votes and rivals."""
        page, counts = await recorder.read(lambda store: (store.page(**dict(query)), store.counts()))
        return RowsPage(total=page.total, counts=counts, rows=list(map(ReviewedRow.reviewed, page.rows)))

    @router.get("/feedback")
    async def sample(count: Annotated[int, Query(ge=1, le=200)] = 20, decided: bool = False) -> list[FeedbackRow]:
        """A random sample of the rows that await review, or of those already `decided`."""
        return list(map(FeedbackRow.of, await recorder.read(lambda store: store.sample(count, decided=decided))))

    @router.post("/feedback/{row}", responses=failures({404: "No row has this id."}))
    async def decide(row: RowId, body: DecisionRequest) -> FeedbackRow:
        """Approve a row for training, which revokes its eligible rivals, or revoke it. No vote changes a decision."""
        (claim,) = await recorder.change(lambda store: store.decide([row], body.decision))
        return FeedbackRow.of(claim)

    @router.get("/models")
    def models() -> list[ModelVersion]:
        """The registry's versions, oldest first, and then any other model that is serving."""
        serving, listed = service.live.model_ids.values(), {one.id: one for one in Registry().versions()}
        others = [version for version in service.live.named if version.id not in listed]
        return [ModelVersion.of(one, serving, registered=one.id in listed) for one in (*listed.values(), *others)]

    @router.get("/models/{model}", responses=failures({404: "No model has this id."}))
    def model(model: str) -> ModelVersion:
        """Where a solution's `model` came from."""
        for version in models():
            if version.id == model:
                return version
        raise MwpError("unknown_model", "Neither the registry nor this server has such a model.")

    return router
