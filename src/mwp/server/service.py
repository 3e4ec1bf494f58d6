"""The parts that routes work with, and the background tasks that keep them going."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from mwp.feedback.announce import Announcer
from mwp.inference.solver import Solver
from mwp.server.batcher import Batcher, Result
from mwp.server.identity import Keys
from mwp.server.live import LiveSolver, SolverOptions
from mwp.server.metrics import Metrics
from mwp.server.recorder import Recorder


class Service:
    def __init__(self, options: SolverOptions, queue: int) -> None:
        self.metrics = Metrics()
        self.live = LiveSolver(options, self.metrics)
        self.batcher = Batcher(lambda texts: self.live.solver.solve_many(texts), queue, self.metrics)
        self.recorder = Recorder(Announcer.from_environment(), self.metrics)
        self.keys = Keys.load()

    async def with_solver(self, work: Callable[[Solver], Result]) -> Result:
        """Run `work` on the solver's thread. As with a problem, a full queue is a 503, and a hang-up drops it."""
        return await self.batcher.call(lambda: work(self.live.solver))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        recorder = self.recorder
        jobs = (
            self.batcher.run,
            self.live.follow_registry,
            recorder.keep_writing,
            recorder.keep_expiring,
            recorder.keep_announcing,
        )
        tasks = [asyncio.create_task(job()) for job in jobs]
        for task in tasks:
            task.add_done_callback(lambda ended: ended.cancelled() or ended.result())  # logs a crash
        yield
        for task in tasks:
            task.cancel()
        await recorder.close()
