"""What is expected of a corpus. Great Expectations takes seconds to import, so only these functions do."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from mwp.algebra.render import format_value
from mwp.corpus.sources.written import KINDS
from mwp.text.admission import MAX_CHARACTERS
from mwp.text.problem import Language

Suites = dict[str, tuple[str, list[Any]]]  # each suite's table and expectations


def corpus_suites() -> Suites:
    """A corpus that fails one of these stops the run."""
    from great_expectations import expectations as gxe
    from great_expectations.expectations.row_conditions import Column

    schema = [
        gxe.ExpectTableRowCountToBeBetween(min_value=1, description="There are rows."),
        gxe.ExpectColumnValuesToBeUnique(column="id", description="Ids are unique."),
        gxe.ExpectColumnValuesToBeInSet(
            column="split", value_set=["train", "valid", "test"], description="Every row has a known split."
        ),
        gxe.ExpectColumnUniqueValueCountToBeBetween(
            column="language", max_value=1, description="All rows have one language."
        ),
        gxe.ExpectColumnValuesToNotBeNull(
            column="answer", row_condition=Column("split") == "test", description="Every test row has an answer."
        ),
    ]
    counts = gxe.ExpectColumnPairValuesToBeEqual(
        column_A="found", column_B="expected", description="Each split has its published size."
    )
    return {"schema": ("rows", schema), "counts": ("counts", [counts])}


def row_suites(language: Language, constants: Sequence[Fraction]) -> Suites:
    """The rows that fail one of these are counted under its `rule`, and may be quarantined."""
    from great_expectations import expectations as gxe
    from great_expectations.expectations.row_conditions import Column

    def rule(name: str, description: str) -> dict[str, Any]:
        return {"meta": {"rule": name}, "description": description}

    longest = MAX_CHARACTERS[language]
    labels = [
        gxe.ExpectColumnValueLengthsToBeBetween(
            column="text",
            min_value=1,
            max_value=longest,
            **rule("bad_length", f"The text has 1 to {longest:,} characters, as solving demands (counted, and kept)."),
        ),
        gxe.ExpectColumnValuesToBeInSet(
            column="kind",
            value_set=list(KINDS),
            **rule("unknown_kind", "A row that names its kind names a school kind (counted, and kept)."),
        ),
        gxe.ExpectColumnValuesToNotBeNull(column="equation", **rule("unreadable", "The equation can be read.")),
        gxe.ExpectColumnPairValuesToBeEqual(
            column_A="value",
            column_B="key",
            ignore_row_if="either_value_is_missing",
            **rule("wrong_answer", "The equation gives the answer, to as many places as the key has."),
        ),
    ]
    operands = gxe.ExpectColumnValuesToBeInSet(
        column="number",
        value_set=list(map(format_value, constants)),
        **rule("unknown_operand", "A number that the equation uses and the text lacks is one of the constants."),
    )
    overlap = [
        gxe.ExpectColumnValuesToBeBetween(
            column="twins",
            max_value=0,
            row_condition=Column("split") == "train",
            **rule("leaks", "No training row is a twin of a held-out row, or in Math23k and MathQA a copy of one."),
        ),
        gxe.ExpectColumnValuesToBeBetween(
            column="twins",
            max_value=0,
            row_condition=Column("split") != "train",
            **rule("has_twin", "No held-out row has a twin among its own source's training rows (counted, and kept)."),
        ),
    ]
    return {"labels": ("rows", labels), "operands": ("numbers", [operands]), "overlap": ("rows", overlap)}
