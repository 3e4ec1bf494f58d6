import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from mwp.bundle.manifest import read_manifest
from mwp.cli.main import main
from mwp.errors import MwpError
from mwp.registry import packaged
from mwp.registry.registry import Registry
from mwp.release import gate
from mwp.release.promotion import judge, register, rows_for


def write_sums(path, count):
    path.write_text("text,answer\n" + "".join(f"What is {n} + 7?,{n + 7}\n" for n in range(10, 10 + count)))
    return path


@pytest.fixture
def wrong(monkeypatch):
    """How many of the first rows each model fails, by its id."""
    counts = {}
    monkeypatch.setattr(gate, "results", lambda model, rows: [n >= counts.get(model.id, 0) for n in range(len(rows))])
    return counts


def test_one_validation_row_is_refused_by_name_and_the_bundle_can_come_again(variant, tmp_path, capsys):
    before, command = Registry().versions(), ["models", "register", str(variant("a")), "--validation"]
    assert main([*command, str(write_sums(tmp_path / "one.csv", 1))]) == 1
    assert "at least 200 validation rows" in capsys.readouterr().err
    assert Registry().versions() == before
    assert main([*command, str(write_sums(tmp_path / "enough.csv", 200))]) == 0


def test_a_candidate_that_is_2_9_points_worse_is_rejected(variant, wrong, tmp_path):
    wrong[read_manifest(bundle := variant("a")).id] = 6
    decision = register(bundle, write_sums(tmp_path / "valid.csv", 207))
    assert decision.rejected and "loses 6 of 207" in decision.reason


def test_slightly_worse_candidates_are_stopped_by_the_anchor(variant, wrong, tmp_path):
    sheet, anchor, decisions = write_sums(tmp_path / "valid.csv", 500), Registry().current("en"), []
    for turn in range(4):
        wrong[read_manifest(bundle := variant(str(turn))).id] = wrong.get(Registry().current("en").id, 0) + 2
        decisions.append(register(bundle, sheet))
    assert [one.promoted for one in decisions] == [True, True, False, False]
    assert f"the anchor {anchor.id}" in decisions[-1].reason
    assert Registry().find(decisions[-1].version).reason == decisions[-1].reason


def test_a_changed_byte_is_refused_by_name_and_the_old_model_stays(variant):
    before, graph = Registry().versions(), variant("a") / "ad" / "choose.onnx"
    graph.write_bytes(graph.read_bytes()[:-1] + b"\xff")
    with pytest.raises(MwpError, match=r"choose\.onnx"):
        register(graph.parents[1])
    assert Registry().versions() == before


def test_with_no_model_the_first_one_is_the_anchor(variant, monkeypatch, tmp_path):
    monkeypatch.setattr(packaged, "PACKAGED", tmp_path / "nothing")
    decision = register(variant("a"))
    assert decision.promoted and [one.id for one in Registry().line("en")] == [decision.version]


def test_missing_corpora_are_named_with_the_way_round(variant, monkeypatch, tmp_path):
    Registry().start(variant("anchor", "zh", sources=["math23k"]))
    monkeypatch.setenv("MWP_DATA_DIR", str(tmp_path))
    with pytest.raises(MwpError, match=r"Math_23K\.json.*--validation"):
        register(variant("a", "zh"))


def test_a_rollback_during_a_run_outranks_the_run(variant):
    register(variant("a"))
    anchor, incumbent = Registry().line("en")
    Registry().rollback()
    assert judge(variant("b"), incumbent, rows_for(incumbent)).rejected
    assert Registry().current("en").id == anchor.id


def test_the_gate_needs_no_extra_but_a_runtime(variant):
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text())["project"]
    extras = [one for name in ("train", "serve") for one in project["optional-dependencies"][name]]
    missing = ["dask", "yaml", *(re.match(r"\w+", one)[0] for one in extras)]
    script = f"import sys; sys.modules.update(dict.fromkeys({missing})); from mwp.cli.main import main; main()"
    Registry().start(variant("anchor"))
    command = [sys.executable, "-c", script, "models", "register", variant("a")]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout.startswith("Promoted")
