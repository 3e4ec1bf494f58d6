"""Who is asking: a voter, known by a signed cookie, or the admin, known by a token."""

import hmac
import logging
import os
import secrets
from dataclasses import dataclass
from typing import Self

from mwp.atomic import write_file
from mwp.home import home

log = logging.getLogger(__name__)


@dataclass(frozen=True, repr=False)
class Keys:
    admin_token: str
    cookie_key: str

    @classmethod
    def load(cls) -> Self:
        return cls(_secret("MWP_ADMIN_TOKEN", "admin.token"), _secret("MWP_COOKIE_KEY", "cookie.key"))

    def is_admin(self, token: str) -> bool:
        return hmac.compare_digest(token.encode(), self.admin_token.encode())

    def new_cookie(self) -> str:
        return self._signed(secrets.token_hex(12))

    def voter_of(self, cookie: str) -> str | None:
        """None, unless this server signed the cookie."""
        voter = cookie.partition(".")[0]
        return voter if hmac.compare_digest(cookie.encode(), self._signed(voter).encode()) else None

    def _signed(self, voter: str) -> str:
        return f"{voter}.{hmac.new(self.cookie_key.encode(), voter.encode(), 'sha256').hexdigest()}"


def _secret(variable: str, name: str) -> str:
    """From the environment, else from a file in MWP_HOME that only its owner can read."""
    if given := os.environ.get(variable):
        return given
    path, fresh = home() / name, secrets.token_urlsafe(32)
    try:
        if not path.exists():
            write_file(path, f"{fresh}\n".encode(), private=True, first_wins=True)  # servers may start together
        kept = path.read_text().strip()
    except OSError as error:  # a full disk must not keep the server from solving
        log.warning("%s is unset and cannot be kept, so it is random and unknown: %s", variable, error)
        return fresh
    log.info("%s is unset; its value is in %s.", variable, path)
    return kept or fresh
