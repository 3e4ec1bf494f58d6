"""Print trees and values so that they parse back to the same value."""

from decimal import Decimal
from fractions import Fraction

from mwp.algebra.evaluate import Value, apply, evaluate
from mwp.algebra.tree import CALLS, PRECEDENCE, THEN, Binary, Expr, Number, Rounding, Symbol


def to_infix(expr: Expr) -> str:
    match expr:
        case Number():
            return _number(expr)
        case Symbol(name):
            return name
        case Rounding(function, operand):
            return f"{function}({to_infix(operand)})"
        case Binary(operator, left, right) if operator in CALLS:
            return f"{operator}({to_infix(left)}, {to_infix(right)})"
        case Binary(operator, left, right) if operator == THEN:
            return f"{to_infix(left)}; {to_infix(right)}"
        case Binary(operator, left, right):
            sides = _child(left, operator, on_right=False), _child(right, operator, on_right=True)
            return f" {operator} ".join(sides)


def needs_brackets(child: Expr, parent: str, *, on_right: bool) -> bool:
    """Whether an operation keeps its place in the tree only inside brackets. `^` associates rightwards."""
    if not isinstance(child, Binary) or child.operator in CALLS:
        return False
    gap = PRECEDENCE[child.operator] - PRECEDENCE[parent]
    return gap < 0 or (gap == 0 and on_right != (parent == "^"))


def to_steps(expr: Expr) -> list[str]:
    """One line for each operation, innermost first: `10 / 40 = 1/4`."""
    lines: list[str] = []

    def visit(node: Expr) -> tuple[Value, str]:
        if isinstance(node, Binary):
            (left, left_text), (right, right_text) = visit(node.left), visit(node.right)
            value = apply(node.operator, left, right)
            operation = _operation(left_text, node.operator, right_text)
        elif isinstance(node, Rounding):
            value, operation = evaluate(node), f"{node.function}({visit(node.operand)[1]})"
        else:
            return evaluate(node), to_infix(node)
        # Pupils carry on in decimals once they have met one, and in fractions otherwise.
        result = format_value(value) if "." in operation or "%" in operation else _fraction(value)
        lines.append(f"{operation} = {result}")
        return value, result

    visit(expr)
    return lines


def format_value(value: Value) -> str:
    """A decimal where that is exact and short, else a fraction. An irrational value gets ten digits."""
    if isinstance(value, float):
        return _fraction(value)
    places = decimal_places(value)
    if not places:
        return str(value)
    digits = str(abs(value.numerator) * 10**places // value.denominator).zfill(places + 1)
    return f"{'-' if value < 0 else ''}{digits[:-places]}.{digits[-places:]}"


def decimal_places(value: Fraction, most: int = 10) -> int | None:
    """How many decimal places write the value exactly, or None where `most` are too few."""
    if value.denominator == 1:
        return 0
    return next((places for places in range(most + 1) if 10**places % value.denominator == 0), None)


def _fraction(value: Value) -> str:
    # Decimal writes 1.5e-07 out in full; the parser would take its `e` for an unknown.
    return format(Decimal(f"{value:.10g}"), "f") if isinstance(value, float) else str(value)


def _number(number: Number) -> str:
    if number.clock:
        return "{}:{:02}".format(*divmod(int(number.value), 60))
    if number.percent and decimal_places(number.value) is not None:
        return f"{format_value(number.value * 100)}%"
    return format_value(number.value)


def _child(child: Expr, parent: str, *, on_right: bool) -> str:
    text = to_infix(child)
    compound_number = isinstance(child, Number) and ("/" in text or text.startswith("-"))
    return f"({text})" if compound_number or needs_brackets(child, parent, on_right=on_right) else text


def _operation(left: str, operator: str, right: str) -> str:
    if operator in CALLS:
        return f"{operator}({left}, {right})"
    if operator == "^" and ("/" in left or left.startswith("-")):
        left = f"({left})"
    if right.startswith("-") or (operator in "/^" and "/" in right):
        right = f"({right})"
    return f"{left} {operator} {right}"
