"""The public face of solving: text in, a `Solution` out."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Self

from mwp.algebra.tree import AlgebraError
from mwp.errors import MwpError
from mwp.inference.arithmetic import compute_sums
from mwp.inference.checking import Check, checked
from mwp.inference.locate import find_bundles
from mwp.inference.model import Model
from mwp.inference.ranking import Ranking, rank_in_parts
from mwp.inference.sessions import DEVICES, Device
from mwp.inference.solution import Notice, Solution, declined, solved
from mwp.inference.varying import Practice, Variant, check_count, from_equation, from_solution
from mwp.search.candidate import SYSTEMS, System
from mwp.text.admission import Refusal, admit
from mwp.text.problem import Language, Problem
from mwp.text.question.unsupported import MISSING_FIGURE, mentions_figure

_TRUSTED_WITHOUT_FIGURE = 0.5  # a text may hold all that its figure shows
_NAMES = {"zh": "Chinese", "en": "English"}


class Solver:
    """Solves Chinese and English problems. A text that gets no answer gives a solution with an `error`."""

    def __init__(
        self,
        openers: dict[Language, Callable[[], Model]],
        system: System = "combined",
        min_confidence: float = 0.0,
    ) -> None:
        if system not in SYSTEMS:
            raise ValueError(f"system must be one of {', '.join(SYSTEMS)}, not {system!r}")
        if not 0 <= min_confidence <= 1:
            raise ValueError(f"min_confidence must be between 0 and 1, not {min_confidence!r}")
        self.system, self.min_confidence = system, min_confidence
        self._openers = openers
        self.models: dict[Language, Model] = {}  # those opened so far

    @classmethod
    def load(
        cls,
        model: str | Path | None = None,
        device: Device = "auto",
        *,
        system: System = "combined",
        min_confidence: float = 0.0,
        threads: int = 1,
    ) -> Self:
        """`model` is a bundle folder. Without it, each text's language picks the default model."""
        if device not in DEVICES:
            raise ValueError(f"device must be one of {', '.join(DEVICES)}, not {device!r}")
        bundles = find_bundles(model)
        solver = cls(
            {language: partial(Model, folder, device, threads) for language, folder in bundles.items()},
            system,
            min_confidence,
        )
        if device.startswith("cuda") and bundles:  # fail now, not at the first problem
            solver.model(next(iter(bundles)))
        return solver

    @property
    def provider(self) -> str | None:
        """The ONNX Runtime provider in use, once a model is open."""
        return next((model.provider for model in self.models.values()), None)

    def model(self, language: Language) -> Model:
        """The language's model, opened on first use."""
        if language not in self.models:
            if not self._openers:
                raise MwpError("no_model", "No model was found. Build one with `make run`, or name one.")
            if language not in self._openers:
                raise Refusal("wrong_language", f"The text is {_NAMES[language]}, but the model is not.")
            self.models[language] = self._openers[language]()
        return self.models[language]

    def solve(self, text: str) -> Solution:
        return self.solve_many([text])[0]

    def solve_many(self, texts: Iterable[str]) -> list[Solution]:
        """In order. No solution depends on the other texts."""
        return list(map(self.solution_of, self.rank_many(texts)))

    def check(self, text: str, answer: str, key: str | None = None) -> Check:
        """Mark a pupil's answer. A teacher's `key` outranks the model. An unreadable key raises `MwpError`."""
        (ranking,) = self.rank_many([text])
        return checked(text, ranking, self.solution_of(ranking), str(answer), None if key is None else str(key))

    def vary(self, text: str, count: int = 5, seed: int = 0, equation: str | None = None) -> list[Variant]:
        """Up to `count` problems with other numbers. None where the model is unsure, unless an `equation` is given."""
        return self.practice(text, count, seed, equation).variants

    def practice(self, text: str, count: int = 5, seed: int = 0, equation: str | None = None) -> Practice:
        """What `vary` gives, or why it gives nothing."""
        check_count(count)
        if equation and equation.strip():
            return from_equation(text, equation, count, seed)
        (ranking,) = self.rank_many([text])
        return from_solution(ranking, self.solution_of(ranking), count, seed)

    def rank_many(self, texts: Iterable[str]) -> list[Ranking | Solution]:
        """Every answer to each text, whatever its confidence. A refused text gives its declined solution."""
        if isinstance(texts, str):
            raise TypeError("solve_many and rank_many take a list of texts; for one text, call solve")
        found: dict[int, Ranking | Solution] = {}
        waiting: dict[Model, dict[int, Problem]] = defaultdict(dict)
        for index, text in enumerate(texts):
            if not isinstance(text, str):
                raise TypeError(f"a problem must be a str, not {type(text).__name__}")
            problem = None
            try:
                problem = admit(text)
                if computed := compute_sums(problem):
                    found[index] = computed
                else:
                    waiting[self._model_for(problem)][index] = problem
            except (Refusal, AlgebraError) as error:
                quantities = problem.quantities if problem else getattr(error, "quantities", ())
                found[index] = declined(text, Notice(error.code, error.message), quantities)
        for model, problems in waiting.items():
            found.update(zip(problems, rank_in_parts(list(problems.values()), model, self.system), strict=True))
        return [found[index] for index in range(len(found))]

    def _model_for(self, problem: Problem) -> Model:
        wordless = not problem.twin_key.strip("#")  # a text without words suits any model
        model = self.model(next(iter(self._openers)) if wordless and len(self._openers) == 1 else problem.language)
        if limit := model.token_limit_passed(problem):
            raise Refusal("text_too_long", f"The text is too long for this model; its limit is {limit} tokens.")
        return model

    def solution_of(self, ranking: Ranking | Solution) -> Solution:
        """What `solve` gives for an item of `rank_many`."""
        if isinstance(ranking, Solution):
            return ranking
        problem, model = ranking.problem, ranking.model_id
        solution = solved(ranking) if ranking.best else None
        if (not solution or solution.confidence < _TRUSTED_WITHOUT_FIGURE) and mentions_figure(problem):
            return declined(problem.text, Notice("unsupported_question", MISSING_FIGURE), problem.quantities, model)
        if not solution:
            notice = Notice("no_solution", "No equation with a value was found.")
            return declined(problem.text, notice, problem.quantities, model)
        if solution.confidence >= self.min_confidence:
            return solution
        message = f"The best answer has confidence {solution.confidence}, under the minimum of {self.min_confidence}."
        return declined(problem.text, Notice("low_confidence", message), problem.quantities, model, solution.confidence)
