"""A bare sum, such as `3 + 4 = ?`, 计算12×5 or `3x + 5 = 20`, needs no model: it is parsed and computed."""

import re

from mwp.algebra.forms import answer_of
from mwp.algebra.parse import parse_expression, x_as_times
from mwp.algebra.tree import AlgebraError, Binary
from mwp.algebra.unknown import read_equation
from mwp.search.candidate import Candidate, Guess
from mwp.search.confidence import Ranked
from mwp.search.vote import Pool

_BARE_SUM = re.compile(
    r"\s*(?:what is|calculate|compute|evaluate|计算)?[\s:：]*+([-+*/^×÷%.()（）\d\s]++)"
    r"(?:=|＝|等于|是)?(?:多少|几)?[\s?？。]*",
    re.IGNORECASE,
)

_BARE_EQUATION = re.compile(
    r"\s*(?:solve(?: for x)?|解方程)?[\s:：]*+([-+*/^×÷%.()（）\d\sx=]+?)[\s.。]*", re.IGNORECASE
)
# The only x is the unknown in 2x（1+3）=16 and 20%x(1+3)=8, but means times in 12 x (2+3) = 60.
_LONE_FACTOR = re.compile(r"(?:solve for x)?[^x]*(?:[%）]\s*x\s*\(|x\s*（)[^x]*", re.IGNORECASE)


def compute_bare_sum(text: str) -> Ranked | None:
    """None for any other text. Raises `AlgebraError` for a sum that has no value."""
    multiplied = x_as_times(text)
    if not _LONE_FACTOR.fullmatch(text) or _BARE_SUM.fullmatch(multiplied):
        text = multiplied
    try:
        if match := _BARE_SUM.fullmatch(text):
            equation = parse_expression(match[1])
        elif "=" in text and (match := _BARE_EQUATION.fullmatch(text)) and "x" in match[1].lower():
            equation = read_equation(match[1])
        else:
            return None
    except AlgebraError:
        return None
    if not isinstance(equation, Binary):
        return None
    return Ranked(Pool([Candidate(Guess(equation, 0.0), (answer_of(equation),))], []), 1.0)
