"""Score a model from raw text, through `mwp batch`: `python -m benchmarks.accuracy`."""

import argparse
import json
import tempfile
from itertools import permutations
from pathlib import Path
from typing import Any

from benchmarks.problem_sets import SETS, Item, worksheet
from mwp.algebra.answers import matches, parse_key
from mwp.cli.main import main as mwp
from mwp.metrics.accuracy import accuracy
from mwp.metrics.calibration import calibration_error, precision_at

_SURE = 0.9
_COVERAGES = [step / 20 for step in range(1, 21)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to `mwp batch`.")
    parser.add_argument("--sets", nargs="*", choices=SETS, default=list(SETS))
    parser.add_argument("--worksheet", type=Path, help="also score this file of school problems, by language and kind")
    parser.add_argument("--plot", type=Path, help="draw accuracy against coverage in this PNG")
    args, batch_options = parser.parse_known_args()
    curves = {}
    with tempfile.TemporaryDirectory() as folder:
        for name in [*args.sets, *["worksheet"] * bool(args.worksheet)]:
            items = worksheet(args.worksheet) if name == "worksheet" else SETS[name](Path(folder))
            solutions = _solve(items, Path(folder) / name, batch_options)
            right = list(map(_is_right, items, solutions))
            confidences = [solution["confidence"] for solution in solutions]
            judged = [(c, one and item.parts != ()) for c, one, item in zip(confidences, right, items, strict=True)]
            sure = [one for confidence, one in judged if confidence >= _SURE]
            curves[name] = precision_at(confidences, [one for _, one in judged], _COVERAGES)
            print(
                f"{name}: {accuracy(right)}, calibration error {calibration_error(*zip(*judged, strict=True)):.3f}, "
                f"{accuracy(sure).accuracy:.1%} right of the {len(sure) / len(items):.1%} at {_SURE:.0%} or more",
                flush=True,
            )
            for group in dict.fromkeys(group for item in items for group in item.groups):
                own = [one for one, item in zip(right, items, strict=True) if group in item.groups]
                print(f"  {group}: {sum(own)} of {len(own)}")
    if args.plot:
        _plot({name: curve for name, curve in curves.items() if not name.endswith("_numbers")}, args.plot)


def _solve(items: list[Item], stem: Path, options: list[str]) -> list[dict[str, Any]]:
    source, target = stem.with_suffix(".in.jsonl"), stem.with_suffix(".out.jsonl")
    source.write_text("".join(json.dumps({"text": item.text}) + "\n" for item in items))
    if status := mwp(["batch", str(source), "-o", str(target), *options]):
        raise SystemExit(status)
    return [json.loads(line) for line in target.read_bytes().splitlines()]


def _is_right(item: Item, solution: dict[str, Any]) -> bool:
    values = [part["value"] for part in solution["parts"]]
    if item.parts == ():
        return not values or solution["confidence"] < 0.5
    if item.parts:  # two numbers may stand for a remainder
        return " R ".join(values).split(" R ") == " R ".join(item.parts).split(" R ")
    if item.unknowns:
        numbers = [(float(parse_key(part["equation"])), part["unit"] == "%") for part in solution["parts"]]
        return bool(numbers) and any(
            all(
                matches(number, gold, percent=percent, benchmark=True)
                for (number, percent), gold in zip(numbers, some, strict=True)
            )
            for some in permutations(item.unknowns, len(numbers))
        )
    if item.gold is None or solution["answer"] is None:
        return False
    return matches(solution["answer"], item.gold, percent=solution["unit"] == "%", benchmark=True)


def _plot(curves: dict[str, list[float]], path: Path) -> None:
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    figure = Figure(figsize=(6.4, 4), layout="constrained")
    axes = figure.subplots()
    for name, curve in curves.items():
        axes.plot(_COVERAGES, curve, label=name)
    axes.set(xlabel="Coverage: the most confident share of the problems", ylabel="Accuracy", ylim=(0, 1.02))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.3)
    axes.legend(loc="lower left", ncols=2)
    figure.savefig(path, dpi=110)


if __name__ == "__main__":
    main()
