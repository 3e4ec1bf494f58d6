"""Training and solving on a real GPU."""

import onnxruntime
import pytest
import torch

from mwp import Solver
from mwp.inference.sessions import CUDA
from mwp.nn.encoders.table import ENCODERS
from mwp.training.networks import load_ad
from mwp.training.train_ad import train_ad
from tests import tiny

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="torch finds no CUDA device")


@pytest.fixture
def precisions():
    """The types that linear layers give while training."""
    found = set()

    def note(module, inputs, output):
        if isinstance(module, torch.nn.Linear) and module.training:
            found.add((output.device.type, output.dtype))

    with torch.nn.modules.module.register_module_forward_hook(note):
        yield found


def assert_learnt_in_mixed_precision(points, precisions):
    losses = [figures["loss"] for figures in points.values()]
    assert sum(losses[-5:]) < 0.8 * sum(losses[:5])
    assert precisions == {("cuda", torch.bfloat16 if torch.cuda.is_bf16_supported() else torch.float32)}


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


@pytest.mark.skipif(CUDA not in onnxruntime.get_available_providers(), reason="onnxruntime-gpu is not installed")
@pytest.mark.parametrize("system", ["ad", "sem"])
def test_cuda_solves_as_the_cpu_does(bundles, system):
    texts = [one.problem.text for language in ("zh", "en") for one in tiny.examples(language)[::4]]
    solver = Solver.load(bundles, "cuda", system=system)
    on_gpu, on_cpu = solver.solve_many(texts), Solver.load(bundles, "cpu", system=system).solve_many(texts)
    assert solver.provider == CUDA
    assert [one.exact for one in on_gpu] == [one.exact for one in on_cpu]
