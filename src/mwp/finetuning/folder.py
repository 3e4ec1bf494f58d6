"""Users' banks on their way into training, past the store: files that are named, or those in `data/own/`."""

import json
import sys
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path

from mwp.atomic import write_file
from mwp.corpus.example import Example
from mwp.errors import MwpError
from mwp.feedback.rows import TaughtRow, bank_row
from mwp.feedback.store import FeedbackStore
from mwp.finetuning.own import KEY_ONLY, OwnRow, bank_files, in_language, own_example, read_own
from mwp.finetuning.selection import Bar
from mwp.finetuning.sources import OWN
from mwp.sheets.columns import BankError, Layout
from mwp.text.problem import Language

OWN_FOLDER = Path("data", OWN)


def read_folder(folder: Path, layout: Layout | None = None) -> list[OwnRow]:
    """A file with no column of keys or equations, such as somebody's notes, is no bank."""
    rows = []
    for path in bank_files(folder):
        try:
            rows += read_own([path], layout)
        except BankError as error:
            if error.code != "no_column":
                raise
            print(f"Skipped {path}. {error}", file=sys.stderr)
    return rows


def label_rows(rows: Iterable[OwnRow]) -> tuple[dict[OwnRow, TaughtRow], dict[str, str]]:
    """The rows as the store keeps them, and why the others cannot be read, by their ids."""
    labelled, unreadable = {}, {}
    for row in rows:
        try:
            labelled[row] = bank_row(row.text, row.equation, row.key, row.id)
        except MwpError as error:
            unreadable[row.id] = error.message
    return labelled, unreadable


def barred_rows(store: FeedbackStore, rows: dict[OwnRow, TaughtRow]) -> set[OwnRow]:
    bar = Bar(store)
    if barred := {own for own, row in rows.items() if not bar.allows(row)}:
        print(f"Left out {len(barred):,} rows that were revoked or rolled back.", file=sys.stderr)
    return barred


def folder_examples(language: Language, folder: Path = OWN_FOLDER) -> list[Example]:
    """For a model that is built from nothing, which has no parent to propose equations for rows with only a key."""
    note_barred(folder)
    rows = _allowed(in_language(read_folder(folder), language))
    examples = [own_example(row, OWN, language) for row in rows]
    kept = [example for example in examples if example.fault != KEY_ONLY or example.split != "train"]
    if keyed := len(examples) - len(kept):
        print(f"Left out {keyed:,} rows with only a key. `mwp finetune` can learn from them.")
    return kept


def note_barred(folder: Path = OWN_FOLDER) -> bool:
    """DVC watches the folder and not the store, so the barred rows' ids are written there. Tells if they changed."""
    if not bank_files(folder):
        return False
    with closing(FeedbackStore.open()) as store:
        barred, note = sorted(claim.id for claim in store.barred()), folder / ".barred.json"
    if changed := barred != (json.loads(note.read_bytes()) if note.exists() else []):
        write_file(note, json.dumps(barred).encode())
    return changed


def _allowed(rows: Sequence[OwnRow]) -> list[OwnRow]:
    if not rows:
        return []
    with closing(FeedbackStore.open()) as store:
        barred = barred_rows(store, label_rows(rows)[0])
    return [row for row in rows if row not in barred]
