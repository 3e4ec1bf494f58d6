"""Start a `batch` run when the inbox has work. A run every minute would spend seconds of CPU on finding it empty.

The small banks that are waiting share a run. Beside it, each large bank has its own, which bears its name.
"""

import time
from typing import cast

from prefect.client.schemas import FlowRun
from prefect.deployments import run_deployment
from prefect.logging import get_logger
from prefect.runner import Runner

from flows.batch import lane
from flows.inbox import Inbox
from flows.jobs import Job

POLL_SECONDS = 3
RETRY_SECONDS = 60  # after a failed run

log = get_logger("mwp")


def watch(inbox: Inbox, runner: Runner, *, large: bool) -> None:
    while True:
        try:
            if not large:
                inbox.claim()
            jobs = inbox.jobs(large=large)
            runs = [[job] for job in jobs] if large else [jobs]
            failed = False in [_run(inbox, runner, together, large=large) for together in runs if together]
        except Exception as error:  # Prefect may be down, or the inbox unmounted
            log.warning("The inbox waits: %r", error)
            failed = True
        time.sleep(RETRY_SECONDS if failed else POLL_SECONDS)


def _run(inbox: Inbox, runner: Runner, jobs: list[Job], *, large: bool) -> bool:
    """Whether it ended without a failure."""
    names, title = [job.name for job in jobs], jobs[0].file + (f" and {len(jobs) - 1} more" if jobs[1:] else "")
    parameters = {"jobs": names, "large": large}
    run = run_deployment("batch/batch", parameters=parameters, flow_run_name=title, poll_interval=POLL_SECONDS)
    state = cast(FlowRun, run).state
    if state and state.is_cancelled() and not runner.stopping:  # a runner that stops cancels its runs too
        with lane(large=large) as mine:
            for job in inbox.jobs(large=large, named=names) if mine else ():
                job.shelve("cancelled")
                log.warning("%s is set aside, in cancelled/%s.", job.file, job.name)
        return True
    return state is not None and state.is_completed()
