"""The ids of the eligible feedback, in a file that a checkout can version."""

import json
from contextlib import closing
from pathlib import Path

from mwp.atomic import write_file
from mwp.feedback.claims import EligibleRow
from mwp.feedback.store import FeedbackStore
from mwp.finetuning.sources import FEEDBACK
from mwp.text.problem import Language

FOLDER = Path("data", FEEDBACK)


def write_snapshot(language: Language) -> None:
    write_file(FOLDER / f"{language}.json", json.dumps([row.id for row in _eligible(language)], indent=1).encode())


def read_snapshot(language: Language) -> list[EligibleRow]:
    """Those of its rows that are still eligible."""
    ids = set(json.loads((FOLDER / f"{language}.json").read_bytes()))
    return [row for row in _eligible(language) if row.id in ids]


def _eligible(language: Language) -> list[EligibleRow]:
    with closing(FeedbackStore.open()) as store:
        return store.eligible(language)
