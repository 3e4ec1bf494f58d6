import subprocess
import sys
from pathlib import Path

from flows.up import environment


def test_a_bad_schedule_is_named_before_prefect_is_called(monkeypatch):
    monkeypatch.setenv("MWP_RETRAIN_CRON", "nightly")
    settings = environment(4200)
    del settings["PREFECT_API_URL"]
    command = [sys.executable, "-m", "flows.deployments"]
    done = subprocess.run(command, cwd=Path(__file__).parents[3], env=settings, capture_output=True, text=True)
    assert done.returncode == 1 and "mwp: MWP_RETRAIN_CRON is 'nightly'" in done.stderr
