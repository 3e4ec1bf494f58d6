import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from flows.turns import turn

HOLD = "from flows.turns import turn\nwith turn('job'):\n    print(flush=True)\n    input()"


def take_turn():
    with turn("job") as mine:
        return mine


def test_one_runs_one_waits_the_rest_leave_and_a_kill_blocks_nobody():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        ThreadPoolExecutor(3) as pool,
        subprocess.Popen([sys.executable, "-c", HOLD], cwd=Path(__file__).parents[3], **pipes) as holder,
    ):
        holder.stdout.readline()
        outcomes = (future.result() for future in as_completed([pool.submit(take_turn) for _ in range(3)]))
        assert [next(outcomes), next(outcomes)] == [False, False]
        holder.kill()
        assert next(outcomes) is True
    assert take_turn()
