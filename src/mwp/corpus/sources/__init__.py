"""The corpora that training can use. A new one is one file here and one line in `SOURCES`."""

from collections.abc import Iterator
from pathlib import Path

from mwp.corpus.sources import gsm8k, math23k, mathqa, mathqa_official, mawps, sample
from mwp.corpus.sources.source import Row, Source, written
from mwp.errors import MwpError
from mwp.text.problem import LANGUAGES, Language


def _sample_rows(folder: Path, language: Language) -> Iterator[Row]:
    return (Row(id_, split, text, written(equation)) for id_, split, text, equation in sample.rows(language))


SOURCES: dict[str, Source] = {
    "math23k": math23k.SOURCE,
    "mathqa": mathqa.SOURCE,
    "mathqa_official": mathqa_official.SOURCE,
    "mawps": mawps.SOURCE,
    "gsm8k": gsm8k.SOURCE,
    "sample": Source(LANGUAGES, (), _sample_rows),
}


def source_named(name: str) -> Source:
    if name not in SOURCES:
        raise MwpError("unknown_source", f"There is no source {name!r}. Choose from {', '.join(SOURCES)}.")
    return SOURCES[name]
