"""Math23k (Wang, Liu and Shi, 2017): Chinese school problems, on the standard split."""

import json
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from mwp.corpus.example import Split
from mwp.corpus.sources.source import RawFile, Row, Source, github, written_out
from mwp.text.problem import Language

_url = partial(github, "2003pro/Graph2Tree", "05b48a1608b1ad8cd7a7246910d0ebfad63ff051")

PROBLEMS = RawFile(
    "math23k/Math_23K.json",
    _url("math23k/data/Math_23K.json"),
    "efe5e761b92c3329e3504e1e97e2f84abd9a409330448ad89f404d4b1f39e986",
)
HELD_OUT: dict[Split, RawFile] = {  # read only for their ids
    "valid": RawFile(
        "math23k/valid23k_processed.json",
        _url("math23k/data/valid23k_processed.json"),
        "ac955ad4b84dcbc9670025c5fe1492cb3d38e8ea4b40a976d29802e0e163543e",
    ),
    "test": RawFile(
        "math23k/test23k_processed.json",
        _url("math23k/data/test23k_processed.json"),
        "2bbcd8e3c8e63185adf129225c37fff24b48c81cf04117b4a3b4de87ef62d974",
    ),
}


def rows(folder: Path, language: Language) -> Iterator[Row]:
    splits = {
        record["id"]: split
        for split, file in HELD_OUT.items()
        for record in json.loads((folder / file.name).read_bytes())
    }
    objects = (folder / PROBLEMS.name).read_text(encoding="utf-8")  # one after another, with no commas
    for record in json.loads("[" + re.sub(r"}\s*\n{", "},{", objects) + "]"):
        split = splits.get(record["id"], "train")
        yield Row(record["id"], split, record["original_text"], written_out(record["equation"]), record["ans"])


SOURCE = Source(
    ("zh",), (PROBLEMS, *HELD_OUT.values()), rows, {"train": 21162, "valid": 1000, "test": 1000}, keeps_twins=True
)
