"""The format that DRAW-1K, ALG514 and HMWP share in MWPToolkit's copies: equations, and every unknown's value.

The values come in no useful order, whichever the question asks for. So a row with two unknowns is trained on only
if its question asks for both, and they are taught in the order in which the text gives their coefficients.
"""

import json
import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import partial
from pathlib import Path

from mwp.algebra.answers import Answer
from mwp.algebra.forms import answers_of
from mwp.algebra.parse import parse_sides
from mwp.algebra.systems import Equation, solve_system
from mwp.algebra.tree import AlgebraError, Binary, Expr, Number, Symbol, leaves, nodes
from mwp.algebra.unknown import agrees, solve_for_unknown
from mwp.corpus.example import Split
from mwp.corpus.sources.source import RawFile, Row, Source, github
from mwp.text.problem import Language, Problem

_url = partial(github, "LYH-YF/MWPToolkit", "0993beb336c286a0f974d58834e932cf65e32249")
_ASKS_FOR_BOTH = re.compile(
    r"各|分别|和.*(?:多少|求)|求.*[和与、]|\b(?:each|both|numbers|integers|ages|dimensions|and)\b"
)
_UNKNOWN = (Answer("number", None),)  # a row with no values still counts, and no answer matches it
_MOST_BAD = 0.7  # many of these equations are past what a tree over the text's numbers can say


def equation_set(name: str, language: Language, files: Mapping[Split, tuple[int, str]]) -> Source:
    """`files` has each split's size and sha256."""
    paths = {split: f"{name}/{split}set.json" for split in files}

    def rows(folder: Path, language: Language) -> Iterator[Row]:
        for split, path in paths.items():
            for index, record in enumerate(json.loads((folder / path).read_bytes(), parse_float=str)):
                values = tuple(Answer("number", Fraction(value)) for value in record["ans"] or ()) or _UNKNOWN
                label = partial(_label, record["equation"], values)
                yield Row(f"{split}-{index}", split, record["original_text"], label, answers=values)

    raw = tuple(RawFile(path, _url(f"dataset/{path}"), files[split][1]) for split, path in paths.items())
    counts: dict[Split | None, int] = {split: count for split, (count, _) in files.items()}
    return Source((language,), raw, rows, counts, lists_unknowns=True, most_bad=_MOST_BAD)


def _label(written: str, values: tuple[Answer, ...], problem: Problem) -> Expr:
    equations = [(sides[0], sides[-1]) for sides in map(parse_sides, written.split(";"))]
    unknowns = _in_text_order(equations, problem)
    question = re.split(r"[.,;] (?=[a-z]+ )|[.,;](?=[一-鿿])", "#".join(problem.pieces))[-1]
    if len(unknowns) == len(equations) == 1:
        label = solve_for_unknown(*equations[0])
    elif len(unknowns) == len(equations) == 2 and _ASKS_FOR_BOTH.search(question):
        label = solve_system(equations, *unknowns)
    else:
        raise AlgebraError("bad_equation", "The row does not say which of its unknowns the question asks for.")
    listed = [value.number or 0 for value in values]
    if not all(any(agrees(found.number or 0, value) for value in listed) for found in answers_of(label)):
        raise AlgebraError("wrong_answer", "The equations do not give the row's values.")
    return label


def _in_text_order(equations: list[Equation], problem: Problem) -> list[Symbol]:
    """By where the text states a number that multiplies each, and else as the equations name them."""
    places = {value: one.span[0] for one in reversed(problem.quantities) for value in (one.value, *one.parts)}
    sides = [side for equation in equations for side in equation]
    first = {leaf: len(problem.text) for side in sides for leaf in leaves(side) if isinstance(leaf, Symbol)}
    for node in (node for side in sides for node in nodes(side)):
        if isinstance(node, Binary) and node.operator == "*" and isinstance(node.right, Symbol):
            stated = (
                places[leaf.value] for leaf in leaves(node.left) if isinstance(leaf, Number) and leaf.value in places
            )
            first[node.right] = min([first[node.right], *stated])
    return sorted(first, key=first.__getitem__) if max(first.values(), default=0) < len(problem.text) else list(first)
