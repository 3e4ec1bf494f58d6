import openpyxl
import pytest

from mwp.cli.main import main

BANK = "text,answer\nAnn has 12 pens and loses 3. How many are left?,9\n"


@pytest.fixture
def run(bundles, tmp_path):
    def run(command, output, *options):
        (tmp_path / "in.csv").write_text(BANK)
        return main([command, str(tmp_path / "in.csv"), "-o", str(output), "--model", str(bundles / "en"), *options])

    return run


@pytest.mark.parametrize("command", ["batch", "audit"])
@pytest.mark.parametrize("name", ["out.xlsx", "out.csv", "out.tsv", "out.jsonl"])
def test_only_an_earlier_output_is_replaced_unasked_and_it_keeps_its_mode(run, tmp_path, capsys, command, name):
    (output := tmp_path / name).write_text('{"text": "my own", "answer": 1}')
    output.chmod(0o600)
    assert run(command, output) == 1
    assert "--overwrite" in capsys.readouterr().err
    assert "my own" in output.read_text()
    assert run(command, output, "--overwrite") == 0
    assert run(command, output) == 0
    assert b"my own" not in output.read_bytes()
    assert output.stat().st_mode & 0o777 == 0o600


def test_a_workbook_with_somebodys_own_sheet_is_kept(run, tmp_path):
    output = tmp_path / "out.xlsx"
    assert run("batch", output) == 0
    workbook = openpyxl.load_workbook(output)
    workbook.create_sheet("Marks")
    workbook.save(output)
    assert run("batch", output) == 1
    assert "Marks" in openpyxl.load_workbook(output).sheetnames


def test_somebodys_own_page_is_kept_and_an_earlier_report_is_replaced(run, tmp_path, capsys):
    (tmp_path / "term.html").write_text("<h1>Term dates</h1>")
    for _ in range(2):
        assert run("audit", tmp_path / "term.xlsx") == 0
        assert "term-2.html" in capsys.readouterr().err
    assert sorted(page.name for page in tmp_path.glob("*.html")) == ["term-2.html", "term.html"]
    assert (tmp_path / "term.html").read_text() == "<h1>Term dates</h1>"
