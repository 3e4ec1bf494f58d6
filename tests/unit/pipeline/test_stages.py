"""`dvc.yaml` against what each stage's script imports and reads."""

import ast
import re
from functools import cache
from pathlib import Path

import grimp
import pytest
import yaml

ROOT = Path(__file__).parents[3]
STAGES = {name: stage["do"] for name, stage in yaml.safe_load((ROOT / "dvc.yaml").read_bytes())["stages"].items()}


def file_of(module):
    path = Path("src" if module.startswith("mwp") else "", *module.split("."))
    return path / "__init__.py" if (ROOT / path).is_dir() else path.with_suffix(".py")


@cache
def has_code(file):
    return len(ast.parse((ROOT / file).read_bytes()).body) > 1  # more than a docstring


def imported_files(graph, stage):
    """Importing a module also runs its packages. The two top ones only find the code."""
    found, waiting = set(), {f"stages.{stage}"}
    while waiting:
        found.add(module := waiting.pop())
        waiting |= {*graph.find_modules_directly_imported_by(module), module.rpartition(".")[0]} - found - {""}
    return set(filter(has_code, map(file_of, found - {"mwp", "stages"})))


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph("mwp", "stages", exclude_type_checking_imports=True, cache_dir=None)


@pytest.mark.parametrize("stage", STAGES)
def test_a_stage_depends_on_all_the_code_that_it_imports(graph, stage):
    deps = STAGES[stage]["deps"]
    assert not sorted(str(file) for file in imported_files(graph, stage) if not any(map(file.is_relative_to, deps)))


@pytest.mark.parametrize("stage", STAGES)
def test_a_stage_depends_on_no_file_that_it_leaves_alone_and_on_no_folder_that_it_mostly_does(graph, stage):
    imported = imported_files(graph, stage)
    for dep in (ROOT / dep for dep in STAGES[stage]["deps"] if not dep.startswith("artifacts")):
        assert dep.exists()
        files = (file.relative_to(ROOT) for file in (dep.rglob("*.py") if dep.is_dir() else [dep]))
        code = set(filter(has_code, files))
        assert len(code & imported) >= len(code) / 2, dep


@pytest.mark.parametrize("stage", [stage for stage in STAGES if stage not in ("recipe", "package")])
def test_a_stage_follows_just_the_sections_that_it_reads(graph, stage):
    code = "".join((ROOT / file).read_text("utf-8") for file in imported_files(graph, stage))
    (params,) = STAGES[stage]["params"]
    assert set(params["artifacts/${item}/recipe.json"]) == set(re.findall(r'recipe\.section\("(\w+)"', code))
