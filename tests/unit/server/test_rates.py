import time
from contextlib import suppress

import pytest

from mwp.errors import MwpError
from mwp.server.rates import RateLimit


@pytest.fixture
def allowed(monkeypatch):
    limit = RateLimit(rate=2, burst=6)

    def count(client, second, requests=9):
        monkeypatch.setattr(time, "time", lambda: 3000.0 + second)
        passed = 0
        for _ in range(requests):
            with suppress(MwpError):
                limit.check(client)
                passed += 1
        return passed

    return count


def test_a_client_gets_its_burst_and_no_other_client_pays(allowed):
    assert [allowed("a", 0), allowed("b", 0), allowed("a", 0), allowed("a", 1000)] == [6, 6, 0, 6]


def test_a_steady_client_gets_its_rate_and_a_greedy_one_no_more(allowed):
    assert sum(allowed("steady", step * 0.6, requests=1) for step in range(100)) == 100
    assert 100 <= sum(allowed("greedy", step / 10) for step in range(600)) <= 6 + 2 * 60
