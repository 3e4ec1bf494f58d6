"""The one reader that ingest and serving share, so that a model meets in use what it met in training."""

import re
from dataclasses import replace

from mwp.algebra.quantity import CLOCKS, Quantity
from mwp.text.folding import fold
from mwp.text.labels import without_labels
from mwp.text.markup import without_markup
from mwp.text.numbers import chinese, english
from mwp.text.numbers.clock import find_clocks
from mwp.text.numbers.grammar import Found
from mwp.text.pieces import normalise
from mwp.text.problem import Language, Problem
from mwp.text.question.options import split_options
from mwp.text.units.mixed import join_mixed
from mwp.text.units.rates import per_unit
from mwp.text.units.table import unit_named
from mwp.text.units.words import unit_between

_GRAMMARS = {"zh": chinese.grammar, "en": english.grammar}
# Any other "in" is a preposition.
_INCHES = re.compile(r" ?in(?:[.,?;]| (?:by|(?:long|wide|tall|high|deep|thick)(?=[.,?;]| and))\b)")
_CUSTOMARY_LENGTH = re.compile(r"(?<![a-z])(?:f(?:ee|oo)?t|inch(?:es)?|yd|yards?)\b")
_OF_A_UNIT = re.compile(r"(?: of)? an? ([a-z]+)")  # half an hour is in hours


def read_problem(text: str, language: Language, *, join: bool = True) -> Problem:
    """Find the quantities of any text and normalise the rest. Refusing a text is the job of `admit`."""
    plain = without_markup(text)
    asking, options = split_options(plain.text)
    stem = text[: plain.starts[len(asking)]] if options else text
    folded = without_labels(fold(replace(plain, text=asking), language))
    found = _find_numbers(folded.text, language, join)

    stretches = []
    done, residue = 0, ""
    for start, end, reading in found:
        stretches.append(residue + folded.text[done:start] + reading.lead)
        done, residue = end, reading.residue
    stretches.append(residue + folded.text[done:])

    quantities = []
    for (start, end, reading), before, after in zip(found, stretches, stretches[1:], strict=False):
        span = folded.span(start, end)
        if reading.kind == "multiple" and language == "en" and reading.residue != "dollars":
            after = after.removeprefix(reading.residue)
        if reading.kind == "fraction" and (whole := _OF_A_UNIT.match(after)) and unit_named(whole[1]):
            after = after[whole.start(1) :]
        measures = reading.kind not in ("percent", "tenths", *CLOCKS)
        unit, per = (read(before, after, language) if measures else "" for read in (unit_between, per_unit))
        if measures and not unit and _INCHES.match(after) and _CUSTOMARY_LENGTH.search(folded.text):
            unit = "inches"
        quantities.append(Quantity(text[slice(*span)], reading.value, span, reading.kind, unit, reading.parts, per))
    return Problem(text, language, tuple(quantities), normalise(stretches, language), stem, options)


def _find_numbers(text: str, language: Language, join: bool) -> list[Found]:
    clocks, rest = list(find_clocks(text, language)), list(text)
    for start, end, _ in clocks:
        rest[start:end] = "\0" * (end - start)
    numbers = _GRAMMARS[language]().scan("".join(rest))
    return sorted([*clocks, *(join_mixed(numbers, text, language) if join else numbers)], key=lambda one: one[0])
