"""The public routes: solve, vote, health and metrics."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from mwp.errors import MwpError
from mwp.feedback.store import Vote
from mwp.inference.solution import Solution
from mwp.server.pages import COOKIE
from mwp.server.schemas import FeedbackRow, Health, SolveRequest, VoteRequest, failures
from mwp.server.service import Service

_SOLVE_FAILURES = {413: "The text or the body is too long.", 503: "The queue is full, or there is no model."}
_VOTE_FAILURES = {404: "The solution is unknown, or has expired.", 503: "The store is unavailable."}


def api_routes(service: Service) -> APIRouter:
    router = APIRouter()

    @router.post("/v1/solve", response_model=Solution, responses=failures(_SOLVE_FAILURES))
    async def solve(body: SolveRequest) -> Response:
        """Solve one problem. A declined problem is a 200 with `error`."""
        solution = await service.batcher.solve(body.text)
        service.metrics.observe(solution)
        if not solution.error:
            service.recorder.note(body.text, solution)
        too_long = solution.error and solution.error.code == "text_too_long"
        return JSONResponse(solution.to_dict(), 413 if too_long else 200)

    @router.post("/v1/feedback", responses=failures(_VOTE_FAILURES))
    async def feedback(body: VoteRequest, request: Request) -> FeedbackRow:
        """Vote on a solution's candidate, or correct it. The vote is on the disk when the response is sent."""
        # The prefixes keep an API caller from voting in a page visitor's name.
        if body.voter:
            voter = f"api:{body.voter}"
        elif visitor := service.keys.visitor_of(request.cookies.get(COOKIE, "")):
            voter = f"page:{visitor}"
        else:
            raise MwpError("no_voter", "A vote needs `voter`, or the cookie that the page sets.")
        claim = await service.recorder.vote(
            Vote(body.solution_id, voter, body.verdict, body.candidate or 0, body.equation)
        )
        service.metrics.votes.labels(body.verdict if body.equation is None else "typed").inc()
        return FeedbackRow(**claim.to_dict())

    @router.get("/healthz", responses={503: {"model": Health, "description": "There is no model."}})
    async def health(response: Response) -> Health:
        """Whether the server can solve, and with which models."""
        models = service.live.model_ids
        response.status_code = 200 if models else 503
        store_works = service.recorder.available
        return Health(
            status="ok" if models else "no_model", models=models, feedback="ok" if store_works else "unavailable"
        )

    @router.get("/metrics", response_class=PlainTextResponse)
    def metrics() -> Response:
        """Counters and timings, in Prometheus' text format."""
        return Response(generate_latest(service.metrics.registry), media_type=CONTENT_TYPE_PLAIN_0_0_4)

    return router
