import shutil

import pytest

from mwp.bundle.seen import Seen
from mwp.corpus.example import Example
from mwp.errors import MwpError
from mwp.finetuning.own import OwnRow, own_example
from mwp.inference.solver import Solver
from mwp.registry.registry import Registry
from mwp.registry.version import Version
from mwp.release import gate, results
from mwp.release.validation import Validation, corpus_rows
from mwp.text.reader import read_problem
from tests.stand_in import solver_proposing


def row(text, key):
    return own_example(OwnRow("", text, key=key), "own", "en")


def sums(count, wording="What is {} + 7?"):
    return [row(wording.format(number), str(number + 7)) for number in range(10, 10 + count)]


@pytest.fixture
def pair(variant):
    return [Version.of(variant(name, "en"), "candidate", "") for name in ("new", "old")]


def give_results(monkeypatch, new, by_new, by_old):
    monkeypatch.setattr(gate, "results", lambda model, rows: list(map(by_new if model == new else by_old, rows)))


def test_the_school_rows_serve_whatever_the_recipe_and_no_kind_may_be_lost(variant, monkeypatch):
    new, old = (Version.of(variant(name, "zh", sources=[]), "candidate", "") for name in ("new", "old"))
    validation = corpus_rows(old, old)
    assert (list(validation.sources), validation.margin) == (["written"], 0.02)
    give_results(monkeypatch, new, lambda one: one.kind != "clock", lambda one: one.kind in ("clock", "ratio"))
    decision = gate.assess(new, old, old, validation)
    assert decision.after["written"] > decision.before["written"] and decision.counts["written"] > 800
    assert not decision.promoted and "(kind clock)" in decision.reason


def test_a_gain_on_known_wordings_cannot_hide_a_loss_on_new_ones(pair, monkeypatch):
    (new, old), twins, fresh = pair, sums(300), sums(30, "Ben has {} figs and buys 7. How many has he now?")
    Seen.of([row("What is 1 + 2?", "3").problem]).save(old.folder)
    give_results(monkeypatch, new, twins.__contains__, fresh.__contains__)
    assert "(no twin)" in gate.assess(new, old, old, Validation({"bank": twins + fresh})).reason


def test_a_gain_on_taught_rows_pays_for_no_loss_and_a_loss_on_them_fails(pair, monkeypatch):
    (new, old), rows = pair, sums(400)
    validation, taught = Validation({"bank": rows[:300]}), {"new rows": rows[300:]}
    give_results(monkeypatch, new, rows[9:].__contains__, rows[:300].__contains__)
    assert "loses 9 of 300 validation rows" in gate.assess(new, old, old, validation, taught).reason
    give_results(monkeypatch, new, rows[:380].__contains__, rows.__contains__)
    assert "(new rows)" in gate.assess(new, old, old, validation, taught).reason


def test_rows_that_a_model_was_trained_on_do_not_count(pair):
    (new, old), rows = pair, sums(210)
    Seen.of(one.problem for one in rows[:20]).save(new.folder)
    with pytest.raises(MwpError, match="It found 190 in bank"):
        gate.assess(new, old, old, Validation({"bank": rows}))


def test_answers_are_marked_in_their_form_and_a_key_may_be_rounded(monkeypatch):
    eggs = "23 eggs go into boxes of 5. How many boxes are filled, and how many eggs are left over?"
    solver = solver_proposing({eggs: ["remainder(23, 5)"]})
    monkeypatch.setattr(Solver, "load", lambda _: solver)
    rows = [row(eggs, "4 R 3"), row(eggs, "4 R 2"), row("What is 10 / 3?", "3.33"), row("What is 10 / 3?", "3.4")]
    assert results.results(Registry().current("en"), rows) == [True, False, True, False]


def test_a_text_that_deserves_no_answer_is_right_only_if_it_is_doubted():
    texts = ("Ben has some figs. How many has he?", "What is 2 + 2?")
    rows = [Example("", "written", "valid", read_problem(text, "en"), None) for text in texts]
    assert results.results(Registry().current("en"), rows) == [True, False]


def test_results_are_remembered_until_the_rows_or_the_solving_code_change(monkeypatch, tmp_path):
    model, loads, load = Registry().current("en"), [], Solver.load
    monkeypatch.setattr(Solver, "load", lambda folder: loads.append(folder) or load(folder))
    assert results.results(model, sums(2)) == results.results(model, sums(2)) == [True, True]
    assert results.results(model, [*sums(1), row("What is 11 + 7?", "19")]) == [True, False]
    assert len(loads) == 2

    for name, changed, expected in (("same", "notes.txt", 2), ("changed", "search/vote.py", 3)):
        for package in results.SCORING:
            shutil.copytree(results.PACKAGE / package, tmp_path / name / package)
        (tmp_path / name / changed).write_text("")
        monkeypatch.setattr(results, "PACKAGE", tmp_path / name)
        results.results(model, sums(2))
        assert len(loads) == expected
