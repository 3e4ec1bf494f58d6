"""The `batch` flow: solve what is in the inbox."""

from prefect import State, flow, get_run_logger
from prefect.states import Completed, Failed

from flows.inbox import Inbox
from flows.shards import on_dask
from flows.turns import turn
from mwp.banks.workers import SolverSpec


@flow(name="batch", description="Solve each file of the inbox, once.")
def batch_flow() -> State[None]:
    log, inbox, failures = get_run_logger(), Inbox(), 0
    with turn("batch") as mine:
        if not mine or not (claimed := inbox.claim()):
            return Completed(name="Skipped", message="No file is left for this run.")
        with on_dask() as map_chunks:
            for path in claimed:
                try:
                    log.info("%s is done: %s", path.name, inbox.solve(path, SolverSpec.of(), map_chunks))
                except Exception:  # one file must not hold up those behind it
                    log.exception("%s is left for the next run.", path.name)
                    failures += 1
    return Failed(message=f"{failures} of {len(claimed)} files are left.") if failures else Completed()
