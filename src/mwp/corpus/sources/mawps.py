"""MAWPS (Koncel-Kedziorski et al., 2016): English school problems, a few with the unknown inside."""

import json
from collections.abc import Iterator
from pathlib import Path

from mwp.corpus.sources.source import RawFile, Row, Source, github, written_out
from mwp.text.problem import Language

PROBLEMS = RawFile(
    "mawps/MAWPS.json",
    github("LYH-YF/MWPToolkit", "0993beb336c286a0f974d58834e932cf65e32249", "dataset/mawps/MAWPS.json"),
    "00fbff19273045bba127ea4e881e381c813b4c452c139cf2c5c996addf131e9a",
)


def rows(folder: Path, language: Language) -> Iterator[Row]:
    for record in json.loads((folder / PROBLEMS.name).read_bytes(), parse_float=str, parse_int=str):
        yield Row(record["id"], None, record["original_text"], written_out(record["equation"]), record["ans"])


SOURCE = Source(("en",), (PROBLEMS,), rows, {None: 2373})
