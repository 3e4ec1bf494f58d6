"""Real parts for the store's and the server's tests: PostgreSQL, `mwp serve` processes, and a listener for events."""

import itertools
import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import httpx
import psycopg
import pytest
from prometheus_client.parser import text_string_to_metric_families

from mwp.registry.registry import Registry

_NUMBERS = itertools.count(31)


class Server:
    """`mwp serve` in a process of its own, on a free port."""

    def __init__(self, home, process, url):
        self.home, self.process, self.url = home, process, url
        self.http = httpx.Client(base_url=url, timeout=60, trust_env=False)

    def solve(self, text=None):
        text = text or f"Mia has {next(_NUMBERS)} stamps and buys 9 more. How many stamps does she have now?"
        return self.http.post("/v1/solve", json={"text": text}).raise_for_status().json()

    def vote(self, solution, voter, verdict="accept", *, trusted=True, **more):
        vote = {"solution_id": solution["id"], "voter": voter, "verdict": verdict, **more}
        return self.http.post("/v1/feedback", json=vote, headers=self.voter_token if trusted else {})

    @property
    def voter_token(self):
        return {"Authorization": f"Bearer {(self.home / 'voter.token').read_text().strip()}"}

    @property
    def token(self):
        return (self.home / "admin.token").read_text().strip()

    def admin(self, path, body=None):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.http.request("POST" if body else "GET", f"/v1/admin/{path}", json=body, headers=headers)

    def metric(self, name, **labels):
        families = text_string_to_metric_families(self.http.get("/metrics").text)
        samples = (sample for family in families for sample in family.samples)
        return sum(one.value for one in samples if one.name == name and labels.items() <= one.labels.items())

    @property
    def health(self):
        return self.http.get("/healthz").json()

    @property
    def log(self):
        return (self.home / "log").read_text()

    @property
    def database(self):
        return f"sqlite:///{self.home / 'feedback.db'}"


@contextmanager
def _serving(home, *arguments, files=None, **variables):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("MWP_", "PREFECT_"))}
    command = [Path(sys.executable).with_name("mwp"), "serve", "--port", "0", *map(str, arguments)]
    if files:
        command = ["sh", "-c", f'ulimit -n {files} && exec "$@"', "sh", *command]
    environment = inherited | {"MWP_HOME": str(home)} | variables
    with (
        (home / "log").open("a") as log,
        subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=log, text=True) as process,
    ):
        try:
            line = process.stdout.readline()
            assert line.startswith("Serving on http://127.0.0.1:"), (home / "log").read_text()
            server = Server(home, process, line.split()[-1])
            with server.http:
                yield server
        finally:
            process.kill()


def _home_with(bundles, home):
    for language in ("zh", "en"):
        Registry(home / "registry").start(bundles / language)
    return home


@pytest.fixture(scope="session")
def server(bundles, tmp_path_factory):
    """One server with the default settings, for every test that does it no harm."""
    with _serving(_home_with(bundles, tmp_path_factory.mktemp("served"))) as running:
        yield running


@pytest.fixture(scope="session")
def own_server(bundles, tmp_path_factory):
    """Makes a context for a server with a home of its own, for a fixture that outlasts one test."""
    return lambda *arguments: _serving(_home_with(bundles, tmp_path_factory.mktemp("served")), *arguments)


@pytest.fixture
def start_server(bundles):
    """Start servers on this test's own MWP_HOME, whose registry holds both languages."""
    home = _home_with(bundles, Path(os.environ["MWP_HOME"]))
    with ExitStack() as stack:
        yield lambda *arguments, **variables: stack.enter_context(_serving(home, *arguments, **variables))


@pytest.fixture
def eventually():
    def wait(condition):
        deadline = time.monotonic() + 60
        while not condition() and time.monotonic() < deadline:
            time.sleep(0.05)
        return condition()

    return wait


class Postgres:
    """A private cluster that listens only on a socket in its own folder."""

    def __init__(self, programs, folder):
        self._programs, self._folder = programs, folder
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--auth=trust", "--username=mwp", "--encoding=UTF8", "--locale=C", "--no-sync")

    def start(self):
        self._run("pg_ctl", "start", "--log=log", f"--options=-k {self._folder} -c listen_addresses=''")

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self):
        name = f"test_{next(_NUMBERS)}"
        with psycopg.connect(host=self._folder, user="mwp", dbname="postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"postgresql://mwp@/{name}?host={self._folder}"

    def _run(self, program, *arguments):
        command = [self._programs / program, "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)


@pytest.fixture(scope="session")
def postgres():
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not found:
        pytest.skip("PostgreSQL's server is not installed")
    with tempfile.TemporaryDirectory() as folder:  # pytest's own folders are closed to other users
        cluster = Postgres(Path(found).resolve().parent, folder)
        cluster.start()
        yield cluster
        cluster.stop()


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'feedback.db'}"
    return request.getfixturevalue("postgres").new_database()


class _EventHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        events = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        heard = self.server.up and self.path == "/api/events"
        (self.server.events if heard else self.server.missed).extend(events)
        self.send_response(204 if heard else 503)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def prefect():
    """Stands in for Prefect's `/api/events`, and fails while `up` is false."""
    with HTTPServer(("127.0.0.1", 0), _EventHandler) as listener:
        listener.up, listener.events, listener.missed = True, [], []
        listener.url = f"http://127.0.0.1:{listener.server_port}/api"
        threading.Thread(target=listener.serve_forever, args=(0.05,)).start()
        yield listener
        listener.shutdown()
