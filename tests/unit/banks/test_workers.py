import subprocess
import sys

# The workers hold stdout, so it closes only when they have ended.
PARENT = """
import time
from mwp.banks.workers import on_cores
for _ in on_cores(2)(time.sleep, [0, 600, 600]):
    print("working", flush=True)
"""


def test_a_killed_parent_leaves_no_worker():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", PARENT], **pipes) as parent:
        assert parent.stdout.readline() == b"working\n"
        parent.kill()
        assert parent.communicate(timeout=120)[0] == b""
