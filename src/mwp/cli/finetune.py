"""`mwp finetune`: train the current model further on the user's own banks."""

import argparse
from importlib.util import find_spec
from pathlib import Path

from mwp.cli.bank_options import add_column_options
from mwp.cli.options import Subparsers
from mwp.errors import MwpError
from mwp.text.problem import LANGUAGES


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("finetune", help="train the current model further on your own problems")
    parser.add_argument("files", metavar="FILE", type=Path, nargs="*", help="banks (default: those in data/own/)")
    parser.add_argument("--project", metavar="DIR", type=Path, help="a checkout (default: the installed one)")
    add_column_options(parser, keys=True)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if not all(map(find_spec, ("dvc", "torch"))):
        raise MwpError("no_pipeline", "Training needs this package's `pipeline` extra.")
    from mwp.finetuning.own import bank_files, in_language, read_own
    from mwp.release.retrain import CHECKOUT, OWN_FOLDER, finetune
    from mwp.sheets.columns import Layout

    project = args.project or CHECKOUT
    files = args.files or bank_files(project / OWN_FOLDER)
    rows = read_own(files, Layout(args.column, args.answer_column, args.equation_column, args.sheet))
    if not rows:
        where = ", ".join(map(str, files or [project / OWN_FOLDER]))
        raise MwpError("no_training_rows", f"There is no problem with a key or an equation in {where}.")
    promoted = False
    for language in LANGUAGES:
        if own := in_language(rows, language):
            print((decision := finetune(language, own, project)).markdown(), flush=True)
            promoted |= decision.promoted
    return int(not promoted)
