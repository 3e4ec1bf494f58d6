"""The public routes: solve, health and metrics."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse, PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from mwp.server.schemas.common import failures
from mwp.server.schemas.models import Health
from mwp.server.schemas.solving import Solution, SolveRequest
from mwp.server.service import Service

SOLVE_FAILURES = failures({413: "The text or the body is too long.", 503: "The queue is full, or there is no model."})


def api_routes(service: Service) -> APIRouter:
    router = APIRouter()

    @router.post("/v1/solve", tags=["solving"], response_model=Solution, responses=SOLVE_FAILURES)
    async def solve(body: SolveRequest) -> Response:
        """Solve one problem. A declined problem is a 200 with `error`."""
        solution = await service.batcher.solve(body.text)
        service.metrics.observe(solution)
        if not solution.error:
            service.recorder.note(body.text, solution)
        too_long = solution.error and solution.error.code == "text_too_long"
        return JSONResponse(solution.to_dict(), 413 if too_long else 200)

    @router.get("/healthz", tags=["operations"], responses={503: {"model": Health, "description": "No model."}})
    async def health(response: Response) -> Health:
        """Whether the server can solve, and with which models."""
        models = service.live.model_ids
        response.status_code = 200 if models else 503
        store_works = service.recorder.available
        return Health(
            status="ok" if models else "no_model", models=models, feedback="ok" if store_works else "unavailable"
        )

    @router.get("/metrics", tags=["operations"], response_class=PlainTextResponse)
    def metrics() -> Response:
        """Counters and timings, in Prometheus' text format."""
        return Response(generate_latest(service.metrics.registry), media_type=CONTENT_TYPE_PLAIN_0_0_4)

    return router
