"""How many requests one address may send."""

import math

from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import SlidingWindowCounterRateLimiter

from mwp.errors import MwpError


class RateLimit:
    """`rate` requests a second, averaged over as many whole seconds as it takes to hold a `burst`."""

    def __init__(self, rate: int, burst: int) -> None:
        seconds = math.ceil(burst / rate)
        self._rate, self._window = rate, RateLimitItemPerSecond(rate * seconds, seconds)
        self._limiter = SlidingWindowCounterRateLimiter(MemoryStorage())

    def check(self, client: str) -> None:
        if not self._limiter.hit(self._window, client):
            limit = f"{self._rate:,} a second, in bursts of up to {self._window.amount:,}"
            raise MwpError("rate_limited", f"Too many requests; the limit is {limit}.")
