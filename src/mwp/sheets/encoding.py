"""Bytes to text."""

from itertools import islice
from pathlib import Path
from typing import TextIO

_SAMPLE_LINES = 200
_NARROW = ["utf_8", "gb18030", "cp950", "cp1252", "utf_16"]  # the last only by its byte order mark
_WIDE = ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]


def open_text(path: Path) -> TextIO:
    """A byte that does not decode becomes U+FFFD, so that it costs only its own row."""
    return path.open(encoding=_encoding(path), errors="replace", newline="")


def _encoding(path: Path) -> str:
    with path.open("rb") as file:
        sample = file.read(1 << 16)
        if not (wide := 100 * sample.count(0) > len(sample)):  # UTF-16 has a zero in each digit and line end
            file.seek(0)
            sample = b"".join(islice((line for line in file if not line.isascii()), _SAMPLE_LINES))
    # The library rules UTF-8 out at the first bad byte, which would garble every good row.
    text = sample.decode(errors="replace")
    if not wide and 2 * text.count("\ufffd") <= sum(not character.isascii() for character in text):
        return "utf-8-sig"
    from charset_normalizer import from_bytes

    best = from_bytes(sample, cp_isolation=_WIDE if wide else _NARROW).best()
    return best.encoding if best else "utf-8-sig"
