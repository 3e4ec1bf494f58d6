"""The entry point. Exit status: 0 done, 1 no answer or a failed run, 2 wrong usage."""

import argparse
import codecs
import io
import json
import sys
from collections.abc import Sequence

from mwp.cli import audit, batch, check, evaluate, feedback, finetune, models, notations, serve, similar, solve, vary
from mwp.errors import MwpError
from mwp.processes import collect_rarely

_COMMANDS = (solve, check, vary, similar, batch, evaluate, audit, serve, feedback, models, finetune, notations)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="mwp", description="Solve Chinese and English math word problems.")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in _COMMANDS:
        command.add_parser(subparsers)
    args = parser.parse_args(argv)
    _escape_what_cannot_be_printed(as_json=bool(getattr(args, "json", False)))
    collect_rarely()
    try:
        status: int = args.run(args)
    except (MwpError, OSError) as error:
        print(f"mwp: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _escape_what_cannot_be_printed(*, as_json: bool) -> None:
    """A console or pipe may lack Chinese. JSON then keeps to ASCII, which is right whatever its reader expects."""
    if isinstance(sys.stdout, io.TextIOWrapper) and codecs.lookup(sys.stdout.encoding).name != "utf-8":
        codecs.register_error("json", _as_in_json)
        sys.stdout.reconfigure(encoding="ascii" if as_json else None, errors="json")


def _as_in_json(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return json.dumps(error.object[error.start : error.end])[1:-1], error.end
