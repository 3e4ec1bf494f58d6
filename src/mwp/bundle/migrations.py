"""Bring an older bundle's fields up to date as they are read. Its files, and so its id, never change."""

from typing import Any


def migrate_manifest(fields: dict[str, Any]) -> dict[str, Any]:
    """Format 1 did not list its members: it always had one tree decoder, and SEM."""
    return fields | {"members": {"ad": "ad", "sem": "sem"}} if fields["format"] == 1 else fields
