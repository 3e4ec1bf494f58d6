"""The entry point. Exit status: 0 done, 1 no answer or a failed run, 2 wrong usage."""

import argparse
import sys
from collections.abc import Sequence

from mwp.cli import audit, batch, evaluate, feedback, finetune, models, notations, serve, solve
from mwp.errors import MwpError

_COMMANDS = (solve, batch, evaluate, audit, serve, feedback, models, finetune, notations)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="mwp", description="Solve Chinese and English math word problems.")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in _COMMANDS:
        command.add_parser(subparsers)
    args = parser.parse_args(argv)
    try:
        status: int = args.run(args)
    except (MwpError, OSError) as error:
        print(f"mwp: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status
