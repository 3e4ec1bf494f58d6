"""`mwp feedback`, and how `mwp serve` refuses to start."""

import json
import socket
from contextlib import closing

import pytest

from mwp.cli.main import main
from mwp.feedback.store import FeedbackStore, Vote
from mwp.inference.solution import Solution


@pytest.fixture(autouse=True)
def _no_prefect(monkeypatch):
    monkeypatch.delenv("PREFECT_API_URL", raising=False)


@pytest.fixture
def feedback(capsys):
    def run(*arguments, status=0):
        assert main(["feedback", *map(str, arguments)]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


@pytest.fixture
def rows(tmp_path):
    def write(*numbers):
        lines = (json.dumps({"text": f"有{n}个梨，吃了9个，还剩几个？", "equation": f"x+9={n}"}) for n in numbers)
        (tmp_path / "rows.jsonl").write_text("\n".join(lines))
        return tmp_path / "rows.jsonl"

    return write


def test_an_export_can_be_imported_elsewhere(feedback, rows, tmp_path, monkeypatch):
    assert "Imported 2 of 3" in feedback("import", rows(21, 22, 21))
    exported = feedback("export")
    assert {json.loads(line)["equation"] for line in exported.splitlines()} == {"21 - 9", "22 - 9"}
    assert feedback("export", "--language", "en") == ""
    (tmp_path / "export.jsonl").write_text(exported, "utf-8")
    monkeypatch.setenv("MWP_HOME", str(tmp_path / "new" / "home"))
    feedback("import", tmp_path / "export.jsonl")
    assert feedback("export") == exported


def test_one_bad_line_imports_nothing(feedback, rows):
    path = rows(21)
    path.write_text(path.read_text() + '\n{"text": "有21个梨，还剩几个？", "equation": "21-9"}')
    assert "Line 2: 9 is neither in the problem" in feedback("import", path, status=1)
    assert feedback("export") == ""


def test_review_shows_approves_and_revokes(feedback):
    with closing(FeedbackStore.open()) as store:
        store.remember([("Add \x1b[2J15 and 9.", Solution("s", equation="15 + 9", model="en-1"))])
        id_ = store.vote(Vote("s", "a", "accept")).id
    assert (
        feedback("review")
        == f"{id_}  pending  (1 accepted, 0 rejected, 0 typed)\n  Add  [2J15 and 9.\n  15 + 9 = 24\n\n"
    )
    feedback("review", "--approve", id_)
    assert json.loads(feedback("export"))["id"] == id_
    feedback("review", "--revoke", id_)
    assert feedback("export") == feedback("review") == ""
    assert json.loads(feedback("review", "--decided", "--json"))["status"] == "revoked"
    assert "No feedback row" in feedback("review", "--approve", "missing", status=1)


def test_review_finds_a_row_and_erase_removes_it(feedback, rows):
    feedback("import", rows(21, 22))
    text = json.loads(feedback("review", "--status", "approved", "--search", "21个", "--json"))["text"]
    assert json.loads(feedback("erase", "--text", " ".join(text.partition("，")), "--json"))["rows"] == 1
    assert json.loads(feedback("export"))["equation"] == "22 - 9"
    assert "no such text" in feedback("erase", "--text", text, status=1)
    assert "no such voter" in feedback("erase", "--voter", "ana", status=1)


def test_imported_rows_count_towards_the_event(feedback, rows, prefect, monkeypatch):
    monkeypatch.setenv("PREFECT_API_URL", prefect.url)
    feedback("import", rows(*range(20, 39)))
    assert prefect.events == []
    feedback("import", rows(39))
    feedback("import", rows(40))
    assert [event["payload"] for event in prefect.events] == [{"rows": 20}]


def test_an_import_succeeds_when_nothing_listens_for_events(feedback, rows, monkeypatch, caplog):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("PREFECT_API_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}/api")
        assert "Imported 20 of 20" in feedback("import", rows(*range(20, 40)))
    assert "Prefect was not told" in caplog.text


def test_serve_names_what_stops_it(bundles, tmp_path, capsys, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1])]) == 1
    assert "already in use" in capsys.readouterr().err
    assert main(["serve", "--port", "0", "--model", str(tmp_path)]) == 1
    assert "not a model bundle" in capsys.readouterr().err
    monkeypatch.setenv("MWP_RETRAIN_ROWS", "many")
    assert main(["serve", "--port", "0", "--model", str(bundles / "zh")]) == 1
    assert "MWP_RETRAIN_ROWS is 'many'" in capsys.readouterr().err
