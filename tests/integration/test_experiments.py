"""Every experiment, on the built-in sample, with trainings of a few steps."""

import json
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from experiments.command import main
from experiments.lab import Lab
from experiments.sem_ablation import eri_sides
from mwp.corpus.storage import read_examples
from mwp.notations.table import NOTATIONS
from tests import tiny

TINY = ["--rows", "40", "--scored", "24", "--set", "ad.training.epochs=0.3", "sem.training.epochs=0.3"]
TINY += ["ad.training.validation_rows=2", "sem.training.validation_rows=1"]


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    return tmp_path_factory.mktemp("experiments")


@pytest.fixture
def run(workspace, tmp_path, monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])

    def run(name, *options):
        options += ("--results", tmp_path) if name.endswith(("-ablation", "-folds", "-members")) else ()
        main([name, "--profile", "smoke", "--workspace", str(workspace), "-o", str(tmp_path), *map(str, options)])
        return json.loads((tmp_path / "report.json").read_text())

    return run


@pytest.fixture
def predictions(tmp_path):
    """On the first problem only the 12 templates are right, and outvote the rest. On the second all are right."""

    def row(values, source="sample", split="valid"):
        columns = {"source": source, "split": split, "vote_right": True}
        for name, notation in NOTATIONS.items():
            value = values.get(notation.family)
            columns |= {name: value, f"{name}_log_probability": -1.0, f"{name}_right": value == "3/4"}
        return columns

    split_vote = row({"template": "3/4", "equation": "2", "matrix": "1.4142135623730951"})
    agreed = row(dict.fromkeys(("expression", "equation", "matrix", "template"), "3/4"))
    rows = [split_vote, agreed, row({}, source="stories"), row({}, split="test"), row({}) | {"vote_right": None}]
    pq.write_table(pa.Table.from_pylist(rows), tmp_path / "predictions.parquet")
    return tmp_path / "predictions.parquet"


def weights(workspace):
    return {path: path.stat().st_mtime_ns for path in workspace.rglob("weights.safetensors")}


def test_the_ad_experiments_share_their_runs(run, workspace, tmp_path):
    before = weights(workspace)
    table = run("ad-ablation", "--variants", "a", "ad", *TINY)["tables"]["Table 2"]
    trained = weights(workspace)
    assert [row["Paper"] for row in table] == [84.7, 85.3, 85.6]
    assert len({path.read_bytes() for path in trained}) == len(trained) >= max(3, len(before))

    groups = run("ad-operators", *TINY)["tables"]["Table 3"]
    total = sum(row["Problems"] * row["+A&D"]["mean"] for row in groups)
    assert total / 24 == pytest.approx(table[-1]["Accuracy"]["mean"])
    assert len(run("ad-tsne", *TINY)["tables"]["Figure 3"]) == 3
    assert (tmp_path / "figure.png").read_bytes().startswith(b"\x89PNG")
    assert weights(workspace) == trained


def kept(path, *fields):
    return [tuple(run[field] for field in fields) for run in json.loads(path.read_text())]


def test_each_seed_is_a_run_whose_figures_are_kept_once(run, tmp_path):
    run("ad-ablation", "--variants", "plain", *TINY)
    (plain,) = run("ad-ablation", "--variants", "plain", "--seeds", 2, *TINY)["tables"]["Table 2"]
    assert len(plain["Accuracy"]["seeds"]) == 2
    assert kept(tmp_path / "ad-ablation.json", "variant", "seed", "training_rows", "accuracy") == [
        ("plain", seed, 40, round(accuracy, 2)) for seed, accuracy in enumerate(plain["Accuracy"]["seeds"])
    ]


def test_smaller_groups_vote_again(run, predictions):
    tables = run("sem-ablation", "--predictions", predictions, *TINY, "--scored", 2)["tables"]
    votes = {row["Configuration"]: row["Accuracy"]["mean"] for row in tables["Table 4: the vote"]}
    assert votes["All 30 members"] == votes["Without matrix"] == votes["Only template"] == 100
    assert votes["Without template"] == votes["Only E1"] == 50
    assert [row["Paper"] for row in tables["Table 4: ERI"]] == [77.1, None, 74.8]


def test_eri_is_compared_at_equal_updates(tmp_path):
    sides = eri_sides(Lab(tiny.recipe("paper"), tmp_path)).values()
    found = [(side.recipe.values["index"]["eri"], side.recipe.values["sem"]["training"]["epochs"]) for side in sides]
    assert found == [(True, 500), (False, 500), (False, 100)]


def test_each_way_of_sharing_members_is_trained_and_compared(run, tmp_path):
    *ours, paper = run("sem-members", *TINY)["tables"]["Members"]
    runs = json.loads((tmp_path / "sem-members.json").read_text())
    assert [one["variant"] for one in runs] == ["shared", "own-heads", "networks"]
    for row, kept in zip(ours, runs, strict=True):
        assert row["Vote"]["mean"] == pytest.approx(kept["accuracy"], abs=0.01)
        assert row["Gain"]["mean"] == pytest.approx(row["Vote"]["mean"] - row["E1"]["mean"])
    assert paper["Vote"] == 77.1


def test_jaccard_index(run, predictions):
    matrix = run("sem-jaccard", "--predictions", predictions)["matrix"]
    assert (matrix[0][1], matrix[0][29], matrix[28][29]) == (1, 0.5, 1)


@pytest.mark.parametrize(("name", "variants"), [("sem-folds", ["sem"]), ("ad-folds", ["plain", "ad"])])
def test_folds_are_pooled(run, tmp_path, name, variants):
    (table,) = run(name, "--folds", 2, *TINY, "--scored", 2)["tables"].values()
    assert [row["Problems"] for row in table] == [2, 2, 4]
    assert kept(tmp_path / f"{name}.json", "split", "variant") == [
        (f"fold {at} of 2", variant) for at in (1, 2) for variant in variants
    ]


def test_eri_spreads_the_indices(run):
    ordinal, _, eri = run("sem-indices")["shares"].values()
    assert ordinal == sorted(ordinal, reverse=True)
    assert sum(eri) == pytest.approx(100, abs=0.1)
    assert max(eri) < max(ordinal)


def test_the_sample_round_trips_and_no_text_is_reported(run, workspace, tmp_path):
    report = run("round-trip", "--set", "sem.target_tokens=25")
    training = read_examples(next(workspace.glob("corpus-*/zh/ingested.parquet")), "train")
    (counts,) = report["tables"]["Round trips"]
    assert counts["Rows"] == counts["Round-trip"] == len(training)
    coverage = dict(row.values() for row in report["tables"]["Coverage"])
    assert coverage["E13"] < coverage["E1"] == 100
    assert (tmp_path / "report.md").read_text().isascii()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ad-ablation", "--set", "ad.training.epoch=1"], "no setting ad.training.epoch"),
        (["ad-ablation", "--set", "ad.training.epochs"], "KEY=VALUE"),
        (["ad-ablation", "--set", "ad.training.epochs=["], "not valid YAML"),
        (["ad-ablation", "--set", "ad.training.epochs=many"], "must be of type float"),
        (["sem-jaccard", "--predictions", "missing.parquet"], "There is no missing.parquet"),
        (["sem-jaccard", "--predictions", "params.yaml"], "not a predictions file"),
    ],
)
def test_mistakes_are_named(run, arguments, cause):
    with pytest.raises(SystemExit, match=cause):
        run(*arguments)
