import json
import shutil

import pytest
from playwright.sync_api import sync_playwright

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
    assert max(agreeing["suspicion"], reached["suspicion"]) < far["suspicion"]


def test_a_key_is_checked_against_its_equation(audit, guess):
    contradicted, unread, alone = audit(
        (TEXT, guess.exact, "7*111"), (TEXT, guess.exact, "?"), (TEXT, "", guess.equation)
    )
    assert (contradicted["verdict"], contradicted["suspicion"]) == ("suspect", 1)
    assert "gives 777" in contradicted["reason"]
    assert unread["verdict"] == alone["verdict"] == "agrees"
    assert "equation cannot be read" in unread["reason"]


def test_unreadable_rows(audit):
    rows = audit((TEXT, "see above"), (TEXT,), (5, "5"), ("No numbers are here.", "5"))
    assert [(row["verdict"], row["suspicion"]) for row in rows] == [("unreadable", None)] * 4
    assert len({row["reason"] for row in rows}) == 4


def test_duplicates_conflict_by_value(audit):
    rows = audit((TEXT, "9"), (f"Q2) {TEXT}", "9 pens"), (TEXT, "8"), (TEXT.replace("12", "13"), "10"))
    assert [row["conflicts_with"] for row in rows] == [3, 3, 1, None]


def test_marks_the_problems_that_the_model_was_trained_on(audit):
    taught = next(text for _, split, text, _ in sample.rows("zh") if split == "train")
    assert [row["trained_on"] for row in audit((taught, "1"), (TEXT, "9"))] == [True, False]


def test_the_report_puts_the_worst_first_and_keeps_text_as_text(audit, tmp_path):
    audit((TEXT, "<i>see above</i>"), (f"<script>alert()</script> {TEXT}", "9", "12+3"))
    page = (tmp_path / "out.html").read_text("utf-8")
    assert page.index("&lt;script&gt;") < page.index("&lt;i&gt;")
    assert "<script" not in page
    assert "http:" not in page and "https:" not in page


def test_a_bare_sum_is_computed(audit):
    rows = audit(("12 + 30", "42"), ("12 * 30", "42"))
    assert [row["verdict"] for row in rows] == ["agrees", "suspect"]


@pytest.fixture
def chinese_sheet(bundles, tmp_path, capsys):
    """A title, an empty row and a cell with a line break all come between a row's place and its number."""
    (tmp_path / "bank.csv").write_text(
        '期中试卷,,\n题号,题目,答案\nA1,"有36本书，\n借走9本，还剩多少本？",略\n'
        f",,\nA2,计算12×5,60\nA3,计算12×5,50\nA4,{'题' * 300}1,?\n",
        "utf-8",
    )
    output = tmp_path / "out.jsonl"
    assert main(["audit", str(tmp_path / "bank.csv"), "-o", str(output), "--model", str(bundles), "--json"]) == 0
    return json.loads(capsys.readouterr().out), [json.loads(line) for line in output.read_bytes().splitlines()]


def test_rows_go_by_the_sheets_numbers_and_ids_and_reasons_by_its_language(chinese_sheet):
    summary, rows = chinese_sheet
    assert summary["verdicts"] == {"suspect": 1, "unreadable": 2, "unsure": 0, "agrees": 1}
    named = [(row["source_row"], row["conflicts_with"], row["conflicts_with_id"]) for row in rows[:3]]
    assert named == [(3, None, None), (5, 6, "A3"), (6, 5, "A2")]
    assert [rows[0]["reason"], rows[2]["reason"]] == [
        "答案无法识别。",
        "这道算式的结果是60。第5行 (A2)题目相同，答案却是60。",
    ]


@pytest.mark.skipif(not shutil.which("chromium"), reason="chromium is not on PATH")
def test_the_report_fits_a_phone_and_its_headings_count_its_rows(chinese_sheet, tmp_path):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        page = browser.new_page(viewport={"width": 320, "height": 640})
        page.goto((tmp_path / "out.html").as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
        assert page.locator("h2").all_inner_texts() == ["可疑 (1)", "无法读取 (2)"]
        assert page.locator("#suspect h3").inner_text().split() == ["第6行", "A3"]
        assert page.locator("#unreadable article").count() == 2
