import io
import json
import sys

import pytest

from mwp.cli.main import main


@pytest.fixture
def solve(bundles, monkeypatch):
    def solve(encoding, *options):
        monkeypatch.setattr(sys, "stdout", console := io.TextIOWrapper(io.BytesIO(), encoding, write_through=True))
        assert main(["solve", "书架上有36本书，借走了9本，还剩多少本？", "--model", str(bundles), *options]) == 0
        return console.buffer.getvalue()

    return solve


def test_a_console_without_chinese_still_shows_the_answer(solve):
    answer = solve("utf-8").decode()
    assert "本" in answer
    assert solve("cp1252").decode("cp1252") == answer.replace("本", r"\u672c")
    assert solve("gbk").decode("gbk") == answer


@pytest.mark.parametrize("encoding", ["cp1252", "gbk"])
def test_json_is_valid_on_any_console(solve, encoding):
    assert json.loads(solve(encoding, "--json")) == json.loads(solve("utf-8", "--json"))
