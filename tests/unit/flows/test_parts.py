import os
import signal
import subprocess
import sys
from pathlib import Path

from flows.parts import running

# Ignores SIGTERM, and starts a child in a session of its own. Both hold stdout, so it closes only when both have ended.
STUBBORN = """
import signal, subprocess, sys, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)
subprocess.Popen(["sleep", "600"], start_new_session=sys.argv[1] == "apart")
print("ready", flush=True)
time.sleep(600)
"""
STARTER = """
import os, sys
from flows.parts import running
with running([sys.executable, "-c", *sys.argv[1:]], os.environ, grace=0.1):
    input()
"""


def started(child):
    command = [sys.executable, "-c", STARTER, STUBBORN, child]
    starter = subprocess.Popen(command, cwd=Path(__file__).parents[3], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert starter.stdout.readline() == b"ready\n"
    return starter


def test_a_part_is_asked_first():
    with running(["sleep", "600"], os.environ) as process:
        assert process.poll() is None
    assert process.returncode == -signal.SIGTERM


def test_a_stubborn_part_is_killed_with_its_children():
    starter = started("apart")
    assert starter.communicate(b"\n", timeout=120)[0] == b"" and starter.returncode == 0


def test_a_killed_starter_takes_its_parts_with_it():
    starter = started("together")
    starter.kill()
    assert starter.communicate(timeout=120)[0] == b""
