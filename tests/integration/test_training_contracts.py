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
from mwp.inference.members import Member
from mwp.inference.sessions import OnnxGraphs, has_vnni
from mwp.nn.encoders.table import ENCODERS
from mwp.search.mixture import mix
from mwp.search.proposers import TreeProposer
from mwp.search.targets import Targets
from mwp.text.reader import read_problem
from mwp.text.tokens import collate
from mwp.training.batches import TorchGraphs
from mwp.training.growth import grown_ad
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


def test_an_ensemble_trains_each_member_and_exports_its_first_apart(tmp_path, monkeypatch):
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
    stored = load_ad(tmp_path / "int8")
    first, second = (stored.proposer(TorchGraphs(member))(problems()) for member in stored.members)
    halves = [mix([(0.5, one), (0.5, other)]) for one, other in zip(first, second, strict=True)]
    for sure, expected in ((1e-30, first), (1, halves)):
        monkeypatch.setattr("mwp.search.mixture.SURE", sure)
        found = Member(tmp_path / "int8", "ad", "cpu", 1)(problems())
        assert best_scores(found) == pytest.approx(best_scores(expected), abs=1e-3)
    assert best_scores(first) != pytest.approx(best_scores(halves), abs=0.01)


def best_scores(proposals):
    return [proposal.items[0].log_probability for proposal in proposals]


@pytest.mark.parametrize(("kind", "vnni"), [("compact", False), ("pretrained", False), ("pretrained", has_vnni())])
def test_large_layers_multiply_in_int8_whatever_the_batch(kind, vnni, bert, tmp_path, monkeypatch):
    monkeypatch.setattr("mwp.export.int8.LEAST_WEIGHTS", 0)
    monkeypatch.setattr("mwp.inference.sessions.has_vnni", lambda: vnni)
    model = tiny.untrained_ad(tiny.ad_settings(network__encoder__kind=kind, network__encoder__pretrained=bert))
    model.save(tmp_path / "trained")
    export(load_ad, tmp_path / "trained", tmp_path / "int8", ExportSettings("int8"), problems())
    (tmp_path / "link").hardlink_to(tmp_path / "int8" / "encode.data")  # as some installers place it
    for name, weight in load_ad(tmp_path / "int8").network.state_dict().items():
        assert (weight - model.network.state_dict()[name]).abs().max() <= 0.01 * weight.abs().max(), name
    readings = [model.vocabulary.read(problem) for problem in problems()]
    alike = max(([one for one in readings if len(one.tokens) == len(other.tokens)] for other in readings), key=len)
    batch, narrow = collate(alike), OnnxGraphs(tmp_path / "int8")
    exact, rounded = (graphs("encode", *batch.values())[0] for graphs in (TorchGraphs(model.network), narrow))
    wide = OnnxGraphs(tmp_path / "int8", "cpu-fp32")("encode", *batch.values())[0]
    assert np.linalg.norm(wide - exact) < np.linalg.norm(rounded - exact) < 0.05 * np.linalg.norm(exact)
    options = narrow._sessions["encode"][0].get_session_options()
    assert options.get_session_config_entry("session.x64quantprecision") == ("0" if vnni else "1")
    assert len(alike) > 1
    assert np.array_equal(narrow("encode", *collate(alike[:1]).values())[0], rounded[:1])


@pytest.mark.parametrize("native", [False, True])
def test_a_pretrained_encoder_trains_without_padding_and_in_bf16_where_that_is_native(native, bert, monkeypatch):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"amx_bf16": native})
    settings = tiny.ad_settings(network__encoder__kind="pretrained", network__encoder__pretrained=bert)
    objective, types = tiny.ad_objective(settings), []
    assert objective.lengths == [reading.size for reading in objective.readings]
    layer = objective.solver.encoder.backbone.encoder.layer[0].intermediate.dense
    layer.register_forward_hook(lambda _, inputs, output: types.append(output.dtype))
    objective.trained.train()
    objective.losses(tiny.commonest_length(objective), np.random.default_rng(0))["loss"].backward()
    assert 0 < layer.weight.grad.abs().sum() < torch.inf
    objective.trained.eval()
    objective.validate()
    assert (types[0], set(types[1:])) == (torch.bfloat16 if native else torch.float32, {torch.float32})


def test_shared_members_divide_among_networks_that_start_from_different_encoders(tmp_path):
    ad = tiny.untrained_ad(tiny.ad_settings(network__members=2))
    model = tiny.trained_sem(tiny.sem_settings(network__networks=3, start_from_ad=True), tmp_path, ad=ad)
    for network, start in zip(model.network.networks, [*ad.members, ad.members[0]], strict=True):
        assert network.tags.num_embeddings == 10
        assert tiny.same_weights(network.encoder.state_dict(), start.encoder.state_dict())  # its rate is 0
    model.save(tmp_path / "trained")
    assert_survives_export(model, load_sem, tmp_path, "int8")
    with pytest.raises(MwpError, match=r"networks must divide"):
        tiny.trained_sem(tiny.sem_settings(network__networks=4), tmp_path)


def test_large_weights_lie_beside_their_graph_and_still_convert_to_fp16(tmp_path, monkeypatch):
    monkeypatch.setattr("mwp.export.graphs._MOST_INSIDE", 20_000)
    (model := tiny.untrained_ad()).save(tmp_path / "trained")
    assert_survives_export(model, load_ad, tmp_path, "fp32")
    assert (tmp_path / "fp32" / "encode.data").stat().st_mode == (tmp_path / "fp32" / "encode.onnx").stat().st_mode
    assert not (tmp_path / "fp32" / "turn.data").exists()
    batch = collate([model.vocabulary.read(problems()[0])]).values()
    half, full = (BoundGraphs(tmp_path / "fp32", fp16=fp16)("encode", *batch)[0] for fp16 in (True, False))
    assert np.asarray(half) == pytest.approx(np.asarray(full), abs=0.02)


def test_a_trained_model_gains_coverage_undisturbed(bundles):
    old = load_ad(bundles / "en" / "ad")
    with grown_ad(bundles / "en" / "ad", [], old.vocabulary.convention, coverage=True) as new:
        assert new.members[0].coverage
    before, after = (model.proposer(TorchGraphs(model.network.eval()))(problems()) for model in (old, new))
    assert best_scores(after) == pytest.approx(best_scores(before))


def test_the_gated_cell_coverage_and_chinese_spelling_export(tmp_path):
    settings = tiny.ad_settings(network__cell="gated", network__coverage=True)
    model = train_ad(settings, tiny.CONVENTION, tiny.examples("zh"), tmp_path, tiny.no_log)
    assert model.network.cpu().encoder.spelt
    model.save(tmp_path / "trained")
    assert_survives_export(model, load_ad, tmp_path, "int8", "zh")
    graphs = (OnnxGraphs(tmp_path / "int8"), BoundGraphs(tmp_path / "int8", fp16=True))
    plain, half = (best_scores(TreeProposer(model.vocabulary, own, True)(problems("zh"))) for own in graphs)
    assert half == pytest.approx(plain, abs=0.05)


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
