"""Rows that ask the same problem and give different keys. At least one of them is wrong, whatever the model says."""

from collections.abc import Iterable
from typing import NamedTuple

from mwp.banks.findings import Finding
from mwp.banks.keys import read_key
from mwp.banks.reading import Row

MAX_SPELLINGS = 10  # of one problem's key


class _Keyed(NamedTuple):
    number: int
    key: str


class Duplicates:
    """Remembers each problem's keys, with the first row that gives each. Texts are not kept."""

    def __init__(self, rows: Iterable[tuple[Row, Finding]]) -> None:
        self._keys: dict[str, tuple[_Keyed, ...]] = {}
        for row, finding in rows:
            if row.key and finding.readable:
                known = self._keys.get(finding.problem, ())
                if len(known) < MAX_SPELLINGS and all(one.key != row.key for one in known):
                    self._keys[finding.problem] = (*known, _Keyed(row.number, row.key))

    def rivals(self, row: Row, finding: Finding) -> list[_Keyed]:
        """The rows whose keys conflict with this one's."""
        known = self._keys.get(finding.problem, ()) if row.key else ()
        return [one for one in known if one.key != row.key and not _same(one.key, row.key, row.text, finding.unit)]


def _same(one: str, other: str, text: str, unit: str) -> bool:
    keys = read_key(one, text), read_key(other, text)
    return any(key.agrees(rival.value) or key.agrees(rival.value, unit) for key, rival in (keys, keys[::-1]))
