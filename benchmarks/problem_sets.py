"""The problems that finished models are scored on. Nothing is trained or selected on any of them."""

import json
import random
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path

from mwp.algebra.answers import parse_key
from mwp.algebra.evaluate import Value, value_or_none
from mwp.algebra.render import format_value
from mwp.algebra.tree import AlgebraError, Leaf, Number, leaves, map_leaves
from mwp.corpus.example import Example
from mwp.corpus.sources.download import fetch, fetch_file
from mwp.corpus.sources.ingest import ingest
from mwp.corpus.sources.source import RawFile, github
from mwp.evaluation.marking import gold_answers
from mwp.text.problem import Language
from mwp.text.question import read_question
from mwp.text.reader import read_problem

SVAMP = RawFile(
    "svamp/SVAMP.json",
    github("arkilpatel/SVAMP", "689d7ccac74b9983a2ac7cc3b264f441b99e7c53", "SVAMP.json"),
    "5be77703a6d891ae476d7c082787ad361392aa02453b132516cdd5f4e7934e3e",
)
APE210K = RawFile(
    "ape210k/valid.ape.json",
    github("Chenny0808/ape210k", "52c52ebb517fdcd3dc69e908cc45f8bb0a121094", "data/valid.ape.json"),
    "4dd04177b44ba930d4a318934fe8c0de9fb2c510825a27dd2129280c1a2a5df1",
)


@dataclass(frozen=True)
class Item:
    text: str
    gold: Value | None  # of the first part
    parts: tuple[str, ...] | None = None  # the values of all parts, in order
    groups: tuple[str, ...] = ()  # that it is also reported under
    unknowns: tuple[Value, ...] = ()  # the parts must be different ones of these


@cache
def corpus(source: str, language: Language, folder: Path) -> list[Example]:
    fetch([source], folder)
    return ingest([source], language, folder)


def math23k(folder: Path) -> list[Item]:
    return [_item(row) for row in corpus("math23k", "zh", folder) if row.split == "test"]


def mathqa(folder: Path) -> list[Item]:
    return [_item(row) for row in corpus("mathqa", "en", folder) if row.split == "test"]


def mathqa_no_twin(folder: Path) -> list[Item]:
    rows = corpus("mathqa", "en", folder)
    trained = {row.problem.twin_key for row in rows if row.split == "train"}
    return [_item(row) for row in rows if row.split == "test" and row.problem.twin_key not in trained]


def svamp(folder: Path) -> list[Item]:
    fetch_file(SVAMP, folder)
    rows = json.loads((folder / SVAMP.name).read_bytes())
    return [Item(f"{row['Body']} {row['Question']}", row["Answer"]) for row in rows]


def ape210k_no_twin(folder: Path) -> list[Item]:
    fetch_file(APE210K, folder)
    known = {row.problem.twin_key for name in ("math23k", "hmwp", "written") for row in corpus(name, "zh", folder)}
    rows = map(json.loads, (folder / APE210K.name).read_bytes().splitlines())
    new = (row for row in rows if read_problem(row["original_text"], "zh").twin_key not in known)
    return [Item(row["original_text"], _key(row["ans"])) for row in new]


def gsm8k(folder: Path) -> list[Item]:
    """Our validation part of its training split."""
    return [_item(row) for row in corpus("gsm8k", "en", folder) if row.split == "valid"]


def draw(folder: Path) -> list[Item]:
    return [_unknowns(row) for row in corpus("draw", "en", folder) if row.split == "test"]


def hmwp(folder: Path) -> list[Item]:
    return [_unknowns(row) for row in corpus("hmwp", "zh", folder) if row.split == "test"]


def worksheet(path: Path) -> list[Item]:
    """JSON Lines with `text`, `language`, `kind` and `expected`: the parts' values, or none for one to decline."""
    rows = map(json.loads, path.read_bytes().splitlines())
    return [Item(row["text"], None, tuple(row["expected"]), (row["language"], row["kind"])) for row in rows]


def round_numbers(folder: Path) -> list[Item]:
    return [plain for plain, _ in _awkward_pairs(folder)]


def awkward_numbers(folder: Path) -> list[Item]:
    return [awkward for _, awkward in _awkward_pairs(folder)]


SETS: dict[str, Callable[[Path], list[Item]]] = {
    load.__name__: load
    for load in (
        math23k,
        mathqa,
        mathqa_no_twin,
        svamp,
        ape210k_no_twin,
        gsm8k,
        draw,
        hmwp,
        round_numbers,
        awkward_numbers,
    )
}


def _awkward_pairs(folder: Path) -> list[tuple[Item, Item]]:
    """Math23k's validation problems, each beside a copy with its numbers nudged, so that answers stop being round.

    Questions that count whole things are left out, since a fractional count makes no sense.
    """
    rng, pairs = random.Random(0), []
    for row in corpus("math23k", "zh", folder):
        if row.split != "valid" or row.conversion or not row.equation or read_question(row.problem).counts:
            continue
        movable = [one for one in row.problem.quantities if one.kind in ("integer", "decimal") and one.value > 4]
        moved = {one.value: one.value + Fraction(rng.choice((1, 3, 7)), one.value.denominator) for one in movable}

        def nudged(leaf: Leaf, moved: dict[Fraction, Fraction] = moved) -> Leaf:
            return Number(moved.get(leaf.value, leaf.value)) if isinstance(leaf, Number) else leaf

        equation, text = map_leaves(row.equation, nudged), row.problem.text
        for one in reversed(movable):
            text = text[: one.span[0]] + format_value(moved[one.value]) + text[one.span[1] :]
        if leaves(equation) != leaves(row.equation) and (gold := value_or_none(equation)) and gold > 0:
            pairs.append((_item(row), Item(text, gold)))
    return pairs


def _item(example: Example) -> Item:
    return Item(example.problem.text, next((answer.number for answer in gold_answers(example)), None))


def _unknowns(example: Example) -> Item:
    return Item(example.problem.text, None, unknowns=tuple(answer.number or 0 for answer in example.answers))


def _key(written: str) -> Value | None:
    try:
        return parse_key(written)
    except AlgebraError:
        return None
