"""What a worker can tell about one row alone: its equation against its key, then its key against the model."""

import hashlib
from dataclasses import dataclass, replace
from typing import Any, Literal

from mwp.algebra.evaluate import evaluate
from mwp.algebra.render import format_value, to_infix
from mwp.algebra.tree import AlgebraError, Rounding
from mwp.banks.equations import gives, read_supplied
from mwp.banks.keys import Key, UnreadableKey, read_key
from mwp.banks.suspicion import likelihood_ratio
from mwp.banks.workers import SolverSpec
from mwp.inference.ranking import Ranking
from mwp.inference.solution import Solution, solved
from mwp.search.confidence import Ranked
from mwp.text.problem import Problem
from mwp.text.question.asked import Question


@dataclass(frozen=True)
class Finding:
    reason: str
    readable: bool = True
    agrees: bool = False  # with the model's best answer
    equation: Literal["", "confirms", "contradicts"] = ""  # the row's own, about its key
    ratio: float = 1.0  # see `likelihood_ratio`
    problem: str = ""  # equal for duplicates
    unit: str = ""
    trained_on: bool = False
    model_answer: str | None = None
    model_equation: str | None = None
    model_confidence: float | None = None
    model: str | None = None


def examine_chunk(spec: SolverSpec, rows: list[tuple[str, str, str]]) -> list[dict[str, Any]]:
    """Each row is a text, a key and an equation."""
    found = spec.open().rank_many(text for text, _, _ in rows)
    return [vars(_examine(one, *row[1:], spec.min_confidence)) for one, row in zip(found, rows, strict=True)]


def _examine(found: Ranking | Solution, written: str, equation: str, min_confidence: float) -> Finding:
    if isinstance(found, Solution):
        assert found.error
        return Finding(found.error.message, readable=False)
    problem, question, name = found.problem, found.question, found.model_id
    ranking = found.answers if found.answers and found.answers[0].confidence >= min_confidence else []
    trained_on = found.model is not None and found.model.seen.has(problem)
    finding = Finding("", unit=question.unit, trained_on=trained_on, model=name)
    if ranking and found.best:
        best = solved(found)
        finding = replace(
            finding, model_answer=best.display, model_equation=best.equation, model_confidence=best.confidence
        )
    try:
        key = read_key(written, problem.text) if written or not equation else _key_of(equation, question)
    except (UnreadableKey, AlgebraError) as error:
        return replace(finding, reason=error.message, readable=False)
    finding = _against_model(replace(finding, problem=_identity(problem)), key, ranking)
    return _against_equation(finding, key, equation, question) if written and equation else finding


def _key_of(equation: str, question: Question) -> Key:
    """A row with only an equation has that equation's value checked."""
    expr = read_supplied(equation)
    return Key(evaluate(Rounding(question.rounding, expr) if question.rounding else expr))


def _against_model(finding: Finding, key: Key, ranking: list[Ranked]) -> Finding:
    if not ranking:
        return replace(finding, reason="The model has no answer to compare.")
    ratio = likelihood_ratio(key, finding.unit, [(one.pool.value, one.confidence) for one in ranking])
    reaching = next((one for one in ranking if key.agrees(one.pool.value, finding.unit)), None)
    if reaching is ranking[0]:
        return replace(finding, ratio=ratio, agrees=True, reason="The model gets the same answer.")
    reason = f"The model gets {finding.model_answer} ({_percent(ranking[0].confidence)} sure), "
    if reaching:
        reason += f"but {to_infix(reaching.pool.equation)} gives the key ({_percent(reaching.confidence)})."
    else:
        reason += "and none of its candidates gives the key."
    return replace(finding, ratio=ratio, reason=reason)


def _against_equation(finding: Finding, key: Key, equation: str, question: Question) -> Finding:
    try:
        expr = read_supplied(equation)
    except AlgebraError as error:
        return replace(finding, reason=f"{finding.reason} {error.message}")
    if gives(expr, key, question):
        return replace(finding, equation="confirms", reason=f"The row's equation gives the key. {finding.reason}")
    reason = f"The row's equation gives {format_value(evaluate(expr))}, not the key. "
    reason += "The model agrees with the key." if finding.agrees else finding.reason
    return replace(finding, equation="contradicts", reason=reason)


def _percent(confidence: float) -> str:
    return "under 1%" if confidence < 0.01 else f"{min(confidence, 0.99):.0%}"


def _identity(problem: Problem) -> str:
    read = problem.pieces, [quantity.value for quantity in problem.quantities]
    return hashlib.blake2b(ascii(read).encode(), digest_size=8).hexdigest()
