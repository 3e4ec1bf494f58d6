"""What a server must live through: kills, outages, a full disk, and models that change under it."""

import resource
import shutil
import signal
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace

import httpx
import pytest

from mwp.bundle.manifest import read_manifest, write_manifest
from mwp.feedback.store import FeedbackStore
from mwp.registry.registry import Registry


@pytest.fixture
def promote(bundles, tmp_path):
    """Promote a new English version, and return it."""

    def promoted(name):
        folder = shutil.copytree(bundles / "en", tmp_path / name)
        write_manifest(folder, replace(read_manifest(folder), data_digest=name))
        return Registry().promote(Registry().add(folder).id, "A test promoted it.")

    return promoted


def query(server, statement):
    with closing(sqlite3.connect(server.home / "feedback.db")) as connection:
        return connection.execute(statement).fetchall()


def test_every_acknowledged_vote_survives_a_kill(start_server, bundles, database, eventually):
    server = start_server("--model", bundles / "en", MWP_DATABASE_URL=database)
    solution, acknowledged = server.solve(), []

    def keep_voting(name):
        with suppress(httpx.TransportError):
            for number in range(10_000):
                acknowledged.append(server.vote(solution, f"{name}{number}").raise_for_status())

    with ThreadPoolExecutor(3) as pool:
        voting = pool.map(keep_voting, "abc")
        assert eventually(lambda: len(acknowledged) > 30)
        server.process.kill()
        list(voting)
    with closing(FeedbackStore.open(database)) as store:
        assert 0 <= store.sample(1)[0].accepts - len(acknowledged) <= 3  # a vote in flight may be stored too


def test_solving_outlasts_postgresql(start_server, bundles, postgres):
    url = postgres.new_database()
    postgres.stop()
    try:
        server = start_server("--model", bundles / "en", MWP_DATABASE_URL=url)
        solution = server.solve()
        assert server.vote(solution, "ann").status_code == 503
    finally:
        postgres.start()
    assert server.vote(solution, "ann").json()["accepts"] == 1
    postgres.stop()
    postgres.start()
    assert server.vote(solution, "bob").json()["accepts"] == 2


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process's files")
def test_a_full_disk_stops_feedback_alone_and_damages_nothing(start_server, bundles):
    server = start_server("--model", bundles / "en")
    earlier = server.solve()
    server.vote(earlier, "ann")
    room = (server.home / "feedback.db-wal").stat().st_size + 5000  # the next write stops part-way
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, before[1]))
    later = server.solve()
    for solution in (earlier, later):
        response = server.vote(solution, "bob")
        assert (response.status_code, response.json()["error"]["code"]) == (503, "store_unavailable")
    assert server.solve()["answer"] is not None
    assert (server.health["status"], server.health["feedback"]) == ("ok", "unavailable")

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
    assert [server.vote(solution, "cy").json()["accepts"] for solution in (earlier, later)] == [2, 1]
    assert server.health["feedback"] == "ok"
    assert query(server, "PRAGMA integrity_check") == [("ok",)]

    unvoted = server.solve()
    server.process.terminate()
    assert server.process.wait() == -signal.SIGTERM
    assert (unvoted["id"],) in query(server, "SELECT id FROM solutions")


def test_prefect_hears_of_new_rows_and_its_outage_costs_no_vote(start_server, bundles, prefect, eventually):
    server = start_server("--model", bundles / "en", PREFECT_API_URL=prefect.url, MWP_RETRAIN_ROWS="2")

    def accept_one():
        solution = server.solve()
        assert [server.vote(solution, voter).status_code for voter in "abc"] == [200] * 3

    prefect.up = False
    accept_one()
    accept_one()
    assert eventually(lambda: prefect.missed)
    prefect.up = True
    server.admin(f"feedback/{server.vote(server.solve(), 'a').json()['id']}", {"decision": "approved"})
    assert eventually(lambda: prefect.events)
    accept_one()
    accept_one()
    assert eventually(lambda: len(prefect.events) == 2)
    assert [event["payload"]["rows"] for event in prefect.events] == [3, 2]
    assert prefect.events[0]["event"] == "mwp.feedback.ready"
    assert prefect.events[0]["resource"] == {"prefect.resource.id": "mwp.feedback"}


def test_a_swap_under_load_fails_no_request_and_votes_keep_their_model(start_server, promote, eventually):
    server = start_server()
    first, answered, done = server.solve(), [], threading.Event()

    def keep_solving(_):
        while not done.wait(0.02):
            answered.append(server.solve()["model"])

    with ThreadPoolExecutor(4) as pool:
        solving = pool.map(keep_solving, range(4))
        try:
            assert eventually(lambda: answered)
            promoted = promote("second")
            assert eventually(lambda: promoted.id in answered)
        finally:
            done.set()
        list(solving)
    assert set(answered) == {first["model"], promoted.id}
    server.vote(first, "ann").raise_for_status()
    assert query(server, "SELECT model FROM votes") == [(first["model"],)]
    Registry().rollback()
    assert eventually(lambda: server.health["models"]["en"] == first["model"])


def test_a_damaged_model_is_refused_by_name_and_the_old_one_serves(start_server, promote, eventually):
    server = start_server()
    old = server.solve()["model"]
    server.process.send_signal(signal.SIGSTOP)  # so that it cannot look before the damage is done
    graph = min(promote("damaged").folder.glob("sem/*.onnx"))
    content = graph.read_bytes()
    graph.write_bytes(content[:-1] + bytes([content[-1] ^ 1]))
    server.process.send_signal(signal.SIGCONT)

    assert eventually(lambda: server.metric("mwp_model_refusals_total", language="en"))
    assert eventually(lambda: str(graph) in server.log)
    assert server.solve()["model"] == old
    assert start_server().solve()["model"] == old


def test_the_model_named_at_start_is_listed_as_the_one_that_serves(start_server, bundles, tmp_path):
    folder = shutil.copytree(bundles / "en", tmp_path / "named")
    named = write_manifest(folder, replace(read_manifest(folder), data_digest="named"))
    server = start_server("--model", folder)
    serving = [(model["id"], model["status"]) for model in server.admin("models").json() if model["serving"]]
    assert serving == [(named.id, "unregistered")] and server.solve()["model"] == named.id
