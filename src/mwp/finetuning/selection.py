"""Which of the users' rows a refresh takes. The store has the last word, and no training stack is needed."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from mwp.algebra.answers import Answer
from mwp.algebra.forms import answers_of
from mwp.algebra.parse import parse_expression
from mwp.errors import MwpError
from mwp.feedback.claims import Claim, problem_key
from mwp.feedback.rows import TaughtRow
from mwp.feedback.store import FeedbackStore
from mwp.registry.registry import Registry
from mwp.registry.version import Version
from mwp.text.admission import admit
from mwp.text.answers import agree, read_answers
from mwp.text.problem import Language


@dataclass(frozen=True)
class Selection:
    parent: Version
    new: list[TaughtRow]
    old: list[TaughtRow]  # that the parent has learnt, to rehearse
    attempt: str  # names this choice of rows, so that it is tried once
    unreadable: dict[str, str] = field(default_factory=dict)  # why a bank's rows were left out, by their places


class Bar:
    """Keeps out what was revoked or rolled back: any row that gives such a row's answer to its problem."""

    def __init__(self, store: FeedbackStore) -> None:
        self._barred: dict[str, list[TaughtRow]] = defaultdict(list)
        for claim in store.barred():
            self._barred[claim.problem].append(as_row(claim))
        self._eligible = {(claim.problem, claim.equation, claim.key) for claim in store.teachable()}

    def allows(self, row: TaughtRow) -> bool:
        problem = problem_key(row.text)
        barred = self._barred.get(problem, ())
        if not barred or (problem, row.equation, row.key) in self._eligible:
            return True
        with suppress(MwpError):
            return not any(agree(_answers(row), _answers(other)) for other in barred)
        return False


def as_row(claim: Claim) -> TaughtRow:
    return TaughtRow(claim.text, claim.equation, claim.key, claim.bank)


def kept_rows(store: FeedbackStore, language: Language) -> list[TaughtRow]:
    return list(map(as_row, store.teachable(language)))


def one_for_each_problem(rows: Iterable[TaughtRow]) -> list[TaughtRow]:
    """The last."""
    return list({problem_key(row.text): row for row in rows}.values())


def split_by_learnt(
    store: FeedbackStore, version: Version, rows: Sequence[TaughtRow]
) -> tuple[list[TaughtRow], list[TaughtRow]]:
    """The rows that are new to a model, and those that it or its ancestors were taught."""
    learnt = store.learnt(lineage(version))
    new: list[TaughtRow] = []
    old: list[TaughtRow] = []
    for row in rows:
        (old if learnt.get(problem_key(row.text)) == (row.equation, row.key) else new).append(row)
    return new, old


def lineage(version: Version) -> list[str]:
    """From the model that was trained from nothing, which the registry may not hold, down to this one."""
    parents = {one.id: one.parent for one in (*Registry().versions(), version)}
    ids = [version.id]
    while parent := parents.get(ids[0]):
        ids.insert(0, parent)
    return ids


def attempt_key(store: FeedbackStore, parent: Version, rows: Iterable[TaughtRow], *more: object) -> str:
    """Equal for the same rows, in any order, offered to any model of one lineage.

    The rows of a rolled-back model come back only with an admin's approval, which makes them a new attempt.
    """
    key = _digest(lineage(parent)[0], sorted({(row.text, row.equation, row.key) for row in rows}), more)
    attempts, undone = store.attempts(), {one.id for one in Registry().versions() if one.status == "rolled_back"}
    while attempts.get(key) in undone:
        key = _digest(key)
    return key


def earlier_outcome(store: FeedbackStore, key: str) -> str | None:
    """How the attempt ended, if it did."""
    if key not in (attempts := store.attempts()):
        return None
    if not (model := attempts[key]):
        return "These rows were tried before, and none could be used."
    if not (version := Registry().find(model)) or version.status == "candidate":
        return None
    return f"These rows were tried before. They gave {version.id}, which is {version.status.replace('_', ' ')}."


def _answers(row: TaughtRow) -> Sequence[Answer]:
    return answers_of(parse_expression(row.equation)) if row.equation else read_answers(row.key, admit(row.text))


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:24]
