"""Micro-batching: whatever arrived while one batch ran is the next.

That alone splits steady clients into two groups that take turns, at half the batch size. So the next batch also waits
briefly for as many requests as were just answered. A lone client never waits.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from mwp.errors import MwpError
from mwp.inference.solution import Solution
from mwp.server.metrics import Metrics

MAX_BATCH = 64
LINGER = 0.5  # the longest wait for returning clients, as a share of the last batch's time

_Waiting = tuple[str, asyncio.Future[Solution]]


class Batcher:
    def __init__(self, solve_many: Callable[[list[str]], list[Solution]], capacity: int, metrics: Metrics) -> None:
        self._solve_many, self._metrics = solve_many, metrics
        self._queue: asyncio.Queue[_Waiting] = asyncio.Queue(capacity)
        self._thread = ThreadPoolExecutor(1, "solver")
        metrics.queued.set_function(self._queue.qsize)

    async def solve(self, text: str) -> Solution:
        if self._queue.full():
            raise MwpError("overloaded", f"The server is busy: {self._queue.maxsize:,} problems are waiting.")
        answer = asyncio.get_running_loop().create_future()
        self._queue.put_nowait((text, answer))
        return await answer

    async def run(self) -> None:
        clock = asyncio.get_running_loop().time
        expected, deadline = 1, clock()
        while True:
            batch = await self._gather(expected, deadline)
            self._metrics.batch_size.observe(len(batch))
            start = clock()
            await self._answer(batch)
            expected, deadline = len(batch) + self._queue.qsize(), clock() + LINGER * (clock() - start)

    async def _gather(self, expected: int, deadline: float) -> list[_Waiting]:
        batch = [await self._queue.get()]
        with suppress(TimeoutError):
            async with asyncio.timeout_at(deadline):
                while len(batch) < MAX_BATCH and (len(batch) < expected or not self._queue.empty()):
                    batch.append(await self._queue.get())
        return batch

    async def _answer(self, batch: list[_Waiting]) -> None:
        texts = [text for text, _ in batch]
        try:
            solutions = await asyncio.wrap_future(self._thread.submit(self._solve_many, texts))
        except Exception as error:
            if len(batch) > 1:  # one text's failure must not fail its neighbours
                for waiting in batch:
                    await self._answer([waiting])
            elif not (answer := batch[0][1]).cancelled():
                answer.set_exception(error)
            return
        for (_, answer), solution in zip(batch, solutions, strict=True):
            if not answer.cancelled():
                answer.set_result(solution)
