"""A typed equation is only worth keeping if a model could learn it: it must point at the problem's numbers."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction

from mwp.algebra.parse import parse_expression
from mwp.algebra.render import format_value, to_infix
from mwp.algebra.tree import Number, leaves
from mwp.algebra.unknown import read_equation
from mwp.banks.equations import plain_equation
from mwp.errors import MwpError
from mwp.text.admission import admit
from mwp.text.problem import Problem

_CONSTANTS = "0 1 2 3 4 5 6 7 8 10 12 16 20 24 30 52 60 100 180 360 365 1000 3600 0.01 0.1 0.25 0.5 3.14 3.1416 3.6"
COMMON_CONSTANTS = frozenset(map(Fraction, _CONSTANTS.split()))

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")  # PostgreSQL refuses NUL, and UTF-8 has no lone surrogate


def read_correction(text: str, equation: str) -> str:
    """The equation as the solver would print it, with any unknown solved for."""
    if found := _UNSTORABLE.search(text):
        raise MwpError("bad_text", f"U+{ord(found[0]):04X} is not a character of text.")
    problem = admit(text)
    tree = read_equation(plain_equation(equation))
    used = {leaf.value for leaf in leaves(tree) if isinstance(leaf, Number)}
    given = _numbers(problem)
    if strangers := used - given - COMMON_CONSTANTS:
        message = f"{format_value(min(strangers))} is neither in the problem nor a common constant."
        raise MwpError("unknown_number", f"{message} Type the calculation, not its result.")
    if not used & given:
        raise MwpError("unknown_number", "The equation uses none of the problem's numbers.")
    printed = to_infix(tree)
    parse_expression(printed)  # solving can grow an equation past the parser's limits
    return printed


def read_corrections(lines: Iterable[bytes]) -> list[tuple[str, str]]:
    """Texts and checked equations from JSON Lines. One bad line fails them all."""
    pairs = []
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                pairs.append(_read_line(line))
        except MwpError as error:
            raise MwpError(error.code, f"Line {number}: {error.message}") from None
    return pairs


def _read_line(line: bytes) -> tuple[str, str]:
    with suppress(ValueError, RecursionError):
        match json.loads(line):
            case {"text": str(text), "equation": str(equation)}:
                return text, read_correction(text, equation)
    raise MwpError("bad_row", "A row must be a JSON object with the strings `text` and `equation`.")


def _numbers(problem: Problem) -> set[Fraction]:
    numbers: set[Fraction] = set()
    for quantity in problem.quantities:
        numbers |= {quantity.value, *quantity.parts}
        if quantity.kind == "fraction":  # "two-thirds" is typed as 2/3
            numbers |= set(map(Fraction, quantity.value.as_integer_ratio()))
    return numbers
