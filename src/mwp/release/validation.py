"""The gate's validation rows: those of the anchor's corpora and the school corpus, or a file's. Never a test row."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from mwp.bundle.manifest import read_manifest
from mwp.corpus.example import Example
from mwp.corpus.sampling import spaced
from mwp.corpus.sources import source_named
from mwp.corpus.sources.download import CorpusUnavailable
from mwp.corpus.sources.ingest import to_example
from mwp.corpus.validation.findings import has_gold, wrong_answer
from mwp.finetuning.corpora import cached_corpora, sources_of
from mwp.finetuning.own import in_language, own_example, read_own
from mwp.finetuning.sources import OWN
from mwp.registry.version import Version
from mwp.release.rule import MARGIN
from mwp.text.problem import Language

MOST_ROWS = 2000  # of each public corpus; the school corpus gives all of its own
SCHOOL = "written"  # it ships with the package, so it serves whether or not a model was trained on it
SAMPLE = "sample"
SAMPLE_MARGIN = 0.15  # all that the sample's 42 rows can decide


@dataclass(frozen=True)
class Validation:
    sources: dict[str, list[Example]]
    margin: float = MARGIN


def corpus_rows(anchor: Version, incumbent: Version) -> Validation:
    """Smoke models, which know only the built-in sample, are held to no more than that."""
    names, language = sources_of(anchor), anchor.language
    if names == [SAMPLE] and read_manifest(incumbent.folder).params.get("data", {}).get("sources") == names:
        return Validation({SAMPLE: _rows_of(SAMPLE, language)}, SAMPLE_MARGIN)
    try:
        return Validation({name: _rows_of(name, language) for name in dict.fromkeys([*names, SCHOOL])})
    except CorpusUnavailable as error:
        message = f"The gate needs the validation rows of {anchor.id}. {error} Or name a file with --validation."
        raise CorpusUnavailable(error.code, message) from error


def file_rows(path: Path, language: Language) -> Validation:
    examples = (own_example(row, OWN, language) for row in in_language(read_own([path]), language))
    return Validation({path.name: markable(examples)})


def markable(examples: Iterable[Example]) -> list[Example]:
    """The rows whose answer can be trusted."""
    return [example for example in examples if has_gold(example) and not wrong_answer(example)]


def _rows_of(name: str, language: Language) -> list[Example]:
    rows = source_named(name).rows(cached_corpora([name]), language)
    examples = (to_example(row, name, language) for row in rows if row.split in ("valid", None))
    held_out = markable(example for example in examples if example.split == "valid")
    return spaced(held_out, len(held_out) if name == "written" else MOST_ROWS)
