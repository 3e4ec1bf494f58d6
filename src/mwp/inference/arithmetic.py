"""A bare sum, such as `3 + 4 = ?` or 计算12×5, needs no model: it is parsed and computed."""

import re

from mwp.algebra.evaluate import evaluate
from mwp.algebra.parse import parse_expression
from mwp.algebra.tree import AlgebraError, Binary
from mwp.search.candidate import Candidate
from mwp.search.confidence import Ranked
from mwp.search.vote import Pool

_BARE_SUM = re.compile(
    r"\s*(?:what is|calculate|compute|evaluate|计算)?[\s:：]*+([-+*/^×÷%.()（）\d\s]++)"
    r"(?:=|＝|等于|是)?(?:多少|几)?[\s?？。]*",
    re.IGNORECASE,
)


def compute_bare_sum(text: str) -> Ranked | None:
    """None for any other text. Raises `AlgebraError` for a sum that has no value."""
    if not (match := _BARE_SUM.fullmatch(text)):
        return None
    try:
        equation = parse_expression(match[1])
    except AlgebraError:
        return None
    if not isinstance(equation, Binary):
        return None
    value = evaluate(equation)
    return Ranked(Pool(value, [Candidate(equation, value, 0.0)], []), 1.0)
