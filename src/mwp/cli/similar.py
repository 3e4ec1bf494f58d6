"""`mwp similar`: the problems of a bank that are solved most like one."""

import argparse
import json
import sys
from pathlib import Path

from mwp.cli.bank_options import add_column_options
from mwp.cli.options import Subparsers, add_solver_options, load_solver, positive_integer, report_provider


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("similar", help="find a bank's problems that are solved the same way")
    parser.add_argument("text", help="the problem, in Chinese or English")
    parser.add_argument("--bank", metavar="FILE", type=Path, required=True, help="any file that `mwp batch` reads")
    parser.add_argument("-n", "--count", metavar="N", type=positive_integer, default=5, help="default: 5")
    parser.add_argument("--json", action="store_true", help="print every field as JSON")
    add_column_options(parser, keys=True)
    add_solver_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from mwp.banks.reading import read_bank
    from mwp.banks.similar import BankIndex
    from mwp.sheets.columns import Layout

    bank = read_bank(args.bank, Layout(args.column, args.answer_column, args.equation_column, args.sheet))
    solver = load_solver(args)
    BankIndex(solver, ()).search(args.text, args.count)  # a refused text fails before the bank is solved
    matches = BankIndex.of(solver, bank).search(args.text, args.count)
    if args.json:
        print(json.dumps(list(map(vars, matches)), ensure_ascii=False))
    else:
        for match in matches:
            print(f"{match.score:.2f}  row {match.row}: {match.text}\n      {match.equation}", flush=True)
    if not matches:
        print("mwp: The bank has no other problem in this language that gets an answer.", file=sys.stderr)
    report_provider(args, solver)
    return 0 if matches else 1
