"""A problem that deserves no answer, in a real problem's words: it lacks a datum, or takes more than there is."""

import random
import re
from dataclasses import replace

from mwp.algebra.tree import Binary, Number, leaves
from mwp.corpus.example import Example
from mwp.text.reader import read_problem

_VAGUE = {"zh": ("若干", "好多", "许多"), "en": ("some", "several", "a few", "a number of")}
_WHAT_IS_LEFT = re.compile(r"(?:\b(?:left|remain)\w*[a-z ]*|[还就]?剩下?(?:多少|几).{0,4})$")


def spoil(example: Example, rng: random.Random) -> Example | None:
    """None where neither can be done for certain."""
    problem, equation = example.problem, example.equation
    if not equation or problem.options:
        return None
    values = [quantity.value for quantity in problem.quantities]
    needed = [
        one
        for one in problem.quantities
        if one.kind == "integer" and one.unit.isalpha() and values.count(one.value) == 1 and one.value > 2
        if Number(one.value) in leaves(equation)
    ]
    if not needed:
        return None
    takes_away = len(needed) == 2 and equation == Binary("-", *(Number(one.value) for one in needed))
    if takes_away and not example.conversion and _WHAT_IS_LEFT.search(problem.pieces[-1]):
        changes = [(needed[1], needed[0].text), (needed[0], needed[1].text)]  # from the end, so that spans stay true
    else:
        changes = [(rng.choice(needed), rng.choice(_VAGUE[problem.language]))]
    text = problem.text
    for quantity, new in changes:
        text = text[: quantity.span[0]] + new + text[quantity.span[1] :]
    spoiled = read_problem(text, problem.language)
    return replace(example, problem=spoiled, equation=None, key="", answers=()) if spoiled.quantities else None
