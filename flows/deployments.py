"""`python -m flows.deployments`: register both flows with the Prefect server, and run each of their runs as a process.

The inbox is watched from here, because a run every minute would spend seconds of CPU on finding it empty.
"""

import asyncio
import os
import sys
import threading
import time
from typing import cast

from prefect.client.schemas import FlowRun
from prefect.deployments import run_deployment
from prefect.deployments.runner import RunnerDeployment
from prefect.events import DeploymentEventTrigger
from prefect.logging import get_logger
from prefect.runner import Runner
from prefect.schedules import Cron
from prefect.types.entrypoint import EntrypointType

from flows.batch import batch_flow
from flows.inbox import Inbox
from flows.retrain import retrain_flow
from mwp.errors import MwpError
from mwp.feedback.announce import EVENT, RESOURCE

DEFAULT_CRON = "0 3 * * *"
POLL_SECONDS = 3
RETRY_SECONDS = 60  # after a failed batch run

log = get_logger("mwp")


def configured() -> list[RunnerDeployment]:
    cron = os.environ.get("MWP_RETRAIN_CRON") or DEFAULT_CRON
    try:
        schedule = Cron(cron, timezone="UTC")
    except ValueError:
        message = f"MWP_RETRAIN_CRON is {cron!r}, but must be a cron line, such as {DEFAULT_CRON!r}."
        raise MwpError("bad_settings", message) from None
    enough = DeploymentEventTrigger(name="feedback-ready", expect={EVENT}, match={"prefect.resource.id": RESOURCE})
    by_module = EntrypointType.MODULE_PATH
    return [
        RunnerDeployment.from_flow(
            retrain_flow, "retrain", schedule=schedule, triggers=[enough], entrypoint_type=by_module
        ),
        RunnerDeployment.from_flow(batch_flow, "batch", entrypoint_type=by_module),
    ]


def watch(inbox: Inbox) -> None:
    while True:
        try:
            failed = inbox.has_work() and not _batch_run_completes()
        except Exception as error:  # Prefect may be down, or the inbox unmounted
            log.warning("The inbox waits: %r", error)
            failed = True
        time.sleep(RETRY_SECONDS if failed else POLL_SECONDS)


def _batch_run_completes() -> bool:
    state = cast(FlowRun, run_deployment("batch/batch", poll_interval=POLL_SECONDS)).state
    return state is not None and state.is_completed()


def serve(deployments: list[RunnerDeployment]) -> None:
    if not os.environ.get("PREFECT_API_URL"):
        raise MwpError("bad_settings", "PREFECT_API_URL must name a Prefect server. `make up` starts one.")
    runner = Runner("mwp", query_seconds=POLL_SECONDS, pause_on_shutdown=False)
    (inbox := Inbox()).folder.mkdir(parents=True, exist_ok=True)
    for deployment in deployments:
        runner.add_deployment(deployment)
    run_deployment("retrain/retrain", timeout=0)  # for a schedule that was missed, or a training that was cut short
    threading.Thread(target=watch, args=(inbox,), daemon=True).start()
    asyncio.run(runner.start())


if __name__ == "__main__":
    try:
        serve(configured())
    except MwpError as error:
        sys.exit(f"mwp: {error}")
