"""Every answer to each question of a problem, before one is chosen and written out."""

from collections.abc import Sequence
from dataclasses import dataclass

from mwp.algebra.answers import Answer
from mwp.algebra.forms import split_parts
from mwp.algebra.tree import Expr
from mwp.inference.answering import Asked
from mwp.inference.model import Model
from mwp.search.candidate import System
from mwp.search.confidence import Ranked
from mwp.text.problem import Problem
from mwp.text.question import Question
from mwp.text.question.parts import split_questions

ARITHMETIC = "arithmetic"  # the `model` of a bare sum


@dataclass(frozen=True, slots=True)
class Ranking:
    problem: Problem
    questions: list[tuple[Asked, list[Ranked]]]  # in the order asked, each with its most confident answer first
    model: Model | None  # None for a bare sum

    @property
    def question(self) -> Question:
        """The first."""
        return self.questions[0][0].question

    @property
    def answers(self) -> list[Ranked]:
        """To the first question."""
        return self.questions[0][1]

    @property
    def best(self) -> list[Answer]:
        """One for each value asked, or none if any question has no answer."""
        complete = all(ranked for _, ranked in self.questions)
        return [answer for _, ranked in self.questions if complete for answer in ranked[0].pool.answers]

    @property
    def model_id(self) -> str:
        return self.model.manifest.id if self.model else ARITHMETIC


def rank_in_parts(problems: Sequence[Problem], model: Model, system: System) -> list[Ranking]:
    """All the first questions in one batch, then the second ones, which may build on the first's best answers."""
    rankings = [Ranking(problem, [], model) for problem in problems]
    pending = [(ranking, split_questions(ranking.problem)) for ranking in rankings]
    while pending := [(ranking, stems) for ranking, stems in pending if len(ranking.questions) < len(stems)]:
        asked = [Asked(stems[len(ranking.questions)], _trees_so_far(ranking)) for ranking, stems in pending]
        for (ranking, _), one, ranked in zip(pending, asked, model.rank(asked, system), strict=True):
            ranking.questions.append((one, ranked))
    return rankings


def _trees_so_far(ranking: Ranking) -> tuple[Expr, ...]:
    if not ranking.questions:
        return ()
    asked, ranked = ranking.questions[-1]
    return (*asked.earlier, *(split_parts(ranked[0].pool.best.guess.tree, asked.earlier) if ranked else ()))
