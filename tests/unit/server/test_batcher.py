import asyncio
import threading

import pytest

from mwp.errors import MwpError
from mwp.server.batcher import MAX_BATCH, Batcher
from mwp.server.metrics import Metrics


def outcomes(texts, capacity):
    """With `int` for a solver: what each text got, and the sizes of the batches."""
    sizes = []

    def solve_many(batch):
        sizes.append(len(batch))
        return list(map(int, batch))

    async def ask():
        batcher = Batcher(solve_many, capacity, Metrics())
        async with asyncio.TaskGroup() as group:
            running = group.create_task(batcher.run())
            answers = await asyncio.gather(*map(batcher.solve, texts), return_exceptions=True)
            running.cancel()
        return answers

    return asyncio.run(ask()), sizes


def test_waiting_texts_share_batches_and_those_past_the_queue_are_refused():
    answers, sizes = outcomes(map(str, range(101)), capacity=100)
    assert answers[:100] == list(range(100))
    assert answers[100].code == "overloaded"
    assert sizes == [MAX_BATCH, 100 - MAX_BATCH]


def test_a_text_that_breaks_the_solver_fails_alone():
    (first, broken, last), _ = outcomes(["1", "x", "3"], capacity=10)
    assert (first, type(broken), last) == (1, ValueError, 3)


def test_other_work_shares_the_thread_and_the_queue_and_a_cancelled_caller_leaves_it():
    done = []

    def note(*work):
        done.append((threading.current_thread().name, *work))
        return list(work)

    async def ask():
        batcher = Batcher(lambda texts: note(*texts), 3, Metrics())
        first, abandoned = map(asyncio.create_task, map(batcher.solve, ("first", "abandoned")))
        other = asyncio.create_task(batcher.call(lambda: note("other")))
        await asyncio.sleep(0)
        with pytest.raises(MwpError, match="3 problems are waiting"):
            await batcher.call(note)
        abandoned.cancel()
        await asyncio.wait([abandoned])
        last, running = asyncio.create_task(batcher.solve("last")), asyncio.create_task(batcher.run())
        assert await asyncio.gather(first, other, last) == ["first", ["other"], "last"]
        running.cancel()

    asyncio.run(ask())
    assert done == [("solver_0", "first", "last"), ("solver_0", "other")]
