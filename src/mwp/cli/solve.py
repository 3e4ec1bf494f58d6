"""`mwp solve`: one problem."""

import argparse
import json
import sys
from typing import TYPE_CHECKING

from mwp.cli.options import Subparsers, add_solver_options, load_solver, report_provider

if TYPE_CHECKING:
    from mwp.inference.solution import Solution


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("solve", help="solve one problem")
    parser.add_argument("text", help="the problem, in Chinese or English")
    parser.add_argument("--explain", action="store_true", help="tell the steps in a pupil's words")
    parser.add_argument("--json", action="store_true", help="print every field as JSON")
    add_solver_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    solver = load_solver(args)
    solution = solver.solve(args.text)
    if args.json:
        print(json.dumps(solution.to_dict(), ensure_ascii=False))
    elif solution.error:
        print(f"mwp: {solution.error.message} ({solution.error.code})", file=sys.stderr)
    else:
        print(describe(solution, explain=args.explain), flush=True)
    report_provider(args, solver)
    return 1 if solution.error else 0


def describe(solution: "Solution", *, explain: bool = False) -> str:
    lines = [("Answer", solution.display)]
    equations, steps = ([], solution.explanation) if explain else (solution.parts, solution.steps)
    lines += [("" if index else "Equation", part.equation) for index, part in enumerate(equations)]
    lines += [("" if index else "Steps", step) for index, step in enumerate(steps)]
    lines.append(("Confidence", f"{min(solution.confidence, 0.99):.0%}"))
    lines += [("Warning", warning.message) for warning in solution.warnings]
    return "\n".join(f"{label:<12}{text}" for label, text in lines)
