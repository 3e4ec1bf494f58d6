"""The admin's routes, behind a bearer token: review feedback, and see the models' history."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Query
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from mwp.errors import MwpError
from mwp.registry.registry import Registry
from mwp.server.schemas import DecisionRequest, FeedbackRow, failures
from mwp.server.service import Service

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def admin_routes(service: Service) -> APIRouter:
    async def require_token(bearer: _Bearer) -> None:
        if not bearer or not service.keys.is_admin(bearer.credentials):
            raise MwpError("bad_token", "The admin token is missing or wrong.")

    responses = failures({401: "The token is missing or wrong."})
    router = APIRouter(prefix="/v1/admin", dependencies=[Depends(require_token)], responses=responses)

    @router.get("/feedback")
    async def sample(count: Annotated[int, Query(ge=1, le=200)] = 20, decided: bool = False) -> list[FeedbackRow]:
        """A random sample of the rows that await review, or of those already `decided`."""
        return [FeedbackRow(**claim.to_dict()) for claim in await service.recorder.sample(count, decided=decided)]

    @router.post("/feedback/{row}", responses=failures({404: "No row has this id."}))
    async def decide(row: Annotated[str, Path(pattern=r"^\w+$")], body: DecisionRequest) -> FeedbackRow:
        """Approve a row for training, or revoke it. Later votes do not change the decision."""
        return FeedbackRow(**(await service.recorder.decide(row, body.decision)).to_dict())

    @router.get("/models")
    def models() -> list[dict[str, Any]]:
        """The registry's versions, oldest first. `serving` marks those that this server answers with."""
        serving = service.live.model_ids.values()
        return [version.to_dict() | {"serving": version.id in serving} for version in Registry().versions()]

    return router
