import json
import random
from dataclasses import replace

import pytest

from mwp.bundle.manifest import read_manifest, write_manifest
from mwp.errors import MwpError
from mwp.home import home
from mwp.registry import packaged
from mwp.registry.registry import Registry
from mwp.release.gate import judge, objection, register
from mwp.release.validation import corpus_exams


def right(count, wrong):
    return [index >= wrong for index in range(count)]


def test_a_gain_on_a_large_source_cannot_hide_a_loss_on_a_small_one():
    old = {"mathqa": right(1000, 300), "mawps": right(200, 20)}
    new = {"mathqa": right(1000, 200), "mawps": right(200, 30)}
    assert "5.0 points to it on 200 validation rows of mawps" in objection(new, old, "it")


def test_a_loss_within_the_noise_passes_and_a_sure_one_does_not():
    old = right(1000, 200)
    noisy = old.copy()
    rng = random.Random(0)
    for index in [*rng.sample(range(200), 30), *rng.sample(range(200, 1000), 42)]:
        noisy[index] = not old[index]
    assert objection({"a": noisy}, {"a": old}, "it") is None
    assert "1.2 points" in objection({"a": right(1000, 212)}, {"a": old}, "it")


def test_ten_slightly_worse_candidates_are_stopped_by_the_anchor(variant, tmp_path):
    sheet = tmp_path / "valid.csv"
    sheet.write_text("text,answer\n" + "".join(f"What is {n} + 7?,{n + 7}\n" for n in range(10, 260)))
    anchor = Registry().current("en")
    register(variant("first"), sheet)
    (remembered,) = (home() / "gate").glob(f"{anchor.id}-*")

    def remember(version_id, wrong):
        remembered.with_name(remembered.name.replace(anchor.id, version_id)).write_text(json.dumps(right(250, wrong)))

    remember(anchor.id, 0)
    remember(Registry().current("en").id, 0)
    decisions, wrong = [], 0
    for turn in range(10):
        bundle = variant(str(turn))
        remember(read_manifest(bundle).id, wrong + 2)  # 0.8 points under the incumbent
        decisions.append(register(bundle, sheet))
        wrong += 2 * decisions[-1].promoted
    assert [one.promoted for one in decisions] == [True] + [False] * 9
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
    anchor = variant("anchor", "zh")
    write_manifest(anchor, replace(read_manifest(anchor), params={"data": {"sources": ["math23k"]}}))
    Registry().start(anchor)
    monkeypatch.setenv("MWP_DATA_DIR", str(tmp_path))
    with pytest.raises(MwpError, match=r"Math_23K\.json.*--validation"):
        register(variant("a", "zh"))


def test_a_rollback_during_a_run_outranks_the_run(variant):
    register(variant("a"))
    line = Registry().line("en")
    Registry().rollback()
    assert judge(variant("b"), line, corpus_exams(line[0])).rejected
    assert Registry().current("en").id == line[0].id
