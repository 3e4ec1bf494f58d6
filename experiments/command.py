"""`python -m experiments NAME`. An experiment is a function of a `Lab` and its own options, and returns a `Report`."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path

from experiments.overrides import override, parse_assignments
from experiments.variants import AD_VARIANTS
from mwp.errors import MwpError
from mwp.pipeline.params import load_recipe
from mwp.text.problem import LANGUAGES

# Each is the `run` of the module of that name, imported only when asked for: torch takes seconds to load.
EXPERIMENTS = {
    "ad-ablation": "A&D's Table 2: each part of analogy identification and solution discrimination",
    "ad-folds": "A&D's Table 1: cross-validation, with and without A&D",
    "ad-operators": "A&D's Table 3: accuracy by the number of operators",
    "ad-tsne": "A&D's Figure 3: problem vectors by root operator",
    "sem-folds": "SEM's Table 3: cross-validation",
    "sem-ablation": "SEM's Table 4: the vote without each family of notations, and without ERI",
    "sem-jaccard": "SEM's Table 5: how far the members' right answers overlap",
    "sem-members": "what SEM's vote gains when its members share one network, have their own heads, or use three",
    "sem-indices": "SEM's Figure 7: how often each slot index is used",
    "data-curve": "validation accuracy with none, a quarter, half and all of one source's training rows",
    "round-trip": "every training row through all 30 notations and back",
}


def main(arguments: Sequence[str] | None = None) -> None:
    options = vars(_parser().parse_args(arguments))
    for switch in ("DO_NOT_TRACK", "HF_HUB_DISABLE_TELEMETRY"):
        os.environ.setdefault(switch, "1")
    from experiments.lab import Lab

    name, changes, results = options.pop("name"), options.pop("set"), options.pop("results")
    output = options.pop("output") or Path("reports") / name
    try:
        recipe = override(load_recipe(options.pop("language"), options.pop("profile")), parse_assignments(changes))
        lab = Lab(recipe, *(options.pop(key) for key in ("workspace", "seeds", "rows", "scored", "split")))
        report = import_module(f"experiments.{name.replace('-', '_')}").run(lab, **options)
        print(report.write(output, lab.describe() | {"set": changes}))
        if report.runs:
            settings = {"profile": recipe.profile, "language": recipe.language, "set": changes}
            report.keep_runs(results / f"{name}.json", settings)
    except (MwpError, OSError) as error:
        sys.exit(f"Error: {error}")
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command carries on from here.")
    print(f"Wrote {output}.")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m experiments", description="Run one of the papers' experiments.")
    names = parser.add_subparsers(dest="name", required=True, metavar="NAME")
    commands = {name: names.add_parser(name, help=about, description=about) for name, about in EXPERIMENTS.items()}
    for name, command in commands.items():
        add = command.add_argument
        command.set_defaults(seeds=1, scored=None, split="valid", rows=None, results=Path("experiments/results"))
        add("--profile", help="of params.yaml (default: the one that it names)")
        add("--language", choices=LANGUAGES, default="zh")
        add("--set", nargs="+", action="extend", default=[], metavar="KEY=VALUE", help="as in ad.training.epochs=1")
        add("--workspace", type=Path, default=Path("artifacts/experiments"), help="where data and runs are kept")
        add("-o", "--output", type=Path, help=f"the report's folder (default: reports/{name})")
        if name.startswith("ad-") or name in ("sem-folds", "sem-ablation", "sem-members"):
            add("--seeds", type=_at_least(1), help="trainings of each variant (default: 1)")
            add("--rows", type=_at_least(1), help="the most training rows to take from the corpora")
            add("--scored", type=_at_least(1), help="the most problems to score each run on")
        if name.endswith(("-ablation", "-folds", "-members")):
            add("--results", type=Path, help="the folder that keeps each run's figures (default: %(default)s)")
        if name.endswith("-folds"):
            add("--folds", type=_at_least(2), default=5)
        elif name.startswith("ad-") or name in ("sem-ablation", "sem-jaccard", "sem-members"):
            add("--split", choices=("valid", "test"), help="to score (default: valid)")
        if name in ("sem-ablation", "sem-jaccard"):
            add("--predictions", type=Path, help="default: artifacts/LANGUAGE/predictions.parquet")
    commands["ad-ablation"].add_argument("--variants", nargs="+", choices=AD_VARIANTS, default=list(AD_VARIANTS))
    commands["data-curve"].add_argument("--source", default="written")
    commands["data-curve"].add_argument("--shares", nargs="+", type=float, default=[0, 0.25, 0.5, 1])
    commands["data-curve"].add_argument("--steps", type=_at_least(1), default=400, help="of each training")
    commands["sem-ablation"].add_argument("--skip-eri", action="store_true", help="leave out the rows that train")
    return parser


def _at_least(least: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"must be at least {least}")
        return int(text)

    return count
