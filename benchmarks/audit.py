"""How well `mwp audit` finds wrong keys: spoil one in ten of Math23k's validation split, and count.

    python benchmarks/audit.py --model artifacts/bundles/zh

The model was not trained on these problems, but it was selected and calibrated on them. The corpus's own wrong keys
count against precision.
"""

import argparse
import json
import random
import tempfile
from collections.abc import Callable, Sequence
from fractions import Fraction
from pathlib import Path

from mwp.algebra.answers import matches, parse_key
from mwp.algebra.evaluate import Value, value_or_none
from mwp.algebra.render import format_value
from mwp.algebra.tree import Binary, Expr
from mwp.banks.audit import audit_file
from mwp.banks.reading import read_bank
from mwp.banks.workers import SolverSpec, on_cores
from mwp.corpus.example import Example
from mwp.corpus.sources import source_named
from mwp.corpus.sources.download import fetch
from mwp.corpus.sources.ingest import to_example
from mwp.metrics.accuracy import accuracy

Spoiler = Callable[[Example, Sequence[Example], random.Random], Value | None]


def mistyped(example: Example, _: Sequence[Example], rng: random.Random) -> Value | None:
    digits = list(format_value(parse_key(example.key)))
    place = rng.choice([place for place, digit in enumerate(digits) if digit.isdigit()])
    digits[place] = rng.choice("123456789")
    return Fraction("".join(digits))


def miscounted(example: Example, _: Sequence[Example], rng: random.Random) -> Value | None:
    return parse_key(example.key) + rng.choice([-10, -2, -1, 1, 2, 10])


def point_moved(example: Example, _: Sequence[Example], rng: random.Random) -> Value | None:
    return parse_key(example.key) * rng.choice([Fraction(1, 10), Fraction(10)])


def another_rows(_: Example, bank: Sequence[Example], rng: random.Random) -> Value | None:
    return parse_key(rng.choice(bank).key)


def wrong_operator(example: Example, _: Sequence[Example], rng: random.Random) -> Value | None:
    def changed(node: Expr) -> Expr:
        if not isinstance(node, Binary):
            return node
        if rng.random() < 0.5:
            return Binary({"+": "-", "-": "+", "*": "/"}.get(node.operator, "*"), node.left, node.right)
        return Binary(node.operator, changed(node.left), node.right)

    return example.equation and value_or_none(changed(example.equation))


def stopped_early(example: Example, _: Sequence[Example], rng: random.Random) -> Value | None:
    sides = (example.equation.left, example.equation.right) if isinstance(example.equation, Binary) else ()
    steps = [side for side in sides if isinstance(side, Binary)]
    return value_or_none(rng.choice(steps)) if steps else None


SPOILERS: list[Spoiler] = [mistyped, miscounted, point_moved, another_rows, wrong_operator, stopped_early]


def spoil(example: Example, bank: Sequence[Example], rng: random.Random) -> tuple[str, str]:
    """A kind of mistake, and a positive key that differs from the right one."""
    while True:
        spoiler = rng.choice(SPOILERS)
        value = spoiler(example, bank, rng)
        if value is not None and value > 0 and not matches(value, parse_key(example.key)):
            return spoiler.__name__, format_value(value)


def validation_split(folder: Path) -> list[Example]:
    fetch(["math23k"], folder)
    rows = source_named("math23k").rows(folder, "zh")
    return [to_example(row, "math23k", "zh") for row in rows if row.split == "valid"]


def spoiled_bank(examples: Sequence[Example], seed: int) -> list[dict[str, str]]:
    rng = random.Random(seed)
    rows = [{"text": example.problem.text, "answer": example.key, "spoiled": ""} for example in examples]
    for index in rng.sample(range(len(rows)), len(rows) // 10):
        rows[index]["spoiled"], rows[index]["answer"] = spoil(examples[index], examples, rng)
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model")
    parser.add_argument("--seeds", type=int, default=3, help="how many spoiled copies to audit (default: 3)")
    parser.add_argument("--threads", type=int, default=1)
    args = parser.parse_args()

    spec, audited = SolverSpec.of(args.model), []
    with tempfile.TemporaryDirectory() as scratch:
        examples = validation_split(Path(scratch))
        bank, output = Path(scratch, "bank.json"), Path(scratch, "audited.jsonl")
        for seed in range(args.seeds):
            bank.write_text(json.dumps(spoiled_bank(examples, seed)))
            audit_file(read_bank(bank), output, spec, map_chunks=on_cores(args.threads))
            audited += [row.cells for row in read_bank(output)]

    spoiled = [row for row in audited if row["spoiled"]]
    suspects = [row for row in audited if row["verdict"] == "suspect"]
    disagreeing = [row for row in audited if row["verdict"] in ("suspect", "unsure")]
    print(f"Model                  {audited[0]['model']}")
    print(f"Recall                 {accuracy([row['verdict'] == 'suspect' for row in spoiled])}")
    print(f"Precision              {accuracy([bool(row['spoiled']) for row in suspects])}")
    print(f"  of any disagreement  {accuracy([bool(row['spoiled']) for row in disagreeing])}")
    for name in (spoiler.__name__ for spoiler in SPOILERS):
        found = [row["verdict"] == "suspect" for row in spoiled if row["spoiled"] == name]
        print(f"Recall, {name:<15}{accuracy(found)}")


if __name__ == "__main__":
    main()
