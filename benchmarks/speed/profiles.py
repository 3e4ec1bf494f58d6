"""How much of the core's matrix throughput the work reaches, and where the rest of its time goes."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from unittest.mock import patch

import torch
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.utils.flop_counter import FlopCounterMode

from benchmarks.speed.timing import Figures, seconds
from benchmarks.speed.trainers import Trainer
from mwp import Solver
from mwp.inference.ranking import Ranking
from mwp.inference.sessions import OnnxGraphs
from mwp.inference.solution import Solution
from mwp.text.admission import admit
from mwp.text.question import read_question
from mwp.text.tokens import Array

_KINDS = {
    "matrix products": ("aten::mm", "aten::addmm", "aten::bmm", "aten::baddbmm"),
    "recurrent layers": ("aten::mkldnn_rnn",),
    "attention": ("aten::_scaled_dot",),
    "dropout masks": ("aten::bernoulli",),
    "elementwise work and copies": ("aten::",),
}


def matrix_throughput(size: int = 1024) -> float:
    """GFLOP/s: the best of some large fp32 products."""
    matrix, result = torch.randn(size, size), torch.empty(size, size)
    return 2 * size**3 / min(seconds(lambda: torch.mm(matrix, matrix, out=result)) for _ in range(30)) / 1e9


def gigaflops(work: Callable[[], object]) -> float:
    """Of the matrix products. Fused kernels are off, since the counter cannot see into them."""
    with (
        torch.backends.mkldnn.flags(enabled=False, allow_tf32=None),
        sdpa_kernel(SDPBackend.MATH),
        FlopCounterMode(display=False) as mode,
    ):
        work()
    return mode.get_total_flops() / 1e9


def training_profile(trainer: Trainer, peak: float) -> Figures:
    reached = gigaflops(trainer.run) / seconds(trainer.run) / peak
    with torch.profiler.profile() as profile:
        total = seconds(trainer.run)
    shares: Figures = dict.fromkeys(_KINDS, 0.0)
    for event in profile.key_averages():
        if kind := next((kind for kind, names in _KINDS.items() if event.key.startswith(names)), None):
            shares[kind] += event.self_cpu_time_total / 1e6 / total
    return {"share of matrix throughput": reached, **shares, "Python and autograd": 1 - sum(shares.values())}


def solving_profile(bundle: Path, texts: Sequence[str]) -> Figures:
    """Shares of the time of `--system ad`, in this process."""
    solver = Solver.load(bundle, "cpu", system="ad")
    solver.solve_many(texts[::10])
    spent: Figures = dict.fromkeys(("encoder graphs", "decoder graphs"), 0.0)
    run = OnnxGraphs.__call__

    def timed(graphs: OnnxGraphs, name: str, /, *inputs: Array) -> Sequence[Array]:
        start = time.perf_counter()
        outputs = run(graphs, name, *inputs)
        spent["encoder graphs" if name == "encode" else "decoder graphs"] += time.perf_counter() - start
        return outputs

    rankings: list[Ranking | Solution] = []
    with patch.object(OnnxGraphs, "__call__", timed):
        ranking = seconds(lambda: rankings.extend(solver.rank_many(texts)))
    spent["reading the text"] = seconds(lambda: [read_question(admit(text)) for text in texts])
    spent["search, exact arithmetic and ranking"] = ranking - sum(spent.values())
    spent["writing solutions"] = seconds(lambda: list(map(solver.solution_of, rankings)))
    return {name: part / sum(spent.values()) for name, part in spent.items()}
