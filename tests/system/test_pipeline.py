"""One real `dvc exp run` of the `smoke` profile in a temporary git repository, and all that it should make possible.

Chinese is built as the profile has it. English is overridden into all that is unusual: it learns only from an own bank,
which has no test split, and has two tree members and no SEM.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from mwp import Solver
from mwp.algebra.answers import parse_key
from mwp.corpus.sources import sample

ROOT = Path(__file__).parents[2]
PROJECT = ("src", "stages", "profiles", "dvc.yaml", "params.yaml", ".dvc/config", ".dvc/.gitignore")
PROJECT += (
    ".dvcignore",
    ".gitignore",
    "data/own/README.md",
)  # the developer's own rows stay out
LANGUAGES = ("zh", "en")
OVERRIDES = (
    "profile=smoke",
    "++evaluate.invariance_rows=7",
    "++ad.training.optimiser.pretrained_rate=0.00005",
    "++en.data.sources=[]",
    "++en.sem.enabled=false",
    "++en.export.precision=int8",
    "++en.ad.training.mix.stories=0",
    "++en.members.told.training.mix={own:0,stories:1}",
    "++en.members.told.training.epochs=1",
    "++en.members.told.network.encoder.width=16",
)
BANK = [{"text": text, "equation": equation} for _, _, text, equation in sample.rows("en")]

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


def holding_problems(remote):
    """The files of a remote that quote a problem of the own bank or of the corpus."""
    texts = [text for language in LANGUAGES for _, _, text, _ in sample.rows(language)]
    found = []
    for file in filter(Path.is_file, remote.rglob("*")):
        parquet = (content := file.read_bytes()).startswith(b"PAR1")
        held = str(pq.read_table(file).to_pydict()).encode() if parquet else content
        found += [file] if any(text.encode() in held for text in texts[::10]) else []
    return found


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
    (checkout.folder / "data/own/bank.jsonl").write_text("\n".join(map(json.dumps, BANK)))
    checkout.run("git", "init")
    checkout.dvc("remote", "add", "--default", "shelf", str(checkout.folder.parent / "remote"))
    checkout.commit()
    done = checkout.dvc("exp", "run", *(f"--set-param={override}" for override in OVERRIDES))
    assert {"train_ad@zh", "train_sem@en", "package@en"} <= stages_run(done)
    checkout.commit()
    return checkout


@pytest.fixture(scope="module")
def pushed(built):
    built.dvc("push")
    return built.folder.parent / "remote"


@pytest.fixture(scope="module")
def pulled(built, pushed):
    built.run("git", "clone", ".", "../second")
    second = Checkout(built.folder.parent / "second")
    second.dvc("pull", "--allow-missing")
    return second


@pytest.fixture
def clone(pulled):
    """The second clone, whose parameters a test may change."""
    yield pulled
    pulled.run("git", "checkout", "HEAD", "params.yaml")


def test_the_models_learn_the_sample(built):
    metrics = built.read("zh/metrics.json")
    assert metrics["corpus"] == "sample"
    assert min(metrics["ad"], metrics["combined"]) >= 0.7
    assert metrics["sem"] >= 0.25


def test_every_override_shows_in_the_manifests(built):
    manifests = [built.read(f"bundles/{language}/manifest.json") for language in LANGUAGES]
    zh, en = (manifest["params"] for manifest in manifests)
    assert {manifest["profile"] for manifest in manifests} == {"smoke"}
    assert zh["evaluate"]["invariance_rows"] == en["evaluate"]["invariance_rows"] == 7
    for member in (zh["ad"], en["ad"], en["members"]["told"]):
        assert member["training"]["optimiser"]["pretrained_rate"] == 0.00005
    assert (zh["sem"]["enabled"], zh["data"]["sources"], zh["ad"]["training"]["mix"]) == (True, ["sample"], {})
    assert (en["sem"]["enabled"], en["data"]["sources"], en["ad"]["training"]["mix"]) == (False, [], {"stories": 0})
    told = en["members"]["told"]["training"]
    assert (told["mix"], told["epochs"], en["export"]["precision"]) == ({"own": 0, "stories": 1}, 1, "int8")
    assert built.read("bundles/en/told/network.json")["encoder"]["width"] == 16


def test_two_routed_members_solve_without_sem(built):
    manifest = built.read("bundles/en/manifest.json")
    assert manifest["members"] == {"ad": "ad", "told": "ad"}
    assert {name.split("/")[0] for name in manifest["files"]} == {"ad", "told", "router.npy", "seen.npy"}
    assert manifest["scores"]["valid"]["own"]["combined"]["accuracy"] >= 0.7
    rows = BANK[::10]
    solutions = Solver.load(built.folder / "artifacts/bundles/en").solve_many([row["text"] for row in rows])
    right = [one.answer == parse_key(row["equation"]) for one, row in zip(solutions, rows, strict=True)]
    assert sum(right) >= 0.7 * len(rows)


def test_a_corpus_with_no_test_split_has_no_test_score(built):
    assert "test" not in built.read("bundles/en/manifest.json")["scores"]
    assert "no source has a test split" in built.read("en/metrics.json")["corpus"]


def test_dvc_shows_the_metrics(built):
    shown = json.loads(built.dvc("metrics", "show", "--json").stdout)[""]["data"]
    for language in LANGUAGES:
        assert shown[f"artifacts/{language}/metrics.json"]["data"] == built.read(f"{language}/metrics.json")


def test_dvc_draws_the_plots(built, tmp_path):
    built.dvc("plots", "show", "--out", str(tmp_path))
    page = (tmp_path / "index.html").read_text("utf-8")
    for name in ("zh/by_operators.json", "zh/coverage.json", "en/ad_curves", "zh/sem_curves", "analogy.tsv"):
        assert name in page


def test_a_copied_bundle_gives_its_recorded_score_without_torch(built, tmp_path):
    copy = shutil.copytree(built.folder / "artifacts/bundles/zh", tmp_path / "elsewhere")
    recorded = json.loads((copy / "manifest.json").read_bytes())["scores"]["test"]["sample"]["combined"]["accuracy"]
    found = json.loads(built.run(sys.executable, "-c", SCORE_THE_SAMPLE, str(copy), "zh").stdout)
    assert found == {"accuracy": recorded, "heavy": []}


def test_a_first_run_without_corpora_takes_the_sample_which_is_up_to_date(built):
    built.set_profile("quick")
    params = (built.folder / "params.yaml").read_bytes()
    done = built.run(sys.executable, "-m", "stages.run")
    assert (built.folder / "params.yaml").read_bytes() == params
    built.set_profile("smoke")
    assert "this run trains on the built-in sample" in done.stdout
    assert "zh, profile smoke: test split of the built-in sample, NOT a benchmark" in done.stdout
    assert "en, profile smoke: no test score" in done.stdout
    assert not stages_run(done)


def test_no_problem_is_pushed_until_its_output_is_named(built, pushed, tmp_path):
    assert not holding_problems(pushed)
    assert "bank.jsonl" not in built.run("git", "log", "--all", "--name-only").stdout  # nor kept in an experiment

    stages = built.folder / "dvc.yaml"
    stages.write_bytes(stages.read_bytes().replace(b"ingested.parquet: {push: false}", b"ingested.parquet"))
    built.dvc("remote", "add", "--local", "trusted", str(tmp_path))
    built.dvc("push", "--remote", "trusted")
    built.run("git", "checkout", "dvc.yaml")
    assert len(holding_problems(tmp_path)) == len(LANGUAGES)


def test_a_second_clone_pulls_a_model_and_rebuilds_only_its_data(built, clone):
    assert stages_run(clone.dvc("repro", "package@zh")) == {"ingest@zh", "validate@zh", "augment@zh", "notate@zh"}
    assert clone.read("bundles/zh/manifest.json") == built.read("bundles/zh/manifest.json")

    params = clone.folder / "params.yaml"
    params.write_bytes(params.read_bytes() + b"zh: {sem: {training: {seed: 1}}}\n")
    clone.dvc("repro", "recipe@zh")
    stale = {stage for stage in json.loads(clone.dvc("status", "--json").stdout) if stage.endswith("@zh")}
    assert stale == {"train_sem@zh", "export@zh", "package@zh"}  # just those that read the changed section


@pytest.mark.parametrize(("override", "name"), [("++ad.trainig.seed=1", "'trainig'"), ("ad.epochs=1", "'ad.epochs'")])
def test_an_override_that_cannot_take_effect_fails_by_name(clone, override, name):
    assert name in clone.dvc("exp", "run", "recipe@zh", "--set-param", override, fails=True).stderr


def test_a_named_profile_without_its_corpora_fails(clone):
    failed = clone.run(sys.executable, "-m", "stages.run", "cpu", fails=True)
    assert "set MWP_DATA_DIR=DIR" in failed.stderr
    assert "Traceback" not in failed.stderr
