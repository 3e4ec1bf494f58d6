import json
import shutil

import onnxruntime
import pytest

from mwp import Solver
from mwp.cli.main import main
from mwp.inference.sessions import CUDA
from mwp.search.candidate import SYSTEMS

PENS = "Ann had 36 pens and lost 9 of them. How many pens does Ann have left?"


@pytest.fixture
def solve(bundles, capsys):
    def run(*arguments, model=bundles):
        return main(["solve", "--model", str(model), *arguments]), *capsys.readouterr()

    return run


def test_it_prints_the_answer_and_names_the_provider(solve, bundles):
    status, out, err = solve(PENS)
    assert status == 0
    assert out.splitlines()[:2] == ["Answer      27 pens", "Equation    36 - 9"]
    assert Solver.load(bundles).model("en").provider in err
    assert solve(PENS, "--device", "cpu")[2] == ""


@pytest.mark.parametrize("system", SYSTEMS)
def test_json_is_the_python_solution(solve, bundles, system):
    status, out, _ = solve(PENS, "--json", "--system", system)
    assert (status, json.loads(out)) == (0, Solver.load(bundles, system=system).solve(PENS).to_dict())


@pytest.mark.parametrize(
    ("arguments", "code"), [(["How many?"], "no_numbers"), ([PENS, "--min-confidence", "1"], "low_confidence")]
)
def test_no_answer_exits_with_1(solve, arguments, code):
    status, out, err = solve(*arguments)
    assert (status, out) == (1, "")
    assert code in err
    status, out, _ = solve(*arguments, "--json")
    assert (status, json.loads(out)["error"]["code"]) == (1, code)


@pytest.mark.parametrize(
    "options", [["--system", "gts"], ["--device", "tpu"], ["--min-confidence", "2"], ["--min-confidence", "nan"], ["x"]]
)
def test_wrong_usage_exits_with_2(solve, options):
    with pytest.raises(SystemExit) as raised:
        solve(PENS, *options)
    assert raised.value.code == 2


@pytest.mark.skipif(CUDA in onnxruntime.get_available_providers(), reason="this ONNX Runtime has CUDA")
def test_missing_cuda_fails_with_its_cause(solve):
    status, out, err = solve(PENS, "--device", "cuda")
    assert (status, out) == (1, "")
    assert "CUDA is not available" in err
    assert "`gpu` extra" in err


def test_a_damaged_model_is_refused_by_name(solve, bundles, tmp_path):
    folder = shutil.copytree(bundles / "en", tmp_path / "en")
    (folder / "sem" / "step.onnx").write_bytes(b"")
    status, out, err = solve(PENS, model=folder)
    assert (status, out) == (1, "")
    assert "step.onnx" in err
