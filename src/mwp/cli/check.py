"""`mwp check`: mark a pupil's answer."""

import argparse
import json

from mwp.cli.options import Subparsers, add_solver_options, load_solver, report_provider


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("check", help="mark a pupil's answer")
    parser.add_argument("text", help="the problem, in Chinese or English")
    parser.add_argument("answer", help="the pupil's answer, in any spelling or equal unit")
    parser.add_argument("--key", metavar="K", help="the teacher's answer, which outranks the model's")
    parser.add_argument("--json", action="store_true", help="print every field as JSON")
    add_solver_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    solver = load_solver(args)
    check = solver.check(args.text, args.answer, args.key)
    if args.json:
        print(json.dumps(check.to_dict(), ensure_ascii=False))
    else:
        error = check.solution.error
        model = f"{error.message} ({error.code})" if error else check.solution.display
        lines = {
            "Verdict": check.verdict,
            "Slip": check.slip,
            "Message": check.message,
            "Key": args.key,
            "Solver": model,
        }
        print("\n".join(f"{label:<12}{text}" for label, text in lines.items() if text), flush=True)
    report_provider(args, solver)
    return 0
