"""The server's side of the feedback store. Solving never waits for the database, nor fails with it.

Solutions are noted in memory and written in batches by one thread. A vote goes through the same thread and writes
the notes first, so it always finds its solution.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from typing import TypeVar

from mwp.errors import MwpError
from mwp.feedback.announce import Announcer
from mwp.feedback.database import StoreUnavailable
from mwp.feedback.store import FeedbackStore
from mwp.inference.solution import Solution
from mwp.server.metrics import Metrics

MAX_NOTES = 4096  # while the store is down, the oldest give way
PATIENCE_SECONDS = 15
RETRY_SECONDS = 5
EXPIRY_SECONDS = 3600
ANNOUNCE_SECONDS = 60  # without a new vote, a failed event is tried again after this long

log = logging.getLogger(__name__)

Result = TypeVar("Result")


class Recorder:
    def __init__(self, announcer: Announcer, metrics: Metrics) -> None:
        self._announcer, self._metrics = announcer, metrics
        self._thread = ThreadPoolExecutor(1, "store")
        self._notes: deque[tuple[str, Solution]] = deque(maxlen=MAX_NOTES)
        self._noted, self._changed = asyncio.Event(), asyncio.Event()
        self.available = True  # whether the last write worked
        try:
            _ = self._store  # wrong settings stop the server here; an outage does not
        except StoreUnavailable as error:
            self._failed(error)

    @cached_property
    def _store(self) -> FeedbackStore:
        return FeedbackStore.open()

    def note(self, text: str, solution: Solution) -> None:
        self._notes.append((text, solution))
        self._noted.set()

    async def read(self, job: Callable[[FeedbackStore], Result]) -> Result:
        return await self._call(lambda: job(self._store))

    async def change(self, job: Callable[[FeedbackStore], Result]) -> Result:
        """A vote or a decision. Any can make a row eligible: a rejection can let a rival win."""

        def after_notes() -> Result:
            self._write_notes()
            return job(self._store)

        result = await self._call(after_notes)
        self.available = True
        self._changed.set()
        return result

    async def keep_writing(self) -> None:
        while True:
            await self._noted.wait()
            self._noted.clear()
            try:
                await self._call(self._write_notes)
            except MwpError:
                self._noted.set()
                await asyncio.sleep(RETRY_SECONDS)

    async def keep_expiring(self) -> None:
        while True:
            with suppress(MwpError):
                await self._call(lambda: self._store.expire())
            await asyncio.sleep(EXPIRY_SECONDS)

    async def keep_announcing(self) -> None:
        """On a thread of its own: a slow Prefect must not hold up a vote."""
        while self._announcer.api_url:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), ANNOUNCE_SECONDS)
            self._changed.clear()
            with suppress(MwpError):
                await asyncio.to_thread(lambda: self._announcer.announce(self._store))
            await asyncio.sleep(1)  # a run of votes is counted once

    async def close(self) -> None:
        with suppress(MwpError):
            await self._call(self._write_notes)
            await self._call(lambda: self._store.close())

    def _write_notes(self) -> None:
        if notes := [self._notes.popleft() for _ in range(len(self._notes))]:
            try:
                self._store.remember(notes)
            except MwpError:
                self._notes.extendleft(reversed(notes))
                raise
            self.available = True

    async def _call(self, job: Callable[[], Result]) -> Result:
        try:
            return await asyncio.wait_for(asyncio.wrap_future(self._thread.submit(job)), PATIENCE_SECONDS)
        except TimeoutError:
            raise self._failed(f"The feedback store did not answer in {PATIENCE_SECONDS} seconds.") from None
        except StoreUnavailable as error:
            raise self._failed(error) from error

    def _failed(self, cause: object) -> MwpError:
        """The cause goes to the log alone, once for each outage: it can name hosts and users."""
        if self.available:
            log.error("%s", cause)
        self.available = False
        self._metrics.store_failures.inc()
        return MwpError("store_unavailable", "Feedback cannot be stored at the moment. Try again later.")
