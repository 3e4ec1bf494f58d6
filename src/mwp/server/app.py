"""Put the server together, and run it.

A request passes `guard`, then a route of `api`, `admin` or `pages`. Problems go through `batcher` to the solver in
`live`; solutions and votes go through `recorder` to the store.
"""

import socket
from importlib.metadata import version

import uvicorn
from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from mwp.server.admin import admin_routes
from mwp.server.api import api_routes
from mwp.server.failures import HANDLERS
from mwp.server.guard import Guard, Limits
from mwp.server.live import SolverOptions
from mwp.server.pages import STATIC, page_routes
from mwp.server.service import Service

_BACKLOG = 2048  # connections not yet accepted
_SHUTDOWN_SECONDS = 10  # for the requests in flight


def create_app(options: SolverOptions, limits: Limits) -> FastAPI:
    service = Service(options, limits)
    app = FastAPI(
        title="mwp-solver",
        version=version("mwp-solver"),
        summary="Solve Chinese and English math word problems, and vote on the solutions.",
        docs_url=None,
        redoc_url=None,
        telemetry={"auto_configure": False, "tracing": False, "metrics": False, "logs": False},
        exception_handlers=HANDLERS,
        lifespan=lambda _: service.running(),
    )
    for router in (api_routes(service), admin_routes(service), page_routes(service.keys)):
        app.include_router(router)
    app.mount("/static", StaticFiles(directory=STATIC))
    app.add_middleware(Guard, limits=limits, metrics=service.metrics)
    return app


def serve(host: str, port: int, options: SolverOptions, limits: Limits) -> None:
    """Run until SIGINT or SIGTERM. Port 0 takes a free one."""
    ipv6 = ":" in host
    # Bound first, so that a port in use fails before the models load.
    with socket.create_server((host, port), family=socket.AF_INET6 if ipv6 else socket.AF_INET) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # else each body waits 40 ms behind its headers
        config = uvicorn.Config(
            create_app(options, limits),
            log_level="warning",
            access_log=False,
            server_header=False,
            ws="none",
            backlog=_BACKLOG,
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        )
        print(f"Serving on http://{f'[{host}]' if ipv6 else host}:{listener.getsockname()[1]}", flush=True)
        uvicorn.Server(config).run([listener])
