"""From each problem's predictions to the scores that a bundle records, and the tables that DVC plots."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from mwp.evaluation.predictions import Prediction
from mwp.metrics.accuracy import accuracy
from mwp.metrics.calibration import calibration_error, precision_at
from mwp.notations.table import NOTATIONS
from mwp.search.candidate import SYSTEMS

_MOST_OPERATORS = 5  # longer equations count as this
_COVERAGES = [step / 20 for step in range(1, 21)]


def summarise(predictions: Sequence[Prediction]) -> dict[str, dict[str, Any]]:
    """Scores by split, and then by source."""
    groups: dict[str, dict[str, list[Prediction]]] = defaultdict(lambda: defaultdict(list))
    for row in predictions:
        groups[row["split"]][row["source"]].append(row)
    return {split: {source: _scores(rows) for source, rows in sources.items()} for split, sources in groups.items()}


def headline(scores: dict[str, dict[str, Any]]) -> dict[str, Any]:
    """The few test figures that `dvc metrics show` has room for."""
    if not scores.get("test"):
        return {"corpus": "none: no source has a test split"}
    source, test = next(iter(scores["test"].items()))
    accuracies = {name: round(test[name]["accuracy"], 4) for name in (*SYSTEMS, "no_twin")}
    return {
        "corpus": source,
        "problems": test["combined"]["count"],
        "sem_problems": test["sem"]["count"],
    } | accuracies


def operator_table(predictions: Sequence[Prediction]) -> list[dict[str, Any]]:
    by_count = _by_operators([row for row in predictions if row["split"] == "test"])
    return [
        {"operators": int(count), "accuracy": one["accuracy"], "problems": one["count"]}
        for count, one in by_count.items()
    ]


def coverage_table(predictions: Sequence[Prediction]) -> list[dict[str, float]]:
    if not (tests := [row for row in predictions if row["split"] == "test"]):
        return []
    precisions = precision_at(*_confidences(tests), _COVERAGES)
    return [
        {"coverage": coverage, "accuracy": precision}
        for coverage, precision in zip(_COVERAGES, precisions, strict=True)
    ]


def _scores(rows: Sequence[Prediction]) -> dict[str, Any]:
    answerable = [row for row in rows if row["gold"] is not None]
    members = {name: round(_accuracy(answerable, name)["accuracy"], 4) for name in NOTATIONS}
    scores: dict[str, Any] = {name: _accuracy(answerable, name) for name in (*SYSTEMS, "beam", "vote")}
    scores |= {
        "no_twin": _accuracy([row for row in answerable if not row["twin"]], "combined"),
        "by_operators": _by_operators(answerable),
        "members": members,
        "calibration_error": round(calibration_error(*_confidences(rows)), 4),
        "precision_at_60": round(precision_at(*_confidences(rows), [0.6])[0], 4),
    }
    if kinds := sorted({row["kind"] for row in answerable} - {""}):
        scores["by_kind"] = {
            kind: _accuracy([row for row in answerable if row["kind"] == kind], "combined") for kind in kinds
        }
    if doubted := [row["combined_confidence"] < 0.5 for row in rows if row["gold"] is None]:
        scores["unanswerable_doubted"] = asdict(accuracy(doubted))
    return scores


def _accuracy(rows: Sequence[Prediction], name: str) -> dict[str, Any]:
    return asdict(accuracy([row[f"{name}_right"] for row in rows if f"{name}_right" in row]))


def _by_operators(rows: Sequence[Prediction]) -> dict[str, dict[str, Any]]:
    groups = defaultdict(list)
    for row in rows:
        if row["operators"] is not None:
            groups[min(row["operators"], _MOST_OPERATORS)].append(row)
    return {str(count): _accuracy(groups[count], "combined") for count in sorted(groups)}


def _confidences(rows: Sequence[Prediction]) -> tuple[list[float], list[bool]]:
    return [row["combined_confidence"] for row in rows], [row["combined_right"] for row in rows]
