"""`mwp audit`: which of a bank's keys are likely to be wrong."""

import argparse
import json
import sys

from mwp.cli.bank_options import add_bank_options, announce, open_bank, progress_bar
from mwp.cli.options import Subparsers


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("audit", help="check a file's answer keys, and write an HTML report beside OUT")
    add_bank_options(parser, keys=True, output=True)
    parser.add_argument(
        "--wrong-share", metavar="P", type=share, help="of keys expected to be wrong (default: estimated from the file)"
    )
    parser.add_argument("--json", action="store_true", help="print the counts as JSON")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from mwp.banks.audit import audit_file
    from mwp.banks.workers import on_cores

    bank, spec = open_bank(args)
    with progress_bar("Auditing", bank.count) as progress:
        summary = audit_file(
            bank,
            args.output,
            spec,
            wrong_share=args.wrong_share,
            map_chunks=on_cores(args.threads),
            resume=args.resume,
            overwrite=args.overwrite,
            progress=progress,
        )
    announce(summary.renamed, summary.resumed)
    if args.json:
        print(json.dumps({"rows": bank.count, "output": args.output, **vars(summary)}, default=str))
        return 0
    print(f"Audited {bank.count:,} rows: {args.output}, with a report in {summary.report}", file=sys.stderr)
    notes = {"conflict with a duplicate": summary.conflicting, "were in the model's training": summary.trained_on}
    for label, count in (summary.verdicts | notes).items():
        print(f"{count:>9,}  {label}", file=sys.stderr)
    return 0


def share(text: str) -> float:
    if not 0 < (value := float(text)) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not above 0 and under 1")
    return value
