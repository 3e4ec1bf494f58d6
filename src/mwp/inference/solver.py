"""The public face of solving: text in, a `Solution` out."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Self

from mwp.algebra.tree import AlgebraError
from mwp.errors import MwpError
from mwp.inference.arithmetic import compute_bare_sum
from mwp.inference.locate import default_bundles, named_bundles
from mwp.inference.model import Asked, Model
from mwp.inference.sessions import DEVICES, Device
from mwp.inference.solution import Notice, Solution, declined, solved
from mwp.search.candidate import SYSTEMS, System
from mwp.search.confidence import Ranked
from mwp.text.admission import Refusal, admit
from mwp.text.problem import Language, Problem
from mwp.text.question import Question, read_question

ARITHMETIC = "arithmetic"  # the `model` of a bare sum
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
        bundles = default_bundles() if model is None else named_bundles(model)
        solver = cls(
            {language: partial(Model, folder, device, threads) for language, folder in bundles.items()},
            system,
            min_confidence,
        )
        if device == "cuda" and bundles:  # fail now, not at the first problem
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
        if isinstance(texts, str):
            raise TypeError("solve_many takes a list of texts; for one text, call solve")
        solutions: dict[int, Solution] = {}
        waiting: dict[Model, dict[int, Asked]] = defaultdict(dict)
        for index, text in enumerate(texts):
            problem = None
            try:
                problem = admit(text)
                if computed := compute_bare_sum(text):
                    solutions[index] = solved(problem, Question(asked=True), [computed], ARITHMETIC)
                else:
                    waiting[self._model_for(problem)][index] = problem, read_question(problem)
            except (Refusal, AlgebraError) as error:
                quantities = problem.quantities if problem else getattr(error, "quantities", ())
                solutions[index] = declined(text, Notice(error.code, error.message), quantities)
        for model, asked in waiting.items():
            for index, ranking in zip(asked, model.rank(list(asked.values()), self.system), strict=True):
                solutions[index] = self._answer(asked[index], ranking, model.manifest.id)
        return [solutions[index] for index in range(len(solutions))]

    def _model_for(self, problem: Problem) -> Model:
        wordless = not problem.twin_key.strip("#")  # a text without words suits any model
        model = self.model(next(iter(self._openers)) if wordless and len(self._openers) == 1 else problem.language)
        if limit := model.token_limit_passed(problem):
            raise Refusal("text_too_long", f"The text is too long for this model; its limit is {limit} tokens.")
        return model

    def _answer(self, asked: Asked, ranking: list[Ranked], model: str) -> Solution:
        problem, question = asked
        if not ranking:
            return declined(
                problem.text,
                Notice("no_solution", "No equation with a value was found."),
                problem.quantities,
                model,
            )
        solution = solved(problem, question, ranking, model)
        if solution.confidence >= self.min_confidence:
            return solution
        message = f"The best answer has confidence {solution.confidence}, under the minimum of {self.min_confidence}."
        return declined(problem.text, Notice("low_confidence", message), problem.quantities, model, solution.confidence)
