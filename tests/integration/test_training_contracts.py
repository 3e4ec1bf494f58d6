"""Every encoder, cell and form of SEM trains, saves, loads, exports, and can be read back from its graphs."""

import shutil

import numpy as np
import onnx
import pytest
import torch
from onnx import numpy_helper

from mwp.errors import MwpError
from mwp.export.graphs import TOLERANCE, ExportSettings, check_parity, export
from mwp.inference.binding import BoundGraphs
from mwp.inference.sessions import OnnxGraphs
from mwp.nn.encoders.table import ENCODERS
from mwp.search.targets import Targets
from mwp.text.reader import read_problem
from mwp.text.tokens import collate
from mwp.training.networks import WEIGHTS, SemModel, load_ad, load_sem
from mwp.training.train_ad import train_ad
from tests import tiny

ERRORS = {"fp32": 0, "fp16": 2**-10, "int8": 1 / 250}  # of a weight, as a share of its tensor's largest
LONG = "Ann has 3 pens. " + "She likes to walk to the shop in the morning. " * 15 + "She buys 4, 5 and 6. How many now?"


@pytest.fixture(scope="module")
def bert(tmp_path_factory):
    return tiny.write_bert(tmp_path_factory.mktemp("bert"))


def problems(language="en"):
    return [one.problem for one in tiny.examples(language)[::9]] + [read_problem(LONG, "en")]


def assert_survives_export(model, load, folder, precision, language="en"):
    weights = model.network.state_dict()
    assert tiny.same_weights(load(folder / "trained").network.state_dict(), weights)
    assert (
        export(load, folder / "trained", folder / precision, ExportSettings(precision), problems(language)) < TOLERANCE
    )
    assert not (folder / precision / WEIGHTS).exists()
    for name, weight in load(folder / precision).network.state_dict().items():
        assert (weight - weights[name]).abs().max() <= ERRORS[precision] * weights[name].abs().max(), name


@pytest.mark.parametrize("kind", ENCODERS)
def test_an_encoder_trains_and_exports_at_every_precision(kind, bert, tmp_path):
    source = shutil.copytree(bert, tmp_path / "source")
    settings = tiny.ad_settings(
        network__encoder__kind=kind, network__encoder__pretrained=str(source) if kind == "pretrained" else ""
    )
    model = train_ad(settings, tiny.CONVENTION, tiny.examples(), tmp_path, tiny.no_log)
    start = tiny.untrained_ad(settings)
    start.network.encoder.start(settings.network.encoder, start.vocabulary)
    before = start.network.encoder.state_dict()
    assert not [
        name for name, now in model.network.encoder.state_dict().items() if torch.equal(now.cpu(), before[name])
    ]
    model.network.cpu()
    model.save(tmp_path / "trained")
    shutil.rmtree(source)  # a saved model needs no download
    for precision in ERRORS:
        assert_survives_export(model, load_ad, tmp_path, precision)


def test_an_ensemble_trains_each_member_and_exports_as_one_solver(tmp_path):
    settings = tiny.ad_settings(network__members=2)
    model = train_ad(settings, tiny.CONVENTION, tiny.examples(), tmp_path, tiny.no_log)
    for member, start in zip(model.members, tiny.untrained_ad(settings).members, strict=True):
        assert not torch.equal(member.query.weight.cpu(), start.query.weight)
    (tmp_path / "ad-2.pt").unlink()
    resumed = train_ad(settings, tiny.CONVENTION, tiny.examples(), tmp_path, tiny.no_log)
    assert tiny.same_weights(resumed.network.state_dict(), model.network.state_dict())
    model.network.cpu()
    model.save(tmp_path / "trained")
    assert_survives_export(model, load_ad, tmp_path, "int8")


def test_large_weights_lie_beside_their_graph_and_still_convert_to_fp16(tmp_path, monkeypatch):
    monkeypatch.setattr("mwp.export.graphs._MOST_INSIDE", 20_000)
    (model := tiny.untrained_ad()).save(tmp_path / "trained")
    assert_survives_export(model, load_ad, tmp_path, "fp32")
    assert (tmp_path / "fp32" / "encode.data").stat().st_mode == (tmp_path / "fp32" / "encode.onnx").stat().st_mode
    assert not (tmp_path / "fp32" / "turn.data").exists()
    batch = collate([model.vocabulary.read(problems()[0])]).values()
    half, full = (BoundGraphs(tmp_path / "fp32", fp16=fp16)("encode", *batch)[0] for fp16 in (True, False))
    assert np.asarray(half) == pytest.approx(np.asarray(full), abs=0.02)


def test_the_gated_cell_and_chinese_spelling_export(tmp_path):
    settings = tiny.ad_settings(network__cell="gated")
    model = train_ad(settings, tiny.CONVENTION, tiny.examples("zh"), tmp_path, tiny.no_log)
    assert model.network.cpu().encoder.spelt
    model.save(tmp_path / "trained")
    assert_survives_export(model, load_ad, tmp_path, "int8", "zh")


