"""The two ways to teach the current model: feedback, on a schedule, and own banks, by command.

Whether there is anything to do is settled first, from a few small files and without the training stack.
"""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Protocol

import yaml
from filelock import FileLock

from mwp.errors import MwpError
from mwp.finetuning.history import attempt_key, earlier_outcome, taught
from mwp.finetuning.own import OwnRow, bank_files, in_language, read_own
from mwp.finetuning.settings import RefreshSettings
from mwp.finetuning.sources import FEEDBACK, OLD_FEEDBACK, OLD_OWN, OWN
from mwp.home import home
from mwp.pipeline.params import PARAMS
from mwp.registry.registry import Registry
from mwp.registry.version import Version
from mwp.release.decision import Decision
from mwp.settings import build_settings
from mwp.text.problem import Language

CHECKOUT = Path(__file__).parents[3]
OWN_FOLDER = Path("data", OWN)


class FeedbackRow(Protocol):
    @property
    def id(self) -> object: ...
    @property
    def text(self) -> str: ...
    @property
    def equation(self) -> str: ...


Feedback = Iterable[FeedbackRow] | Callable[[], Iterable[FeedbackRow]]


def retrain(language: Language, feedback_rows: Feedback, project: Path = CHECKOUT) -> Decision:
    """Teach a snapshot of all eligible feedback. A caller waits while another retrains, and then looks again.

    Give a function that reads the rows, and one revoked during that wait is left out.
    """
    if idle := _nothing_to_learn(language, snapshot := _snapshot(language, feedback_rows)):
        return idle
    with _lock():
        if callable(feedback_rows):
            snapshot = _snapshot(language, feedback_rows)
        if idle := _nothing_to_learn(language, snapshot):
            return idle
        from mwp.release.refreshing import refresh

        line, settings = _line(language), _settings(language, project)
        new, own = _unlearnt(line[-1], snapshot), taught(line[-1], OWN)
        rows = {
            FEEDBACK: new,
            OLD_FEEDBACK: _without(snapshot, new),
            OLD_OWN: own + _without(in_language(read_own(bank_files(project / OWN_FOLDER)), language), own),
        }
        return refresh(line, rows, {FEEDBACK: snapshot, OWN: own}, attempt_key(line[-1], snapshot), settings, project)


def finetune(language: Language, rows: Sequence[OwnRow], project: Path = CHECKOUT) -> Decision:
    """Teach a bank's rows. They can be tried again once the `refresh` settings have changed."""
    with _lock():
        line, settings = _line(language), _settings(language, project)
        if outcome := earlier_outcome(key := attempt_key(line[-1], rows, settings)):
            return Decision(False, outcome)
        from mwp.release.refreshing import refresh

        feedback, old = taught(line[-1], FEEDBACK), _without(taught(line[-1], OWN), rows)
        sources = {OWN: rows, OLD_OWN: old, OLD_FEEDBACK: feedback}
        return refresh(line, sources, {FEEDBACK: feedback, OWN: [*old, *rows]}, key, settings, project)


def _snapshot(language: Language, feedback: Feedback) -> list[OwnRow]:
    rows = (OwnRow(str(row.id), row.text, row.equation) for row in (feedback() if callable(feedback) else feedback))
    return sorted(in_language(rows, language), key=lambda row: (row.text, row.equation))


def _nothing_to_learn(language: Language, snapshot: Sequence[OwnRow]) -> Decision | None:
    if not snapshot or not _unlearnt(current := _line(language)[-1], snapshot):
        return Decision(False, "No feedback is new.")
    outcome = earlier_outcome(attempt_key(current, snapshot))
    return Decision(False, outcome) if outcome else None


def _unlearnt(version: Version, snapshot: Sequence[OwnRow]) -> list[OwnRow]:
    known = {(row.text, row.equation) for row in taught(version, FEEDBACK)}
    return [row for row in snapshot if (row.text, row.equation) not in known]


def _without(rows: Sequence[OwnRow], others: Sequence[OwnRow]) -> list[OwnRow]:
    texts = {row.text for row in others}
    return [row for row in rows if row.text not in texts]


def _line(language: Language) -> list[Version]:
    if not (line := Registry().line(language)):
        raise MwpError("no_model", f"There is no {language} model to train further. Build one with `make run`.")
    return line


def _settings(language: Language, project: Path) -> RefreshSettings:
    if not (project / "dvc.yaml").is_file():
        raise MwpError("no_pipeline", f"Training needs a checkout of mwp-solver, but {project} has no dvc.yaml.")
    return build_settings(RefreshSettings, {"parent": ""} | yaml.safe_load((project / PARAMS).read_bytes())["refresh"])


def _lock() -> FileLock:
    home().mkdir(parents=True, exist_ok=True)
    return FileLock(home() / "retraining.lock")
