"""How the store follows the registry, and takes over `lessons/`."""

import json
import shutil
from contextlib import closing
from dataclasses import replace
from runpy import run_module

import pytest

from mwp.bundle.manifest import read_manifest, write_manifest
from mwp.feedback.rows import TaughtRow, bank_row
from mwp.feedback.store import FeedbackStore
from mwp.finetuning.folder import OWN_FOLDER, folder_examples
from mwp.finetuning.selection import Bar, attempt_key
from mwp.home import home
from mwp.registry.registry import Registry

CARDS, PENS, EGGS = (
    f"Lee has 30 {things} and gives away 4. How many are left?" for things in ("cards", "pens", "eggs")
)


@pytest.fixture
def store():
    with closing(FeedbackStore.open()) as opened:
        yield opened


@pytest.fixture
def promoted(bundles, tmp_path):
    """Promote a copy of the smoke model, as the child of the current one."""
    Registry().start(bundles / "en")

    def promote(name):
        folder = shutil.copytree(bundles / "en", tmp_path / name)
        write_manifest(folder, replace(read_manifest(folder), data_digest=name))
        return Registry().promote(Registry().add(folder, Registry().current("en").id).id, "It passed.").id

    return promote


def statuses(store):
    return {row.claim.text: row.claim.status for row in store.page().rows}


def test_a_rollback_holds_only_the_rows_that_the_undone_model_added(store, promoted):
    rows = [bank_row(CARDS, "30-4=26", "26 cards"), TaughtRow(PENS, "30 - 4")]
    store.record_training(promoted("first"), rows[:1])
    store.record_training(second := promoted("second"), rows)
    store.record_attempt(key := attempt_key(store, Registry().current("en"), rows), second)
    assert statuses(store) == {CARDS: "approved", PENS: "approved"}
    assert [row.text for row in store.eligible()] == [PENS]

    Registry().rollback()
    assert statuses(store) == {CARDS: "approved", PENS: "held"}
    assert store.add_approved([(PENS, "30 - 4")]) == 0
    store.decide([claim.id for claim in store.sample(5)], "approved")
    assert [row.text for row in store.eligible()] == [PENS]
    assert attempt_key(store, Registry().current("en"), rows) != key


@pytest.mark.parametrize(
    ("row", "allowed"),
    [
        (TaughtRow(CARDS.replace(" ", "  "), "4 + 30"), False),
        (TaughtRow(CARDS, "", "34 cards"), False),
        (TaughtRow(CARDS, "30 - 4"), True),
        (TaughtRow(PENS, "30 + 4"), True),
    ],
)
def test_a_revoked_answer_is_barred_however_it_is_written(store, row, allowed):
    store.add_approved([(CARDS, "30 + 4")])
    store.decide([store.eligible()[0].id], "revoked")
    assert Bar(store).allows(row) == allowed


def test_a_model_built_from_nothing_leaves_out_revoked_rows_and_notes(store, tmp_path):
    (tmp_path / "bank.csv").write_text(f"Problem,Equation\n{CARDS},30+4\n{PENS} A. 26 B. 34,30-4\n")
    (tmp_path / "notes.txt").write_text("Check row 2.")
    store.add_approved([(CARDS, "30 + 4")])
    store.decide([row := store.eligible()[0].id], "revoked")
    (example,) = folder_examples("en", tmp_path)
    assert [quantity.value for quantity in example.problem.quantities] == [30, 4]
    assert json.loads((tmp_path / ".barred.json").read_text()) == [row]


def test_a_training_stage_stops_once_after_a_row_was_revoked(store, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    OWN_FOLDER.mkdir(parents=True)
    (OWN_FOLDER / "bank.csv").write_text(f"Problem,Equation\n{CARDS},30+4\n")
    store.add_approved([(CARDS, "30 + 4")])
    assert len(folder_examples("en")) == 1
    run_module("stages.recheck", run_name="__main__")
    store.decide([store.eligible()[0].id], "revoked")
    with pytest.raises(SystemExit, match="revoked"):
        run_module("stages.recheck", run_name="__main__")
    run_module("stages.recheck", run_name="__main__")
    assert folder_examples("en") == []


def test_the_lessons_of_a_released_installation_are_taken_over(store, promoted):
    store.add_approved([(EGGS, "30 + 4")])
    store.decide([store.eligible()[0].id], "revoked")
    kept, undone = promoted("kept"), promoted("undone")
    Registry().rollback()
    own, feedback = ["bank.csv:2", CARDS, "30-4=26", "26"], ["1", EGGS, "30 + 4", ""]
    lessons = {
        f"{kept}-own.json": json.dumps([own]),
        f"{kept}-feedback.json": json.dumps([feedback]),
        f"{undone}-own.json": json.dumps([own, ["bank.csv:3", PENS, "", "26 pens"]]),
        "tried-abc": kept,
    }
    (home() / "lessons").mkdir()
    for name, content in lessons.items():
        (home() / "lessons" / name).write_text(content)
    FeedbackStore.open().close()
    assert statuses(store) == {CARDS: "approved", PENS: "held", EGGS: "revoked"}
    assert set(store.learnt([kept]).values()) == {("30 - 4", ""), ("30 + 4", "")}
    assert store.attempts() == {"abc": kept} and not (home() / "lessons").exists()
