"""`mwp evaluate`: a model's accuracy on a file with keys."""

import argparse
import json
from typing import TYPE_CHECKING

from mwp.cli.bank_options import add_bank_options, open_bank, progress_bar
from mwp.cli.options import Subparsers

if TYPE_CHECKING:
    from mwp.banks.evaluate import Scores

_SHOWN = 10  # unreadable rows; --json lists more


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("evaluate", help="score the model on a file of problems and answers")
    add_bank_options(parser, keys=True, output=False)
    parser.add_argument("--json", action="store_true", help="print the scores as JSON")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from mwp.banks.evaluate import evaluate_file
    from mwp.banks.workers import on_cores

    bank, spec = open_bank(args)
    with progress_bar("Scoring", bank.count) as progress:
        scores = evaluate_file(bank, spec, map_chunks=on_cores(args.threads), progress=progress)
    print(json.dumps(scores.to_dict()) if args.json else describe(scores))
    return 0


def describe(scores: "Scores") -> str:
    lines = [
        ("Accuracy", str(scores.accuracy)),
        ("Within 1e-4", f"{scores.benchmark_accuracy:.1%}"),
        ("Calibration error", f"{scores.calibration_error:.3f}"),
        ("No answer", f"{scores.declined:,}"),
        ("Unreadable keys", f"{scores.unreadable:,}"),
        *((f"  row {one.row}", one.reason) for one in scores.unreadable_rows[:_SHOWN]),
        ("Model", ", ".join(scores.models)),
    ]
    return "\n".join(f"{label:<19}{text}" for label, text in lines)
