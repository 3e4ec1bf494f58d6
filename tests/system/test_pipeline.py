"""One real `dvc repro` of the `smoke` profile in a temporary git repository, and all that it should make possible."""

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[2]
PROJECT = ("src", "stages", "profiles", "dvc.yaml", "params.yaml", ".dvc/config", ".dvc/.gitignore")
PROJECT += (
    ".dvcignore",
    ".gitignore",
    "data/own/README.md",
)  # the developer's own rows stay out
LANGUAGES = ("zh", "en")

SCORE_THE_SAMPLE = """
import json, sys
import mwp
from mwp.algebra.answers import parse_key
from mwp.corpus.sources.sample import rows

tests = [(text, parse_key(equation)) for _, split, text, equation in rows(sys.argv[2]) if split == "test"]
solutions = mwp.Solver.load(sys.argv[1]).solve_many([text for text, _ in tests])
right = [one.answer is not None and abs(one.answer - key) <= 1e-4 for one, (_, key) in zip(solutions, tests)]
print(json.dumps({"accuracy": sum(right) / len(right), "heavy": sorted({"torch", "dvc"} & set(sys.modules))}))
"""


@dataclass(frozen=True)
class Checkout:
    folder: Path

    def run(self, *command, fails=False):
        """The folder of corpora is empty, so nothing is downloaded."""
        environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")} | {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": str(self.folder / "src"),
            "MWP_DATA_DIR": str(self.folder.parent / "no_corpora"),
            "MWP_HOME": str(self.folder.parent / "home"),
            "DVC_SITE_CACHE_DIR": str(self.folder.parent / "dvc_site"),
        }
        done = subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, text=True, check=False)
        assert bool(done.returncode) == fails, done.stdout + done.stderr
        return done

    def dvc(self, *arguments, fails=False):
        return self.run(sys.executable, "-m", "dvc", *arguments, fails=fails)

    def commit(self):
        self.run("git", "add", ".")
        identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
        self.run("git", *identity, "commit", "-m", "Record the run")

    def set_profile(self, name):
        path = self.folder / "params.yaml"
        path.write_bytes(re.sub(rb"(?m)^profile: \S+", b"profile: " + name.encode(), path.read_bytes()))

    def read(self, name):
        return json.loads((self.folder / "artifacts" / name).read_bytes())


def stages_run(done):
    return set(re.findall(r"Running stage '([^']+)'", done.stdout))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    checkout = Checkout(tmp_path_factory.mktemp("pipeline") / "first")
    for folder in (".dvc", "data/own"):
        (checkout.folder / folder).mkdir(parents=True)
    (checkout.folder.parent / "no_corpora").mkdir()
    for name in PROJECT:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, checkout.folder / name, ignore=shutil.ignore_patterns("__pycache__", "models"))
        else:
            shutil.copy(ROOT / name, checkout.folder / name)
    checkout.set_profile("smoke")
    checkout.run("git", "init")
    checkout.dvc("remote", "add", "--default", "shelf", str(checkout.folder.parent / "remote"))
    checkout.commit()  # DVCLive fails in a repository with no commit
    assert {"train_ad@zh", "train_sem@en", "package@en"} <= stages_run(checkout.dvc("repro"))
    checkout.commit()
    return checkout


@pytest.fixture(scope="module")
def pulled(built):
    built.dvc("push")
    built.run("git", "clone", ".", "../second")
    second = Checkout(built.folder.parent / "second")
    second.dvc("pull")
    return second


@pytest.fixture
def clone(pulled):
    """The second clone, whose parameters a test may change."""
    yield pulled
    shutil.copy(pulled.folder.parent / "first" / "params.yaml", pulled.folder)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_models_learn_the_sample(built, language):
    metrics = built.read(f"{language}/metrics.json")
    assert metrics["corpus"] == "sample"
    assert min(metrics["ad"], metrics["combined"]) >= 0.7
    assert metrics["sem"] >= 0.25


def test_dvc_shows_the_metrics(built):
    shown = json.loads(built.dvc("metrics", "show", "--json").stdout)[""]["data"]
    for language in LANGUAGES:
        assert shown[f"artifacts/{language}/metrics.json"]["data"] == built.read(f"{language}/metrics.json")


def test_dvc_draws_the_plots(built, tmp_path):
    built.dvc("plots", "show", "--out", str(tmp_path))
    page = (tmp_path / "index.html").read_text("utf-8")
    for name in ("zh/by_operators.json", "en/coverage.json", "zh/ad_curves", "en/sem_curves", "analogy.tsv"):
        assert name in page


def test_a_second_repro_runs_nothing(built):
    done = built.dvc("repro")
    assert not stages_run(done)
    assert "up to date" in done.stdout


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_copied_bundle_gives_its_recorded_score_without_torch(built, language, tmp_path):
    copy = shutil.copytree(built.folder / "artifacts" / "bundles" / language, tmp_path / "elsewhere")
    recorded = json.loads((copy / "manifest.json").read_bytes())["scores"]["test"]["sample"]["combined"]["accuracy"]
    found = json.loads(built.run(sys.executable, "-c", SCORE_THE_SAMPLE, str(copy), language).stdout)
    assert found == {"accuracy": recorded, "heavy": []}


def test_a_second_clone_pulls_the_models_and_trains_nothing(built, clone):
    assert not stages_run(clone.dvc("repro"))
    assert clone.read("bundles/zh/manifest.json") == built.read("bundles/zh/manifest.json")


def test_a_training_parameter_makes_only_its_own_stages_stale(clone):
    path = clone.folder / "params.yaml"
    params = json.loads(json.dumps(yaml.safe_load(path.read_bytes())))  # so that no two sections share an anchor
    params["profiles"]["smoke"]["zh"]["ad"]["training"]["seed"] += 1
    path.write_text(yaml.safe_dump(params))
    stale = set(json.loads(clone.dvc("status", "--json").stdout))
    assert stale == {"train_ad@zh", "package@zh"}  # a bundle records every parameter


def test_without_corpora_repro_fails_and_a_first_run_takes_the_sample(clone):
    clone.set_profile("quick")
    failed = clone.dvc("repro", fails=True)
    assert "set MWP_DATA_DIR=DIR" in failed.stderr
    assert "Traceback" not in failed.stderr

    params = (clone.folder / "params.yaml").read_bytes()
    done = clone.run(sys.executable, "-m", "stages.run")
    assert "this run trains on the built-in sample" in done.stdout
    assert done.stdout.count("test split of the built-in sample, NOT a benchmark") == len(LANGUAGES)
    assert not [stage for stage in stages_run(done) if stage.startswith("train")]
    assert (clone.folder / "params.yaml").read_bytes() == params
