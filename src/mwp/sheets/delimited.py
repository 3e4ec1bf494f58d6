"""CSV, TSV and plain text."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, count, islice, takewhile
from pathlib import Path

from mwp.sheets.columns import Layout
from mwp.sheets.encoding import open_text
from mwp.sheets.quoting import OPTION, Splitter
from mwp.sheets.records import RAW, Record
from mwp.sheets.tables import HEADER_WITHIN, Header, filled, find_header

_EXCEL_HINT = re.compile(r"sep=.\s*")  # a first line that is no row
_CARD_SETTING = re.compile(r"#(separator|html|tags|columns|deck|notetype|\w+ column):(.*?)\r?\n?", re.IGNORECASE)
_CARD_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|"}
_LABEL = re.compile(r"^(?:[^\w\t]?(?:[^\W\d]{0,8} ?[\d.-]{1,8}题?|\w)?[^\w\t]{0,2}\t)?")  # as in "Q4)" and a tab


def read_delimited(path: Path, layout: Layout) -> Iterator[Record]:
    with open_text(path) as file:
        lines = _without_marks(file)
        head = list(islice(lines, HEADER_WITHIN))
        if head and _EXCEL_HINT.fullmatch(head[0]):
            del head[0]
        delimiters = ",\t;|" if path.suffix.lower() == ".csv" else "\t,;|"
        headers = {one: find_header(Splitter(one)(head), layout) for one in delimiters}
        delimiter, header = max(headers.items(), key=lambda item: item[1])
        if "text" not in header.roles and any(map(filled, head)):
            raise layout.missing("text", header.names)
        yield from _records(chain(head, lines), delimiter, header)


def read_text(path: Path, layout: Layout) -> Iterator[Record]:
    """One problem on each line. But Excel saves sheets as `.txt` too, with tabs, and so do flash-card programs."""
    with open_text(path) as file:
        lines = _without_marks(file)
        head = list(islice(lines, HEADER_WITHIN))
        settings = [(one[1].lower(), one[2]) for one in takewhile(bool, map(_CARD_SETTING.fullmatch, head)) if one]
        header = find_header(Splitter("\t")(head), layout)
        if "text" in header.roles and len(header.cells) > 1 and not settings:
            yield from _records(chain(head, lines), "\t", header)
        elif separator := dict(settings).get("separator"):
            delimiter = _CARD_SEPARATORS.get(separator.lower(), separator[0])
            yield from _records(chain(head, lines), delimiter, _card_header(settings, layout))
        else:
            yield from _one_on_each_line(chain(head, lines), layout)


def _records(lines: Iterable[str], delimiter: str, header: Header) -> Iterator[Record]:
    width = len(header.cells)
    rows = Splitter(delimiter, width, header.number)(lines)
    if width == 1:  # one column needs no delimiter, so people leave their commas unquoted
        rows = (row._replace(cells={0: delimiter.join(row.cells.values())}) for row in rows)
    for (number, cells, fault), named in header.body(rows):
        if fault:
            named = {RAW: cells[0]}
        elif any(filled(cells[place]) for place in range(width, len(cells))):
            fault = f"It has {len(cells)} cells, but the header has {width}. Quote cells with {delimiter!r}."
        yield Record(number, named, fault, semicolons=delimiter == ";")


def _card_header(settings: list[tuple[str, str]], layout: Layout) -> Header:
    """A card's front and back are the first two columns that no line such as `#deck column:1` claims."""
    names = {int(at) - 1: name.split()[0] for name, at in settings if name.endswith(" column") and at.isdecimal()}
    free = (place for place in count() if place not in names)
    names |= {next(free): layout.text or "text", next(free): layout.key or "answer"}
    return Header(len(settings), {place: names.get(place) for place in range(min(max(names), 99) + 1)}, {"text", "key"})


def _one_on_each_line(lines: Iterable[str], layout: Layout) -> Iterator[Record]:
    for number, line in enumerate(map(str.strip, lines), 1):
        if _has_key(line):
            yield Record(number, {RAW: line}, "It has a tab after its problem. Name the columns on the first line.")
        elif line:
            yield Record(number, {layout.text or "text": line})


def _has_key(line: str) -> bool:
    """Whether a tab is followed by something other than options, or the rest of the problem."""
    problem, _, rest = (part.strip() for part in _LABEL.sub("", line).partition("\t"))
    if not rest or OPTION.match(rest) or "?" in rest or "？" in rest:
        return False
    return problem.endswith(("?", "？")) or not rest.endswith((".", "。"))


def _without_marks(lines: Iterable[str]) -> Iterator[str]:
    """Joined files keep each one's byte order mark."""
    return (line.lstrip("\ufeff") for line in lines)
