"""Two numbers that measure one thing, such as 1 hour 35 minutes or 3米5分米, become one quantity."""

import re
from collections.abc import Iterable
from dataclasses import replace

from mwp.text.numbers.grammar import Found, Reading
from mwp.text.problem import Language
from mwp.text.units.table import factor_between, unit_named
from mwp.text.units.words import unit_between


def join_mixed(found: Iterable[Found], text: str, language: Language) -> list[Found]:
    joined: list[Found] = []
    for start, end, reading in found:
        if joined and (whole := _whole(joined[-1], (start, end, reading), text, language)):
            joined[-1] = joined[-1][0], end, whole
        else:
            joined.append((start, end, reading))
    return [_with_unit(*one, text, language) if one[2].kind == "mixed" else one for one in joined]


def _with_unit(start: int, end: int, reading: Reading, text: str, language: Language) -> Found:
    """The last unit belongs to the quantity's text, and a model still sees it."""
    unit = unit_between("", text[end : end + 30], language)
    stop = text.index(unit, end) + len(unit)
    return start, stop, replace(reading, residue=text[end:stop])


def _whole(first: Found, second: Found, text: str, language: Language) -> Reading | None:
    """In the smaller unit. Coins stay apart: 3 quarters and 2 dimes are also five coins."""
    (_, gap_start, large), (gap_end, end, small) = first, second
    between = re.fullmatch(r" ?(\S+?)(?: and|零|又)? ?", text[gap_start:gap_end])
    smaller = between and unit_between("", text[end : end + 30], language)
    if not between or not smaller or not (unit := unit_named(between[1], [smaller])) or unit.dimension == "money":
        return None
    factor = factor_between(between[1], smaller)
    if not factor or factor.denominator > 1 or large.value.denominator > 1 or not 0 < small.value < factor:
        return None
    counts = large.parts if large.kind == "mixed" else (large.value,)
    return Reading(large.value * factor + small.value, "mixed", (*counts, small.value))
