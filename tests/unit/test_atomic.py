import os

import pytest

from mwp.atomic import replacing, write_file


def mode(path):
    return path.stat().st_mode & 0o777


@pytest.mark.parametrize("old", [0o600, 0o664, 0o444])
def test_a_replaced_file_keeps_its_mode(tmp_path, old):
    write_file(path := tmp_path / "new folder" / "file", b"old")
    path.chmod(old)
    with replacing(path) as draft:
        assert mode(draft) == 0o600
        draft.write_bytes(b"new")
    assert (path.read_bytes(), mode(path)) == (b"new", old)


def test_a_failure_leaves_the_old_file_alone(tmp_path):
    write_file(path := tmp_path / "file", b"old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as draft:
        draft.write_bytes(b"half")
        raise KeyboardInterrupt
    assert [(one, one.read_bytes()) for one in tmp_path.iterdir()] == [(path, b"old")]


def test_the_first_secret_wins(tmp_path):
    for secret in (b"first", b"second"):
        write_file(tmp_path / "secret", secret, private=True, first_wins=True)
    assert [(one.read_bytes(), mode(one)) for one in tmp_path.iterdir()] == [(b"first", 0o600)]


def test_a_link_stays_a_link(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "file")
    write_file(tmp_path / "link", b"new")
    assert (tmp_path / "file").read_bytes() == b"new"


def test_only_an_abandoned_draft_is_removed(tmp_path):
    for name in ("a[1].0123abcd.draft", "a[1].mine.draft"):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (0, 0))
    (tmp_path / "a[1].4567abcd.draft").touch()
    write_file(tmp_path / "a[1]", b"")
    assert sorted(one.name for one in tmp_path.iterdir()) == ["a[1]", "a[1].4567abcd.draft", "a[1].mine.draft"]
