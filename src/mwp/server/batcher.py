"""The solver's one thread and its queue. Whatever problems arrived while one batch ran are the next batch.

That alone splits steady clients into two groups that take turns, at half the batch size. So the next batch also waits
briefly for as many requests as were just answered. A lone client never waits.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar, cast

from mwp.errors import MwpError
from mwp.inference.solution import Solution
from mwp.server.metrics import Metrics

MAX_BATCH = 64
LINGER = 0.5  # the longest wait for returning clients, as a share of the last batch's time

Result = TypeVar("Result")
_Reply = asyncio.Future[Any]
_Work = str | Callable[[], Any]


class Batcher:
    def __init__(self, solve_many: Callable[[list[str]], list[Solution]], capacity: int, metrics: Metrics) -> None:
        self._solve_many, self._capacity, self._metrics = solve_many, capacity, metrics
        self._queue: dict[_Reply, _Work] = {}  # oldest first. A caller that is cancelled gives up its place at once
        self._arrived = asyncio.Event()
        self._thread = ThreadPoolExecutor(1, "solver")
        metrics.queued.set_function(lambda: len(self._queue))

    async def solve(self, text: str) -> Solution:
        return cast(Solution, await self._queued(text))

    async def call(self, work: Callable[[], Result]) -> Result:
        """Run any other work on the solver's thread. It waits in the queue as a problem does."""
        return cast(Result, await self._queued(work))

    async def _queued(self, work: _Work) -> Any:
        if len(self._queue) >= self._capacity:
            raise MwpError("overloaded", f"The server is busy: {self._capacity:,} problems are waiting.")
        reply = asyncio.get_running_loop().create_future()
        self._queue[reply] = work
        self._arrived.set()
        try:
            return await reply
        finally:
            self._queue.pop(reply, None)

    async def run(self) -> None:
        clock = asyncio.get_running_loop().time
        expected, deadline = 1, clock()
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(deadline):
                    await self._until_waiting(min(expected, MAX_BATCH))
            await self._until_waiting(1)
            start, batch = clock(), self._take()
            await self._answer(batch)
            expected, deadline = len(batch) + len(self._queue), clock() + LINGER * (clock() - start)

    async def _until_waiting(self, count: int) -> None:
        while len(self._queue) < count:
            self._arrived.clear()
            await self._arrived.wait()

    def _take(self) -> dict[_Reply, _Work]:
        """The oldest work and, if it is a problem, the other problems."""
        replies = [next(iter(self._queue))]
        if isinstance(self._queue[replies[0]], str):
            replies = list(islice((reply for reply, work in self._queue.items() if isinstance(work, str)), MAX_BATCH))
            self._metrics.batch_size.observe(len(replies))
        return {reply: self._queue.pop(reply) for reply in replies}

    async def _answer(self, batch: dict[_Reply, _Work]) -> None:
        try:
            results = await asyncio.wrap_future(self._thread.submit(self._work, list(batch.values())))
        except Exception as error:
            for reply, work in batch.items():
                if reply.cancelled():
                    continue
                if len(batch) > 1:  # one text's failure must not fail its neighbours
                    await self._answer({reply: work})
                else:
                    reply.set_exception(error)
            return
        for reply, result in zip(batch, results, strict=True):
            if not reply.cancelled():
                reply.set_result(result)

    def _work(self, batch: list[Any]) -> list[Any]:
        return self._solve_many(batch) if isinstance(batch[0], str) else [batch[0]()]
