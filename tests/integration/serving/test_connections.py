"""Clients that hang up, or say nothing, against a server that may open 1,024 files."""

import json
import signal
import socket
from contextlib import ExitStack, suppress

import httpx
import pytest

from mwp.server.connections import room_for_connections

BODY = json.dumps({"text": "Bo has 20 pears and eats 9. How many are left?"})
REQUEST = f"POST /v1/solve HTTP/1.1\r\nContent-Type: application/json\r\nContent-Length: {len(BODY)}\r\n\r\n{BODY}"


@pytest.fixture
def crowded(start_server, bundles):
    room_for_connections()  # for this side of them
    return start_server("--model", bundles / "en", files=1024)


def connect(server, sent):
    connection = socket.create_connection(("127.0.0.1", httpx.URL(server.url).port), timeout=60)
    connection.sendall(sent.encode())
    return connection


def test_the_problems_of_clients_that_hang_up_are_dropped(crowded, eventually):
    assert crowded.health["status"] == "ok"
    crowded.process.send_signal(signal.SIGSTOP)  # so that no client is answered before it goes
    for _ in range(800):
        connect(crowded, REQUEST).close()
    crowded.process.send_signal(signal.SIGCONT)
    assert eventually(lambda: crowded.metric("mwp_requests_total", status="499") > 700)
    assert crowded.solve()["answer"] is not None
    assert crowded.metric("mwp_batch_size_sum") < 400
    assert crowded.metric("mwp_queued_problems") == 0 and "Traceback" not in crowded.log


def test_silent_and_half_sent_connections_make_room_and_time_out(crowded):
    with ExitStack() as stack:
        silent = [stack.enter_context(connect(crowded, "")) for _ in range(1030)]
        halves = [stack.enter_context(connect(crowded, REQUEST[:end])) for end in (30, -5)]
        assert crowded.health["status"] == "ok" and crowded.solve()["answer"] is not None
        for connection in (*silent, *halves):
            with suppress(ConnectionResetError):
                assert connection.recv(1) == b""
    assert "Traceback" not in crowded.log
