"""Rows that ask the same problem and give different keys. At least one of them is wrong, whatever the model says."""

from contextlib import suppress
from typing import NamedTuple

from mwp.banks.findings import Finding
from mwp.banks.reading import Row
from mwp.text.admission import admit
from mwp.text.answers import UnreadableAnswer, agree, read_answers

MAX_SPELLINGS = 10  # of one problem's key


class Rival(NamedTuple):
    number: int
    id: str
    key: str


class Duplicates:
    """Remembers each problem's keys, with the first row that gives each. Texts are not kept."""

    def __init__(self) -> None:
        self._keys: dict[str, tuple[Rival, ...]] = {}

    def add(self, row: Row, finding: Finding) -> None:
        if row.key and not finding.fault:
            known = self._keys.get(finding.problem, ())
            if len(known) < MAX_SPELLINGS and all(one.key != row.key for one in known):
                self._keys[finding.problem] = (*known, Rival(row.number, row.id, row.key))

    def rivals(self, row: Row, finding: Finding) -> list[Rival]:
        """The rows whose keys conflict with this one's."""
        known = self._keys.get(finding.problem, ()) if row.key and not finding.fault else ()
        return [one for one in known if one.key != row.key and _conflict(one.key, row.key, row.text)]


def _conflict(one: str, other: str, text: str) -> bool:
    problem = admit(text)
    with suppress(UnreadableAnswer):
        return not agree(read_answers(one, problem), read_answers(other, problem))
    return False
