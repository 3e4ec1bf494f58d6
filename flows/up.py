"""`make up`: the Prefect server, the deployments and `mwp serve`, on loopback, until one ends or is told to.

Each starts once the one before it answers, so no event is sent before its trigger exists. They stop in reverse,
because the deployments hang if Prefect goes first.
"""

import argparse
import os
import signal
import socket
import sys
import time
from base64 import b64encode
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from subprocess import Popen

from filelock import FileLock, Timeout

from flows.parts import running
from mwp.cli.serve import port
from mwp.errors import MwpError
from mwp.home import home
from mwp.server.identity import secret

HOST = "127.0.0.1"
LOGIN = "prefect.login"


@dataclass(frozen=True)
class Part:
    name: str
    command: list[str]
    port: int  # where `path` appears once the part is ready
    path: str
    quiet: bool = False


def parts(page_port: int, prefect_port: int) -> list[Part]:
    prefect = [sys.executable, "-m", "prefect", "server", "start", "--host", HOST, "--port", str(prefect_port)]
    deployments = [sys.executable, "-m", "flows.deployments"]
    serve = [str(Path(sys.executable).with_name("mwp")), "serve", "--host", HOST, "--port", str(page_port)]
    return [
        Part("the Prefect server", prefect, prefect_port, "/api/health", quiet=True),
        Part("the deployments", deployments, prefect_port, "/api/deployments/name/batch/batch"),
        Part("mwp serve", serve, page_port, "/healthz", quiet=True),
    ]


def environment(prefect_port: int) -> dict[str, str]:
    """Of the caller's Prefect settings only the login is kept: the others may name another server or database."""
    origin, folder = f"http://{HOST}:{prefect_port}", home() / "prefect"
    kept = {name: value for name, value in os.environ.items() if not name.startswith("PREFECT_")}
    login = secret("PREFECT_API_AUTH_STRING", LOGIN, prefix="admin:")  # whoever can use Prefect's API can run code
    return kept | {
        "PREFECT_API_AUTH_STRING": login,
        "PREFECT_SERVER_API_AUTH_STRING": login,
        "PREFECT_HOME": str(folder),
        "PREFECT_API_URL": f"{origin}/api",
        "PREFECT_SERVER_API_CORS_ALLOWED_ORIGINS": f"{origin},http://localhost:{prefect_port}",  # the default is any
        "PREFECT_SERVER_UI_STATIC_DIRECTORY": str(folder / "ui"),
        "PREFECT_SERVER_UI_SHOW_PROMOTIONAL_CONTENT": "false",
        "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
        "DO_NOT_TRACK": "1",
        "HF_HUB_DISABLE_TELEMETRY": "1",
        "ORT_DISABLE_TELEMETRY": "1",
    }


def up(page_port: int, prefect_port: int, stopping: Callable[[], bool]) -> None:
    _check_ports({"PORT": page_port, "PREFECT_PORT": prefect_port})
    started: dict[str, Popen[bytes]] = {}

    def carry_on() -> bool:
        time.sleep(0.25)
        for name, process in started.items():
            if process.poll() is not None and not stopping():
                raise MwpError("part_ended", f"Everything has stopped: {name} ended with status {process.returncode}.")
        return not stopping()

    with ExitStack() as stack:
        _claim_home(stack)
        settings = environment(prefect_port)
        for part in parts(page_port, prefect_port):
            print(f"Starting {part.name}.", flush=True)
            started[part.name] = stack.enter_context(running(part.command, settings, quiet=part.quiet))
            while not _answers(part, settings["PREFECT_API_AUTH_STRING"]):
                if not carry_on():
                    return
        login = "PREFECT_API_AUTH_STRING" if os.environ.get("PREFECT_API_AUTH_STRING") else home() / LOGIN
        print(
            f"\nPage     http://{HOST}:{page_port}\nAdmin    http://{HOST}:{page_port}/admin\n"
            f"Prefect  http://{HOST}:{prefect_port}, whose login is in {login}\n"
            f"Inbox    {home() / 'inbox'}\n\nCtrl-C stops everything.",
            flush=True,
        )
        while carry_on():
            pass


def _check_ports(ports: Mapping[str, int]) -> None:
    with ExitStack() as held:  # together, so that two equal ports are found too
        for variable, number in ports.items():
            if not number:
                raise MwpError("bad_settings", f"{variable} must be between 1 and 65535.")
            try:
                held.enter_context(socket.create_server((HOST, number)))
            except OSError as error:
                cause = os.strerror(error.errno or 0)
                message = f"Port {number} cannot be used ({cause}). Choose another: make up {variable}=N"
                raise MwpError("port_in_use", message) from None


def _claim_home(stack: ExitStack) -> None:
    (home() / "prefect").mkdir(parents=True, exist_ok=True)
    (home() / "prefect").chmod(0o700)  # its database holds the runs' logs
    try:
        stack.enter_context(FileLock(home() / "up.lock", timeout=0))
    except Timeout:
        raise MwpError("busy", f"Another `make up` is using {home()}. Stop it, or set MWP_HOME.") from None


def _answers(part: Part, login: str) -> bool:
    """A refusal is an answer too: the server may have no model yet."""
    headers = {"Authorization": f"Basic {b64encode(login.encode()).decode()}"}
    try:
        with closing(HTTPConnection(HOST, part.port, timeout=2)) as connection:
            connection.request("GET", part.path, headers=headers)
            return connection.getresponse().status != 404
    except (OSError, HTTPException):
        return False


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m flows.up", description="Run the whole service on loopback.")
    parser.add_argument("--port", type=port, default=8000, help="of the page and the API (default: 8000)")
    parser.add_argument("--prefect-port", type=port, default=4200, help="of Prefect (default: 4200)")
    args = parser.parse_args()
    received: list[int] = []  # a signal is only noted, so that a second Ctrl-C cannot cut the stopping short
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup is respected
            signal.signal(number, lambda number, _: received.append(number))
    try:
        up(args.port, args.prefect_port, lambda: bool(received))
    except (MwpError, OSError) as error:
        print(f"mwp: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
