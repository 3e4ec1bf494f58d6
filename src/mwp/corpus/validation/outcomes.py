"""Run suites in a throwaway context, so that no generated configuration is kept: only Data Docs, and the outcomes."""

import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mwp.corpus.validation.suites import Suites
from mwp.corpus.validation.tables import Table


@dataclass(frozen=True)
class Outcome:
    suite: str
    rule: str  # empty for an expectation of the whole corpus
    description: str
    success: bool
    failing_ids: frozenset[str]


def run_suites(suites: Suites, tables: Mapping[str, Table], docs_folder: Path) -> list[Outcome]:
    import great_expectations as gx
    import pandas as pd
    from great_expectations.data_context.types.base import ProgressBarsConfig

    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = ProgressBarsConfig(globally=False)
    asset = context.data_sources.add_pandas("corpus")
    batches = {name: asset.add_dataframe_asset(name).add_batch_definition_whole_dataframe(name) for name in tables}
    frames = {name: pd.DataFrame(table, dtype=object) for name, table in tables.items()}
    outcomes: list[Outcome] = []
    for name, (table, expectations) in suites.items():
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
    return sorted(outcomes, key=lambda outcome: (bool(outcome.rule), outcome.suite, outcome.description))


def _outcome(suite: str, result: Any) -> Outcome:
    config = result.expectation_config
    failing = frozenset(entry["id"] for entry in result.result.get("unexpected_index_list") or ())
    return Outcome(suite, (config.meta or {}).get("rule", ""), config.description, bool(result.success), failing)
