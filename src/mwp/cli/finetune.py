"""`mwp finetune`: train the current model further on the user's own banks."""

import argparse
import json
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path

from mwp.cli.bank_options import add_column_options
from mwp.cli.options import Subparsers
from mwp.errors import MwpError
from mwp.text.problem import LANGUAGES


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("finetune", help="train the current model further on your own problems")
    what = parser.add_mutually_exclusive_group()
    what.add_argument("files", metavar="FILE", type=Path, nargs="*", default=[], help="banks (default: data/own/)")
    what.add_argument("--upgrade", action="store_true", help="only move what was taught to a newer packaged model")
    parser.add_argument("--project", metavar="DIR", type=Path, help="a folder with params.yaml or data/own/")
    parser.add_argument("--json", action="store_true", help="print each decision as a line of JSON")
    add_column_options(parser, keys=True)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if not all(map(find_spec, ("torch", "alembic"))):
        raise MwpError("no_pipeline", "Training needs this package's `train` extra.")
    if args.project and not args.project.is_dir():
        raise MwpError("no_file", f"{args.project} is not a folder.")
    from mwp.finetuning.folder import OWN_FOLDER, read_folder
    from mwp.finetuning.own import in_language, read_own
    from mwp.finetuning.settings import CHECKOUT
    from mwp.release.retrain import finetune, upgrade
    from mwp.sheets.columns import Layout

    project = args.project or CHECKOUT
    layout = Layout(args.column, args.answer_column, args.equation_column, args.sheet)
    if args.upgrade:
        decisions = filter(None, (upgrade(language, project) for language in LANGUAGES))
    elif rows := read_own(args.files, layout) if args.files else read_folder(project / OWN_FOLDER, layout):
        banks = ((language, in_language(rows, language)) for language in LANGUAGES)
        decisions = filter(None, (finetune(language, own, project) for language, own in banks if own))
    elif not args.files and not (project / OWN_FOLDER).is_dir():
        raise MwpError("no_training_rows", "Name a bank, or with --project a folder that has data/own/.")
    else:
        where = ", ".join(map(str, args.files or [project / OWN_FOLDER]))
        raise MwpError("no_training_rows", f"There is no problem with a key or an equation in {where}.")
    promoted = []
    for decision in decisions:
        print(json.dumps(asdict(decision)) if args.json else decision.markdown(), flush=True)
        promoted.append(decision.promoted)
    if not promoted:
        raise MwpError("nothing_to_upgrade", "No retrained model waits to be moved to a newer packaged one.")
    return int(not all(promoted))
