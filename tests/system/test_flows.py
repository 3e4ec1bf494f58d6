"""One real `python -m flows.up`, with the smoke models as incumbents. The tests are one story, and run in order."""

import json
import logging
import os
import random
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil
import pytest

from flows.inbox import Inbox
from flows.parts import running
from flows.up import LOGIN, environment
from mwp.banks.batch import solve_file
from mwp.banks.reading import read_bank
from mwp.banks.workers import SolverSpec
from mwp.corpus.sources import sample
from mwp.registry.registry import Registry

ROOT = Path(__file__).parents[2]
PATIENCE = 900  # seconds; only a hang should reach it
TOKEN = "the-test-token"


@dataclass(frozen=True)
class Service:
    process: subprocess.Popen
    home: Path
    page: httpx.Client
    prefect: httpx.Client

    def until(self, condition, pause=0.5):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert self.process.poll() is None and time.monotonic() < deadline, self.log()[-6000:]
            time.sleep(pause)
        return found

    def log(self):
        return (self.home / "up.log").read_text()

    def ask(self, path, **body):
        response = self.prefect.post(path, json=body).raise_for_status()
        return response.json()

    def runs(self, deployment, *states):
        runs = self.ask("/flow_runs/filter", deployments={"name": {"any_": [deployment]}}, sort="START_TIME_ASC")
        return [run for run in runs if run["state_type"] in states]

    def logged(self, run, level=0):
        logs = self.ask("/logs/filter", logs={"flow_run_id": {"any_": [run["id"]]}, "level": {"ge_": level}})
        return [one["message"] for one in logs]

    def artifacts(self, run):
        return self.ask("/artifacts/filter", flow_runs={"id": {"any_": [run["id"]]}})

    def schedule(self, action):
        deployment = self.prefect.get("/deployments/name/retrain/retrain").json()
        self.ask(f"/deployments/{deployment['id']}/{action}_deployment")

    def solve(self, text):
        return self.page.post("/v1/solve", json={"text": text}).raise_for_status().json()

    def vote(self, text, voter, **vote):
        body = {"solution_id": self.solve(text)["id"], "voter": voter, **vote}
        return self.page.post("/v1/feedback", json=body).raise_for_status().json()

    def correct(self, text, equation):
        row = self.vote(text, "ana", verdict="reject", equation=equation)
        self.page.post(f"/v1/admin/feedback/{row['id']}", json={"decision": "approved"}).raise_for_status()

    def family(self):
        return psutil.Process(self.process.pid).children(recursive=True)


def free_ports(count):
    with ExitStack() as held:
        return [held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


def hires(count, seed):
    """A kind of problem that the smoke model has never seen."""
    rng = random.Random(seed)
    for fee in rng.sample(range(11, 60), count):
        rate, hours = rng.sample(range(3, 10), 2)
        facts = f"A canoe costs {fee} dollars plus {rate} dollars an hour. Ines hires it for {hours} hours."
        yield f"{facts} What is the bill?", f"{fee} + {rate} * {hours}", fee + rate * hours


def write_bank(path, count):
    texts = [row[2] for language in ("zh", "en") for row in sample.rows(language) if row[1] == "train"]
    rows = ({"row": row, "text": text} for row, text in enumerate(random.Random(0).choices(texts, k=count)))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    return path


def start_registry(home, bundles):
    """The registry outranks the packaged models, so these serve whatever the checkout holds."""
    return {language: Registry(home / "registry").start(bundles / language).id for language in ("zh", "en")}


def on_one_machine(bank, bundles):
    solve_file(read_bank(bank, keys=False), output := bank.with_name("expected.jsonl"), SolverSpec.of(bundles))
    return output.read_bytes()


def listening_hosts(processes):
    hosts = set()
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            hosts |= {one.laddr.ip for one in process.net_connections() if one.status == psutil.CONN_LISTEN}
    return hosts


def command_of(process):
    with suppress(psutil.NoSuchProcess):
        return " ".join(process.cmdline())  # empty for a zombie
    return ""


def run_of(process):
    with suppress(psutil.Error):
        return process.environ().get("PREFECT__FLOW_RUN_ID")


@pytest.fixture(scope="module")
def service(bundles, tmp_path_factory):
    home, (port, prefect_port) = tmp_path_factory.mktemp("up"), free_ports(2)
    start_registry(home, bundles)
    settings = {"MWP_HOME": str(home), "MWP_RETRAIN_CRON": "* * * * *", "MWP_ADMIN_TOKEN": TOKEN}
    options = {"timeout": PATIENCE, "trust_env": False, "limits": httpx.Limits(max_keepalive_connections=0)}
    with (
        (home / "up.log").open("w") as log,
        subprocess.Popen(
            [sys.executable, "-m", "flows.up", "--port", str(port), "--prefect-port", str(prefect_port)],
            cwd=ROOT,
            env={name: one for name, one in os.environ.items() if not name.startswith(("MWP_", "PREFECT_"))} | settings,
            stdout=log,
            stderr=log,
        ) as process,
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}", headers={"Authorization": f"Bearer {TOKEN}"}, **options
        ) as page,
        httpx.Client(base_url=f"http://127.0.0.1:{prefect_port}/api", **options) as prefect,
    ):
        try:
            service = Service(process, home, page, prefect)
            service.until(lambda: f"Page     http://127.0.0.1:{port}" in service.log())
            prefect.auth = tuple((home / LOGIN).read_text().strip().split(":"))
            service.schedule("pause")  # so that it cannot take the event's work
            yield service
        finally:
            process.terminate()


