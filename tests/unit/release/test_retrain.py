"""Real refreshes of the smoke models. The steps run in this process: DVC would add a minute of imports to each."""

import csv
import random
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from mwp.release.workshop import Workshop

from mwp.bundle.seen import Seen
from mwp.cli.main import main
from mwp.corpus.sources import sample
from mwp.corpus.storage import read_examples
from mwp.errors import MwpError
from mwp.finetuning.own import OwnRow
from mwp.inference.solver import Solver
from mwp.pipeline.params import load_recipe
from mwp.pipeline.steps.augment import augment_step
from mwp.pipeline.steps.evaluate import evaluate_step
from mwp.pipeline.steps.export import export_step
from mwp.pipeline.steps.index import index_step
from mwp.pipeline.steps.ingest import ingest_step
from mwp.pipeline.steps.package import package_step
from mwp.pipeline.steps.train_ad import train_ad_step
from mwp.pipeline.steps.train_sem import train_sem_step
from mwp.pipeline.steps.validate import validate_step
from mwp.registry.registry import Registry
from mwp.release.retrain import CHECKOUT, retrain
from mwp.text.reader import read_problem
from mwp.text.tokens import Vocabulary

STEPS = {
    "validate": (ingest_step, validate_step),
    "package": (index_step, augment_step, train_ad_step, train_sem_step, export_step, evaluate_step, package_step),
}


@pytest.fixture(autouse=True)
def _steps_in_process(monkeypatch):
    def run(workshop, stage):
        for step in STEPS[stage]:
            step(load_recipe(workshop.parent.language, path=workshop.folder / "params.yaml"), workshop.work)

    monkeypatch.setattr(Workshop, "run", run)


@pytest.fixture
def project(tmp_path):
    """A checkout with no code and no data of its own."""
    for name in ("src", "stages"):
        (tmp_path / "project" / name).mkdir(parents=True)
    for name in ("dvc.yaml", "params.yaml"):
        shutil.copy(CHECKOUT / name, tmp_path / "project")
    return tmp_path / "project"


def fares(count, seed):
    rng, rows = random.Random(seed), []
    for index in range(count):
        start, (rate, miles), who = rng.randint(11, 40), rng.sample(range(3, 10), 2), rng.choice(["Ben", "Ines", "Dev"])
        text = (
            f"A taxi charges {start} dollars plus {rate} dollars a mile. {who} rides {miles} miles. What is the fare?"
        )
        rows.append(OwnRow(str(index), text, f"{start} + {rate} * {miles}", str(start + rate * miles)))
    return rows


def sample_rows(split):
    return [OwnRow(id_, text, equation) for id_, own, text, equation in sample.rows("en") if own == split]


def solved(rows):
    solutions = Solver.load().solve_many([row.text for row in rows])
    return sum(solution.exact == row.key for row, solution in zip(rows, solutions, strict=True))


def write_sheet(path, rows):
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([("Problem", "Equation", "Answer"), *((r.text, r.equation, r.key) for r in rows)])
    return str(path)


def test_feedback_teaches_a_kind_once_and_a_rollback_holds(project):
    parent, unseen, twin = Registry().current("en"), fares(20, seed=1), sample_rows("valid")[0]
    twin = replace(twin, text=twin.text.replace(number := twin.equation.split()[0], "777"))
    snapshot = [*fares(20, seed=0), replace(twin, equation=twin.equation.replace(number, "777"))]
    assert solved(unseen) <= 4

    with ThreadPoolExecutor(2) as pool:
        decisions = list(pool.map(lambda rows: retrain("en", rows, project), (snapshot, snapshot[::-1])))
    (decision,) = (one for one in decisions if one.version)  # of two at once, one runs
    child = Registry().current("en")
    assert decision.promoted and (child.id, child.parent) == (decision.version, parent.id)
    assert "| new rows" in decision.markdown()
    assert solved(unseen) >= 16

    trained = read_examples(Workshop(parent).work / "augmented.parquet", "train")
    assert read_problem(twin.text, "en").twin_key not in {example.problem.twin_key for example in trained}
    epoch = [example.source for example in trained if "~" not in example.id]
    assert 0.1 < epoch.count("feedback") / len(epoch) <= 0.15
    assert Seen.load(child.folder).hashes > Seen.load(parent.folder).hashes
    assert retrain("en", snapshot[:5], project).reason == "No feedback is new."

    Registry().rollback()
    schedule = (
        "import sys; from mwp.release.retrain import OwnRow, retrain\n"
        f"print(retrain('en', {snapshot!r}).reason, 'torch' in sys.modules)"
    )
    said = subprocess.run([sys.executable, "-c", schedule], capture_output=True, text=True, check=True).stdout
    assert said.endswith(f"They gave {child.id}, which is rolled back. False\n")
    assert Registry().current("en").id == parent.id


