"""The options of every command that solves."""

import argparse
import sys
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from mwp.inference.solver import Solver

Subparsers: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_solver_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("solver")
    group.add_argument(
        "--model", metavar="M", help="a bundle folder or registry id (default: the model of each text's language)"
    )
    group.add_argument("--system", choices=("ad", "sem", "combined"), default="combined", help="default: combined")
    group.add_argument(
        "--device", choices=("auto", "cpu", "cpu-fp32", "cuda", "cuda-fp16"), default="auto", help="default: auto"
    )
    group.add_argument("--min-confidence", metavar="P", type=probability, default=0.0, help="decline answers under P")
    group.add_argument("--threads", metavar="N", type=positive_integer, default=1, help="CPU threads (default: 1)")


def load_solver(args: argparse.Namespace) -> "Solver":
    from mwp.inference.solver import Solver

    return Solver.load(
        args.model, args.device, system=args.system, min_confidence=args.min_confidence, threads=args.threads
    )


def report_provider(args: argparse.Namespace, solver: "Solver") -> None:
    if args.device == "auto" and solver.provider:
        print(f"Ran on {solver.provider}.", file=sys.stderr)


def probability(text: str) -> float:
    if not 0 <= (value := float(text)) <= 1:
        raise argparse.ArgumentTypeError(f"{text} is not between 0 and 1")
    return value


def positive_integer(text: str) -> int:
    if (value := int(text)) < 1:
        raise argparse.ArgumentTypeError(f"{text} is less than 1")
    return value
