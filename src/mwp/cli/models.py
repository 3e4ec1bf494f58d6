"""`mwp models`: the registry."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from mwp.cli.options import Subparsers
from mwp.text.problem import LANGUAGES


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("models", help="list, register and roll back models")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    listing = actions.add_parser("list", help="every version, with its status and the reason for it")
    listing.add_argument("--json", action="store_true", help="print every field as JSON")
    listing.set_defaults(run=run_list)

    register = actions.add_parser("register", help="put a bundle through the gate, and serve it if it passes")
    register.add_argument("folder", metavar="DIR", type=Path, help="a bundle, or a folder with zh/ and en/")
    register.add_argument("--validation", metavar="FILE", type=Path, help="problems and answers to judge it on")
    register.add_argument("--json", action="store_true", help="print each decision as a line of JSON")
    register.set_defaults(run=run_register)

    rollback = actions.add_parser("rollback", help="undo the last promotion")
    rollback.add_argument("--language", choices=LANGUAGES, help="default: that of the last promotion")
    rollback.add_argument("--json", action="store_true", help="print the model that is now current as JSON")
    rollback.set_defaults(run=run_rollback)


def run_list(args: argparse.Namespace) -> int:
    from mwp.registry.registry import Registry

    versions = sorted(Registry().versions(), key=lambda version: LANGUAGES.index(version.language))
    if args.json:
        print(json.dumps([version.to_dict() for version in versions], ensure_ascii=False))
        return 0
    for version in versions:
        scores = ", ".join(f"{source} {score:.1%}" for source, score in version.scores.items())
        print(f"{'*' if version.current else ' '} {version.id}  {version.status:<11}  {version.created[:10]}  {scores}")
        print(f"{'':15}{f'From {version.parent}. ' if version.parent else ''}{version.reason}")
        origins = {"Commit": version.commit, "Prefect run": version.prefect_run}
        if known := [f"{name} {value}." for name, value in origins.items() if value]:
            print(f"{'':15}{' '.join(known)}")
    return 0


def run_register(args: argparse.Namespace) -> int:
    from mwp.inference.locate import named_bundles
    from mwp.release.promotion import register

    rejected = False
    for bundle in named_bundles(args.folder).values():
        decision = register(bundle, args.validation)
        print(json.dumps(asdict(decision), ensure_ascii=False) if args.json else decision.markdown(), flush=True)
        rejected |= decision.rejected
    return int(rejected)


def run_rollback(args: argparse.Namespace) -> int:
    from mwp.registry.registry import Registry

    current = Registry().rollback(args.language)
    print(json.dumps(current.to_dict()) if args.json else f"Rolled back. {current.id} is current again.")
    return 0
