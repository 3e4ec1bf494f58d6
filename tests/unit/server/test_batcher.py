import asyncio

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
