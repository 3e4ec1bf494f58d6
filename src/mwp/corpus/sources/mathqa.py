"""MathQA (Amini et al., 2019): a subset for training, and the test problems of Jie, Li and Lu (2022).

Its `answer` fields are often rounded options, so rows carry no key: the formula's value is the gold.
"""

import json
import zipfile
from collections.abc import Iterator
from pathlib import Path

from mwp.corpus.example import Split
from mwp.corpus.sources.formula import read_formula
from mwp.corpus.sources.source import RawFile, Row, Source, github
from mwp.text.problem import Language

SUBSET = RawFile(
    "mathqa/p_data.zip",
    github(
        "PiyushC1480/COL775-Deep-Learning",
        "69ac2570307c6e9a186b07ce1525c9cd0f5284c7",
        "assingment2/p_data.zip",
    ),
    "ac264bca763a167b4de31008585a5c229580f6670e73ae4f525242764f959783",
)
TEST = RawFile(
    "mathqa/mathqa_test_nodup_our_filtered.json",
    github(
        "allanj/Deductive-MWP",
        "b482b27b722fa81c2741956ca3c046a9fe047398",
        "data/MathQA/mathqa_test_nodup_our_filtered.json",
    ),
    "802ec9d01cb2fb7f55713a4d96dadd34de0f646bdf00ed3ee75741e8689d4ae9",
)
_MEMBERS: dict[Split, str] = {"train": "processed_data/train.json", "valid": "processed_data/dev.json"}


def rows(folder: Path, language: Language) -> Iterator[Row]:
    with zipfile.ZipFile(folder / SUBSET.name) as archive:  # it also holds pickles, which stay unread
        for split, member in _MEMBERS.items():
            for index, record in enumerate(json.loads(archive.read(member))):
                yield formula_row(split, index, record)
    yield from held_out_rows(folder)


def held_out_rows(folder: Path) -> Iterator[Row]:
    for index, record in enumerate(json.loads((folder / TEST.name).read_bytes())):
        yield formula_row("test", index, record)


def formula_row(split: Split, index: int, record: dict[str, str], key: str = "") -> Row:
    text, formula = record["Problem"], record["linear_formula"]
    return Row(f"{split}-{index}", split, text, lambda _: read_formula(formula, text), key)


SOURCE = Source(("en",), (SUBSET, TEST), rows, {"train": 19791, "valid": 2961, "test": 1605}, keeps_twins=True)
