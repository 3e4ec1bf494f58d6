"""What every request passes through: checks of its origin, rate and size, safe headers, and metrics.

This is plain ASGI, because Starlette's `BaseHTTPMiddleware` hides from a route that its client has hung up.
"""

import asyncio
import time

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mwp.errors import MwpError
from mwp.server.failures import failure
from mwp.server.metrics import Metrics
from mwp.server.origins import Origins
from mwp.server.rates import RateLimit

MAX_BODY_BYTES = 32_768  # the longest text fits, even with every character escaped
HUNG_UP = 499  # nginx's status for a request that its client gave up

_UNLIMITED = ("/healthz", "/metrics")
_HEADERS = [
    (b"content-security-policy", b"default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
    (b"cache-control", b"no-cache"),
]


class Guard:
    def __init__(self, app: ASGIApp, origins: Origins, rate: RateLimit, metrics: Metrics) -> None:
        self._app, self._origins, self._rate, self._metrics = app, origins, rate, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        start, status = time.monotonic(), 0

        async def send_safely(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        try:
            await self._handle(scope, await self._admit(scope, receive), receive, send_safely)
        except MwpError as error:
            await failure(error.code, error.message)(scope, receive, send_safely)
        except ClientDisconnect:
            status = status or HUNG_UP
        finally:
            route = getattr(scope.get("route"), "path", "other")
            self._metrics.requests.labels(route, status or 500).inc()
            self._metrics.seconds.labels(route).observe(time.monotonic() - start)

    async def _admit(self, scope: Scope, receive: Receive) -> bytes:
        """The body of a request that passes every check."""
        self._origins.check(scope["method"], Headers(scope=scope))
        if scope["path"] not in _UNLIMITED:
            self._rate.check(scope["client"][0] if scope["client"] else "")
        body = b""
        async for chunk in Request(scope, receive).stream():  # counted as it comes: a chunked body declares no length
            if len(body := body + chunk) > MAX_BODY_BYTES:
                raise MwpError("body_too_large", f"The body is too large; the limit is {MAX_BODY_BYTES:,} bytes.")
        return body

    async def _handle(self, scope: Scope, body: bytes, receive: Receive, send: Send) -> None:
        """Run the route, and cancel it if the client hangs up before the response begins."""
        unread: list[Message] = [{"type": "http.request", "body": body}]
        responding = False

        async def replay() -> Message:
            return unread.pop() if unread else await asyncio.shield(hang_up)

        async def respond(message: Message) -> None:
            nonlocal responding
            responding = True
            await send(message)

        route = asyncio.ensure_future(self._app(scope, replay, respond))
        hang_up = asyncio.ensure_future(receive())  # after the body, no other message can come
        try:
            await asyncio.wait((route, hang_up), return_when=asyncio.FIRST_COMPLETED)
            if not route.done() and not responding:
                raise ClientDisconnect
            await route
        finally:
            route.cancel()
            hang_up.cancel()
