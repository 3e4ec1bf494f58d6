"""`mwp feedback`: export, import and review the stored feedback."""

import argparse
import json
import sys
from contextlib import closing, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from mwp.cli.options import Subparsers, positive_integer
from mwp.cli.serve import serve_extra

if TYPE_CHECKING:
    from mwp.feedback.claims import Claim
    from mwp.feedback.store import FeedbackStore


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("feedback", help="export, import or review feedback")
    parser.set_defaults(run=run)
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    export = actions.add_parser("export", help="print the rows eligible for training, as JSON Lines")
    export.add_argument("--language", choices=("zh", "en"), help="default: both")
    export.set_defaults(action=_export)

    import_ = actions.add_parser("import", help="add rows as approved")
    import_.add_argument("file", metavar="FILE", help="JSON Lines with `text` and `equation`; - is standard input")
    import_.set_defaults(action=_import)

    review = actions.add_parser("review", help="show a random sample of rows, or approve or revoke some")
    review.add_argument("--count", metavar="N", type=positive_integer, default=20, help="rows to show (default: 20)")
    review.add_argument("--json", action="store_true", help="print JSON Lines")
    choice = review.add_mutually_exclusive_group()
    choice.add_argument("--decided", action="store_true", help="sample the rows already approved or revoked")
    choice.add_argument("--approve", metavar="ID", nargs="+", help="make these rows eligible")
    choice.add_argument("--revoke", metavar="ID", nargs="+", help="keep these rows out of training")
    review.set_defaults(action=_review)


def run(args: argparse.Namespace) -> int:
    with serve_extra():
        from mwp.feedback.announce import Announcer
        from mwp.feedback.store import FeedbackStore

    announcer = Announcer.from_environment()
    with closing(FeedbackStore.open()) as store:
        if args.action(args, store):  # it changed the store
            announcer.announce(store)
    return 0


def _export(args: argparse.Namespace, store: "FeedbackStore") -> bool:
    for row in store.eligible(args.language):
        print(json.dumps(vars(row), ensure_ascii=False))
    return False


def _import(args: argparse.Namespace, store: "FeedbackStore") -> bool:
    from mwp.feedback.corrections import read_corrections

    with nullcontext(sys.stdin.buffer) if args.file == "-" else Path(args.file).open("rb") as lines:
        pairs = read_corrections(lines)
    added = store.add_approved(pairs)
    print(f"Imported {added} of {len(pairs)} rows; {len(pairs) - added} were already approved or revoked.")
    return added > 0


def _review(args: argparse.Namespace, store: "FeedbackStore") -> bool:
    if ids := args.approve or args.revoke:
        claims = store.decide(ids, "approved" if args.approve else "revoked")
    else:
        claims = store.sample(args.count, decided=args.decided)
    for claim in claims:
        print(json.dumps(claim.to_dict(), ensure_ascii=False) if args.json else _describe(claim))
    if not claims:
        print("There are no rows to review.", file=sys.stderr)
    return bool(ids)


def _describe(claim: "Claim") -> str:
    text = "".join(
        one if one.isprintable() else " " for one in claim.text
    )  # a voter's text must not drive the terminal
    votes = f"{claim.accepts} accepted, {claim.rejects} rejected, {claim.typed} typed"
    return f"{claim.id}  {claim.status}  ({votes})\n  {text}\n  {claim.equation} = {claim.answer}\n"
