"""Decide which rows reach training, from the suites' results.

A training row must pass every rule. A validation row needs only an answer that can be trusted, and a test row
always stays: dropping the rows that a model cannot learn would flatter its score.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

from mwp.algebra.render import format_value
from mwp.corpus.example import Example, Split
from mwp.corpus.sources import SOURCES
from mwp.corpus.validation.findings import has_gold, missing_numbers, twins, wrong_answer
from mwp.corpus.validation.outcomes import Outcome, run_suites
from mwp.corpus.validation.suites import corpus_suites, row_suites
from mwp.corpus.validation.tables import count_table, number_table, row_table
from mwp.errors import MwpError

_QUARANTINE_RULES = ("unreadable", "wrong_answer", "unknown_operand", "leaks")  # the first is the reason


@dataclass(frozen=True)
class ValidationSettings:
    max_quarantine_share: float  # of any one source's training rows


@dataclass(frozen=True)
class Quarantined:
    id: str
    source: str
    split: Split
    reason: str


@dataclass(frozen=True)
class Validated:
    kept: list[Example]
    quarantined: list[Quarantined]
    report: dict[str, Any]  # counts only, ready for JSON


def validate(
    examples: Sequence[Example],
    settings: ValidationSettings,
    constants: Sequence[Fraction],
    docs_folder: Path | str,
) -> Validated:
    """Check one language's examples. Data Docs are written even when the run is stopped."""
    twins_of, language = twins(examples), examples[0].problem.language if examples else "en"
    tables = {"rows": row_table(examples, twins_of), "numbers": number_table(examples), "counts": count_table(examples)}
    outcomes = run_suites(corpus_suites() | row_suites(language, constants), tables, Path(docs_folder))
    docs = f"See {Path(docs_folder) / 'index.html'}."
    for outcome in outcomes:
        # A row rule that fails with no rows to show did not run.
        if not outcome.success and not (outcome.rule and outcome.failing_ids):
            rows = "".join(f" {id_} fails it." for id_ in sorted(outcome.failing_ids)[:3])
            raise MwpError("invalid_corpus", f"A check failed: {outcome.description}{rows} {docs}")

    failing = {outcome.rule: outcome.failing_ids for outcome in outcomes if outcome.rule}
    kept, quarantined = [], []
    for example in examples:
        rules = [rule for rule in _QUARANTINE_RULES if example.id in failing[rule]]
        if rules and _must_go(example, rules):
            reason = _reason(rules[0], example, constants, twins_of[example.id])
            quarantined.append(Quarantined(example.id, example.source, example.split, reason))
        else:
            kept.append(example)

    report = _report(examples, quarantined, failing, outcomes)
    for source, splits in report["sources"].items():
        counts = splits.get("train")
        limit = max(settings.max_quarantine_share, SOURCES[source].most_bad if source in SOURCES else 0)
        if counts and counts["quarantined"] > limit * counts["rows"]:
            first = next(row for row in quarantined if (row.source, row.split) == (source, "train"))
            raise MwpError(
                "too_many_bad_rows",
                f"{counts['quarantined']} of the {counts['rows']} training rows of {source} are bad, "
                f"but max_quarantine_share is {settings.max_quarantine_share}. "
                f"The first is {first.id}: {first.reason} {docs}",
            )
    return Validated(kept, quarantined, report)


def _must_go(example: Example, rules: list[str]) -> bool:
    if example.split == "valid":
        return "wrong_answer" in rules or not has_gold(example)
    return example.split == "train"


def _reason(rule: str, example: Example, constants: Sequence[Fraction], its_twins: Sequence[str]) -> str:
    if rule == "unknown_operand":
        numbers = ", ".join(format_value(number) for number in missing_numbers(example) if number not in constants)
        return f"The equation uses numbers that are neither in the text nor constants: {numbers}."
    return example.fault or wrong_answer(example) or f"It is a twin of the held-out row {its_twins[0]}."


def _report(
    examples: Sequence[Example],
    quarantined: list[Quarantined],
    failing: dict[str, frozenset[str]],
    outcomes: list[Outcome],
) -> dict[str, Any]:
    groups = {"quarantined": {row.id for row in quarantined}, **failing}
    for conversion in ("recognised", "unrecognised"):
        groups[f"conversion_{conversion}"] = {one.id for one in examples if one.conversion == conversion}
    sources: dict[str, dict[str, Counter[str]]] = {}
    for example in examples:
        counts = sources.setdefault(example.source, {}).setdefault(example.split, Counter())
        counts.update({"rows": 1} | {name: int(example.id in ids) for name, ids in groups.items()})
    return {
        "rows": len(examples),
        "kept": len(examples) - len(quarantined),
        "quarantined": len(quarantined),
        "expectations": {"run": len(outcomes), "met": sum(outcome.success for outcome in outcomes)},
        "sources": {
            source: {split: dict(counts) for split, counts in splits.items()} for source, splits in sources.items()
        },
    }
