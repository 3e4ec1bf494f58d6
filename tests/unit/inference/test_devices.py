"""A CPU runtime that claims to have CUDA fails as one on a broken GPU host does: at the start, or in a run."""

from threading import Event

import onnxruntime
import pytest

from mwp import Solver
from mwp.errors import MwpError
from mwp.inference import devices
from mwp.inference.binding import BoundGraphs
from mwp.inference.sessions import CPU, CUDA, offers_cuda

pytestmark = [
    pytest.mark.skipif(offers_cuda("auto"), reason="this ONNX Runtime has CUDA"),
    pytest.mark.filterwarnings("ignore:Specified provider"),
]
TEXTS = ["Ann has 3 pens and buys 4. How many has she?", "花店有48枝花，卖出13枝，还剩几枝？"]


@pytest.fixture(params=["could not start", "no kernel image", "no cuDNN"])
def cause(request, monkeypatch):
    session, create = onnxruntime.InferenceSession, onnxruntime.InferenceSession._create_inference_session

    def create_without_cudnn(self, providers, *rest):
        if CUDA in str(providers):
            raise RuntimeError("no cuDNN")
        create(self, providers, *rest)

    def create_and_claim_cuda(self, providers, *rest):
        create(self, providers, *rest)
        self._providers = [CUDA, CPU] if CUDA in str(providers) else [CPU]

    def run_unsupported(self, binding):
        raise RuntimeError("no kernel image is available for execution on the device")

    monkeypatch.setattr(session, "run_with_iobinding", run_unsupported)
    ways = {"no cuDNN": create_without_cudnn, "no kernel image": create_and_claim_cuda}
    monkeypatch.setattr(session, "_create_inference_session", ways.get(request.param, create))
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: [CUDA, CPU])
    monkeypatch.setattr(onnxruntime, "preload_dlls", lambda: print("Failed to load libcudnn.so.9"))
    monkeypatch.setattr(devices, "_cuda_failed", Event())
    return request.param


def test_auto_falls_back_with_one_warning_and_a_clean_output(cause, bundles, capfd, caplog):
    solver = Solver.load(bundles, system="sem")
    found, expected = solver.solve_many(TEXTS), Solver.load(bundles, "cpu", system="sem").solve_many(TEXTS)
    assert [one.equation for one in found] == [one.equation for one in expected]
    assert solver.provider == CPU
    (warning,) = caplog.messages
    assert cause in warning
    assert not capfd.readouterr().out


def test_cuda_fails_with_the_cause(cause, bundles, capfd):
    with pytest.raises(MwpError, match=cause) as raised:
        Solver.load(bundles, "cuda")
    assert raised.value.code == "no_cuda"
    assert not capfd.readouterr().out


@pytest.mark.parametrize("system", ["ad", "sem"])
def test_sound_graphs_pass_the_trial(bundles, system):
    assert isinstance(devices._tried(bundles / "en" / system, "cpu", 1), BoundGraphs)
