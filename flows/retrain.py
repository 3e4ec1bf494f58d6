"""The `retrain` flow (SEM, section 4.3). It takes no parameters: whatever started it, the store says what is new."""

from contextlib import closing

from prefect import State, flow, get_run_logger, task
from prefect.artifacts import create_markdown_artifact
from prefect.states import Completed

from flows.turns import turn
from mwp.feedback.store import FeedbackStore
from mwp.release.decision import Decision
from mwp.release.retrain import FeedbackRow, retrain
from mwp.server.unattended import record_retraining
from mwp.text.problem import LANGUAGES, Language

RETRY_SECONDS = [30.0, 120.0]


@flow(name="retrain", description="Teach the current models the eligible feedback, and gate the results.")
def retrain_flow() -> State[None] | None:
    with turn("retrain") as mine:
        if not mine:
            return Completed(name="Skipped", message="Another run is already waiting.")
        # States, so that a failure in one language does not cost the other its turn.
        outcomes = [teach(language, return_state=True) for language in LANGUAGES]
        expire_solutions()
    for outcome in outcomes:
        outcome.result()
    return None


@task(task_run_name="teach-{language}", retries=len(RETRY_SECONDS), retry_delay_seconds=RETRY_SECONDS, log_prints=True)
def teach(language: Language) -> Decision:
    """A retry with the same snapshot resumes the checkpoints. The refresh's progress goes to the run's log."""
    snapshot: list[FeedbackRow] = []

    def eligible() -> list[FeedbackRow]:
        with closing(FeedbackStore.open()) as store:
            snapshot[:] = store.eligible(language)
        return snapshot

    record_retraining(language, "running")
    try:
        decision = retrain(language, eligible)
    except BaseException:  # a cancelled run too
        record_retraining(language, "failed")
        raise
    record_retraining(language, "promoted" if decision.promoted else "rejected" if decision.rejected else "nothing_new")
    get_run_logger().info("%s", decision.markdown())
    create_markdown_artifact(decision.markdown(), f"retrain-{language}", f"Eligible rows: {len(snapshot):,}")
    return decision


@task(retries=len(RETRY_SECONDS), retry_delay_seconds=RETRY_SECONDS)
def expire_solutions() -> int:
    with closing(FeedbackStore.open()) as store:
        return store.expire()
