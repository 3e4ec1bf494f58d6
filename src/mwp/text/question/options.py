"""A closing list of choices, such as "A) 18 B) 30 C) 26", whose numbers are no data."""

import re
import unicodedata
from itertools import pairwise

from mwp.text.problem import Option

_LABEL = re.compile(
    r"(?<![A-Za-z.])[(（\[【]?([A-Fa-fＡ-Ｆ])(?: ?[)）\]】]|\.(?!m\b)|[．、:：]|(?<=[A-F])(?=[ \u3000]+[$£€¥]?\d))"
)
_MOST_CHARACTERS = 40  # of one option
_ASKS = re.compile(
    r"[?？]|多少|几|_|[(（]\s*[)）]|\b(?:how|what|which|find|choose|pick|select|tick|circle|mark)\b|[^.。\s]\s*\Z",
    re.IGNORECASE,
)
_PART = re.compile(r"[?？]|=\s*\Z|_|多少|\b(?:how|find|the)\b", re.IGNORECASE)  # a) the area b) the perimeter
_SETS_SUMS = re.compile(
    r"\W*+(?:calculate|work out|evaluate|solve|[计口]算|解方程)\W*+", re.IGNORECASE
)  # a) 3+4 b) 5×6


def split_options(text: str) -> tuple[str, tuple[Option, ...]]:
    """The text up to its options, and those."""
    labels = list(_LABEL.finditer(text))
    letters = unicodedata.normalize("NFKC", "".join(label[1] for label in labels))
    if not (run := re.search(r"(?:AB(?:C(?:D(?:EF?)?)?)?|abc(?:d(?:ef?)?)?)\Z", letters)):
        return text, ()
    labels = labels[run.start() :]
    stem, ends = text[: labels[0].start()], [*(after.start() for _, after in pairwise(labels)), len(text)]
    typed = [
        text[label.end() : end].strip(" \t\r\n\u3000,，;；。").removesuffix(" or")
        for label, end in zip(labels, ends, strict=True)
    ]
    asks = _ASKS.search(stem) and not _SETS_SUMS.fullmatch(stem)
    if not asks or not all(0 < len(one) <= _MOST_CHARACTERS and not _PART.search(one) for one in typed):
        return text, ()
    return stem, tuple(map(Option, run[0].upper(), typed))
