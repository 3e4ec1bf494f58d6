"""Keep out the pages of other sites, which a visitor's browser would otherwise let reach a server on loopback.

Such a page either sends from its own origin, or points its own name at this address and so sends a foreign `Host`.
"""

import os
import re
from dataclasses import dataclass
from ipaddress import ip_address
from typing import Self

from starlette.datastructures import Headers

from mwp.errors import MwpError

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_PORT = re.compile(r":\d*$")


@dataclass(frozen=True)
class Origins:
    hosts: frozenset[str] | None  # None allows any

    @classmethod
    def of(cls, address: str) -> Self:
        """For a server bound to `address`. Beyond loopback its names are unknown, unless MWP_ALLOWED_HOSTS has them."""
        named = os.environ.get("MWP_ALLOWED_HOSTS", "").replace(",", " ").split()
        if not named and not ip_address(address).is_loopback:
            return cls(None)
        return cls(frozenset({*_LOOPBACK, address, *map(_name, named)}))

    def check(self, method: str, headers: Headers) -> None:
        """Only browsers are turned away: other clients need send none of these headers."""
        host = headers.get("host", "")
        if host and self.hosts and _name(host) not in self.hosts:
            raise MwpError("foreign_host", "The server does not answer to this name. Add it to MWP_ALLOWED_HOSTS.")
        if method not in ("GET", "HEAD") and _from_another_origin(headers, host):
            raise MwpError("foreign_origin", "A page of another origin may not send this request.")


def _name(host: str) -> str:
    return _PORT.sub("", host.lower()).strip("[]")


def _from_another_origin(headers: Headers, host: str) -> bool:
    """The browser's own word comes first, because a proxy may rewrite `Host`. It is sent over TLS and to loopback."""
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    return "origin" in headers and headers["origin"].partition("://")[2] != host