def test_prefect_admits_neither_a_local_user_nor_a_page_in_another_origin(service):
    for login in (None, ("admin", "")):
        assert service.prefect.post("/flows/filter", auth=login).status_code == 401
    foreign = {"Origin": "https://other.example", "Access-Control-Request-Method": "POST"}
    assert "access-control-allow-origin" not in service.prefect.options("/flows/", headers=foreign).headers
    assert service.prefect.post("/flows/", content='{"name": "x"}', headers=foreign, auth=None).status_code == 401
    assert service.prefect.get("/flows/name/x").status_code == 404
    assert (service.home / "prefect").stat().st_mode & 0o777 == 0o700


def test_each_bank_is_solved_once_and_each_broken_one_is_warned_of(service, bundles, tmp_path):
    inbox, good = service.home / "inbox", {f"bank{count}.jsonl": count for count in range(1, 24)}
    broken = {"a.pdf": "%PDF", "b.xlsx": "no zip", "c.jsonl": "{", "{d}.jsonl": '{"colour": 1}'}
    for name, count in good.items():
        write_bank(inbox / name, count)
    for name, content in broken.items():
        (inbox / name).write_text(content)

    def ended():  # a poll can fall between two of the files
        hosts.update(listening_hosts(service.family()))
        runs = service.runs("batch", "COMPLETED")
        rows = [row for run in runs for one in service.artifacts(run) for row in json.loads(one["data"])]
        return len(rows) == 27 and (runs, rows)

    def warned():
        return [message for run in runs for message in service.logged(run, logging.WARNING)]

    hosts = set()
    runs, rows = service.until(ended)
    assert {row["file"]: row["rows"] for row in rows if row["status"] == "solved"} == good
    assert {row["file"] for row in rows if row["status"] == "rejected" and row["note"]} == set(broken)
    assert "WithRejections" in [run["state_name"] for run in runs]
    warnings = service.until(lambda: len(warned()) >= 4 and warned())
    assert {warning.partition(" is rejected. ")[0] for warning in warnings} == set(broken)

    (solved,) = inbox.glob("solved/*-bank20/solved.jsonl")
    assert solved.read_bytes() == on_one_machine(write_bank(tmp_path / "bank.jsonl", 20), bundles)
    assert len(list(inbox.glob("rejected/*/reason.txt"))) == 4
    assert not any(path.is_file() for path in inbox.iterdir())
    assert hosts == {"127.0.0.1"}


def test_a_large_bank_shows_progress_holds_up_no_small_one_and_can_be_cancelled(service):
    inbox = service.home / "inbox"
    write_bank(inbox / "large.jsonl", 10_000)
    (run,) = service.until(lambda: [one for one in service.runs("batch", "RUNNING") if one["parameters"]["large"]])
    service.until(lambda: "large.jsonl: 2000 of 10000 rows are done." in service.logged(run))
    (process,) = (one for one in service.family() if run_of(one) == run["id"])
    process.suspend()  # so that it is still at work, however fast the machine
    try:
        write_bank(inbox / "small.jsonl", 10)
        service.until(lambda: list(inbox.glob("solved/*-small/solved.jsonl")))
        service.ask(f"/flow_runs/{run['id']}/set_state", state={"type": "CANCELLING"})
    finally:
        process.resume()

    service.until(lambda: list(inbox.glob("cancelled/*/input/large.jsonl")))
    assert not list(inbox.glob(".working/*"))
    shards = service.ask("/task_runs/filter", flow_runs={"id": {"any_": [run["id"]]}})
    assert {run["name"], *(shard["name"] for shard in shards)} == {"large.jsonl"} and shards


