"""Turn a Chinese problem around: state its answer, and ask for one of its numbers instead.

The words stay and the equation changes, so a model must read what is asked. Chinese allows it because a
question word stands where its answer would: 还剩多少米 becomes 还剩12米. English would need its grammar redone.
"""

import random
import re
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from mwp.algebra.evaluate import value_or_none
from mwp.algebra.quantity import Kind, Quantity
from mwp.algebra.render import decimal_places
from mwp.algebra.tree import Binary, Expr, Number, Symbol, is_arithmetic, leaves, map_leaves, nodes
from mwp.algebra.unknown import solve_for_unknown
from mwp.corpus.example import Example
from mwp.text.numbers.spelling import spell
from mwp.text.reader import read_problem

SOURCE = "reversed"

_ASKING: dict[Kind, str] = {"integer": "多少", "decimal": "多少", "fraction": "几分之几", "percent": "百分之几"}
_QUESTION_WORD = re.compile("几分之几|百分之几|多少|几")
_CLAUSE = re.compile(r"(?:[^，。．；？！,;?!])+")
_LEAD = re.compile("^(?:请?问|那么|则|求|如果|若|已知)[：:]?")  # these suit only a question, or only a statement
_CONSTANTS = (1, 2, 100, Fraction("3.14"))  # an equation may use these without the text's meaning them


def reverse(examples: Iterable[Example], most: int, seed: int) -> list[Example]:
    """Up to `most` reversals of each Chinese training row, each around another number."""
    reversals = []
    for example in examples:
        if example.split == "train" and example.problem.language == "zh" and most:
            rng = random.Random(f"{seed} {example.id}")
            quantities = rng.sample(example.problem.quantities, len(example.problem.quantities))
            found = [one for quantity in quantities if (one := _around(quantity, example, rng))][:most]
            family = f"{SOURCE}-{example.id}"
            reversals += [replace(one, id=f"{family}~{index}", origin=family) for index, one in enumerate(found)]
    return reversals


def _around(hidden: Quantity, example: Example, rng: random.Random) -> Example | None:
    text, equation = example.problem.text, example.equation
    values = [quantity.value for quantity in example.problem.quantities]
    asking = list(_QUESTION_WORD.finditer(text))
    if (
        example.conversion
        or not equation
        or len(asking) != 1
        or values.count(hidden.value) > 1
        or not _can_isolate(hidden, equation)
    ):
        return None
    answer = value_or_none(equation)
    if not isinstance(answer, Fraction) or answer in (*values, *_CONSTANTS):
        return None
    if not (kind := _kind_of(answer, asking[0][0])):
        return None
    *statements, question = _CLAUSE.finditer(text)
    holder = next((one for one in statements if one.start() <= hidden.span[0] < one.end()), None)
    if not holder or asking[0].start() < question.start():
        return None
    told = _LEAD.sub("", _QUESTION_WORD.sub(spell(answer, kind, "zh", rng), question[0]))
    asked = _LEAD.sub("", text[holder.start() : hidden.span[0]] + _ASKING[hidden.kind])
    clauses = [*(one[0] for one in statements if one is not holder), told, asked + text[hidden.span[1] : holder.end()]]
    problem = read_problem("，".join(clauses) + "？", "zh")
    if sorted(one.value for one in problem.quantities) != sorted(answer if v == hidden.value else v for v in values):
        return None
    unknown = map_leaves(equation, lambda leaf: Symbol("x") if _has_value(leaf, hidden.value) else leaf)
    solved = solve_for_unknown(unknown, Number(answer, percent=kind == "percent"))
    return replace(example, source=SOURCE, problem=problem, equation=solved, key="", answers=())


def _can_isolate(hidden: Quantity, equation: Expr) -> bool:
    """Whether a question word can stand for the quantity, and the four operations can be undone around it."""
    for node in nodes(equation):
        if (isinstance(node, Binary) and node.operator == "^") or not is_arithmetic(node) or not value_or_none(node):
            return False
    once = sum(_has_value(leaf, hidden.value) for leaf in leaves(equation)) == 1
    return once and hidden.kind in _ASKING and hidden.value not in _CONSTANTS


def _kind_of(answer: Fraction, question_word: str) -> Kind | None:
    """How the answer is written in its question word's place. None where no textbook would state it."""
    if answer <= 0:
        return None
    if question_word == "百分之几":
        return "percent" if answer < 3 and decimal_places(answer, 3) is not None else None
    if question_word != "几分之几" and (places := decimal_places(answer, 3)) is not None:
        return "decimal" if places else "integer"
    return "fraction" if 1 < answer.denominator <= 60 else None


def _has_value(leaf: Expr, value: Fraction) -> bool:
    return isinstance(leaf, Number) and leaf.value == value
