"""The zipped XML of XLSX and ODS, streamed."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, XMLPullParser
from zipfile import ZipFile

from mwp.sheets.columns import BankError
from mwp.sheets.workbooks.sheet import Allowance

MAX_ROW_BYTES = 8_000_000  # of XML

_BLOCK = 1 << 16


class Package:
    def __init__(self, archive: ZipFile, path: Path) -> None:
        self._archive, self._path, self._allowance = archive, path, Allowance(path)

    def elements(self, part: str, *names: str) -> Iterator[Element]:
        """Each element with one of these names, once it has ended. It is emptied after use."""
        self._allowance.spend(self._archive.getinfo(part).file_size)  # zipfile reads no more than that
        parser: Any = XMLPullParser()
        held = 0
        with self._archive.open(part) as file:
            for block in iter(partial(file.read, _BLOCK), b""):
                if (held := held + len(block)) > MAX_ROW_BYTES:
                    limit = f"{MAX_ROW_BYTES // 10**6} MB"
                    raise BankError("too_large", f"{self._path} has a row or a cell of over the limit of {limit}.")
                parser.feed(block)
                for _, element in parser.read_events():
                    element.tag = element.tag.rpartition("}")[2]  # namespaces differ from one edition to the next
                    if element.tag in names:
                        yield element
                        element.clear()
                        held = 0
        parser.close()


def attributes(element: Element) -> dict[str, str]:
    """Without their namespaces. Of two with one name, the first counts."""
    return {name.rpartition("}")[2]: value for name, value in reversed(element.attrib.items())}
