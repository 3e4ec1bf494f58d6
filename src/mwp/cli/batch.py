"""`mwp batch`: every problem of a file."""

import argparse
import sys
import time

from mwp.cli.bank_options import add_bank_options, announce, open_bank, progress_bar
from mwp.cli.options import Subparsers


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("batch", help="solve every problem of a file")
    add_bank_options(parser, keys=False, output=True)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from mwp.banks.batch import solve_file
    from mwp.banks.workers import on_cores

    started = time.monotonic()
    bank, spec = open_bank(args)
    with progress_bar("Solving", bank.count) as progress:
        summary = solve_file(
            bank,
            args.output,
            spec,
            map_chunks=on_cores(args.threads),
            resume=args.resume,
            overwrite=args.overwrite,
            progress=progress,
        )
    announce(summary.renamed, summary.resumed)
    seconds = time.monotonic() - started
    print(f"Answered {summary.answered:,} of {summary.rows:,} rows in {seconds:.1f} s: {args.output}", file=sys.stderr)
    for code, count in summary.errors.items():
        print(f"{count:>9,}  {code}", file=sys.stderr)
    return 0
