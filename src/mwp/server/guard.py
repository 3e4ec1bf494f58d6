"""What every request passes through: limits on rate and size, safe headers, and metrics.

This is plain ASGI, because Starlette's `BaseHTTPMiddleware` would start a task group for each request.
"""

import time
from collections import OrderedDict
from dataclasses import dataclass

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mwp.server.failures import failure
from mwp.server.metrics import Metrics

MAX_BODY_BYTES = 32_768  # the longest text fits, even with every character escaped
MAX_CLIENTS = 10_000  # whose rate is remembered

_UNLIMITED = ("/healthz", "/metrics")
_HEADERS = [
    (b"content-security-policy", b"default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"),
    (b"x-content-type-options", b"nosniff"),
    (b"cache-control", b"no-cache"),
]


@dataclass(frozen=True)
class Limits:
    rate: int  # requests a second, for each client address
    burst: int  # requests at once, after a pause
    queue: int  # problems waiting for the solver


class RateLimiter:
    """A token bucket for each client."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()  # tokens and when, least recent first

    def allows(self, client: str, now: float) -> bool:
        tokens, then = self._buckets.pop(client, (self._limits.burst, now))
        tokens = min(self._limits.burst, tokens + (now - then) * self._limits.rate)
        allowed = tokens >= 1
        self._buckets[client] = tokens - allowed, now
        if len(self._buckets) > MAX_CLIENTS:
            self._buckets.popitem(last=False)
        return allowed


class Guard:
    def __init__(self, app: ASGIApp, limits: Limits, metrics: Metrics) -> None:
        self._app, self._limits, self._metrics = app, limits, metrics
        self._limiter = RateLimiter(limits)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        start, status = time.monotonic(), 500

        async def send_safely(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        try:
            await self._admit(scope, receive, send_safely, start)
        finally:
            route = getattr(scope.get("route"), "path", "other")
            self._metrics.requests.labels(route, status).inc()
            self._metrics.seconds.labels(route).observe(time.monotonic() - start)

    async def _admit(self, scope: Scope, receive: Receive, send: Send, now: float) -> None:
        client = scope["client"][0] if scope["client"] else ""
        if scope["path"] not in _UNLIMITED and not self._limiter.allows(client, now):
            limit = f"{self._limits.rate:,} a second, in bursts of up to {self._limits.burst:,}"
            return await failure("rate_limited", f"Too many requests; the limit is {limit}.")(scope, receive, send)

        body, more = b"", True
        while more:  # counted as it comes: a chunked body declares no length
            message = await receive()
            body, more = body + message.get("body", b""), message.get("more_body", False)
            if len(body) > MAX_BODY_BYTES:
                refusal = failure("body_too_large", f"The body is too large; the limit is {MAX_BODY_BYTES:,} bytes.")
                return await refusal(scope, receive, send)
        unread: list[Message] = [{**message, "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, replay, send)
