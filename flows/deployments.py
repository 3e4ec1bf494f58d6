"""`python -m flows.deployments`: register both flows with Prefect, and run each of their runs as a process."""

import asyncio
import os
import sys
import threading

from prefect.deployments import run_deployment
from prefect.deployments.runner import RunnerDeployment
from prefect.events import DeploymentEventTrigger
from prefect.runner import Runner
from prefect.schedules import Cron
from prefect.types.entrypoint import EntrypointType

from flows.batch import batch_flow
from flows.inbox import Inbox
from flows.retrain import retrain_flow
from flows.watch import POLL_SECONDS, watch
from mwp.errors import MwpError
from mwp.feedback.announce import EVENT, RESOURCE

DEFAULT_CRON = "0 3 * * *"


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


def serve(deployments: list[RunnerDeployment]) -> None:
    if not os.environ.get("PREFECT_API_URL"):
        raise MwpError("bad_settings", "PREFECT_API_URL must name a Prefect server. `make up` starts one.")
    runner = Runner("mwp", query_seconds=POLL_SECONDS, pause_on_shutdown=False)
    (inbox := Inbox()).folder.mkdir(parents=True, exist_ok=True)
    for deployment in deployments:
        runner.add_deployment(deployment)
    run_deployment("retrain/retrain", timeout=0)  # for a schedule that was missed, or a training that was cut short
    for large in (False, True):
        threading.Thread(target=watch, args=(inbox, runner), kwargs={"large": large}, daemon=True).start()
    asyncio.run(runner.start())


if __name__ == "__main__":
    try:
        serve(configured())
    except MwpError as error:
        sys.exit(f"mwp: {error}")
