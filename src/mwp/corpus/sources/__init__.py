"""The corpora that training can use. A new one is one file here and one line in `SOURCES`."""

from collections.abc import Iterator
from pathlib import Path

from mwp.corpus.sources import alg514, draw, gsm8k, hmwp, math23k, mathqa, mathqa_official, mawps, sample, written
from mwp.corpus.sources.source import Row, Source, written_out
from mwp.errors import MwpError
from mwp.text.problem import LANGUAGES, Language


def _sample_rows(folder: Path, language: Language) -> Iterator[Row]:
    return (Row(id_, split, text, written_out(equation)) for id_, split, text, equation in sample.rows(language))


SOURCES: dict[str, Source] = {
    "math23k": math23k.SOURCE,
    "mathqa": mathqa.SOURCE,
    "mathqa_official": mathqa_official.SOURCE,
    "mawps": mawps.SOURCE,
    "gsm8k": gsm8k.SOURCE,
    "draw": draw.SOURCE,
    "alg514": alg514.SOURCE,
    "hmwp": hmwp.SOURCE,
    "written": written.SOURCE,
    "sample": Source(LANGUAGES, (), _sample_rows),
}


def source_named(name: str) -> Source:
    if name not in SOURCES:
        raise MwpError("unknown_source", f"There is no source {name!r}. Choose from {', '.join(SOURCES)}.")
    return SOURCES[name]
