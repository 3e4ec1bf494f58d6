"""Rows of cells under a header, which is the early row that names the most known columns."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from mwp.sheets.columns import Layout, Role
from mwp.sheets.records import Cells

HEADER_WITHIN = 30  # rows


class Line(NamedTuple):
    number: int
    cells: Mapping[int, Any]  # by place, from 0; a workbook leaves out the empty ones
    fault: str = ""


@dataclass(frozen=True)
class Header:
    number: int
    cells: Mapping[int, Any]
    roles: set[Role]

    @property
    def names(self) -> list[Any]:
        return list(filter(filled, self.cells.values()))

    def __lt__(self, other: "Header") -> bool:
        """A title such as "Problems" loses to the wider row below it."""
        return (len(self.roles), len(self.names)) < (len(other.roles), len(other.names))

    def body(self, lines: Iterable[Line]) -> Iterator[tuple[Line, Cells]]:
        """The lines below, with their cells by name, but no empty ones and no repeats of the header."""
        names: dict[int, str] = {}
        for place, cell in sorted(self.cells.items()):
            if filled(cell):
                name = str(cell).strip()
                names[place] = f"{name} ({place + 1})" if name in names.values() else name
        for line in lines:
            places = {place for place, cell in line.cells.items() if filled(cell)}
            if line.number > self.number and places and line.cells != self.cells:
                kept = sorted(places.union(names))
                yield line, {names.get(place, f"column_{place + 1}"): line.cells.get(place) for place in kept}


def find_header(lines: Iterable[Line], layout: Layout) -> Header:
    early = (line for line in islice(lines, HEADER_WITHIN) if not line.fault)
    headers = (Header(number, cells, layout.roles_named(cells.values())) for number, cells, _ in early)
    return max(headers, default=Header(0, {}, set()))


def filled(cell: Any) -> bool:
    return cell is not None and bool(str(cell).strip())
