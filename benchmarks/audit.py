"""How well `mwp audit` finds wrong keys in banks unlike the training data: as they are, and with one in ten spoiled.

    python benchmarks/audit.py

Each problem is solved once. The banks' own wrong keys count as false suspects. Nothing may be tuned on SVAMP or
Ape210k: to try an idea, use `--banks school_zh school_en`, the written corpus's validation batches.
"""

import argparse
import json
import random
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial
from pathlib import Path
from typing import Any

from problem_sets import APE210K, SVAMP

from mwp.algebra.answers import matches, parse_key
from mwp.algebra.evaluate import Value, value_or_none
from mwp.algebra.render import format_value
from mwp.algebra.tree import AlgebraError, Binary, Expr
from mwp.algebra.unknown import read_equation
from mwp.banks.audit import audit_file
from mwp.banks.findings import examine
from mwp.banks.reading import read_bank
from mwp.banks.workers import Map, SolverSpec
from mwp.corpus.sources.download import fetch_file
from mwp.corpus.sources.written import FOLDER
from mwp.home import home
from mwp.metrics.accuracy import accuracy


@dataclass(frozen=True)
class Keyed:
    text: str
    key: str
    value: Value
    equation: Expr | None


def svamp(folder: Path) -> Iterator[tuple[str, str, str]]:
    fetch_file(SVAMP, folder)
    for row in json.loads((folder / SVAMP.name).read_bytes()):
        yield f"{row['Body']} {row['Question']}", format_value(row["Answer"]), row["Equation"]


def ape210k(folder: Path) -> Iterator[tuple[str, str, str]]:
    fetch_file(APE210K, folder)
    for row in map(json.loads, (folder / APE210K.name).read_bytes().splitlines()):
        yield row["original_text"], row["ans"], row["equation"]


def school(language: str, _: Path) -> Iterator[tuple[str, str, str]]:
    for path in sorted((FOLDER / language).glob("review-*.jsonl")):
        rows = map(json.loads, path.read_bytes().splitlines())
        yield from ((row["text"], row["answer"], row["equation"]) for row in rows if ":" not in row["answer"])


BANKS: dict[str, Callable[[Path], Iterator[tuple[str, str, str]]]] = {"svamp": svamp, "ape210k": ape210k}
BANKS |= {"school_zh": partial(school, "zh"), "school_en": partial(school, "en")}


def with_values(rows: Iterator[tuple[str, str, str]]) -> Iterator[Keyed]:
    """The rows whose key is one number, which can be spoiled."""
    for text, key, equation in rows:
        tree = None
        with suppress(AlgebraError):
            tree = read_equation(equation)
        with suppress(AlgebraError):
            yield Keyed(text, key, parse_key(key), tree)


Spoiler = Callable[[Keyed, Sequence[Keyed], random.Random], Value | None]


def mistyped(row: Keyed, _: Sequence[Keyed], rng: random.Random) -> Value | None:
    digits = list(format_value(row.value))
    place = rng.choice([place for place, digit in enumerate(digits) if digit.isdigit()])
    digits[place] = rng.choice("123456789")
    return Fraction("".join(digits))


def miscounted(row: Keyed, _: Sequence[Keyed], rng: random.Random) -> Value | None:
    return row.value + rng.choice([-10, -2, -1, 1, 2, 10])


def point_moved(row: Keyed, _: Sequence[Keyed], rng: random.Random) -> Value | None:
    return row.value * rng.choice([Fraction(1, 10), Fraction(10)])


def another_rows(_: Keyed, bank: Sequence[Keyed], rng: random.Random) -> Value | None:
    return rng.choice(bank).value


def wrong_operator(row: Keyed, _: Sequence[Keyed], rng: random.Random) -> Value | None:
    def changed(node: Expr) -> Expr:
        if not isinstance(node, Binary):
            return node
        if rng.random() < 0.5:
            return Binary({"+": "-", "-": "+", "*": "/"}.get(node.operator, "*"), node.left, node.right)
        return Binary(node.operator, changed(node.left), node.right)

    return value_or_none(changed(row.equation)) if row.equation else None


