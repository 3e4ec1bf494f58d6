"""Which numbers of a problem may change. A number stays wherever the rest of the text may depend on it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from mwp.algebra.chains import split_chain
from mwp.algebra.evaluate import value_or_none
from mwp.algebra.quantity import Quantity
from mwp.algebra.tree import Binary, Expr, Number, leaves, nodes
from mwp.teaching.redrawing import can_redraw
from mwp.text.problem import Problem
from mwp.text.units.table import factor_between, unit_named
from mwp.text.units.words import MEASURE

_CONSTANTS = (2, 3, 4, 6, 7, 10, 12, 24, 60, 100, 180, 1000)  # a working may need these without being told
_LONGEST_LIST = 12
_FACT_BEFORE = re.compile(
    r"(?:第|星期|周|面值[为是]?|π\D{0,4}|圆周率\D{0,3}|\bpi\D{0,4}|(?:pa(?:id|ys?) with|hands over) \W?)$"
)
_FACT_AFTER = re.compile(
    r"(?:st|nd|rd|th)\b|[ -](?:[a-z]+[ -])?(?:bill|note|coin)s?\b|[ -](?:legs|wheels|sides|wings|corners|faces|edges)\b"
    r"|[条只个]?(?:腿|脚|轮|边|角形|面)(?![包粉积])|[元角分]的?(?:纸币|硬币|人民币|钞票)|年级|月(?:份|\d)|[日号]"
    r"|个(?:连续|相邻)| consecutive"
)
_FACTS = {  # a value, and the words that make it one
    (12,): r"dozen|一打",
    (28, 29, 30, 31): r"days.*month|month.*days|月.*天|\b(?:Jan|Febr)uary|March|April|June|July|August|[a-z]{3}ber\b",
    (52, 365, 366): r"year|年",
    (90, 180, 360): r"angle|角|°|degree",
    (4,): r"feet.*heads|heads.*feet|season|季",
}
_LIST = re.compile(
    r"(?:(?:[\w$.'%]+ ){0,3}[\w$.'%]+, )+(?:(?:[\w$.'%]+ ){1,4})?(?:and|or) "
    r"|(?:[^，。；：、？]+、)+(?:[^，。；、和与及]+[和与及])?"
)
_UNIT_WORD = re.compile(rf"[a-z]+|{MEASURE}")


def free_givens(problem: Problem, trees: Sequence[Expr]) -> list[Quantity]:
    """`trees` are as a model writes them, with no conversions. Equal numbers change together or not at all."""
    used = [leaf for tree in trees for leaf in leaves(tree) if isinstance(leaf, Number)]
    uses = Counter(leaf.value for leaf in used)
    stated = Counter(quantity.value for quantity in problem.quantities)
    fixed = {value for value in stated if not uses[value] or (value in _CONSTANTS and uses[value] > stated[value])}
    fixed |= {leaf.value for leaf in used if not leaf.quantity or leaf.value != leaf.quantity.value}
    fixed |= {leaf.quantity.value for leaf in used if leaf.quantity and leaf.value != leaf.quantity.value}
    fixed |= {
        value + step for value in fixed if 3 <= value <= _LONGEST_LIST and _is_next(value, problem) for step in (-1, 1)
    }
    fixed |= set(_implied(trees, stated.keys() - uses.keys())) | set(_list_lengths(problem.text))
    fixed |= {one.value for one in problem.quantities if not can_redraw(one, problem) or _is_fact(one, problem)}
    return [quantity for quantity in problem.quantities if quantity.value not in fixed]


def unit_sizes(quantity: Quantity, problem: Problem) -> set[Fraction]:
    """How many of its unit make each larger one that the text names: 7 for the days of "5 days a week"."""
    if not unit_named(quantity.unit):
        return set()
    words = set(_UNIT_WORD.findall(problem.text.lower()))
    return {size for word in words if (size := factor_between(word, quantity.unit)) and size > 1}


def _is_fact(quantity: Quantity, problem: Problem) -> bool:
    text, value, (start, end) = problem.text, quantity.value, quantity.span
    if _FACT_BEFORE.search(text, 0, start) or _FACT_AFTER.match(text, end) or value == Fraction("3.14"):
        return True
    year = 1900 <= value <= 2100 and quantity.text.isdigit() and quantity.unit in ("", "年")
    known = any(value in values and re.search(words, text) for values, words in _FACTS.items())
    return year or known or value in unit_sizes(quantity, problem)


def _is_next(value: Fraction, problem: Problem) -> bool:
    """Whether it may be a place in a row, as the fifth test comes after 4 tests."""
    return all(one.value != value or _is_fact(one, problem) for one in problem.quantities)


def _implied(trees: Sequence[Expr], unused: set[Fraction]) -> Iterator[Fraction]:
    """Exponents, the 3 of `(a + b + c) / 3`, and whatever goes into a result that the text also states."""
    for node in (node for tree in trees for node in nodes(tree) if isinstance(node, Binary)):
        if node.operator == "/":
            yield Fraction(len(split_chain(node.left, "+")[0]))
        if node.operator == "^" or value_or_none(node) in unused:
            part = node.right if node.operator == "^" else node
            yield from (leaf.value for leaf in leaves(part) if isinstance(leaf, Number))


def _list_lengths(text: str) -> Iterator[Fraction]:
    """The 3 of "3 friends: A, B and C". A comma may also lead into the list, so one fewer counts too."""
    for found in _LIST.findall(text):
        last_two = not found.rstrip().endswith((", and", ", or", "、"))
        length = found.count(", ") + found.count("、") + 1 + last_two
        yield from map(Fraction, range(max(length - 1, 2), length + 1))
    if re.search(r"\b[A-Z]\w* and [A-Z]|\bboth\b|[甲乙].*[乙丙]|[和与].*2[人个名]", text):
        yield Fraction(2)
