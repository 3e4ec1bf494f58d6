"""The Great Expectations suites, and the run that turns them into Data Docs and lists of failing rows.

Suites are defined here, in a throwaway context, so no generated configuration is kept. The library takes
seconds to import, so only `run_suites` does.
"""

import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Table = dict[str, list[Any]]  # columns by name; every table has an `id`

# Each of these columns says what is wrong with a row, and is null where nothing is.
ROW_RULES = {
    "labels": {
        "unreadable": "The text and the equation can be read.",
        "wrong_answer": "The equation gives the answer.",
        "unknown_operand": "Every operand is in the text or a constant.",
    },
    "overlap": {
        "leaks": "No training row is a twin of a held-out row, or in Math23k and MathQA a copy of one.",
        "has_twin": "No held-out row is a twin of a training row of its own source (reported, and kept).",
    },
}


@dataclass(frozen=True)
class Outcome:
    suite: str
    rule: str  # the column of a row rule, else the expectation's type
    description: str
    success: bool
    failing_ids: frozenset[str]


def run_suites(tables: Mapping[str, Table], docs_folder: Path) -> list[Outcome]:
    """Check the tables `rows` and `counts`, and write Data Docs to `docs_folder`."""
    import great_expectations as gx
    import pandas as pd
    from great_expectations.data_context.types.base import ProgressBarsConfig

    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = ProgressBarsConfig(globally=False)
    asset = context.data_sources.add_pandas("corpus")
    batches = {name: asset.add_dataframe_asset(name).add_batch_definition_whole_dataframe(name) for name in tables}
    frames = {name: pd.DataFrame(table, dtype=object) for name, table in tables.items()}
    outcomes: list[Outcome] = []
    for name, (table, expectations) in _suites().items():
        suite = context.suites.add(gx.ExpectationSuite(name, expectations=expectations))
        definition = gx.ValidationDefinition(name=name, data=batches[table], suite=suite)
        result = context.validation_definitions.add(definition).run(
            batch_parameters={"dataframe": frames[table]},
            result_format={"result_format": "COMPLETE", "unexpected_index_column_names": ["id"]},
        )
        outcomes += (_outcome(name, expectation) for expectation in result.results)
    (index,) = context.build_data_docs().values()
    site = Path(index.removeprefix("file://")).parent  # a temporary folder that the context never removes
    shutil.copytree(site, docs_folder, dirs_exist_ok=True)
    shutil.rmtree(site)
    return sorted(outcomes, key=lambda outcome: (outcome.suite, outcome.description))


def _suites() -> dict[str, tuple[str, list[Any]]]:
    """Each suite's table and expectations."""
    from great_expectations import expectations as gxe

    schema = [
        gxe.ExpectTableRowCountToBeBetween(min_value=1, description="There are rows."),
        gxe.ExpectColumnValuesToBeUnique(column="id", description="Ids are unique."),
        gxe.ExpectColumnValuesToBeInSet(
            column="split", value_set=["train", "valid", "test"], description="Every row has a known split."
        ),
        gxe.ExpectColumnUniqueValueCountToBeBetween(
            column="language", max_value=1, description="All rows have one language."
        ),
        gxe.ExpectColumnValuesToBeNull(column="test_without_gold", description="Every test row has an answer."),
    ]
    counts = [
        gxe.ExpectColumnPairValuesToBeEqual(
            column_A="found", column_B="expected", description="Each split has its published size."
        )
    ]
    suites: dict[str, tuple[str, list[Any]]] = {"schema": ("rows", schema), "counts": ("counts", counts)}
    for name, rules in ROW_RULES.items():
        checks = [gxe.ExpectColumnValuesToBeNull(column=rule, description=text) for rule, text in rules.items()]
        suites[name] = ("rows", checks)
    return suites


def _outcome(suite: str, result: Any) -> Outcome:
    config = result.expectation_config
    rule = config.kwargs["column"] if suite in ROW_RULES else config.type
    failing = frozenset(entry["id"] for entry in result.result.get("unexpected_index_list") or ())
    return Outcome(suite, rule, config.description, bool(result.success), failing)
