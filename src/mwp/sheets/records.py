"""JSON and plain-text files as streams of records. A line that cannot be read is a record too, with a fault."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

from mwp.sheets.columns import BankError, Layout

RAW = "raw"  # the column that keeps an unreadable line
_SAMPLE_LINES = 200

Cells = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Record:
    number: int  # the line or sheet row where it starts, or its place in a JSON array, from 1
    cells: Cells
    fault: str = ""
    semicolons: bool = False  # between its cells, as where the comma is the decimal mark


def open_text(path: Path) -> TextIO:
    """A byte that does not decode becomes U+FFFD, so that it costs only its own row."""
    return path.open(encoding=_encoding(path), errors="replace", newline="")


def _encoding(path: Path) -> str:
    with path.open("rb") as file:
        if (marked := json.detect_encoding(file.peek(4))) != "utf-8":
            return marked
        sample = b"".join(islice((line for line in file if not line.isascii()), _SAMPLE_LINES))
    # The library rules UTF-8 out at the first bad byte, which would garble every good row.
    text = sample.decode(errors="replace")
    if 2 * text.count("\ufffd") <= sum(not character.isascii() for character in text):
        return "utf-8"
    from charset_normalizer import from_bytes

    best = from_bytes(sample, cp_isolation=["utf_8", "gb18030", "cp1252"]).best()
    return best.encoding if best else "utf-8"


def read_lines(path: Path, layout: Layout) -> Iterator[Record]:
    """Plain text: one problem on each line."""
    return (Record(number, {layout.text or "text": line}) for number, line in _lines(path))


def read_json_lines(path: Path, layout: Layout) -> Iterator[Record]:
    for number, line in _lines(path):
        try:
            yield _record(number, _DECODER.decode(line), layout)
        except (ValueError, RecursionError) as error:
            yield Record(number, {RAW: line}, f"It is not one line of valid JSON: {getattr(error, 'msg', error)}.")


def read_json(path: Path, layout: Layout) -> Iterator[Record]:
    """An array, alone or as the one array of an object. Unlike the other formats, it is held in memory."""
    with open_text(path) as file:
        text = file.read()
    try:
        items = _DECODER.decode(text)
    except (ValueError, RecursionError) as error:
        if getattr(error, "msg", "") == "Extra data" and next(read_json_lines(path, layout)).fault == "":
            return read_json_lines(path, layout)
        raise BankError("bad_file", f"{path} is not valid JSON: {error}.") from None
    if isinstance(items, dict) and not layout.roles_named(name for name in items if isinstance(items[name], str)):
        arrays = [value for value in items.values() if isinstance(value, list)]
        items = arrays[0] if len(arrays) == 1 else items
    items = items if isinstance(items, list) else [items]
    return (_record(number, item, layout) for number, item in enumerate(items, 1))


_DECODER = json.JSONDecoder(parse_constant=lambda _: None, strict=False)  # NaN is how pandas writes an empty cell


def _record(number: int, item: Any, layout: Layout) -> Record:
    if isinstance(item, str):
        return Record(number, {layout.text or "text": item})
    if isinstance(item, dict):
        return Record(number, item)
    return Record(number, {RAW: item}, "It is not a JSON object. A whole array of rows belongs in a .json file.")


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    with open_text(path) as file:
        for number, line in enumerate(file, 1):
            if text := line.lstrip("\ufeff").strip():  # joined files keep each one's mark
                yield number, text
