"""`mwp evaluate`: a model's accuracy on a file with keys."""

import argparse
import json
from functools import partial
from typing import TYPE_CHECKING

from mwp.cli.bank_options import add_bank_options, open_bank, progress_bar, read_input
from mwp.cli.options import Subparsers

if TYPE_CHECKING:
    from mwp.banks.evaluate import Scores

_SHOWN = 10  # unreadable rows; --json lists more


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("evaluate", help="score the model on a file of problems and answers")
    add_bank_options(parser, keys=True, output=False)
    parser.add_argument("--by", metavar="COLUMN", help="also score the rows of each value of this column")
    parser.add_argument("--predictions", metavar="COLUMN", help="score this column's answers, and not the model's")
    parser.add_argument("--json", action="store_true", help="print the scores as JSON")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from mwp.banks.evaluate import evaluate_file, evaluate_predictions
    from mwp.banks.workers import on_cores

    if args.predictions:
        score = partial(evaluate_predictions, bank := read_input(args), args.predictions)
    else:
        bank, spec = open_bank(args)
        score = partial(evaluate_file, bank, spec)
    with progress_bar("Scoring", bank.count) as progress:
        scores = score(by=args.by, map_chunks=on_cores(args.threads), progress=progress)
    print(json.dumps(scores.to_dict()) if args.json else describe(scores))
    return 0


def describe(scores: "Scores") -> str:
    from rich.cells import cell_len

    lines = [
        ("Accuracy", scores.accuracy),
        *((f"  {value or '(empty)'}", own) for value, own in scores.by.items()),
        ("Within 1e-4", f"{scores.benchmark_accuracy:.1%}"),
        ("Same equation", scores.equation_accuracy),
        ("Calibration error", None if scores.calibration_error is None else f"{scores.calibration_error:.3f}"),
        ("No answer", f"{scores.declined:,}"),
        ("Unreadable keys", f"{scores.unreadable:,}"),
        *((f"  row {one.row}", one.reason) for one in scores.unreadable_rows[:_SHOWN]),
        ("Model", ", ".join(scores.models)),
    ]
    return "\n".join(f"{label}{' ' * (18 - cell_len(label))} {text}" for label, text in lines if text)
