"""Whether one row's answer is right: the model's, or another system's."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction

from mwp.algebra.answers import Answer
from mwp.algebra.chains import normalise
from mwp.algebra.forms import split_parts
from mwp.algebra.tree import AlgebraError, Binary, Expr, Leaf, Number, map_leaves
from mwp.banks.equations import read_supplied
from mwp.banks.keys import read_key
from mwp.banks.workers import SolverSpec
from mwp.inference.ranking import Ranking
from mwp.inference.solution import Solution
from mwp.text.admission import MAX_CHARACTERS, detect_language
from mwp.text.answers import agree, read_answers
from mwp.text.problem import Problem
from mwp.text.reader import read_problem


@dataclass(frozen=True)
class Mark:
    unreadable: str = ""  # why the key could not be read
    answered: bool = False
    right: bool = False
    strictly_right: bool = False  # by the benchmarks' rule
    same_equation: bool | None = None  # None where the row has none to compare with
    confidence: float = 0.0
    model: str | None = None


def mark_solutions(spec: SolverSpec, rows: list[tuple[str, str, str]]) -> list[Mark]:
    """Each row is a text, a key and an equation."""
    solver = spec.open()
    found = solver.rank_many(text for text, _, _ in rows)
    return [_mark_solution(one, solver.solution_of(one), *row) for one, row in zip(found, rows, strict=True)]


def mark_predictions(rows: list[tuple[str, str, str, str]]) -> list[Mark]:
    """Each row is a text, a key, an equation, and an answer or its equation. One that cannot be read is none."""
    marks = []
    for text, key, equation, predicted in rows:
        problem = _read(text)
        answers: Sequence[Answer] = ()
        with suppress(AlgebraError):
            try:
                answers = read_answers(predicted, problem)
            except AlgebraError:
                answers = read_key("", predicted, problem)
        exact = [replace(answer, step=Fraction(0)) for answer in answers]  # only a key may be rounded
        marks.append(_mark(exact, key, equation, problem))
    return marks


def _mark_solution(found: Ranking | Solution, solution: Solution, text: str, key: str, equation: str) -> Mark:
    problem = found.problem if isinstance(found, Ranking) else _read(text)
    ranking = found if isinstance(found, Ranking) and not solution.error else None
    mark = _mark(ranking.best if ranking else (), key, equation, problem)
    if equation and not mark.unreadable:
        with suppress(AlgebraError):
            gold = split_parts(read_supplied(equation, problem, read_key(key, equation, problem)))
            mark = replace(mark, same_equation=ranking is not None and _same_equation(ranking, gold))
    return replace(mark, confidence=solution.confidence if ranking else 0.0, model=solution.model)


def _mark(answers: Sequence[Answer], key: str, equation: str, problem: Problem) -> Mark:
    try:
        expected = read_key(key, equation, problem)
    except AlgebraError as error:
        return Mark(error.message)
    return Mark("", bool(answers), agree(answers, expected), agree(answers, expected, benchmark=True))


def _read(text: str) -> Problem:
    """Enough of a text to read its key by, even where the solver refuses it."""
    text = text[: MAX_CHARACTERS["en"]]
    return read_problem(text, detect_language(text))


def _same_equation(ranking: Ranking, gold: Sequence[Expr]) -> bool:
    """As the model wrote it, or as it is shown, with the factors of units and percentages."""
    written = [
        part
        for asked, ranked in ranking.questions
        for part in split_parts(ranked[0].pool.best.guess.tree, asked.earlier)
    ]
    shown = [answer.equation for answer in ranking.best if answer.equation]
    return list(map(_in_order, gold)) in (list(map(_in_order, written)), list(map(_in_order, shown)))


def _in_order(tree: Expr) -> Expr:
    """The order of a sum's terms makes no difference, nor whether 2/5 is one number or two."""

    def plain(leaf: Leaf) -> Expr:
        if not isinstance(leaf, Number):
            return leaf
        above, below = map(Number.of, leaf.value.as_integer_ratio())
        return above if below.value == 1 else Binary("/", above, below)

    return normalise(map_leaves(tree, plain), hash)
