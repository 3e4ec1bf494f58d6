import hmac

import pytest

from mwp.home import home
from mwp.server.identity import Keys


@pytest.fixture(autouse=True)
def _no_secrets(monkeypatch):
    for variable in ("MWP_ADMIN_TOKEN", "MWP_VOTER_TOKEN", "MWP_COOKIE_KEY"):
        monkeypatch.delenv(variable, raising=False)


def test_generated_secrets_are_private_and_last():
    assert Keys.load() == Keys.load()
    modes = {path.name: path.stat().st_mode & 0o777 for path in home().iterdir()}
    assert modes == {"admin.token": 0o600, "voter.token": 0o600, "cookie.key": 0o600}


def test_a_given_token_is_used_and_not_written(monkeypatch):
    monkeypatch.setenv("MWP_ADMIN_TOKEN", "open sesame")
    assert [Keys.load().is_admin(token) for token in ("open sesame", "open", "芝麻")] == [True, False, False]
    assert not (home() / "admin.token").exists()


def test_an_empty_or_unwritable_file_admits_nobody(monkeypatch):
    (home() / "admin.token").touch()
    assert not Keys.load().is_admin("")
    monkeypatch.setenv("MWP_HOME", str(home() / "admin.token" / "beneath-a-file"))
    assert Keys.load() != Keys.load()


def test_a_cookie_counts_only_with_its_own_signature():
    keys, others = Keys("admin", "voter", "key"), Keys("admin", "voter", "other")
    cookie = keys.new_cookie()
    visitor = keys.visitor_of(cookie)
    assert visitor
    assert {keys.visitor_of(one) for one in ("", visitor, f"é{cookie}", others.new_cookie())} == {None}


def test_a_cookie_of_the_first_release_keeps_its_visitor():
    cookie = f"0a1b.{hmac.new(b'key', b'0a1b', 'sha256').hexdigest()}"
    assert Keys("admin", "voter", "key").visitor_of(cookie) == "0a1b"
