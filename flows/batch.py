"""The `batch` flow: solve banks of the inbox, and say what became of each."""

from collections import Counter
from contextlib import AbstractContextManager
from dataclasses import asdict

from prefect import State, flow, get_run_logger
from prefect.artifacts import create_table_artifact
from prefect.states import Completed, Failed

from flows.inbox import Inbox
from flows.jobs import Job, Outcome, printable
from flows.shards import Sharding, sharding
from flows.turns import turn
from mwp.banks.workers import SolverSpec


@flow(name="batch", description="Solve the inbox's small banks or its large ones: those named in `jobs`, else all.")
def batch_flow(jobs: list[str] | None = None, large: bool = False) -> State[None]:
    with lane(large=large) as mine:
        if not mine or not (waiting := Inbox().jobs(large=large, named=jobs)):
            return Completed(name="Skipped", message="No file is left for this run.")
        with sharding() as shards:
            outcomes = [_solve(job, shards) for job in sorted(waiting, key=lambda job: job.bank.stat().st_size)]
    create_table_artifact(list(map(asdict, outcomes)), "batch", "What became of each file.")
    counts = Counter(outcome.status for outcome in outcomes)
    message = ", ".join(f"{count} {status}" for status, count in counts.most_common())
    if counts["failed"]:
        return Failed(message=message)
    return Completed(name="WithRejections" if counts["rejected"] else "Completed", message=message)


def lane(*, large: bool) -> AbstractContextManager[bool]:
    return turn("batch-large" if large else "batch")


def _solve(job: Job, shards: Sharding) -> Outcome:
    log = get_run_logger()

    def progress(rows: int, done: int) -> None:
        log.info("%s: %d of %d rows are done.", job.file, done, rows)

    try:
        outcome = job.solve(SolverSpec.of(), shards(job.file), progress)
    except Exception as error:  # one file must not hold up those behind it
        log.exception("%s is left for the next run.", job.file)
        return Outcome(job.file, "failed", note=printable(str(error)))
    match outcome.status:
        case "rejected":
            log.warning("%s is rejected. %s", job.file, outcome.note)
        case "large":
            log.info("%s has %d rows. %s", job.file, outcome.rows, outcome.note)
        case _:
            log.info("%s is solved, in solved/%s.", job.file, job.name)
    return outcome
