"""Take over `lessons/`, where version 0.1 kept what each model was taught and which sets of rows were tried."""

import json
import logging
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from mwp.errors import MwpError
from mwp.feedback import trainings
from mwp.feedback.database import Database
from mwp.feedback.rows import TaughtRow, bank_row
from mwp.feedback.tables import attempts

log = logging.getLogger(__name__)


def take_over(database: Database, folder: Path) -> None:
    """The files are deleted once the store holds their rows."""
    if not folder.is_dir():
        return
    with FileLock(folder.with_suffix(".lock")):
        taken = [*folder.glob("*.partial")]
        with database.transaction() as connection:
            for path in sorted(folder.glob("*.json")):
                model, _, source = path.stem.rpartition("-")
                try:
                    trainings.record(database, connection, model, list(_rows(path, bank=source == "own")))
                    taken.append(path)
                except (ValueError, TypeError):
                    log.warning("%s is damaged, so its rows were not taken into the feedback store.", path)
            for path in sorted({*folder.glob("tried-*")} - {*taken}):
                attempt = {"key": path.name.removeprefix("tried-"), "model": path.read_text() or None}
                connection.execute(database.upsert(attempts), attempt)
                taken.append(path)
        for path in taken:
            path.unlink()
        with suppress(OSError):
            folder.rmdir()
        with suppress(FileNotFoundError):
            folder.with_name("retraining").chmod(0o700)  # its copies of the rows were open to every user


def _rows(path: Path, *, bank: bool) -> Iterator[TaughtRow]:
    for _, text, equation, key in json.loads(path.read_bytes()):
        with suppress(MwpError):  # a row that cannot be read was never trained on
            yield bank_row(text, equation, key) if bank else TaughtRow(text, equation)
