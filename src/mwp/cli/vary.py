"""`mwp vary`: practice problems with other numbers."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from mwp.cli.options import Subparsers, add_solver_options, load_solver, positive_integer, report_provider
from mwp.errors import MwpError

if TYPE_CHECKING:
    from mwp.inference.varying import Variant


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("vary", help="make practice problems with other numbers")
    parser.add_argument("text", help="the problem, in Chinese or English")
    parser.add_argument("-n", "--count", metavar="N", type=positive_integer, default=5, help="default: 5")
    parser.add_argument("--seed", metavar="S", type=int, default=0, help="another seed gives other numbers")
    parser.add_argument("--equation", metavar="E", help="how the problem is solved, in place of the model's way")
    parser.add_argument(
        "-o", "--output", metavar="OUT", type=Path, help=".html to print, or .xlsx, .csv, .tsv or .jsonl"
    )
    parser.add_argument("--overwrite", action="store_true", help="replace OUT if it exists")
    parser.add_argument("--json", action="store_true", help="print every field as JSON")
    add_solver_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if args.output and args.output.exists() and not args.overwrite:
        raise MwpError("output_exists", f"{args.output} exists. Name another file, or replace it with --overwrite.")
    solver = load_solver(args)
    practice = solver.practice(args.text, args.count, args.seed, args.equation)
    variants = practice.variants
    if args.output and variants:
        write(args.output, variants)
    if args.json:
        print(json.dumps([variant.to_dict() for variant in variants], ensure_ascii=False))
    elif variants:
        print(f"Wrote {len(variants)} problems: {args.output}" if args.output else describe(variants), flush=True)
    if practice.error:
        print(f"mwp: {practice.error.message} ({practice.error.code})", file=sys.stderr)
    elif len(variants) < args.count:
        print(f"Only {len(variants)} sets of numbers were found that suit the problem.", file=sys.stderr)
    report_provider(args, solver)
    return 0 if variants else 1


def describe(variants: "Sequence[Variant]") -> str:
    problems = (f"{number}. {variant.text}" for number, variant in enumerate(variants, 1))
    keys = (f"{number}. {variant.display}" for number, variant in enumerate(variants, 1))
    return "\n".join([*problems, "", "Answers", *keys])


def write(path: Path, variants: "Sequence[Variant]") -> None:
    from mwp.atomic import replacing
    from mwp.sheets.writing import check_writable, encodable, write_table
    from mwp.teaching.worksheet import worksheet
    from mwp.text.languages import detect_language

    if not (page := path.suffix.lower() in (".html", ".htm")):
        check_writable(path, len(variants))
    path.parent.mkdir(parents=True, exist_ok=True)
    if page:
        html = worksheet([(one.text, one.explanation) for one in variants], detect_language(variants[0].text))
        with replacing(path) as draft:
            draft.write_text(encodable(html), "utf-8")
    else:
        rows = [
            {"text": one.text, "answer": one.display, "equation": "; ".join(part.equation for part in one.parts)}
            | {"explanation": " ".join(one.explanation)}
            for one in variants
        ]
        write_table(path, list(rows[0]), rows)
