import json

import pytest

from mwp import Solver
from mwp.cli.main import main
from mwp.corpus.sources import sample

TEXT = "Ann has 12 pens and loses 3. How many are left?"


@pytest.fixture
def audit(bundles, tmp_path):
    def audit(*rows):
        bank, output = tmp_path / "bank.jsonl", tmp_path / "out.jsonl"
        bank.write_text(
            "\n".join(json.dumps(dict(zip(["text", "answer", "equation"], row, strict=False))) for row in rows)
        )
        assert main(["audit", str(bank), "-o", str(output), "--model", str(bundles)]) == 0
        return [json.loads(line) for line in output.read_bytes().splitlines()]

    return audit


@pytest.fixture(scope="module")
def guess(bundles):
    return Solver.load(bundles).solve(TEXT)


def test_a_key_is_checked_against_the_model(audit, guess):
    (agreeing,), (reached,), (far,) = (audit((TEXT, key)) for key in (guess.exact, guess.alternatives[0].exact, "7777"))
    assert (agreeing["verdict"], agreeing["answer"], agreeing["model_answer"]) == ("agrees", guess.exact, guess.display)
    assert guess.alternatives[0].equation in reached["reason"]
    assert "none of its candidates" in far["reason"]
    assert agreeing["suspicion"] < reached["suspicion"] < far["suspicion"]


def test_a_key_is_checked_against_its_equation(audit, guess):
    contradicted, unread, alone = audit(
        (TEXT, guess.exact, "7*111"), (TEXT, guess.exact, "?"), (TEXT, "", guess.equation)
    )
    assert (contradicted["verdict"], contradicted["suspicion"]) == ("suspect", 1)
    assert "gives 777" in contradicted["reason"]
    assert unread["verdict"] == alone["verdict"] == "agrees"
    assert "equation cannot be read" in unread["reason"]


def test_unreadable_rows(audit):
    rows = audit((TEXT, "B"), (TEXT,), (5, "5"), ("No numbers are here.", "5"))
    assert [(row["verdict"], row["suspicion"]) for row in rows] == [("unreadable", None)] * 4
    assert len({row["reason"] for row in rows}) == 4


def test_duplicates_conflict_by_value(audit):
    rows = audit((TEXT, "9"), (f"Q2) {TEXT}", "9 pens"), (TEXT, "8"), (TEXT.replace("12", "13"), "10"))
    assert [row["conflicts_with"] for row in rows] == [3, 3, 1, None]


def test_marks_the_problems_that_the_model_was_trained_on(audit):
    taught = next(text for _, split, text, _ in sample.rows("zh") if split == "train")
    assert [row["trained_on"] for row in audit((taught, "1"), (TEXT, "9"))] == [True, False]


def test_the_report_puts_the_worst_first_and_keeps_text_as_text(audit, tmp_path):
    audit((TEXT, "<i>B</i>"), (f"<script>alert()</script> {TEXT}", "9", "12+3"))
    page = (tmp_path / "out.html").read_text("utf-8")
    assert page.index("&lt;script&gt;") < page.index("&lt;i&gt;")
    assert "<script" not in page
    assert "http:" not in page and "https:" not in page


def test_a_bare_sum_is_computed(audit):
    rows = audit(("12 + 30", "42"), ("12 * 30", "42"))
    assert [row["verdict"] for row in rows] == ["agrees", "suspect"]
