import numpy as np
import onnx
import pytest

from mwp.algebra.evaluate import evaluate, value_or_none
from mwp.inference.binding import BoundGraphs, Resident
from mwp.inference.sessions import OnnxGraphs, in_fp16
from mwp.registry.packaged import PACKAGED
from mwp.search.proposers import NotationProposer, TreeProposer
from mwp.search.targets import Targets
from mwp.text.tokens import Vocabulary
from tests import tiny

PROBLEMS = [one.problem for one in tiny.examples()[::3]]


def propose(folder, graphs, resident):
    extra = [Targets.load(folder)] if folder.name == "sem" else []
    kind = NotationProposer if extra else TreeProposer
    return kind(Vocabulary.load(folder), *extra, graphs, resident)(PROBLEMS)


@pytest.mark.parametrize("system", ["ad", "sem"])
def test_bound_graphs_propose_what_plain_ones_do(bundles, system):
    folder = bundles / "en" / system
    bound, plain = propose(folder, BoundGraphs(folder), True), propose(folder, OnnxGraphs(folder), False)
    found, expected = ([one for proposal in proposals for one in proposal.items] for proposals in (bound, plain))
    assert len(expected) > len(PROBLEMS)
    assert [one.tree for one in found] == [one.tree for one in expected]
    assert [one.log_probability for one in found] == pytest.approx([one.log_probability for one in expected], abs=1e-4)


@pytest.mark.parametrize(("system", "graph", "kept"), [("ad", "choose", [1, 3]), ("sem", "step", slice(4, None))])
def test_the_encoders_output_and_the_caches_go_back_in_as_they_came_out(bundles, system, graph, kept):
    folder, seen = bundles / "en" / system, set()
    graphs = BoundGraphs(folder)

    def watched(name, /, *inputs):
        if name == graph:
            seen.update(np.array(list(map(type, inputs)))[kept])
        return graphs(name, *inputs)

    propose(folder, watched, True)
    assert seen == {Resident}


@pytest.mark.parametrize("system", ["ad", "sem"])
def test_fp16_graphs_give_fp16_and_nearly_always_agree(bundles, system):
    folder, types = bundles / "en" / system, set()
    graphs = BoundGraphs(folder, fp16=True)

    def watched(name, /, *inputs):
        outputs = graphs(name, *inputs)
        types.update(output.value.data_type() for output in outputs)
        return outputs

    half, full = propose(folder, watched, True), propose(folder, OnnxGraphs(folder), False)
    best = [[[value_or_none(guess.tree) for guess in one.items[:1]] for one in run] for run in (half, full)]
    assert types == {"tensor(float16)"}
    assert sum(one == other for one, other in zip(*best, strict=True)) >= 0.9 * len(PROBLEMS)


def test_the_packaged_graphs_weights_are_plain_fp16_constants_after_conversion():
    with in_fp16(PACKAGED / "zh" / "ad" / "encode.onnx") as path:
        graph = onnx.load(path).graph
    stored = {tensor.name: tensor.data_type for tensor in graph.initializer}
    assert onnx.TensorProto.INT8 not in stored.values()
    assert {stored[node.input[1]] for node in graph.node if node.op_type == "LSTM"} == {onnx.TensorProto.FLOAT16}


@pytest.mark.parametrize(
    ("language", "member", "stage"), [("zh", "ad", ""), ("zh", "ad", "others"), ("en", "school", "")]
)
def test_the_packaged_networks_search_through_bound_fp16_graphs(language, member, stage):
    folder = PACKAGED / language / member
    text = {"zh": "花店有48枝花，卖出13枝，还剩几枝？", "en": "A florist has 48 roses and sells 13. How many are left?"}
    proposer = TreeProposer(Vocabulary.load(folder), BoundGraphs(folder / stage, fp16=True), resident=True)
    (proposal,) = proposer([tiny.example(text[language], None, language).problem])
    assert evaluate(proposal.items[0].tree) == 35