@pytest.mark.parametrize(("kind", "pointer"), [("compact", True), ("gru", False), ("pretrained", True)])
def test_shared_sem_trains_and_exports(kind, pointer, bert, tmp_path):
    settings = tiny.sem_settings(
        network__pointer=pointer,
        network__own_head=0 if pointer else 4,
        network__encoder__kind=kind,
        network__encoder__pretrained=bert if kind == "pretrained" else "",
    )
    model = tiny.trained_sem(settings, tmp_path)
    model.save(tmp_path / "trained")
    assert_survives_export(model, load_sem, tmp_path, "int8")


def test_independent_sem_trains_and_exports(tmp_path):
    settings = tiny.sem_settings(network__form="independent", network__encoder__kind="transformer")
    whole = tiny.trained_sem(settings, tmp_path, only=["E1", "E2"])
    assert len(whole.network.networks) == 30
    # Tracing takes as long again for each member. The third is untrained, so some of its weights are equal.
    targets = Targets(whole.targets.notations[:3], whole.targets.tokens, whole.targets.slots)
    model = SemModel.build(whole.settings, whole.vocabulary, targets)
    for member, trained in zip(model.network.networks, whole.network.networks, strict=False):
        member.load_state_dict(trained.state_dict())
    model.save(tmp_path / "trained")
    assert_survives_export(model, load_sem, tmp_path, "fp16")


def test_a_pretrained_encoder_starts_from_the_folders_first_layers(bert):
    from transformers import AutoModel

    settings = tiny.ad_settings(network__encoder__kind="pretrained", network__encoder__pretrained=bert)
    model = tiny.untrained_ad(settings)
    model.network.encoder.start(settings.network.encoder, model.vocabulary)
    source, kept = AutoModel.from_pretrained(bert).state_dict(), model.network.encoder.backbone.state_dict()
    assert {name for name in source if "layer.1." not in name and "pooler" not in name} == set(kept)
    assert all(torch.equal(weight, source[name]) for name, weight in kept.items())


@pytest.mark.parametrize("kind", ["pretrained", "compact"])
def test_a_pickled_checkpoint_is_refused_by_its_format(kind, bert, tmp_path):
    source = shutil.copytree(bert, tmp_path / "source")
    (source / "model.safetensors").rename(source / "pytorch_model.bin")
    settings = tiny.ad_settings(network__encoder__kind=kind, network__encoder__pretrained=str(source))
    with pytest.raises(MwpError, match=r"pytorch_model\.bin, and only safetensors") as raised:
        train_ad(settings, tiny.CONVENTION, tiny.examples(), tmp_path, tiny.no_log)
    assert raised.value.code == "refused_checkpoint"


def test_rows_past_a_pretrained_encoders_limit_stop_neither_training_nor_export(tmp_path):
    short = tiny.write_bert(tmp_path / "bert", positions=64)
    settings = tiny.ad_settings(network__encoder__kind="pretrained", network__encoder__pretrained=short)
    rows = tiny.examples() + [tiny.example(LONG, "3 + 4", split=split) for split in ("train", "valid")]
    model = train_ad(settings, tiny.CONVENTION, rows, tmp_path, tiny.no_log)
    model.network.cpu()
    model.save(tmp_path / "trained")
    assert_survives_export(model, load_ad, tmp_path, "fp32")


@pytest.mark.parametrize(("kind", "pretrained"), [("lstm", ""), ("pretrained", "")])
def test_an_encoder_that_cannot_be_built_is_refused_by_name(kind, pretrained):
    with pytest.raises(MwpError, match=r"encoder\.(kind|pretrained)") as raised:
        tiny.untrained_ad(tiny.ad_settings(network__encoder__kind=kind, network__encoder__pretrained=pretrained))
    assert raised.value.code == "bad_settings"


@pytest.mark.parametrize("name", ["encode", "choose", "split", "merge", "turn"])
def test_a_broken_graph_fails_the_parity_check(name, bundles, tmp_path):
    folder = shutil.copytree(bundles / "en" / "ad", tmp_path / "ad")
    graph = onnx.load(folder / f"{name}.onnx")
    weight = next(tensor for tensor in graph.graph.initializer if len(tensor.dims) == 2)
    weight.CopyFrom(numpy_helper.from_array(-numpy_helper.to_array(weight), weight.name))
    onnx.save(graph, folder / f"{name}.onnx")
    with pytest.raises(MwpError, match=f"The {name} graph differs from torch") as raised:
        check_parity(load_ad(bundles / "en" / "ad"), OnnxGraphs(folder), problems())
    assert raised.value.code == "export_mismatch"
