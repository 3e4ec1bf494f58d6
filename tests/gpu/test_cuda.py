"""Training and solving on a real GPU."""

from importlib.util import find_spec

import pytest
import torch

from mwp import Solver
from mwp.inference.binding import BoundGraphs
from mwp.inference.sessions import CUDA, offers_cuda
from mwp.nn.encoders.table import ENCODERS
from mwp.registry.packaged import PACKAGED
from mwp.text.tokens import Vocabulary, collate
from mwp.training.loop import take_step, trains_in_bf16
from mwp.training.networks import load_ad
from mwp.training.optimiser import make_optimisers
from mwp.training.train_ad import train_ad
from tests import tiny

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="torch finds no CUDA device")
needs_runtime = pytest.mark.skipif(
    not (find_spec("onnxruntime") and offers_cuda("auto")), reason="onnxruntime-gpu is not installed"
)


@pytest.fixture
def precisions():
    """The types that linear layers give while training."""
    found = set()

    def note(module, inputs, output):
        if isinstance(module, torch.nn.Linear) and module.training:
            found.add((output.device.type, output.dtype))
        if isinstance(module, torch.nn.RNNBase):
            assert output[0].dtype == torch.float32

    with torch.nn.modules.module.register_module_forward_hook(note):
        yield found


def assert_learnt_in_mixed_precision(points, precisions):
    losses = [figures["loss"] for figures in points.values()]
    assert sum(losses[-5:]) < 0.8 * sum(losses[:5])
    assert precisions == {("cuda", torch.bfloat16 if trains_in_bf16(torch.device("cuda")) else torch.float32)}


@pytest.mark.parametrize("kind", ENCODERS)
def test_ad_trains_in_mixed_precision_and_loads_on_the_cpu(kind, precisions, tmp_path):
    source = tiny.write_bert(tmp_path / "bert") if kind == "pretrained" else ""
    settings = tiny.ad_settings(network__encoder__kind=kind, network__encoder__pretrained=source, training__epochs=10.0)
    points = {}
    model = train_ad(settings, tiny.CONVENTION, tiny.examples(), tmp_path, points.__setitem__)
    assert_learnt_in_mixed_precision(points, precisions)
    model.save(tmp_path / "ad")
    assert tiny.same_weights(load_ad(tmp_path / "ad").network.state_dict(), model.network.cpu().state_dict())


def test_sem_trains_in_mixed_precision(precisions, tmp_path):
    points = {}
    tiny.trained_sem(tiny.sem_settings(training__epochs=10.0), tmp_path, log=points.__setitem__)
    assert_learnt_in_mixed_precision(points, precisions)


def test_a_stack_of_members_trains_in_mixed_precision(precisions, tmp_path):
    settings = tiny.sem_settings(
        network__form="independent", network__encoder__kind="transformer", stack=5, training__epochs=10.0
    )
    points = {}
    tiny.trained_sem(settings, tmp_path, only=["E1"], log=points.__setitem__)
    assert_learnt_in_mixed_precision(points, precisions)


@pytest.mark.parametrize("kind", ["ad", "sem", "stack"])
def test_a_training_step_never_waits_for_the_gpu(kind):
    objective, settings = tiny.objective_on("cuda", kind), tiny.ad_settings().training
    optimisers, rows = make_optimisers(objective.trained, settings.optimiser), tiny.commonest_length(objective)
    first = take_step(objective, optimisers, rows, settings, 0, 1.0)  # libraries start up here
    torch.cuda.set_sync_debug_mode("error")
    try:
        second = take_step(objective, optimisers, rows, settings, 0, 1.0)
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert second["loss"] != first["loss"]


@needs_runtime
@pytest.mark.parametrize("system", ["ad", "sem"])
@pytest.mark.parametrize(("device", "agreement"), [("cuda", 1.0), ("cuda-fp16", 0.9)])
def test_cuda_solves_as_the_cpu_does(bundles, system, device, agreement):
    texts = [one.problem.text for language in ("zh", "en") for one in tiny.examples(language)[::4]]
    solver = Solver.load(bundles, device, system=system)
    on_gpu, on_cpu = solver.solve_many(texts), Solver.load(bundles, "cpu", system=system).solve_many(texts)
    assert solver.provider == CUDA
    assert sum(one.exact == other.exact for one, other in zip(on_gpu, on_cpu, strict=True)) >= agreement * len(texts)


@needs_runtime
@pytest.mark.skipif(not (PACKAGED / "en").is_dir(), reason="the packaged English model was not copied")
@pytest.mark.parametrize(("device", "agreement"), [("cuda", 1.0), ("cuda-fp16", 0.9)])
def test_the_packaged_pretrained_encoder_solves_as_on_the_cpu(device, agreement):
    texts = [one.problem.text for one in tiny.examples("en")[::4]]
    on_gpu, on_cpu = (Solver.load(PACKAGED / "en", name).solve_many(texts) for name in (device, "cpu-fp32"))
    assert sum(one.exact == other.exact for one, other in zip(on_gpu, on_cpu, strict=True)) >= agreement * len(texts)


@needs_runtime
def test_the_encoders_output_stays_on_the_gpu(bundles):
    folder = bundles / "en" / "ad"
    batch = collate([Vocabulary.load(folder).read(tiny.examples()[0].problem)])
    assert {one.value.device_name() for one in BoundGraphs(folder, "cuda")("encode", *batch.values())} == {"cuda"}
