"""One operation in a pupil's notation: 3 × 4 = 12, 5² = 25, √8 ≈ 2.83."""

from fractions import Fraction

from mwp.algebra.tree import Binary, Expr, Number, Rounding
from mwp.teaching.explanation.amounts import Amount
from mwp.teaching.explanation.wording import SIGNS
from mwp.text.problem import Language

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_ROOTS = {"1/2": ("square root", "√"), "1/3": ("cube root", "∛")}
_POWERS = {"2": "square", "3": "cube"}
_HALF = Fraction(1, 2)


def operation(
    operator: str, left: Amount, right: Amount, result: Amount, language: Language
) -> tuple[str, Amount, Amount, str]:
    """Which sentence tells it, that sentence's two amounts, and the working."""
    if operator == "^":
        name, written = _power(left, right)
    elif operator in SIGNS:
        name = operator
        written = f"{left.figure} {SIGNS[operator]} {_bracketed(right, operator == '/')}"
        if operator == "*" and _is_share(left) != _is_share(right):
            name, (left, right) = "share", (right, left) if _is_share(left) else (left, right)
    else:
        return operator, left, right, result.said(language)
    equals = "≈" if float in (type(left.value), type(right.value), type(result.value)) else "="
    bracketed = language == "zh" and result.unit not in ("", "%")  # 36 − 9 = 27（本）
    amount = f"{result.figure}（{result.unit}）" if bracketed else result.said(language)
    return name, left, right, f"{written} {equals} {amount}".lstrip(" =")


def rounded_to_places(node: Expr, places: int | None) -> Expr | None:
    """The x of `floor(x * 100 + 0.5) / 100`, which is how an equation rounds to the `places` that are asked for."""
    if places is None:
        return None
    if places and isinstance(node, Binary) and node.right == Number.of(10 ** abs(places)):
        scaled = rounded_to_places(node.left, 0)
        return scaled.left if isinstance(scaled, Binary) else None
    match node:
        case Rounding("floor", Binary("+", operand, Number(half, quantity=None))) if half == _HALF and not places:
            return operand
    return None


def _power(base: Amount, exponent: Amount) -> tuple[str, str]:
    if exponent.figure in _ROOTS:
        name, sign = _ROOTS[exponent.figure]
        return name, sign + _bracketed(base, True)
    whole = exponent.figure.removeprefix("-").isdigit()
    written = _bracketed(base, True) + exponent.figure.translate(_RAISED) if whole else ""
    return _POWERS.get(exponent.figure, "power"), written


def _bracketed(amount: Amount, fractions: bool) -> str:
    return f"({amount.figure})" if amount.figure[0] == "-" or (fractions and "/" in amount.figure) else amount.figure


def _is_share(amount: Amount) -> bool:
    return not amount.unit and (amount.figure[-1] == "%" or ("/" in amount.figure and 0 < amount.value < 1))
