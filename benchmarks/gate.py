"""The gate's two error rates, by simulation on two models' real results.

    python benchmarks/gate.py INCUMBENT CANDIDATE

For the pair that retraining meets, run `mwp finetune benchmarks/gate_bank.csv`, a model-written bank, in a throwaway
MWP_HOME, and name the two folders of its `registry/`.

Each trial resamples the gate's rows. The rows on which the models differ stay as they are, but each goes to the
candidate with the chance that makes the true difference zero, or a loss of the margin. Then the whole rule decides.
A worse model meets one rival, which is its easier case. An equal one meets one, as in `make release` or wherever the
incumbent is the anchor; and then two, in independent samples, which is harder than two on the same rows.
"""

import argparse
import json
from pathlib import Path

import numpy as np

from mwp.registry.version import Version
from mwp.release.gate import Comparison, compare
from mwp.release.rule import objection
from mwp.release.validation import corpus_rows, file_rows


def passes(real: Comparison, loss: float, margin: float, rng: np.random.Generator) -> bool:
    old, new = real.right.values()
    differ = old != new
    share = differ.mean()
    rows = rng.integers(len(old), size=len(old))
    chance = rng.random(len(old))
    if share >= loss and share:
        wins = chance < (share - loss) / (2 * share)
        after, before = np.where(differ[rows], wins, old[rows]), np.where(differ[rows], ~wins, old[rows])
    else:  # too few rows differ to hold such a loss, so the candidate also loses some that both solve
        before = (old | new)[rows]
        after = (old & new)[rows] & (chance >= (loss - share) / (old & new).mean())
    trial = Comparison({"new": after, "old": before}, {name: group[rows] for name, group in real.groups.items()})
    return not objection(*trial.changes("new", "old"), "its rival", margin)


def error_rates(real: Comparison, margin: float, trials: int) -> dict[str, float]:
    rng, (old, new) = np.random.default_rng(0), real.right.values()
    worse = sum(passes(real, margin, margin, rng) for _ in range(trials))
    once = sum(passes(real, 0, margin, rng) for _ in range(trials))
    twice = sum(passes(real, 0, margin, rng) for _ in range(once))
    passed = {"worse_passes": worse, "equal_passes": once, "equal_passes_two_rivals": twice}
    described = {"rows": len(old), "groups": len(real.groups), "differ": float((old != new).mean()), "margin": margin}
    return described | {"trials": trials} | {name: count / trials for name, count in passed.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("incumbent", type=Path, help="a bundle, whose corpora give the rows")
    parser.add_argument("candidate", type=Path, help="another bundle of that language")
    parser.add_argument("--validation", type=Path, help="a bank to use in place of the corpora")
    parser.add_argument("--trials", type=int, default=10_000)
    parser.add_argument("--output", type=Path, help="default: reports/gate_LANGUAGE.json")
    args = parser.parse_args()
    old, new = (Version.of(folder, "candidate", "") for folder in (args.incumbent, args.candidate))
    if old.id == new.id or old.language != new.language:
        parser.error("give two different models of one language")
    rows = file_rows(args.validation, old.language) if args.validation else corpus_rows(old, old)
    report = {"models": [old.id, new.id]} | error_rates(compare([old, new], rows), rows.margin, args.trials)
    output = args.output or Path("reports", f"gate_{old.language}.json")
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_text(text := json.dumps(report, indent=1) + "\n")
    print(text, end="")


if __name__ == "__main__":
    main()