def test_rows_revoked_while_a_retraining_waits_for_its_turn_are_not_taught(project):
    before, readings = Registry().versions(), iter([fares(20, seed=0), []])
    assert retrain("en", lambda: next(readings), project).reason == "No feedback is new."
    assert Registry().versions() == before


def test_poisoned_feedback_is_rejected(project):
    parent = Registry().current("en")
    sums = [row for row in sample_rows("train") if row.id.startswith("sample-gain")]
    poison = [replace(row, equation=row.equation.replace("+", "*")) for row in sums]
    decision = retrain("en", poison, project)
    assert decision.rejected and decision.after["sample"] < decision.before["sample"]
    assert Registry().current("en").id == parent.id
    assert "which is rejected" in retrain("en", poison, project).reason


def test_divergence_fails_the_run_and_promotes_nothing(project):
    params = project / "params.yaml"
    params.write_text(params.read_text().replace("rate: 0.15", "rate: 1.0e+30"))
    before = Registry().versions()
    with pytest.raises(MwpError, match="diverged"):
        retrain("en", fares(5, seed=0), project)
    assert Registry().versions() == before


def test_feedback_that_cannot_be_used_is_tried_once(project):
    rows = [sample_rows("test")[0], OwnRow("1", "Ben has 3 cats and 4 dogs. How many pets?", "3 + 91")]
    assert retrain("en", rows, project).reason == "None of the new rows can be trained on."
    assert "tried before" in retrain("en", rows, project).reason


@pytest.mark.parametrize("with_equations", [True, False])
def test_shifted_keys_stop_a_finetune(project, tmp_path, capsys, with_equations):
    rows = sample_rows("train")[::5]
    keys = [solution.exact for solution in Solver.load().solve_many([row.text for row in rows])]
    shifted = [
        replace(row, key=key, equation=row.equation * with_equations) for row, key in zip(rows, keys[1:], strict=False)
    ]
    assert main(["finetune", write_sheet(tmp_path / "bank.csv", shifted), "--project", str(project)]) == 1
    assert ("training rows of own are bad" if with_equations else "shifted by one row") in capsys.readouterr().err


def test_finetune_learns_new_words_and_constants_from_the_own_folder(project, capsys):
    rng, parent = random.Random(0), Registry().current("en")
    rows = [
        OwnRow(
            "", f"{who} sails for {n} fortnights to the {place}. How many days is that?", f"{n} * 14", f"{n * 14} days"
        )
        for who in ("Ben", "Ines", "Dev", "Hugo", "Luis", "Grace", "Keiko", "Farid")
        for place in ("cape", "island", "harbour", "reef", "bay", "strait")
        for n in [rng.randint(3, 13)]
    ]
    (project / "data" / "own").mkdir(parents=True)
    write_sheet(project / "data" / "own" / "bank.csv", rows)
    assert main(["finetune", "--project", str(project)]) == 0
    assert "| new rows" in capsys.readouterr().out
    old, new = (Vocabulary.load(version.folder / "ad") for version in (parent, Registry().current("en")))
    assert new.convention.constants == (*old.convention.constants, 14)
    assert old.tokenizer.get_vocab().items() < new.tokenizer.get_vocab().items()
    assert new.tokenizer.encode("fortnights").tokens == ["fortnights"]
    assert Solver.load().solve("Jonah sails for 6 fortnights to the bay. How many days is that?").answer == 84
