"""A label is the one equation that gives a whole answer in its form: `remainder(27, 6)`, `6 * 8; #1 - 15`.

A solution shows only the arithmetic of each part's deciding number, so a vote on it is turned back into a label.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from mwp.algebra.answers import DAY, HALF_DAY, Answer
from mwp.algebra.evaluate import evaluate
from mwp.algebra.forms import answers_of, join_parts, ranked_rivals, split_parts
from mwp.algebra.parse import parse_expression
from mwp.algebra.quantity import CLOCKS
from mwp.algebra.render import format_value, to_infix
from mwp.algebra.tree import Binary, Expr, Leaf, Number, Rounding, Symbol, leaves
from mwp.text.languages import detect_language
from mwp.text.problem import Problem
from mwp.text.question.names import name_of
from mwp.text.reader import read_problem
from mwp.text.symbols import SCHOOL

_HOUR = Number.of(60)


def shown_label(text: str, parts: Sequence[Mapping[str, Any]], first: str) -> str:
    """The label of a solution's `parts`, with `first` as its first equation: its own, or an alternative's."""
    if not parts:
        return first
    problem = read_problem(text, detect_language(text))
    trees = [with_clocks(parse_expression(part["equation"]), problem) for part in parts]
    names = list(zip(trees, SCHOOL.earlier, strict=False))
    trees = [_referring(tree, dict(names[:index])) for index, tree in enumerate(trees)]
    values = [part["value"] for part in parts]
    if first != parts[0]["equation"]:
        trees[0], values[0] = with_clocks(parse_expression(first), problem), ""
    formed = (_in_form(*one, problem) for one in zip(trees, (part["form"] for part in parts), values, strict=True))
    return to_infix(join_parts(list(formed)))


def answer_text(text: str, label: str) -> str:
    """`26`, `4 R 3`, `48; 33`, `Mina`."""
    tree = parse_expression(label)

    def written(answer: Answer, part: Expr) -> str:
        if answer.form == "name" and isinstance(part, Binary):
            return _winner(part, read_problem(text, detect_language(text))) or to_infix(ranked_rivals(part)[0])
        return format_value(answer.number) if answer.form == "number" and answer.number is not None else answer.value

    return "; ".join(map(written, answers_of(tree), split_parts(tree)))


def with_clocks(tree: Expr, problem: Problem) -> Expr:
    """With `14 * 60 + 50` as the text's 14:50."""
    times = {quantity.value % HALF_DAY for quantity in problem.quantities if quantity.kind in CLOCKS}

    def clock(node: Expr) -> Expr | None:
        match node:
            case Binary("*", Number(hours), factor) if factor == _HOUR:
                minutes = hours * 60
            case Binary("+", Binary("*", Number(hours), factor), Number(more)) if factor == _HOUR and more < 60:
                minutes = hours * 60 + more
            case _:
                return None
        return Number(minutes, clock=True) if minutes % HALF_DAY in times and 0 <= minutes <= DAY else None

    return _rewritten(tree, clock)


def _referring(tree: Expr, earlier: Mapping[Expr, str]) -> Expr:
    def name(node: Expr) -> Expr | None:
        return Symbol(earlier[node]) if node in earlier and node != tree and not isinstance(node, Leaf) else None

    return _rewritten(tree, name)


def _rewritten(tree: Expr, rewrite: Callable[[Expr], Expr | None]) -> Expr:
    """The largest subtrees first."""
    if new := rewrite(tree):
        return new
    if isinstance(tree, Binary):
        return Binary(tree.operator, _rewritten(tree.left, rewrite), _rewritten(tree.right, rewrite))
    return replace(tree, operand=_rewritten(tree.operand, rewrite)) if isinstance(tree, Rounding) else tree


def _in_form(tree: Expr, form: str, value: str, problem: Problem) -> Expr:
    """The inverse of `mwp.algebra.forms.answer_of`. A gap is the larger side less the smaller."""
    match form, tree:
        case ("remainder", Rounding("floor", Binary("/", left, right))) | ("ratio", Binary("/", left, right)):
            return Binary(form, left, right)
        case "clock", Binary("mod", time, Number(minutes)) if minutes == DAY:
            return time
        case "yes-no", Binary("-", larger, smaller) if value:
            if value == "yes":
                return Binary(">=", larger, smaller)
            return Binary(">" if _is_plain(tree) and not evaluate(tree) else ">=", smaller, larger)
        case "name", Binary("-", larger, smaller) if value:
            most = Binary("most", larger, smaller)
            return most if not _is_plain(tree) or _winner(most, problem) == value else replace(most, operator="least")
    return tree


def _is_plain(tree: Expr) -> bool:
    return all(isinstance(leaf, Number) for leaf in leaves(tree))


def _winner(comparison: Binary, problem: Problem) -> str:
    rivals = (set(leaves(rival)) for rival in ranked_rivals(comparison))
    return name_of(problem, [[one for one in problem.quantities if Number(one.value) in own] for own in rivals])
