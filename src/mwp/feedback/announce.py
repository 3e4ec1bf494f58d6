"""Tell Prefect that there is enough to retrain on, with one HTTP call and without importing it.

The event is a hint. When it cannot be sent, its rows stay uncounted, and the next change or the schedule catches up.
"""

import base64
import json
import logging
import os
import uuid
from dataclasses import dataclass, field
from datetime import UTC, datetime
from http.client import HTTPException
from typing import Self
from urllib.request import Request, urlopen

from mwp.errors import MwpError
from mwp.feedback.store import FeedbackStore

EVENT = "mwp.feedback.ready"
RESOURCE = "mwp.feedback"

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Announcer:
    api_url: str | None
    rows: int = 20
    credentials: str | None = field(default=None, repr=False)  # user:password

    @classmethod
    def from_environment(cls) -> Self:
        rows = os.environ.get("MWP_RETRAIN_ROWS") or str(cls.rows)
        if not rows.isdecimal() or not int(rows):
            raise MwpError("bad_settings", f"MWP_RETRAIN_ROWS is {rows!r}, but must be a positive whole number.")
        return cls(os.environ.get("PREFECT_API_URL"), int(rows), os.environ.get("PREFECT_API_AUTH_STRING"))

    def announce(self, store: FeedbackStore) -> bool:
        """Send the event if enough rows became eligible since the last one. Returns whether it was sent."""
        if not self.api_url or len(fresh := store.unannounced()) < self.rows:
            return False
        try:
            self._post(f"{self.api_url.rstrip('/')}/events", len(fresh))
        except (OSError, HTTPException, ValueError) as error:
            log.warning("Prefect was not told of %d new rows (%s). Its schedule will find them.", len(fresh), error)
            return False
        store.mark_announced(fresh)
        return True

    def _post(self, url: str, rows: int) -> None:
        event = {
            "id": str(uuid.uuid4()),
            "occurred": datetime.now(UTC).isoformat(),
            "event": EVENT,
            "resource": {"prefect.resource.id": RESOURCE},
            "payload": {"rows": rows},
        }
        request = Request(url, json.dumps([event]).encode(), {"Content-Type": "application/json"})
        if self.credentials:
            request.add_header("Authorization", f"Basic {base64.b64encode(self.credentials.encode()).decode()}")
        urlopen(request, timeout=5).close()
