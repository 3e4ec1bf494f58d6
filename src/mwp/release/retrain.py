"""Teach the current model and gate the result: with feedback, with own banks, or anew on a newer packaged model.

Whether there is anything to do is settled first, from the store and without the training stack.
"""

import shutil
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from itertools import starmap
from pathlib import Path
from typing import Protocol

from mwp.errors import MwpError
from mwp.feedback.rows import TaughtRow
from mwp.feedback.store import FeedbackStore
from mwp.feedback.work import work_folder
from mwp.finetuning.folder import barred_rows, label_rows
from mwp.finetuning.own import OwnRow
from mwp.finetuning.selection import (
    Bar,
    Selection,
    attempt_key,
    earlier_outcome,
    kept_rows,
    lineage,
    one_for_each_problem,
    split_by_learnt,
)
from mwp.finetuning.settings import CHECKOUT, RefreshSettings, read_settings
from mwp.finetuning.sources import OLD_OWN
from mwp.registry.packaged import packaged_bundles
from mwp.registry.registry import Registry
from mwp.registry.version import Version
from mwp.release.decision import NEW_ROWS, Decision
from mwp.release.promotion import judge, register, rows_for
from mwp.text.languages import detect_language
from mwp.text.problem import Language


class FeedbackRow(Protocol):
    @property
    def text(self) -> str: ...
    @property
    def equation(self) -> str: ...


Feedback = Iterable[FeedbackRow] | Callable[[], Iterable[FeedbackRow]]


def retrain(language: Language, feedback_rows: Feedback, project: Path = CHECKOUT) -> Decision:
    """Teach all eligible feedback. A caller waits while another retrains, and then looks again.

    Give a function that reads the rows, and it is called again after that wait.
    """
    read = feedback_rows if callable(feedback_rows) else list(feedback_rows).copy
    with closing(FeedbackStore.open()) as store:
        if isinstance(idle := _select_feedback(language, read(), store), Decision) and not _newer_packaged(language):
            return idle
        with work_folder() as work:
            upgraded = _upgrade(language, store, project, work)
            if isinstance(selection := _select_feedback(language, read(), store), Decision):
                return upgraded or selection
            _tell(upgraded)
            return _teach(selection, store, read_settings(project), work)


def finetune(language: Language, rows: Sequence[OwnRow], project: Path = CHECKOUT) -> Decision:
    """Teach a bank's rows. They can be tried again once the `refresh` settings have changed."""
    with work_folder() as work, closing(FeedbackStore.open()) as store:
        settings, (labelled, unreadable) = read_settings(project), label_rows(rows)
        barred = barred_rows(store, labelled)
        new = one_for_each_problem(row for own, row in labelled.items() if own not in barred)
        if not new and not unreadable:
            return Decision(False, "Every row was revoked or rolled back, and waits for an admin.")
        _tell(_upgrade(language, store, project, work))
        parent = _line(language)[-1]
        if outcome := earlier_outcome(store, key := attempt_key(store, parent, new, settings)):
            return Decision(False, outcome)
        learnt = split_by_learnt(store, parent, kept_rows(store, language))[1]
        old = sorted({*one_for_each_problem([*learnt, *new])} - {*new}, key=lambda row: row.text)
        return _teach(Selection(parent, new, old, key, unreadable), store, settings, work)


def upgrade(language: Language, project: Path = CHECKOUT) -> Decision | None:
    """Teach a newer packaged model all that the current one was taught. None where there is nothing to try."""
    with work_folder() as work, closing(FeedbackStore.open()) as store:
        return _upgrade(language, store, project, work)


def _select_feedback(language: Language, offered: Iterable[FeedbackRow], store: FeedbackStore) -> Selection | Decision:
    """With the banks' rows that the store keeps. One is new again if an admin approved it after a rollback."""
    feedback = sorted((row.text, row.equation) for row in offered if detect_language(row.text) == language)
    rows = [*(row for row in kept_rows(store, language) if row.bank), *starmap(TaughtRow, feedback)]
    if rows := one_for_each_problem(filter(Bar(store).allows, rows)):
        new, old = split_by_learnt(store, parent := _line(language)[-1], rows)
    if not rows or not new:
        return Decision(False, "No feedback is new.")
    outcome = earlier_outcome(store, key := attempt_key(store, parent, [*new, *(row for row in old if not row.bank)]))
    return Decision(False, outcome) if outcome else Selection(parent, new, old, key)


def _upgrade(language: Language, store: FeedbackStore, project: Path, work: Path) -> Decision | None:
    if not (packaged := _newer_packaged(language)):
        return None
    if not (rows := split_by_learnt(store, _line(language)[-1], kept_rows(store, language))[1]):
        return register(packaged.folder)
    if earlier_outcome(store, key := attempt_key(store, packaged, rows)):
        return None
    return _teach(Selection(packaged, rows, [], key), store, read_settings(project), work)


def _tell(upgraded: Decision | None) -> None:
    """The caller hears only of the training that follows, though this one may have changed the current model."""
    if upgraded:
        print(f"First came the move to the newer packaged model. {upgraded.markdown()}", file=sys.stderr)


def _newer_packaged(language: Language) -> Version | None:
    """The packaged model, if the current one was retrained from an earlier one, and no rollback has undone a move."""
    current, folder = Registry().current(language), packaged_bundles().get(language)
    if not current or not current.parent or not folder:
        return None
    packaged, versions = Version.of(folder, "candidate", ""), {one.id: one for one in Registry().versions()}
    first = lineage(current)[0]
    was_packaged = first not in versions or versions[first].packaged
    undone = any(one.parent == packaged.id and one.status == "rolled_back" for one in versions.values())
    return packaged if was_packaged and packaged.id not in (first, *versions) and not undone else None


def _teach(selection: Selection, store: FeedbackStore, settings: RefreshSettings, work: Path) -> Decision:
    from mwp.finetuning.refresh import refresh

    incumbent = _line(selection.parent.language)[-1]
    validation = rows_for(incumbent)
    folder = _folder_for(selection, work)
    try:
        refreshed = refresh(selection, settings, folder)
    except MwpError as error:
        raise MwpError("pipeline_failed", f"The training stopped: {error.message}") from error
    if not refreshed:
        store.record_attempt(selection.attempt, None)
        return Decision(False, "None of the new rows can be trained on.")
    if not all(map(Bar(store).allows, (*refreshed.rows, *selection.old))):
        decision = Decision(False, "A row was revoked or rolled back during the run, so its model was discarded.")
    else:
        model = Version.of(refreshed.bundle, "candidate", "").id
        store.record_training(model, refreshed.rows)
        store.record_attempt(selection.attempt, model)
        taught = {NEW_ROWS: refreshed.unseen, OLD_OWN: refreshed.earlier}
        print(f"The gate compares {model} with {incumbent.id}.", file=sys.stderr, flush=True)
        decision = judge(refreshed.bundle, incumbent, validation, taught)
    shutil.rmtree(folder / "run")
    return decision


def _folder_for(selection: Selection, work: Path) -> Path:
    """What another attempt left there is of no use."""
    folder = work / selection.parent.language
    if not (folder / selection.attempt).exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        work.chmod(0o700)
        (folder / selection.attempt).touch()
    return folder


def _line(language: Language) -> list[Version]:
    if not (line := Registry().line(language)):
        raise MwpError("no_model", f"There is no {language} model to train further. Build one with `make run`.")
    return line
