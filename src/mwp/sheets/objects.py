"""JSON, JSON Lines and Parquet: formats whose rows name their own cells."""

import json
import math
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from mwp.sheets.columns import BankError, Layout
from mwp.sheets.encoding import open_text
from mwp.sheets.records import RAW, Record

_PARQUET_BATCH = 1000  # rows

_DECODER = json.JSONDecoder(
    parse_constant=lambda _: None,  # NaN is how pandas writes an empty cell
    parse_float=lambda text: number if math.isfinite(number := float(text)) else text,  # such as 1e999
    strict=False,
)


def read_json_lines(path: Path, layout: Layout) -> Iterator[Record]:
    with open_text(path) as file:
        for number, line in enumerate(file, 1):
            if not (line := line.lstrip("\ufeff").strip()):  # joined files keep each one's mark
                continue
            try:
                yield _record(number, _DECODER.decode(line), layout)
            except (ValueError, RecursionError) as error:
                cause = getattr(error, "msg", error)
                yield Record(number, {RAW: line}, f"It is not one line of valid JSON: {cause}.")


def read_json(path: Path, layout: Layout) -> Iterable[Record]:
    """An array, alone or as the one array of an object."""
    with open_text(path) as file:
        text = file.read()
    try:
        items = _DECODER.decode(text if text.strip() else "[]")
    except (ValueError, RecursionError) as error:
        if getattr(error, "msg", "") == "Extra data" and next(read_json_lines(path, layout)).fault == "":
            return read_json_lines(path, layout)
        raise BankError("bad_file", f"{path} is not valid JSON: {error}.") from None
    if isinstance(items, dict) and not layout.roles_named(name for name in items if isinstance(items[name], str)):
        arrays = [value for value in items.values() if isinstance(value, list)]
        items = arrays[0] if len(arrays) == 1 else items
    items = items if isinstance(items, list) else [items]
    return [_record(number, item, layout) for number, item in enumerate(items, 1)]


def read_parquet(path: Path, layout: Layout) -> Iterator[Record]:
    try:
        from pyarrow import ArrowException, parquet
    except ModuleNotFoundError:
        raise BankError("unknown_format", f"To read {path}, install pyarrow.") from None
    try:
        with path.open("rb") as file:
            batches = parquet.ParquetFile(file).iter_batches(_PARQUET_BATCH)
            for number, row in enumerate((row for batch in batches for row in batch.to_pylist()), 1):
                yield Record(number, _as_json(row))
    except (ArrowException, UnicodeError) as error:
        raise BankError("bad_file", f"{path} cannot be read as Parquet: {error}") from None


def _record(number: int, item: Any, layout: Layout) -> Record:
    if isinstance(item, str):
        return Record(number, {layout.text or "text": item})
    if isinstance(item, dict):
        return Record(number, item)
    return Record(number, {RAW: item}, "It is not a JSON object. A whole array of rows belongs in a .json file.")


def _as_json(value: Any) -> Any:
    match value:
        case dict():
            return {name: _as_json(one) for name, one in value.items()}
        case list() | tuple():
            return list(map(_as_json, value))
        case float():
            return value if math.isfinite(value) else None
        case bytes():
            return value.decode(errors="replace")
    return value if isinstance(value, str | int | None) else str(value)
