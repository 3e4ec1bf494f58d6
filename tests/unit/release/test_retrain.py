"""Real refreshes of the smoke models, which are bundles of format 1."""

import csv
import json
import random
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import psutil
import pytest

from mwp.bundle.manifest import read_manifest, write_manifest
from mwp.bundle.seen import Seen
from mwp.cli.main import main
from mwp.corpus.sources import sample
from mwp.errors import MwpError
from mwp.export.router import write_router
from mwp.feedback.claims import digest
from mwp.feedback.store import FeedbackStore, Vote
from mwp.finetuning import refresh
from mwp.finetuning.own import OwnRow
from mwp.finetuning.selection import kept_rows
from mwp.home import home
from mwp.inference.solution import Solution
from mwp.inference.solver import Solver
from mwp.registry import packaged
from mwp.registry.registry import Registry
from mwp.release.retrain import retrain
from mwp.text.reader import read_problem
from mwp.text.tokens import Vocabulary

# As after `pip install` with the `train` extra alone.
PLAIN_MWP = """
import sys
sys.modules.update(dict.fromkeys("dvc fastapi great_expectations matplotlib pandas prefect psycopg sklearn".split()))
from mwp.cli.main import main
sys.exit(main(sys.argv[1:]))
"""


@pytest.fixture
def store():
    with closing(FeedbackStore.open()) as opened:
        yield opened


def fares(count, seed):
    rng, rows = random.Random(seed), []
    for index in range(count):
        start, (rate, miles), who = rng.randint(11, 40), rng.sample(range(3, 10), 2), rng.choice(["Ben", "Ines", "Dev"])
        text = (
            f"A taxi charges {start} dollars plus {rate} dollars a mile. {who} rides {miles} miles. What is the fare?"
        )
        rows.append(OwnRow(str(index), text, f"{start} + {rate} * {miles}", str(start + rate * miles)))
    return rows


def voyages():
    rng = random.Random(0)
    return [
        OwnRow("", f"{who} sails for {n} stints to the {place}. How many days is that?", f"{n} * 14", f"{n * 14}")
        for who in ("Ben", "Ines", "Dev", "Hugo", "Luis", "Grace", "Keiko", "Farid")
        for place in ("cape", "island", "harbour", "reef", "bay", "strait")
        for n in [rng.randint(3, 13)]
    ]


def sample_rows(split):
    return [OwnRow(id_, text, equation) for id_, own, text, equation in sample.rows("en") if own == split]


def solved(rows):
    solutions = Solver.load().solve_many([row.text for row in rows])
    return sum(solution.exact == row.key for row, solution in zip(rows, solutions, strict=True))


def trained_on(model, rows):
    seen = Seen.load(Registry().find(model).folder)
    return sum(seen.has_twin(read_problem(row.text, "en")) for row in rows)


def accept(store, rows):
    for row in rows:
        store.remember([(row.text, Solution(id_ := digest(row.text), equation=row.equation, model="en-1"))])
        ids = {store.vote(Vote(id_, voter, "accept", trusted=True)).id for voter in "abc"}
    return ids.pop()


