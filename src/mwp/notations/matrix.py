"""An expression as the cells `i_j_op` of an operation matrix (E13 to E18).

A triple combines rows i and j, and leaves its result in row i. Every use of an operand has a row of its own,
which frees the diagonal to mean "return this row".
"""

import re
from collections import Counter
from collections.abc import Sequence

from mwp.algebra.render import to_infix
from mwp.algebra.tree import Binary, Expr, Symbol
from mwp.notations.linear import NotationError

# The paper's prose numbers `+ - * /` from 1, but its worked example is right only with these codes.
_CODES = {"*": "1", "/": "2", "+": "3", "-": "4", "^": "5"}
_OPERATORS = {code: operator for operator, code in _CODES.items()}
_RETURN = "1"
_ROW = re.compile(r"(?P<constant>c)?(?P<number>[1-9][0-9]{0,5})(?(constant)'*)")


def write_triples(expr: Expr, slots: Sequence[str]) -> list[str]:
    triples: list[str] = []
    uses: Counter[str] = Counter()

    def row_of(node: Expr) -> str:
        if isinstance(node, Binary):
            left, right = row_of(node.left), row_of(node.right)
            triples.append(f"{left}_{right}_{_CODES[node.operator]}")
            return left
        name = to_infix(node)
        earlier = uses[name]
        uses[name] += 1
        if name in slots:
            return str(earlier * len(slots) + slots.index(name) + 1)
        return name.lower() + "'" * earlier

    root = row_of(expr)
    return [*triples, f"{root}_{root}_{_RETURN}"]


def read_triples(tokens: Sequence[str], slots: Sequence[str]) -> Expr:
    results: dict[str, Expr] = {}
    touched: set[str] = set()

    def take(row: str) -> Expr:
        if row in results:
            return results.pop(row)
        if row in touched:
            raise NotationError(f"Row {row} is already consumed.")
        touched.add(row)
        return _operand(row, slots)

    *operations, (root, same_root, last_code) = map(_fields, tokens)
    if root != same_root or last_code != _RETURN:
        raise NotationError("The last triple must return a row.")
    for left, right, code in operations:
        if code not in _OPERATORS:
            raise NotationError(f"{code!r} is no operator's code.")
        results[left] = Binary(_OPERATORS[code], take(left), take(right))  # an early return takes a row twice
    expr = take(root)
    if results:
        raise NotationError("A result is never used.")
    return expr


def swap_rows(tokens: Sequence[str]) -> list[str]:
    """`i_j_op` spelled `j_i_op`, and back."""
    return [f"{right}_{left}_{code}" for left, right, code in map(_fields, tokens)]


def split_codes(tokens: Sequence[str]) -> list[str]:
    """`i_j_op` as the two tokens `i_j` and `op`."""
    return [part for token in tokens for part in token.rsplit("_", 1)]


def join_codes(tokens: Sequence[str]) -> list[str]:
    cells, codes = tokens[::2], tokens[1::2]
    if len(cells) != len(codes) or any(code not in _OPERATORS for code in codes):
        raise NotationError("Cells and codes must alternate.")
    return [f"{cell}_{code}" for cell, code in zip(cells, codes, strict=True)]


def _fields(token: str) -> list[str]:
    if token.count("_") != 2:
        raise NotationError(f"{token!r} is not a triple.")
    return token.split("_")


def _operand(row: str, slots: Sequence[str]) -> Symbol:
    match = _ROW.fullmatch(row)
    if match and match["constant"]:
        return Symbol(f"C{match['number']}")
    if match and slots:
        return Symbol(slots[(int(row) - 1) % len(slots)])
    raise NotationError(f"There is no row {row!r}.")
