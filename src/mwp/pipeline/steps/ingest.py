"""Fetch the corpora, and read them with the reader that serving uses."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from mwp.corpus.example import Example
from mwp.corpus.sources import source_named
from mwp.corpus.sources.download import fetch
from mwp.corpus.sources.ingest import ingest
from mwp.corpus.storage import write_examples
from mwp.errors import MwpError
from mwp.pipeline.params import Recipe
from mwp.pipeline.workspace import Workspace


@dataclass(frozen=True)
class DataSettings:
    sources: tuple[str, ...]
    most_rows: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name, rows in self.most_rows.items():
            source_named(name)  # refuses an unknown one
            if rows < 1:
                raise MwpError("bad_settings", f"data.most_rows.{name} must be 1 or more.")


def ingest_step(recipe: Recipe, work: Workspace, own: Sequence[Example] = ()) -> None:
    """The recipe's corpora, and the user's `own` rows."""
    settings = recipe.section("data", DataSettings)
    fetch(settings.sources, work.fresh("raw"))
    examples = ingest(settings.sources, recipe.language, work / "raw", settings.most_rows)
    examples += own
    write_examples(work / "ingested.parquet", examples)
    print(f"Read {len(examples):,} rows of {', '.join(dict.fromkeys(example.source for example in examples))}.")
    units = Counter(example.conversion for example in examples)
    print(f"Recognised the conversion factors of {units['recognised']:,} rows, but not of {units['unrecognised']:,}.")
