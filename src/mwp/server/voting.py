"""The routes for votes. Anybody may vote, but only a caller with the voter token can make a quorum."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from mwp.errors import MwpError
from mwp.feedback.store import Vote
from mwp.server.pages import COOKIE
from mwp.server.schemas.common import failures
from mwp.server.schemas.feedback import FeedbackRow, Voter, VoteRequest
from mwp.server.service import Service

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
RowId = Annotated[str, Path(pattern=r"^\w+$", description="The `id` of a feedback row.")]


def voting_routes(service: Service) -> APIRouter:
    responses = failures({401: "A token was sent, and is wrong.", 503: "The store is unavailable."})
    router = APIRouter(prefix="/v1/feedback", tags=["feedback"], responses=responses)

    def identify(body: Voter, request: Request, bearer: Bearer) -> tuple[str, bool]:
        """The voter, and whether it is trusted. The prefixes keep a caller from voting in a visitor's name."""
        if body.voter:
            if bearer and not service.keys.may_name_voters(bearer.credentials):
                raise MwpError("bad_token", "The voter token is wrong.")
            return f"api:{body.voter}", bool(bearer)
        if visitor := service.keys.visitor_of(request.cookies.get(COOKIE, "")):
            return f"page:{visitor}", False  # anybody can get another cookie
        raise MwpError("no_voter", "A vote needs `voter`, or the cookie that the page sets.")

    @router.post("", responses=failures({404: "The solution is unknown, or has expired."}))
    async def vote(body: VoteRequest, request: Request, bearer: Bearer) -> FeedbackRow:
        """Vote on a solution's candidate, or correct it. The vote is on the disk when the response is sent.

        With `MWP_VOTER_TOKEN` as the bearer token, it counts towards a quorum. Without, it waits for an admin.
        """
        voter, trusted = identify(body, request, bearer)
        cast = Vote(body.solution_id, voter, body.verdict, body.candidate or 0, body.equation, trusted)
        claim = await service.recorder.change(lambda store: store.vote(cast))
        service.metrics.votes.labels(body.verdict if body.equation is None else "typed").inc()
        return FeedbackRow.of(claim)

    @router.post("/{row}/withdraw", responses=failures({404: "This voter has no vote on the row."}))
    async def withdraw(row: RowId, body: Voter, request: Request, bearer: Bearer) -> FeedbackRow:
        """Take back a vote, with the `voter` and token, or the cookie, that cast it."""
        voter, trusted = identify(body, request, bearer)
        return FeedbackRow.of(await service.recorder.change(lambda store: store.withdraw(row, voter, trusted=trusted)))

    return router
