"""Who is asking: a visitor, known by a signed cookie, or a trusted caller or the admin, each known by a token."""

import hashlib
import hmac
import logging
import os
import secrets
from dataclasses import dataclass
from typing import Self

from itsdangerous import BadSignature, HMACAlgorithm, Signer, base64_decode

from mwp.atomic import write_file
from mwp.home import home

log = logging.getLogger(__name__)


@dataclass(frozen=True, repr=False)
class Keys:
    admin_token: str
    voter_token: str
    cookie_key: str

    @classmethod
    def load(cls) -> Self:
        return cls(
            secret("MWP_ADMIN_TOKEN", "admin.token"),
            secret("MWP_VOTER_TOKEN", "voter.token"),
            secret("MWP_COOKIE_KEY", "cookie.key"),
        )

    def is_admin(self, token: str) -> bool:
        return hmac.compare_digest(token.encode(), self.admin_token.encode())

    def may_name_voters(self, token: str) -> bool:
        return hmac.compare_digest(token.encode(), self.voter_token.encode()) or self.is_admin(token)

    def new_cookie(self) -> str:
        return self._signer.sign(secrets.token_hex(12)).decode()

    def visitor_of(self, cookie: str) -> str | None:
        """None, unless this server signed the cookie."""
        try:
            return self._signer.unsign(cookie).decode()
        except BadSignature:
            return None

    @property
    def _signer(self) -> Signer:
        return Signer(self.cookie_key, key_derivation="none", algorithm=_HexHmac(hashlib.sha256))


class _HexHmac(HMACAlgorithm):
    """Visitors hold cookies signed in hexadecimal, which is valid base64 too."""

    def get_signature(self, key: bytes, value: bytes) -> bytes:
        return base64_decode(super().get_signature(key, value).hex())


def secret(variable: str, name: str, prefix: str = "") -> str:
    """From the environment, else from a file in MWP_HOME that only its owner can read."""
    if given := os.environ.get(variable):
        return given
    path, fresh = home() / name, prefix + secrets.token_urlsafe(32)
    try:
        if not path.exists():
            write_file(path, f"{fresh}\n".encode(), private=True, first_wins=True)  # servers may start together
        kept = path.read_text().strip()
    except OSError as error:  # a full disk must not keep the server from solving
        log.warning("%s is unset and cannot be kept, so it is random and unknown: %s", variable, error)
        return fresh
    log.info("%s is unset; its value is in %s.", variable, path)
    return kept or fresh
