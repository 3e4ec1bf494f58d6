"""Score a model from raw text, through `mwp batch`: `python -m benchmarks.accuracy`."""

import argparse
import json
import tempfile
from pathlib import Path
from typing import Any

from benchmarks.problem_sets import SETS, Item
from mwp.algebra.answers import matches
from mwp.cli.main import main as mwp
from mwp.metrics.accuracy import accuracy
from mwp.metrics.calibration import calibration_error, precision_at

_COVERAGES = [step / 20 for step in range(1, 21)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to `mwp batch`.")
    parser.add_argument("--sets", nargs="+", choices=SETS, default=list(SETS))
    parser.add_argument("--plot", type=Path, help="draw accuracy against coverage in this PNG")
    args, batch_options = parser.parse_known_args()
    curves = {}
    with tempfile.TemporaryDirectory() as folder:
        for name in args.sets:
            items = SETS[name](Path(folder))
            solutions = _solve(items, Path(folder) / name, batch_options)
            confidences = [solution["confidence"] for solution in solutions]
            if name == "unanswerable":
                print(f"{name}: {sum(one < 0.5 for one in confidences)} of {len(items)} declined or under 0.5")
                continue
            right = list(map(_is_right, items, solutions))
            curves[name] = precision_at(confidences, right, _COVERAGES)
            print(
                f"{name}: {accuracy(right)}, calibration error {calibration_error(confidences, right):.3f}, "
                f"{curves[name][_COVERAGES.index(0.6)]:.1%} right among the most confident 60%",
                flush=True,
            )
    if args.plot:
        _plot({name: curve for name, curve in curves.items() if not name.endswith("_numbers")}, args.plot)


def _solve(items: list[Item], stem: Path, options: list[str]) -> list[dict[str, Any]]:
    source, target = stem.with_suffix(".in.jsonl"), stem.with_suffix(".out.jsonl")
    source.write_text("".join(json.dumps({"text": item.text}) + "\n" for item in items))
    if status := mwp(["batch", str(source), "-o", str(target), *options]):
        raise SystemExit(status)
    return [json.loads(line) for line in target.read_bytes().splitlines()]


def _is_right(item: Item, solution: dict[str, Any]) -> bool:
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
