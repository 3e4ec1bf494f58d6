"""A row's own equation, as teachers write it: `x=36-9`, `36-9=27(本)`, or several steps with the answer in the last."""

import re
from contextlib import suppress

from mwp.algebra.evaluate import Value, evaluate
from mwp.algebra.parse import x_as_times
from mwp.algebra.tree import AlgebraError, Expr, Rounding
from mwp.algebra.unknown import read_equation
from mwp.banks.keys import Key
from mwp.text.question.asked import Question

_BETWEEN_STEPS = re.compile(r"[;；，\n]|, ")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_UNIT = re.compile(r"(?<=[\d%)])\s*(?:[(（][^\W\d]+[)）]|[\u4e00-\u9fff]+|[a-z]{2,})$")


def plain_equation(written: str) -> str:
    """In the parser's grammar, which would take the x of `12x5` and the unit of `60 pens` for unknowns."""
    bare = _UNIT.sub("", _THOUSANDS.sub("", written.strip().replace("$", "")))
    return x_as_times(bare)


def read_supplied(equation: str) -> Expr:
    """The tree of the last step. A stated result is left out, since it may be the very slip we look for."""
    last = plain_equation(_BETWEEN_STEPS.split(equation.strip("'= \n;；，。"))[-1].replace("≈", "="))
    if last.count("=") == 1:
        with suppress(AlgebraError):
            if re.fullmatch(r"[-\d.%/\s]+", last.partition("=")[2]):
                return read_equation(last.partition("=")[0])
    return read_equation(last)


def gives(equation: Expr, key: Key, question: Question) -> bool:
    """Allowing for what equations leave unsaid: a percentage's factor of 100, and rounding to whole things."""
    value = evaluate(equation)
    readings: list[Value] = [value]
    if question.unit == "%":
        readings.append(value * 100)
    if question.rounding:
        readings.append(evaluate(Rounding(question.rounding, equation)))
    return any(key.agrees(one) or key.agrees(one, question.unit) for one in readings)