def write_sheet(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([("Problem", "Equation", "Answer"), *((r.text, r.equation, r.key) for r in rows)])
    return str(path)


def test_the_whole_loop_keeps_rolled_back_and_revoked_rows_out_of_later_models(store, tmp_path, capsys):
    anchor, taxis, unseen, twin = (
        Registry().current("en"),
        fares(20, seed=0),
        fares(20, seed=1),
        sample_rows("valid")[0],
    )
    number = twin.equation.split()[0]
    twin = OwnRow("twin", twin.text.replace(number, "777"), twin.equation.replace(number, "777"))
    write_sheet(tmp_path / "data" / "own" / "never_taught.csv", voyages())
    assert solved(unseen) <= 4

    accept(store, [*taxis, twin])
    with ThreadPoolExecutor(2) as pool:
        decisions = list(pool.map(lambda _: retrain("en", store.eligible, tmp_path), range(2)))
    (first,) = (one for one in decisions if one.version)  # of two at once, one runs
    assert first.promoted and Registry().current("en").parent == anchor.id
    assert first.counts["new rows"] > 100 and solved(unseen) >= 16
    assert [trained_on(first.version, rows) for rows in (taxis, [twin], voyages())] == [20, 0, 0]

    assert main(["models", "rollback"]) == 0
    assert store.counts()["held"] == 20
    late = OwnRow("late", "A heron eats 7 eels on each of 9 days. How many eels does it eat?", "7 * 9")
    revoked = accept(store, [late])
    second = retrain("en", store.eligible, tmp_path)
    assert second.promoted and [trained_on(second.version, rows) for rows in ([late], taxis)] == [1, 0]

    store.decide([revoked], "revoked")
    write_sheet(bank := tmp_path / "bank.csv", [*voyages(), *taxis, replace(late, equation="9x7 = 63")])
    capsys.readouterr()
    assert main(["finetune", str(bank), "--json"]) == 0
    printed = capsys.readouterr()
    assert "Left out 21 rows that were revoked or rolled back" in printed.err
    assert "rows of own" in printed.err and "rows of old_feedback" not in printed.err
    assert f"with {second.version}." in printed.err.splitlines()[-1]
    assert trained_on(json.loads(printed.out)["version"], taxis) == 0
    assert sum(row.bank for row in store.teachable()) == len(voyages())


def test_a_plain_install_finetunes_and_resumes_after_a_kill(bundles, tmp_path):
    parent = Registry().start(bundles / "en")
    write_sheet(tmp_path / "data" / "own" / "bank.csv", voyages())
    (tmp_path / "data" / "own" / "notes.txt").write_text("Ask Ines about week 3.")
    command = [sys.executable, "-c", PLAIN_MWP, "finetune", "--project", tmp_path]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as killed:
        assert any(line.startswith("Training sem") for line in killed.stderr)
        assert psutil.Process(killed.pid).children(recursive=True) == []
        killed.kill()
    assert (home() / "retraining").stat().st_mode & 0o777 == 0o700

    resumed = subprocess.run(command, capture_output=True, text=True, check=False)
    assert resumed.returncode == 0 and "A&D: resuming" in resumed.stderr and "| new rows" in resumed.stdout
    old, new = (Vocabulary.load(version.folder / "ad") for version in (parent, Registry().current("en")))
    assert (new.convention.constants, new.symbols) == ((*old.convention.constants, 14), old.symbols)
    assert new.tokenizer.encode("stints").tokens == ["stints"]
    assert Solver.load().solve("Jonah sails for 6 stints to the bay. How many days is that?").answer == 84


def test_a_new_form_is_taught_to_the_member_that_it_is_routed_to(bundles, tmp_path):
    def eggs(count, size):
        return f"{count} eggs go into boxes of {size}. How many boxes are filled, and how many eggs are left over?"

    rows = [OwnRow("", eggs(n, 3 + n % 7), f"remainder({n}, {3 + n % 7})") for n in range(31, 51)]
    manifest = read_manifest(folder := shutil.copytree(bundles / "en", tmp_path / "routed"))
    shutil.copytree(folder / "ad", folder / "school")
    write_router([[read_problem(row.text, "en") for row in own] for own in (sample_rows("train"), rows)], folder)
    school = manifest.params["ad"] | {"training": manifest.params["ad"]["training"] | {"mix": {"stories": 0}}}
    params, members = manifest.params | {"members": {"school": school}}, {"ad": "ad", "school": "ad", "sem": "sem"}
    parent = write_manifest(folder, replace(manifest, params=params, members=members, format=2))
    Registry().start(folder)

    assert retrain("en", rows).promoted
    child = read_manifest(Registry().current("en").folder)
    changed = {name.partition("/")[0] for name, digest in child.files.items() if digest != parent.files[name]}
    assert changed == {"school", "seen.npy"}
    assert [part.value for part in Solver.load().solve(eggs(59, 8)).parts] == ["7 R 3"]


def test_what_was_taught_moves_to_a_newer_packaged_model(store, variant, monkeypatch, tmp_path):
    accept(store, fares(10, seed=0))
    taught = Registry().promote(Registry().add(variant("taught"), Registry().current("en").id).id, "It passed.").id
    store.record_training(taught, kept_rows(store, "en"))
    newer = read_manifest(variant("newer").rename(tmp_path / "en"))
    monkeypatch.setattr(packaged, "PACKAGED", tmp_path)
    assert retrain("en", store.eligible).promoted
    assert Registry().current("en").parent == newer.id and solved(fares(20, seed=1)) >= 16
    assert Registry().rollback().id == taught
    assert retrain("en", store.eligible).reason == "No feedback is new."


def test_an_upgrade_that_comes_before_a_bank_is_reported(variant, monkeypatch, tmp_path, capsys):
    Registry().promote(Registry().add(variant("taught"), Registry().current("en").id).id, "It passed.")
    newer = read_manifest(variant("newer").rename(tmp_path / "en"))
    monkeypatch.setattr(packaged, "PACKAGED", tmp_path)
    assert main(["finetune", write_sheet(tmp_path / "bank.csv", sample_rows("test")[:1])]) == 1
    assert Registry().current("en").id == newer.id and f"Promoted {newer.id}" in capsys.readouterr().err


def test_the_train_extra_without_a_runtime_says_which_extra_to_add(bundles, tmp_path):
    Registry().start(bundles / "en")
    script = PLAIN_MWP.replace("dvc", "dvc onnxruntime")
    command = [sys.executable, "-c", script, "finetune", write_sheet(tmp_path / "bank.csv", voyages())]
    failed = subprocess.run(command, capture_output=True, text=True, check=False)
    assert failed.returncode == 1 and "`cpu` or `gpu` extra" in failed.stderr and "Traceback" not in failed.stderr


def test_rows_revoked_while_a_retraining_waits_for_its_turn_are_not_taught():
    before, readings = Registry().versions(), iter([fares(20, seed=0), []])
    assert retrain("en", lambda: next(readings)).reason == "No feedback is new."
    assert Registry().versions() == before


def test_a_model_is_discarded_if_one_of_its_rows_was_revoked_during_the_run(store, monkeypatch, bundles):
    def revoking(selection, settings, work):
        (work / "run").mkdir()
        store.decide([row], "revoked")
        return refresh.Refreshed(bundles / "en", selection.new, [], [])

    row = accept(store, fares(1, seed=0))
    monkeypatch.setattr(refresh, "refresh", revoking)
    assert "discarded" in retrain("en", store.eligible).reason


def test_a_poisoned_bank_is_rejected_and_not_kept(store, tmp_path, capsys):
    parent = Registry().current("en")
    sums = [row for row in sample_rows("train") if row.id.startswith("sample-gain")]
    poison = [replace(row, equation=row.equation.replace("+", "*")) for row in sums]
    write_sheet(tmp_path / "data" / "own" / "bank.csv", poison)
    for said in ("Rejected", "which is rejected"):
        assert main(["finetune", "--project", str(tmp_path)]) == 1
        assert said in capsys.readouterr().out
    assert (Registry().current("en").id, store.page().total) == (parent.id, 0)
    assert retrain("en", store.eligible, tmp_path).reason == "No feedback is new."


def test_divergence_fails_the_run_and_promotes_nothing(tmp_path):
    (tmp_path / "params.yaml").write_text("refresh: {rate: 1.0e+30, old_rows: 200}")
    before = Registry().versions()
    with pytest.raises(MwpError, match="diverged"):
        retrain("en", fares(5, seed=0), tmp_path)
    assert Registry().versions() == before


def test_feedback_that_cannot_be_used_is_tried_once_and_then_needs_no_torch(bundles):
    Registry().start(bundles / "en")
    rows = [sample_rows("test")[0], OwnRow("1", "Ben has 3 cats and 4 dogs. How many pets?", "3 + 91")]
    assert retrain("en", rows).reason == "None of the new rows can be trained on."
    schedule = f"import sys; from mwp.release.retrain import *; print(retrain('en', {rows!r}), 'torch' in sys.modules)"
    said = subprocess.run([sys.executable, "-c", schedule], capture_output=True, text=True, check=True).stdout
    assert "tried before" in said and said.endswith("False\n")


@pytest.mark.parametrize("with_equations", [True, False])
def test_shifted_keys_stop_a_finetune(tmp_path, capsys, with_equations):
    rows = sample_rows("train")[::5]
    keys = [solution.exact for solution in Solver.load().solve_many([row.text for row in rows])]
    shifted = [
        replace(row, key=key, equation=row.equation * with_equations) for row, key in zip(rows, keys[1:], strict=False)
    ]
    assert main(["finetune", write_sheet(tmp_path / "bank.csv", shifted)]) == 1
    assert ("rows are bad" if with_equations else "shifted by one row") in capsys.readouterr().err
