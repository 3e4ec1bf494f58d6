"""Exact arithmetic. A value is a `Fraction`, or a `float` once a root has made it irrational."""

import math
from fractions import Fraction

from mwp.algebra.tree import AlgebraError, Binary, Expr, Number, Rounding, Symbol

Value = Fraction | float

MAX_BITS = 1000  # of a numerator or denominator: about 300 digits, so every value also fits a float


def evaluate(expr: Expr) -> Value:
    match expr:
        case Number(value):
            return _bounded(value)
        case Binary(operator, left, right):
            return apply(operator, evaluate(left), evaluate(right))
        case Rounding(function, operand):
            exact = _without_noise(evaluate(operand))
            return Fraction(math.ceil(exact) if function == "ceil" else math.floor(exact))
        case Symbol(name):
            raise AlgebraError("bad_equation", f"{name!r} has no value.")


def value_or_none(expr: Expr) -> Value | None:
    try:
        return evaluate(expr)
    except AlgebraError:
        return None


def apply(operator: str, left: Value, right: Value) -> Value:
    try:
        match operator:
            case "+":
                return _bounded(left + right)
            case "-":
                return _bounded(left - right)
            case "*":
                return _bounded(left * right)
            case "/":
                return _bounded(left / right)
            case "^":
                return _bounded(_power(left, right))
            case "mod":
                return left % right
            case "max":
                return max(left, right)
            case "min":
                return min(left, right)
            case "gcd":
                return _gcd(left, right)
            case "lcm":
                return _bounded(max(left * right, -left * right) / _gcd(left, right))
    except ZeroDivisionError:
        raise AlgebraError("division_by_zero", "The equation divides by zero.") from None
    except OverflowError:
        raise _too_large() from None
    raise AlgebraError("bad_equation", f"{operator!r} has no value.")


def _without_noise(value: Value) -> Value:
    """(2^0.5)^2 comes out as 2.0000000000000004, which must not round up to 3."""
    return float(f"{value:.12g}") if isinstance(value, float) else value


def _gcd(left: Value, right: Value) -> Value:
    """Of fractions too: 1.5 m and 2 m are both whole numbers of 0.5 m."""
    if isinstance(left, float) or isinstance(right, float):
        raise AlgebraError("bad_equation", "An irrational number has no common factor or multiple.")
    (a, b), (c, d) = left.as_integer_ratio(), right.as_integer_ratio()
    return _bounded(Fraction(math.gcd(a * d, c * b), b * d))


def _power(base: Value, exponent: Value) -> Value:
    if base < 0 and exponent != int(exponent):
        raise AlgebraError("not_real", "The equation takes a root of a negative number.")
    if isinstance(base, float) or isinstance(exponent, float):
        return float(base) ** float(exponent)
    root = _rational_root(base, exponent.denominator)
    if root is None:
        return float(base) ** float(exponent)
    if (_bits(root) - 1) * abs(exponent.numerator) > MAX_BITS:  # refuse before computing 9^9^9
        raise _too_large()
    return root**exponent.numerator


def _rational_root(value: Fraction, degree: int) -> Fraction | None:
    if degree == 1:
        return value
    if degree > MAX_BITS:
        return None
    root = Fraction(round(value.numerator ** (1 / degree)), round(value.denominator ** (1 / degree)))
    return root if root**degree == value else None


def _bits(value: Fraction) -> int:
    numerator, denominator = value.as_integer_ratio()
    return (abs(numerator) | denominator).bit_length()


def _bounded(value: Value) -> Value:
    if not math.isfinite(value) if isinstance(value, float) else _bits(value) > MAX_BITS:
        raise _too_large()
    return value


def _too_large() -> AlgebraError:
    return AlgebraError("too_large", "The equation reaches a number of more than 300 digits.")
