"""Put the server together, and run it.

A request passes `connections` and `guard`, then a route of `api`, `teaching`, `voting`, `admin` or `pages`. Problems go
through `batcher` to the solver in `live`; solutions and votes go through `recorder` to the store.
"""

import socket
from dataclasses import dataclass, replace
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI

from mwp.server.admin import admin_routes
from mwp.server.api import api_routes
from mwp.server.connections import ACCEPTED_AT_ONCE, BACKLOG, Connection, Server, room_for_connections
from mwp.server.failures import HANDLERS
from mwp.server.guard import Guard
from mwp.server.live import SolverOptions
from mwp.server.origins import Origins
from mwp.server.pages import page_routes, static_files
from mwp.server.rates import RateLimit
from mwp.server.service import Service
from mwp.server.teaching import teaching_routes
from mwp.server.voting import voting_routes

_SHUTDOWN_SECONDS = 10  # for the requests in flight


@dataclass(frozen=True)
class Limits:
    rate: int  # requests a second, for each client address
    burst: int  # requests at once, after a pause
    queue: int  # problems waiting for the solver


def create_app(options: SolverOptions, limits: Limits, origins: Origins, bank: Path | None = None) -> FastAPI:
    service = Service(options, limits.queue)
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
    public = api_routes(service), teaching_routes(service, bank)
    for router in (*public, voting_routes(service), admin_routes(service), page_routes(service.keys)):
        app.include_router(router)
    app.mount("/static", static_files())
    app.add_middleware(Guard, origins=origins, rate=RateLimit(limits.rate, limits.burst), metrics=service.metrics)
    return app


def serve(host: str, port: int, options: SolverOptions, limits: Limits, bank: Path | None = None) -> None:
    """Run until SIGINT or SIGTERM. Port 0 takes a free one."""
    ipv6, room = ":" in host, room_for_connections()
    limits = replace(limits, queue=min(limits.queue, room * 3 // 4))  # a full queue leaves connections to say so
    protocol: Any = partial(Connection, room, {})
    family = socket.AF_INET6 if ipv6 else socket.AF_INET
    # Bound first, so that a port in use fails before the models load.
    with socket.create_server((host, port), family=family, backlog=BACKLOG) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # else each body waits 40 ms behind its headers
        config = uvicorn.Config(
            create_app(options, limits, Origins.of(listener.getsockname()[0]), bank),
            http=protocol,
            log_level="warning",
            access_log=False,
            server_header=False,
            ws="none",
            backlog=ACCEPTED_AT_ONCE,
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        )
        print(f"Serving on http://{f'[{host}]' if ipv6 else host}:{listener.getsockname()[1]}", flush=True)
        Server(config).run([listener])
