import os
import subprocess
import sys

import pytest

from mwp.corpus.own import OwnRow
from mwp.errors import MwpError
from mwp.pipeline.tether import tethered_dvc
from mwp.registry.registry import Registry
from mwp.release.workshop import Workshop

# Stands in for a trainer: the first run saves a checkpoint and works on for ever, holding a pipe open.
TRAINER = """
import pathlib, sys, time
if (checkpoint := pathlib.Path(".checkpoints/step")).exists():
    sys.exit(f"Error: resumed at {checkpoint.read_text()}")
checkpoint.parent.mkdir()
checkpoint.write_text("7")
with open(sys.argv[1], "w"):
    time.sleep(600)
"""
CALLER = "import sys; from mwp.pipeline.tether import tethered_dvc; tethered_dvc(['repro'], sys.argv[1], {})"


def test_the_trainer_dies_with_a_killed_caller_and_the_next_run_finds_its_checkpoint(tmp_path):
    for name in ("src", "stages"):
        (tmp_path / name).mkdir()
    os.mkfifo(alive := tmp_path / "alive")
    (tmp_path / "stages" / "train.py").write_text(TRAINER)
    (tmp_path / "dvc.yaml").write_text(f"stages: {{train: {{cmd: python stages/train.py {alive}, outs: [model]}}}}")
    workshop, rows = Workshop(Registry().current("en")), {"feedback": [OwnRow("1", "What is 3 + 4?", "3 + 4")]}
    workshop.prepare(tmp_path, {}, rows)

    with subprocess.Popen([sys.executable, "-c", CALLER, workshop.folder]) as caller, alive.open() as pipe:
        caller.kill()
        assert pipe.read() == ""  # returns once no trainer holds the pipe

    workshop.prepare(tmp_path, {}, rows)
    with pytest.raises(MwpError, match="The pipeline stopped: resumed at 7"):
        tethered_dvc(["repro"], workshop.folder, {})
    workshop.prepare(tmp_path, {}, {"feedback": []})
    assert not (workshop.folder / ".checkpoints").exists()
