"""`mwp notations`: one equation in each of SEM's 30 notations."""

import argparse
import json

from mwp.cli.options import Subparsers


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("notations", help="write an equation in all 30 notations")
    parser.add_argument("equation", help="such as '(2*3*4+6)/2', 'x=80*25%%' or '3*x+5=20'")
    parser.add_argument("--json", action="store_true", help='print {"E1": "tokens ...", ...}')
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from mwp.algebra.render import to_infix
    from mwp.notations.table import NOTATIONS, encode_all
    from mwp.notations.typed import read_typed

    expr, numbers = read_typed(args.equation)
    written = {name: " ".join(tokens) for name, tokens in encode_all(expr, list(numbers)).items()}
    if args.json:
        print(json.dumps(written, indent=2))
        return 0
    print(", ".join(f"{slot} = {to_infix(number)}" for slot, number in numbers.items()), end="\n\n")
    for name, tokens in written.items():
        print(f"{name:<4} {NOTATIONS[name].family:<11} {tokens}")
    return 0
