"""`mwp serve`: the page and the HTTP API."""

import argparse
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mwp.cli.options import Subparsers, add_solver_options, positive_integer
from mwp.errors import MwpError

_LIMITS = {
    "--rate": (500, "requests a second from one address, averaged over the whole seconds that hold a burst"),
    "--burst": (2000, "requests at once from one address"),
    "--queue": (1024, "problems that may wait for the solver; at most 9/16 of the open files"),
}


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("serve", help="serve the page and the HTTP API")
    parser.add_argument("--host", metavar="H", default="127.0.0.1", help="default: 127.0.0.1")
    parser.add_argument("--port", metavar="P", type=port, default=8000, help="0 takes a free one (default: 8000)")
    parser.add_argument("--bank", metavar="FILE", type=Path, help="a bank in which to find similar problems")
    limits = parser.add_argument_group("limits")
    for flag, (default, meaning) in _LIMITS.items():
        limits.add_argument(
            flag, metavar="N", type=positive_integer, default=default, help=f"{meaning} (default: {default})"
        )
    add_solver_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    with serve_extra():
        from mwp.server.app import Limits, serve
        from mwp.server.live import SolverOptions

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("mwp").setLevel(logging.INFO)
    options = SolverOptions(args.model, args.device, args.system, args.min_confidence, args.threads)
    serve(args.host, args.port, options, Limits(args.rate, args.burst, args.queue), args.bank)
    return 0


@contextmanager
def serve_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        message = f"{error.name} is missing. Install this package with its `serve` extra."
        raise MwpError("missing_extra", message) from None


def port(text: str) -> int:
    if not 0 <= (value := int(text)) <= 65535:
        raise argparse.ArgumentTypeError(f"{text} is not between 0 and 65535")
    return value