def test_a_cluster_that_loses_a_worker_gives_one_machines_output(service, bundles, tmp_path, monkeypatch):
    from distributed import Client

    home, (port,) = Path(os.environ["MWP_HOME"]), free_ports(1)
    start_registry(home, bundles)
    bank = write_bank(home / "inbox" / "bank.jsonl", 2000)
    address = f"tcp://127.0.0.1:{port}"
    monkeypatch.setenv("PREFECT_API_AUTH_STRING", (service.home / LOGIN).read_text().strip())
    monkeypatch.setenv("PYTHONPATH", f"{ROOT}:{ROOT / 'src'}")
    monkeypatch.setenv("DASK_DISTRIBUTED__COMM__TIMEOUTS__TCP", f"{PATIENCE}s")  # a busy machine imports slowly
    settings = environment(service.prefect.base_url.port) | {"MWP_DASK_SCHEDULER": address}
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    dask = [sys.executable, "-m", "dask"]
    worker = [*dask, "worker", address, *local, "--nthreads", "1", "--no-nanny", "--local-directory", str(tmp_path)]
    Inbox(settle_seconds=0).claim()
    batch = "from flows.batch import batch_flow; batch_flow(); batch_flow(large=True)"

    with ExitStack() as stack:
        stack.enter_context(running([*dask, "scheduler", "--port", str(port), *local], settings))
        workers = {name: stack.enter_context(running([*worker, "--name", name], settings)) for name in "ab"}
        expected = on_one_machine(write_bank(tmp_path / bank.name, 2000), bundles)
        client = stack.enter_context(Client(address, timeout=PATIENCE))
        client.wait_for_workers(2, PATIENCE)
        names = {at: one["name"] for at, one in client.scheduler_info()["workers"].items()}
        run = stack.enter_context(running([sys.executable, "-c", batch], settings))

        def solving():
            assert run.poll() is None
            return [at for at, stacks in client.call_stack().items() if "solve_many" in str(stacks)]

        workers[names[service.until(solving, pause=0.05)[0]]].kill()
        assert run.wait(PATIENCE) == 0
        loads = client.run(lambda: sys.modules["mwp.banks.workers"]._model.cache_info().misses)

    assert list(loads.values()) == [2]  # one worker is left, and it opened each language's model once
    assert [path.read_bytes() for path in home.glob("inbox/solved/*/solved.jsonl")] == [expected]


def test_votes_start_a_retraining_and_the_server_answers_with_its_model(service):
    service.until(lambda: service.runs("retrain", "COMPLETED") and not service.runs("retrain", "PENDING", "RUNNING"))
    assert 'mwp_retraining{language="en",outcome="nothing_new"} 1.0' in service.page.get("/metrics").text
    parent = Registry(service.home / "registry").current("en").id
    unseen = list(hires(10, seed=1))
    assert service.solve(unseen[0][0])["model"] == parent
    assert sum(service.solve(text)["answer"] == answer for text, _, answer in unseen) <= 3

    for text, equation, _ in hires(19, seed=0):
        service.correct(text, equation)
    known = next(text for _, split, text, _ in sample.rows("en") if split == "train")
    statuses = [service.vote(known, voter, verdict="accept")["status"] for voter in ("ana", "bo", "cy")]
    assert statuses == ["pending", "pending", "accepted"]  # the 20th row

    (run,) = service.until(lambda: service.runs("retrain", "RUNNING"))
    assert run["created_by"]["type"] == "AUTOMATION"
    service.until((service.home / "retraining" / "en").exists)  # the snapshot has been taken
    service.correct(*next(hires(1, seed=2))[:2])
    service.schedule("resume")

    ended = ("COMPLETED", "FAILED", "CRASHED")
    service.until(lambda: run["id"] in [one["id"] for one in service.runs("retrain", *ended)], pause=2)
    said = {one["key"]: (one["description"], one["data"]) for one in service.artifacts(run)}
    child = Registry(service.home / "registry").current("en")
    assert said["retrain-zh"] == ("Eligible rows: 0", "No new model. No feedback is new.")
    assert said["retrain-en"][0] == "Eligible rows: 20"
    assert said["retrain-en"][1].startswith(f"Promoted {child.id}.") and child.parent == parent
    log = "\n".join(service.logged(run))
    assert re.search(r"Reading 20 new rows.*Training ad on.*step \d+, loss \d.*Calibrating", log, re.DOTALL), log

    service.until(lambda: service.solve(unseen[0][0])["model"] == child.id)
    assert sum(service.solve(text)["answer"] == answer for text, _, answer in unseen) >= 7
    shown = service.page.get(f"/v1/admin/models/{child.id}").raise_for_status().json()
    assert (shown["serving"], shown["parent"], shown["prefect_run"]) == (True, parent, run["id"])
    assert shown["labelled_scores"]


def test_the_schedule_fires_and_takes_the_vote_that_came_mid_run(service):
    service.until(
        lambda: any("Reading 1 new" in str(service.logged(run)) for run in service.runs("retrain", "RUNNING"))
    )
    assert {run["auto_scheduled"] for run in service.runs("retrain", "RUNNING")} == {True}


def test_an_interrupt_during_a_retraining_leaves_no_process(service):
    assert service.runs("retrain", "RUNNING")
    family = service.family()
    service.process.send_signal(signal.SIGINT)
    assert service.process.wait(PATIENCE) == 0
    assert not list(filter(None, map(command_of, family)))
    solved = [path.name for path in service.home.glob("inbox/solved/*/input/*")]
    assert len(solved) == len(set(solved))