def stopped_early(row: Keyed, _: Sequence[Keyed], rng: random.Random) -> Value | None:
    sides = (row.equation.left, row.equation.right) if isinstance(row.equation, Binary) else ()
    steps = [side for side in sides if isinstance(side, Binary)]
    return value_or_none(rng.choice(steps)) if steps else None


SPOILERS: list[Spoiler] = [mistyped, miscounted, point_moved, another_rows, wrong_operator, stopped_early]


def spoil(row: Keyed, bank: Sequence[Keyed], rng: random.Random) -> tuple[str, str]:
    """A kind of mistake, and a positive key that differs from the right one."""
    while True:
        spoiler = rng.choice(SPOILERS)
        value = spoiler(row, bank, rng)
        if value is not None and value > 0 and not matches(value, row.value):
            return spoiler.__name__, format_value(value)


def spoiled_bank(bank: Sequence[Keyed], share: float, seed: int) -> list[dict[str, str]]:
    rng = random.Random(seed)
    rows = [{"text": row.text, "answer": row.key, "spoiled": ""} for row in bank]
    for index in rng.sample(range(len(rows)), round(share * len(rows))):
        rows[index]["spoiled"], rows[index]["answer"] = spoil(bank[index], bank, rng)
    return rows


def solved_once(spec: SolverSpec, texts: Sequence[str]) -> Map:
    """Stands in for an audit's workers."""
    solver = spec.open()
    rankings = dict(zip(texts, solver.rank_many(texts), strict=True))

    @cache
    def finding(text: str, key: str, equation: str) -> dict[str, Any]:
        return vars(examine(solver, rankings[text] if text in rankings else solver.rank_many([text])[0], key, equation))

    return lambda _, chunks: ([finding(*row) for row in chunk] for chunk in chunks)


def audited(rows: list[dict[str, str]], spec: SolverSpec, workers: Map) -> list[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as scratch:
        bank, output = Path(scratch, "bank.json"), Path(scratch, "audited.jsonl")
        bank.write_text(json.dumps(rows))
        audit_file(read_bank(bank), output, spec, map_chunks=workers)
        return [row.cells for row in read_bank(output)]


def measure(bank: Sequence[Keyed], spec: SolverSpec, seeds: int) -> dict[str, object]:
    workers = solved_once(spec, [row.text for row in bank])
    clean = audited(spoiled_bank(bank, 0, 0), spec, workers)
    rows = [row for seed in range(seeds) for row in audited(spoiled_bank(bank, 0.1, seed), spec, workers)]

    def suspects(among: Iterator[dict[str, Any]]) -> object:
        return accuracy([row["verdict"] == "suspect" for row in among])

    return {
        "Model": max((row["model"] for row in clean if row["model"]), key=len),
        "No key spoiled: agrees": accuracy([row["verdict"] == "agrees" for row in clean]),
        "No key spoiled: suspects": suspects(iter(clean)),
        "Suspects that are spoiled": accuracy([bool(row["spoiled"]) for row in rows if row["verdict"] == "suspect"]),
        "Spoiled keys that are suspects": suspects(row for row in rows if row["spoiled"]),
    } | {f"  {one.__name__}": suspects(row for row in rows if row["spoiled"] == one.__name__) for one in SPOILERS}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model")
    parser.add_argument("--banks", nargs="+", choices=BANKS, default=["svamp", "ape210k"])
    parser.add_argument("--rows", type=int, help="take only a bank's first rows")
    parser.add_argument("--seeds", type=int, default=3, help="how many spoiled copies to audit (default: 3)")
    args = parser.parse_args()
    for name in args.banks:
        bank = list(with_values(BANKS[name](home() / "corpora")))[: args.rows]
        print(name)
        for label, figure in measure(bank, SolverSpec.of(args.model), args.seeds).items():
            print(f"  {label:<32}{figure}", flush=True)


if __name__ == "__main__":
    main()
