"""The corpora that a model was trained on, which a refresh replays and the gate judges it by."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from mwp.bundle.manifest import read_manifest
from mwp.corpus.example import Example
from mwp.corpus.sources.download import fetch
from mwp.corpus.sources.ingest import ingest
from mwp.corpus.validation.findings import has_gold, twins, wrong_answer
from mwp.errors import MwpError
from mwp.home import home
from mwp.registry.version import Version


def sources_of(version: Version) -> list[str]:
    return list(_data_settings(version)["sources"])


def _data_settings(version: Version) -> dict[str, Any]:
    if not (params := read_manifest(version.folder).params):
        raise MwpError("no_recipe", f"{version.id} does not say what it was trained on: it was never packaged.")
    return dict(params["data"])


def cached_corpora(sources: Iterable[str]) -> Path:
    """A folder with the sources' raw files. Each is fetched once, so later retraining needs no network."""
    fetch(sources, folder := home() / "corpora")
    return folder


def read_corpora(version: Version) -> list[Example]:
    """Without the rows that the pipeline quarantines. Test rows stay, only so that their twins can be found."""
    data = _data_settings(version)
    examples = ingest(data["sources"], version.language, cached_corpora(data["sources"]), data.get("most_rows"))
    gives_away = twins(examples)

    def sound(example: Example) -> bool:
        usable = has_gold(example) if example.split == "valid" else not (example.fault or gives_away[example.id])
        return usable and not wrong_answer(example)

    return [example for example in examples if example.split == "test" or sound(example)]
