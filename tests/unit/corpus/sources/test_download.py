import hashlib
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from mwp.corpus.sources.download import CorpusUnavailable, fetch, fetch_file
from mwp.corpus.sources.source import RawFile
from mwp.errors import MwpError

CONTENT = b"first row\nsecond row\n"
DIGEST = hashlib.sha256(CONTENT).hexdigest()


@pytest.fixture
def published(tmp_path):
    (tmp_path / "published").mkdir()
    (tmp_path / "published" / "rows.txt").write_bytes(CONTENT)
    return tmp_path / "published"


@pytest.fixture
def address(published, monkeypatch):
    monkeypatch.delenv("MWP_DATA_DIR", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=published)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_file_is_downloaded(address, tmp_path):
    fetch_file(RawFile("tiny/rows.txt", f"{address}/rows.txt", DIGEST), tmp_path)
    assert (tmp_path / "tiny/rows.txt").read_bytes() == CONTENT


def test_a_failed_download_says_how_to_supply_the_file(address, tmp_path):
    with pytest.raises(CorpusUnavailable, match=r"404.*DIR/tiny/rows\.txt and set MWP_DATA_DIR"):
        fetch_file(RawFile("tiny/rows.txt", f"{address}/gone.txt", DIGEST), tmp_path)


def test_a_local_copy_is_used_instead_of_the_address(address, published, tmp_path, monkeypatch):
    monkeypatch.setenv("MWP_DATA_DIR", str(published))
    fetch_file(RawFile("rows.txt", f"{address}/gone.txt", DIGEST), tmp_path)
    assert (tmp_path / "rows.txt").read_bytes() == CONTENT


@pytest.mark.parametrize("local", [False, True])
def test_a_file_with_a_row_deleted_is_refused(address, published, tmp_path, monkeypatch, local):
    (published / "rows.txt").write_bytes(b"first row\n")
    if local:
        monkeypatch.setenv("MWP_DATA_DIR", str(published))
    with pytest.raises(CorpusUnavailable, match="sha256"):
        fetch_file(RawFile("rows.txt", f"{address}/rows.txt", DIGEST), tmp_path)
    assert not (tmp_path / "rows.txt").exists()


def test_a_missing_local_file_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("MWP_DATA_DIR", str(tmp_path))
    with pytest.raises(CorpusUnavailable, match=r"mawps/MAWPS\.json"):
        fetch(["mawps"], tmp_path / "raw")


def test_the_sample_needs_no_file_and_a_misspelt_source_fails(tmp_path):
    fetch(["sample"], tmp_path / "raw")
    assert list((tmp_path / "raw").iterdir()) == []
    with pytest.raises(MwpError, match="Choose from math23k"):
        fetch(["math32k"], tmp_path)
