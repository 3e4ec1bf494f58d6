"""What `mwp finetune` gains on a bank of another style: tune on half of Ape210k's file, and score the other half.

    MWP_DATA_DIR=DIR python benchmarks/finetune.py DIR/ape210k/valid.ape.json

It runs once with equations and once with keys alone, each in a throwaway registry: no such model may be packaged.
Problems whose wording the model was trained on are left out of both halves, and twins stay in one half.
"""

import argparse
import hashlib
import json
import os
import tempfile
import time
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path

from mwp.bundle.seen import Seen
from mwp.corpus.example import Example
from mwp.errors import MwpError
from mwp.finetuning.own import OwnRow, in_language, own_example
from mwp.finetuning.sources import OWN
from mwp.inference.locate import find_bundles
from mwp.metrics.accuracy import accuracy, paired_difference
from mwp.registry.registry import Registry
from mwp.release.results import results
from mwp.release.retrain import finetune
from mwp.text.admission import admit


def halves(path: Path, seen: Seen, most: int | None) -> tuple[list[OwnRow], list[Example]]:
    records = map(json.loads, path.read_text("utf-8").splitlines()[:most])
    rows = (OwnRow(one["id"], one["original_text"], one["equation"], one["ans"]) for one in records)
    tune, score = [], []
    for row in in_language(rows, "zh"):
        with suppress(MwpError):  # a refused text
            if seen.has_twin(problem := admit(row.text)):
                continue
            if hashlib.sha256(problem.twin_key.encode()).digest()[0] % 2:
                tune.append(row)
            elif (example := own_example(replace(row, equation=""), OWN, "zh")).answers:
                score.append(example)
    return tune, score


def measure(bundle: Path, rows: list[OwnRow], held_out: list[Example]) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MWP_HOME"] = folder
        parent, started = Registry().start(bundle), time.monotonic()
        decision = finetune("zh", rows)
        seconds = round(time.monotonic() - started)
        child = Registry().find(decision.version or parent.id) or parent
        before, after = results(parent, held_out), results(child, held_out)
    print(f"{decision.markdown()}\n\nThe other half: {accuracy(before)} before, {accuracy(after)} after. {seconds} s.")
    scores = {"before": asdict(accuracy(before)), "after": asdict(accuracy(after))}
    change = asdict(paired_difference(after, before))
    return {"tuned_on": len(rows), "seconds": seconds, "gate": asdict(decision), **scores, "change": change}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path, help="Ape210k's valid.ape.json")
    parser.add_argument("--model", help="the model to start from (default: the current one)")
    parser.add_argument("--labels", nargs="+", choices=("equations", "keys"), default=("equations", "keys"))
    parser.add_argument("--rows", type=int, help="read only this many rows")
    parser.add_argument("--output", type=Path, default=Path("reports/finetune.json"))
    args = parser.parse_args()
    bundle = find_bundles(args.model)["zh"]
    tune, held_out = halves(args.file, Seen.load(bundle), args.rows)
    banks = {"equations": tune, "keys": [replace(row, equation="") for row in tune]}
    report = {labels: measure(bundle, banks[labels], held_out) for labels in args.labels}
    args.output.parent.mkdir(parents=True, exist_ok=True)
    args.output.write_text(json.dumps(report, indent=1) + "\n")


if __name__ == "__main__":
    main()
