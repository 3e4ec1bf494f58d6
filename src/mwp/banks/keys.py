"""A row's key, which may be given only by its equation."""

from mwp.algebra.answers import Answer
from mwp.algebra.forms import answers_of
from mwp.banks.equations import read_supplied
from mwp.text.answers import read_answers
from mwp.text.problem import Problem


def read_key(key: str, equation: str, problem: Problem) -> tuple[Answer, ...]:
    """Raises `AlgebraError`."""
    return read_answers(key, problem) if key or not equation else tuple(answers_of(read_supplied(equation, problem)))
