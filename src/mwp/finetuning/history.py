"""What each version was taught, so that its children rehearse it, and what has been tried, so that it is tried once."""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple
from pathlib import Path

from mwp.atomic import write_file
from mwp.finetuning.own import OwnRow
from mwp.home import home
from mwp.registry.registry import Registry
from mwp.registry.version import Version


def taught(version: Version, source: str) -> list[OwnRow]:
    path = _folder() / f"{version.id}-{source}.json"
    return [OwnRow(*row) for row in json.loads(path.read_bytes())] if path.exists() else []


def record_taught(version_id: str, rows: Mapping[str, Sequence[OwnRow]]) -> None:
    for source, own in rows.items():
        write_file(_folder() / f"{version_id}-{source}.json", json.dumps(list(map(astuple, own))).encode())


def attempt_key(parent: Version, rows: Iterable[OwnRow], *more: object) -> str:
    """Equal for the same rows, in any order, offered to any model that descends from the same first one."""
    registry = Registry()
    while parent.parent and (older := registry.find(parent.parent)):
        parent = older
    contents = sorted({(row.text, row.equation, row.key) for row in rows})
    return hashlib.sha256(ascii((parent.id, contents, more)).encode()).hexdigest()[:24]


def record_attempt(key: str, version_id: str | None) -> None:
    """Called before the gate, so that no kill can leave a judged model without its record."""
    write_file(_folder() / f"tried-{key}", (version_id or "").encode())


def earlier_outcome(key: str) -> str | None:
    """How the attempt ended, if it did."""
    if not (path := _folder() / f"tried-{key}").exists():
        return None
    if not (version_id := path.read_text()):
        return "These rows were tried before, and none could be used."
    if not (version := Registry().find(version_id)) or version.status == "candidate":
        return None
    return f"These rows were tried before. They gave {version.id}, which is {version.status.replace('_', ' ')}."


def _folder() -> Path:
    return home() / "lessons"
