"""MathQA's `linear_formula`, a small program over named operations, as one tree over `+ - * / ^`."""

import re
from fractions import Fraction
from functools import cache

from mwp.algebra.parse import parse_expression
from mwp.algebra.tree import AlgebraError, Expr, Leaf, Number, Symbol, leaves, map_leaves, operator_count

MAX_OPERATORS = 200  # a step may use an earlier one twice, so a short program can be a huge tree
PI = Fraction("3.1416")

# Operations with no such form (factorial, gcd, log, remainder, floor...) make their row unreadable.
OPERATIONS = {
    "add": "a + b",
    "subtract": "a - b",
    "multiply": "a * b",
    "divide": "a / b",
    "power": "a ^ b",
    "sqrt": "a ^ 0.5",
    "inverse": "1 / a",
    "negate": "0 - a",
    "negate_prob": "1 - a",
    "speed": "a / b",
    "stream_speed": "(a + b) / 2",
    "original_price_before_gain": "b * 100 / (100 + a)",
    "original_price_before_loss": "b * 100 / (100 - a)",
    "circle_area": "pi * a ^ 2",
    "circumface": "2 * pi * a",
    "diagonal": "(a ^ 2 + b ^ 2) ^ 0.5",
    "quadrilateral_area": "a * (b + c) / 2",
    "rectangle_area": "a * b",
    "rectangle_perimeter": "2 * (a + b)",
    "rhombus_area": "a * b / 2",
    "rhombus_perimeter": "4 * a",
    "square_area": "a ^ 2",
    "square_perimeter": "4 * a",
    "square_edge_by_area": "a ^ 0.5",
    "square_edge_by_perimeter": "a / 4",
    "triangle_area": "a * b / 2",
    "triangle_area_three_edges": "((a + b + c) * (b + c - a) * (a + c - b) * (a + b - c)) ^ 0.5 / 4",
    "triangle_perimeter": "a + b + c",
    "cube_edge_by_volume": "a ^ (1 / 3)",
    "surface_cube": "6 * a ^ 2",
    "surface_cylinder": "2 * pi * a * (a + b)",
    "surface_rectangular_prism": "2 * (a * b + b * c + a * c)",
    "surface_sphere": "4 * pi * a ^ 2",
    "volume_cone": "pi * a ^ 2 * b / 3",
    "volume_cube": "a ^ 3",
    "volume_cylinder": "pi * a ^ 2 * b",
    "volume_rectangular_prism": "a * b * c",
    "volume_sphere": "4 / 3 * pi * a ^ 3",
}

_DIGITS = re.compile(r"[0-9]+(?:,[0-9]+)*(?:\.[0-9]+)?|\.[0-9]+")  # what n0, n1, ... count
_STEP = re.compile(r"\s*(\w+)\(([^()]*)\)\s*")
_CONSTANT = re.compile(r"const_([0-9]{1,12}(?:[_.][0-9]{1,12})?)")


def read_formula(formula: str, text: str) -> Expr:
    """The tree of a program such as `divide(n0,n1)|multiply(#0,const_100)|`."""
    digits = _DIGITS.findall(text)
    names: dict[str, Expr] = {f"n{i}": parse_expression(d.replace(",", "")) for i, d in enumerate(digits)}
    names["const_pi"] = Number(PI)
    for index, step in enumerate(formula.strip().rstrip("|").split("|")):
        if not (match := _STEP.fullmatch(step)):
            raise _unreadable(f"{step[:40]!r} is not a step")
        arguments = [_argument(name.strip(), names) for name in match[2].split(",")]
        result = names[f"#{index}"] = _apply(match[1], arguments)
        if operator_count(result) > MAX_OPERATORS:
            raise AlgebraError("too_large", f"The formula expands to more than {MAX_OPERATORS} operators.")
    return result


def _argument(name: str, names: dict[str, Expr]) -> Expr:
    if constant := _CONSTANT.fullmatch(name):
        return Number(Fraction(constant[1].replace("_", ".")))
    if name not in names:
        raise _unreadable(f"{name[:40]!r} is no number of the text and no earlier step")
    return names[name]


def _apply(operation: str, arguments: list[Expr]) -> Expr:
    if operation not in OPERATIONS:
        raise _unreadable(f"{operation[:40]} cannot be written with + - * / ^")
    body, parameters = _definition(operation)
    if len(arguments) != len(parameters):
        raise _unreadable(f"{operation} takes {len(parameters)} arguments")
    bound: dict[Leaf, Expr] = {Symbol("pi"): Number(PI), **dict(zip(parameters, arguments, strict=True))}
    return map_leaves(body, lambda leaf: bound[leaf] if isinstance(leaf, Symbol) else leaf)


@cache
def _definition(operation: str) -> tuple[Expr, list[Symbol]]:
    body = parse_expression(OPERATIONS[operation])
    return body, [symbol for symbol in map(Symbol, "abc") if symbol in leaves(body)]


def _unreadable(cause: str) -> AlgebraError:
    return AlgebraError("bad_equation", f"The formula cannot be read: {cause}.")
