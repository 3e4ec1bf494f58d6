import os
import socket
import sys

import psutil
import pytest
from filelock import FileLock

from flows import up
from mwp.errors import MwpError
from mwp.home import home


@pytest.fixture
def ports():
    with socket.create_server((up.HOST, 0)) as first, socket.create_server((up.HOST, 0)) as second:
        return first.getsockname()[1], second.getsockname()[1]


@pytest.mark.parametrize(("index", "variable"), [(0, "PORT"), (1, "PREFECT_PORT")])
def test_a_port_in_use_is_named_with_its_variable(ports, index, variable):
    message = f"Port {ports[index]} cannot be used .*in use.* make up {variable}=N"
    with socket.create_server((up.HOST, ports[index])), pytest.raises(MwpError, match=message):
        up.up(*ports, stopping=lambda: True)


def test_a_home_serves_one_at_a_time(ports):
    with FileLock(home() / "up.lock"), pytest.raises(MwpError, match="Another `make up`"):
        up.up(*ports, stopping=lambda: True)


def test_when_one_part_ends_the_others_are_stopped(ports, monkeypatch):
    files = [sys.executable, "-m", "http.server", "--bind", up.HOST, "--directory", str(home()), str(ports[0])]
    parts = [up.Part("the first", files, ports[0], "/"), up.Part("the second", ["false"], ports[1], "/")]
    monkeypatch.setattr(up, "parts", lambda *_: parts)
    before = set(psutil.Process().children())
    with pytest.raises(MwpError, match="the second ended with status 1"):
        up.up(*ports, stopping=lambda: False)
    assert set(psutil.Process().children()) <= before


def test_the_callers_own_prefect_is_left_alone(monkeypatch):
    monkeypatch.setenv("PREFECT_API_KEY", "theirs")
    monkeypatch.setenv("PREFECT_HOME", "theirs")
    monkeypatch.setenv("PREFECT_API_AUTH_STRING", "ana:secret")
    settings = up.environment(4321)
    assert "theirs" not in settings.values()
    assert settings["PREFECT_HOME"].startswith(os.environ["MWP_HOME"])
    assert settings["PREFECT_SERVER_API_AUTH_STRING"] == "ana:secret"


def test_prefect_gets_a_private_login_that_lasts(monkeypatch):
    monkeypatch.delenv("PREFECT_API_AUTH_STRING", raising=False)
    settings, kept = up.environment(4321), home() / up.LOGIN
    assert settings["PREFECT_SERVER_API_AUTH_STRING"] == settings["PREFECT_API_AUTH_STRING"] == kept.read_text().strip()
    assert len(kept.read_text()) > 40 and kept.stat().st_mode & 0o777 == 0o600
    assert up.environment(4321) == settings
