import pytest
from starlette.datastructures import Headers

from mwp.errors import MwpError
from mwp.server.origins import Origins


def refusal(address, headers, method="POST"):
    try:
        Origins.of(address).check(method, Headers(headers))
    except MwpError as error:
        return error.code


@pytest.mark.parametrize(
    ("address", "allowed", "host", "code"),
    [
        ("127.0.0.1", "", "localhost:8000", None),
        ("::1", "", "[::1]:8000", None),
        ("::1", "", "[::1]", None),
        ("127.0.0.2", "", "127.0.0.2", None),
        ("127.0.0.1", "", "other.example:8000", "foreign_host"),
        ("127.0.0.1", "", "localhost.other.example", "foreign_host"),
        ("127.0.0.1", "a.example, Solver.example:443", "solver.EXAMPLE", None),
        ("0.0.0.0", "", "other.example", None),
        ("0.0.0.0", "solver.example", "other.example", "foreign_host"),
    ],
)
def test_a_server_answers_to_its_own_names(monkeypatch, address, allowed, host, code):
    monkeypatch.setenv("MWP_ALLOWED_HOSTS", allowed)
    assert refusal(address, {"host": host}, "GET") == code


@pytest.mark.parametrize(
    ("headers", "code"),
    [
        ({}, None),
        ({"origin": "http://localhost:8000"}, None),
        ({"origin": "https://proxy.example", "sec-fetch-site": "same-origin"}, None),
        ({"origin": "http://localhost:8001"}, "foreign_origin"),
        ({"origin": "null"}, "foreign_origin"),
        ({"sec-fetch-site": "same-site"}, "foreign_origin"),
    ],
)
def test_another_origin_may_link_but_not_post(headers, code):
    headers |= {"host": "localhost:8000"}
    assert (refusal("127.0.0.1", headers), refusal("127.0.0.1", headers, "GET")) == (code, None)
