import json
import sys

import pytest
import torch

from experiments.gpu_check.command import main
from tests import tiny


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tiny.ROOT)
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")

    def run(*options):
        main(["-o", str(tmp_path), "--profile", "smoke", "--steps", "20", "--problems", "3", *options])
        return json.loads((tmp_path / "report.json").read_text())

    return run


@pytest.mark.skipif(torch.cuda.is_available(), reason="run `make gpu-check` itself")
def test_without_a_gpu_it_trains_and_solves_and_names_what_it_skips(check):
    report = check("--source", "sample", "--only", "host", "read", "train-ad", "train-sem", "solve-cpu", "tests")
    assert [name for name, part in report.items() if part["status"] != "passed"] == ["tests"]
    assert "no CUDA device" in report["tests"]["reason"]
    assert report["train-sem"]["steps_a_second"] > 0
    assert report["solve-cpu"]["sem"]["same_as_cpu"] == 3


def test_a_missing_corpus_or_package_is_named(check, monkeypatch, tmp_path):
    monkeypatch.setenv("MWP_DATA_DIR", str(tmp_path))
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    report = check("--only", "read", "train-ad", "solve-cuda")
    assert {part["status"] for part in report.values()} == {"skipped"}
    for part, lacked in zip(report.values(), ("Math_23K.json", "math23k.parquet", "ONNX Runtime"), strict=True):
        assert lacked in part["reason"]


def test_a_part_past_the_time_limit_fails_the_check(check, tmp_path):
    with pytest.raises(SystemExit, match="Failed: host"):
        check("--only", "host", "--minutes", "0")
    assert "time ran out" in (tmp_path / "report.json").read_text()
