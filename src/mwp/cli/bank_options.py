"""What `batch`, `evaluate` and `audit` share: the input's options, the solver's, and a progress bar."""

import argparse
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from mwp.cli.options import add_solver_options, report_provider

if TYPE_CHECKING:
    from mwp.banks.reading import Bank
    from mwp.banks.workers import SolverSpec


def add_bank_options(parser: argparse.ArgumentParser, *, keys: bool, output: bool) -> None:
    parser.add_argument("input", metavar="IN", type=Path, help="a workbook, or a CSV, JSON, Parquet or text file")
    if output:
        parser.add_argument(
            "-o", "--output", metavar="OUT", type=Path, required=True, help=".jsonl, .csv, .tsv or .xlsx"
        )
        parser.add_argument(
            "--resume",
            action=argparse.BooleanOptionalAction,
            default=True,
            help="carry on from where a killed run stopped (the default), or start again",
        )
        parser.add_argument("--overwrite", action="store_true", help="replace OUT even if it is not an earlier output")
    add_column_options(parser, keys=keys)
    parser.set_defaults(keys=keys, answer_column=None, equation_column=None)
    add_solver_options(parser)


def add_column_options(parser: argparse.ArgumentParser, *, keys: bool) -> None:
    group = parser.add_argument_group("columns (default: found by their usual names)")
    group.add_argument("--column", metavar="C", help="the problem's column")
    if keys:
        group.add_argument("--answer-column", metavar="C", help="the key's column")
        group.add_argument("--equation-column", metavar="C", help="the equation's column")
    group.add_argument("--sheet", metavar="S", help="the workbook's sheet")


def read_input(args: argparse.Namespace) -> "Bank":
    from mwp.banks.reading import read_bank
    from mwp.sheets.columns import Layout

    return read_bank(
        args.input, Layout(args.column, args.answer_column, args.equation_column, args.sheet), keys=args.keys
    )


def open_bank(args: argparse.Namespace) -> "tuple[Bank, SolverSpec]":
    from mwp.banks.workers import SolverSpec

    spec = SolverSpec.of(args.model, args.device, system=args.system, min_confidence=args.min_confidence)
    bank, solver = read_input(args), spec.open()
    for language, _, _ in spec.bundles[:1]:  # a missing device fails here, and not in each worker
        solver.model(language)
    report_provider(args, solver)
    return bank, spec


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True)) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, completed=done)


def announce(renamed: Mapping[str, str], resumed: int) -> None:
    for old, new in renamed.items():
        print(f"The input's column {old!r} is kept as {new!r}.", file=sys.stderr)
    if resumed:
        print(f"Resumed after {resumed:,} rows.", file=sys.stderr)
