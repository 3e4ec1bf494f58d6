"""A pupil's answer, marked against a key or against what the model makes of the problem."""

from dataclasses import dataclass
from typing import Any

from mwp.inference.ranking import Ranking
from mwp.inference.solution import Solution, answered, doubts
from mwp.teaching.check import Opinion, Verdict, mark
from mwp.teaching.slips import Slip
from mwp.text.admission import MAX_WITH_MARKUP, detect_language
from mwp.text.problem import Problem
from mwp.text.reader import read_problem

_UNREAD = ("text_too_long", "number_too_long", "too_many_numbers")


@dataclass(frozen=True)
class Check:
    verdict: Verdict
    slip: Slip | None
    message: str  # in the problem's language
    solution: Solution

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"solution": self.solution.to_dict()}


def checked(text: str, ranking: Ranking | Solution, solution: Solution, answer: str, key: str | None) -> Check:
    problem = ranking.problem if isinstance(ranking, Ranking) else _declined_problem(text, solution)
    result = mark(problem, answer, opinion_of(ranking, solution), key)
    return Check(result.verdict, result.slip, result.message, solution)


def opinion_of(ranking: Ranking | Solution, solution: Solution) -> Opinion:
    """A rival differs from the best answer in one question."""
    if isinstance(ranking, Solution) or solution.error:
        return Opinion()
    best = [ranked[0].pool.answers for _, ranked in ranking.questions]
    rivals = [
        (
            [answer for answers in (*best[:at], rival.pool.answers, *best[at + 1 :]) for answer in answers],
            rival.confidence,
        )
        for at, (_, ranked) in enumerate(ranking.questions)
        for rival in ranked[1:]
    ]
    return Opinion(answered(ranking), 0.0 if doubts(solution) else solution.confidence, rivals)


def _declined_problem(text: str, solution: Solution) -> Problem:
    """A key can still be used. A text past a limit is not read again."""
    unread = solution.error and solution.error.code in _UNREAD
    return read_problem("" if unread else text, detect_language(text[:MAX_WITH_MARKUP]))
