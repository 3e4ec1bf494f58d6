import random

from mwp.server.guard import Limits, RateLimiter


def test_a_client_gets_its_burst_then_its_rate_and_no_other_client_pays():
    limiter = RateLimiter(Limits(rate=2, burst=5, queue=1))
    assert sum(limiter.allows("a", 0) for _ in range(9)) == 5
    assert limiter.allows("b", 0)
    assert sum(limiter.allows("a", 1) for _ in range(9)) == 2
    assert sum(limiter.allows("a", 1000) for _ in range(9)) == 5


def test_no_pattern_of_requests_beats_the_limit():
    rng, limiter = random.Random(0), RateLimiter(Limits(rate=3, burst=10, queue=1))
    allowed = [now for now in sorted(rng.uniform(0, 50) for _ in range(400)) if limiter.allows("a", now)]
    assert len(allowed) > 140
    for first, start in enumerate(allowed):
        assert all(count <= 10 + 3 * (end - start) for count, end in enumerate(allowed[first:], 1))
