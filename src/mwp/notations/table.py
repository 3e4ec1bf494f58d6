"""The 30 notations. Each is a chain of reversible steps: encoding runs it forwards, decoding backwards."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from mwp.algebra.render import to_infix
from mwp.algebra.tree import OPERATORS, AlgebraError, Binary, Expr, Symbol, nodes
from mwp.notations import equation, linear, matrix, template

Family = Literal["expression", "equation", "matrix", "template"]

MAX_TOKENS = 256  # of a sequence to decode; 30 operators need at most 152
_CONSTANT = re.compile(r"C[1-9][0-9]*")


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """A rewriting of a tree or of tokens, and its inverse. Both also receive the problem's slots."""

    write: Callable[[Any, Sequence[str]], Any]
    read: Callable[[Any, Sequence[str]], Any]


@dataclass(frozen=True, slots=True)
class Notation:
    """Leaves are slots (`N16`) or constants (`C1`). `slots` names all of a problem's slots, in text order."""

    family: Family
    steps: tuple[Step, ...]

    def encode(self, expr: Expr, slots: Sequence[str]) -> list[str]:
        return _write(self.steps, slots, {(): _checked(expr, slots)})

    def decode(self, tokens: Sequence[str], slots: Sequence[str]) -> Expr | None:
        """The expression, or None for a malformed sequence: that is an invalid vote, not an error."""
        if not 0 < len(tokens) <= MAX_TOKENS:
            return None
        form: Any = tokens
        try:
            for step in reversed(self.steps):
                form = step.read(form, slots)
            return _checked(form, slots)
        except AlgebraError:
            return None


def encode_all(expr: Expr, slots: Sequence[str]) -> dict[str, list[str]]:
    """Every notation's tokens. Steps that several chains start with run once."""
    written: dict[tuple[Step, ...], Any] = {(): _checked(expr, slots)}
    return {name: _write(notation.steps, slots, written) for name, notation in NOTATIONS.items()}


def _write(steps: tuple[Step, ...], slots: Sequence[str], written: dict[tuple[Step, ...], Any]) -> Any:
    if steps not in written:
        written[steps] = steps[-1].write(_write(steps[:-1], slots, written), slots)
    return written[steps]


def _checked(expr: Expr, slots: Sequence[str]) -> Expr:
    for node in nodes(expr):
        match node:
            case Binary(operator) if operator in OPERATORS:
                continue
            case Symbol(name) if name in slots or _CONSTANT.fullmatch(name):
                continue
        raise linear.NotationError(f"The notations write only operands and + - * / ^, not {to_infix(node)}.")
    return expr


def _without_slots(write: Callable[[Any], Any], read: Callable[[Any], Any]) -> Step:
    return Step(lambda form, _: write(form), lambda form, _: read(form))


_INFIX = _without_slots(linear.write_infix, linear.read_infix)
_POSTFIX = _without_slots(linear.write_postfix, linear.read_postfix)
_REVERSE = _without_slots(linear.reverse, linear.reverse)
_LOWEST = _without_slots(equation.lowest_equation, equation.read_equation)
_MOST_DIRECT = _without_slots(equation.most_direct_equation, equation.read_equation)
_TRIPLES = Step(matrix.write_triples, matrix.read_triples)
_SWAP = _without_slots(matrix.swap_rows, matrix.swap_rows)
_SPLIT = _without_slots(matrix.split_codes, matrix.join_codes)
_TEMPLATE = _without_slots(template.write_template, template.read_template)

NOTATIONS: dict[str, Notation] = {
    "E1": Notation("expression", (_INFIX,)),
    "E2": Notation("expression", (_INFIX, _REVERSE)),
    "E3": Notation("expression", (_POSTFIX,)),
    "E4": Notation("expression", (_POSTFIX, _REVERSE)),
    "E5": Notation("equation", (_LOWEST, _INFIX)),
    "E6": Notation("equation", (_LOWEST, _INFIX, _REVERSE)),
    "E7": Notation("equation", (_LOWEST, _POSTFIX)),
    "E8": Notation("equation", (_LOWEST, _POSTFIX, _REVERSE)),
    "E9": Notation("equation", (_MOST_DIRECT, _INFIX)),
    "E10": Notation("equation", (_MOST_DIRECT, _INFIX, _REVERSE)),
    "E11": Notation("equation", (_MOST_DIRECT, _POSTFIX)),
    "E12": Notation("equation", (_MOST_DIRECT, _POSTFIX, _REVERSE)),
    "E13": Notation("matrix", (_TRIPLES,)),
    "E14": Notation("matrix", (_TRIPLES, _REVERSE)),
    "E15": Notation("matrix", (_TRIPLES, _SWAP)),
    "E16": Notation("matrix", (_TRIPLES, _SWAP, _REVERSE)),
    "E17": Notation("matrix", (_TRIPLES, _SPLIT)),
    "E18": Notation("matrix", (_TRIPLES, _SPLIT, _REVERSE)),
}
NOTATIONS |= {f"E{18 + k}": Notation("template", (*NOTATIONS[f"E{k}"].steps, _TEMPLATE)) for k in range(1, 13)}
