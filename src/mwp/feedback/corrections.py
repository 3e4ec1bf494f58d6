"""A typed equation is only worth keeping if a model could learn it: it must point at the problem's numbers."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction

from mwp.algebra.answers import HALF_DAY, Answer
from mwp.algebra.chains import normalise
from mwp.algebra.forms import split_parts
from mwp.algebra.parse import parse_expression
from mwp.algebra.quantity import CLOCKS
from mwp.algebra.render import format_value, to_infix
from mwp.algebra.tree import Expr, Number, leaves, operator_count
from mwp.errors import MwpError
from mwp.feedback.labels import answer_text
from mwp.feedback.typed import BETWEEN_PARTS, read_label
from mwp.text.admission import admit
from mwp.text.answers import agree, read_answer
from mwp.text.problem import Problem

_CONSTANTS = "0 1 2 3 4 5 6 7 8 10 12 16 20 24 30 52 60 100 180 360 365 1000 3600 0.01 0.1 0.25 0.5 3.14 3.1416 3.6"
COMMON_CONSTANTS = frozenset(map(Fraction, _CONSTANTS.split()))

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")  # PostgreSQL refuses NUL, and UTF-8 has no lone surrogate


def read_correction(text: str, equation: str) -> str:
    """The equation as a label: as the solver would print it, with any unknown solved for."""
    problem = admit_storable(text)
    tree = read_label(equation, problem)
    used = {_value(leaf) for leaf in leaves(tree) if isinstance(leaf, Number)}
    given = _numbers(problem)
    if strangers := used - given - COMMON_CONSTANTS:
        message = f"{format_value(min(strangers))} is neither in the problem nor a common constant."
        raise MwpError("unknown_number", f"{message} Type the calculation, not its result.")
    if not used & given:
        raise MwpError("unknown_number", "The equation uses none of the problem's numbers.")
    printed = to_infix(tree)
    parse_expression(printed)  # solving can grow an equation past the parser's limits
    return printed


def admit_storable(text: str, key: str = "") -> Problem:
    if found := _UNSTORABLE.search(text + key):
        raise MwpError("bad_text", f"U+{ord(found[0]):04X} is not a character of text.")
    return admit(text)


def repeats(text: str, typed: str, label: str) -> bool:
    """Whether a correction only says again what was shown: its working, in any order, or its bare answer."""
    shown = parse_expression(label)
    with suppress(MwpError):
        mine, theirs = (split_parts(tree) for tree in (read_label(typed, admit(text)), shown))
        if list(map(_in_order, mine)) == list(map(_in_order, theirs)):
            return True
        if any(map(operator_count, mine)):
            return False
    with suppress(MwpError):
        return agree(_read_answers(typed), _read_answers(answer_text(text, label)))
    return False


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


def _in_order(tree: Expr) -> Expr:
    return normalise(tree, hash)


def _read_answers(typed: str) -> list[Answer]:
    return list(map(read_answer, BETWEEN_PARTS.split(typed)))


def _value(number: Number) -> Fraction:
    return number.value % HALF_DAY if number.clock else number.value


def _numbers(problem: Problem) -> set[Fraction]:
    numbers: set[Fraction] = set()
    for quantity in problem.quantities:
        numbers |= {quantity.value, *quantity.parts}
        if quantity.kind in CLOCKS:  # 2:50 may be typed as 14:50
            numbers.add(quantity.value % HALF_DAY)
        if quantity.kind == "fraction":  # "two-thirds" is typed as 2/3
            numbers |= set(map(Fraction, quantity.value.as_integer_ratio()))
    return numbers
