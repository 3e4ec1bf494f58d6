"""`mwp feedback`: export, import, review and erase the stored feedback."""

import argparse
import json
import sys
from contextlib import closing, nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from mwp.cli.options import Subparsers, positive_integer
from mwp.cli.serve import serve_extra
from mwp.errors import MwpError

if TYPE_CHECKING:
    from mwp.feedback.claims import Claim
    from mwp.feedback.store import FeedbackStore

_GROUPS = ("pending", "rejected", "accepted", "approved", "revoked", "held")


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("feedback", help="export, import, review or erase feedback")
    parser.set_defaults(run=run)
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    export = actions.add_parser("export", help="print the rows eligible for training, as JSON Lines")
    export.add_argument("--language", choices=("zh", "en"), help="default: both")
    export.add_argument("--json", action="store_true", help="changes nothing: the rows are always JSON Lines")
    export.set_defaults(action=_export)

    import_ = actions.add_parser("import", help="add rows as approved")
    import_.add_argument("file", metavar="FILE", help="JSON Lines with `text` and `equation`; - is standard input")
    import_.add_argument("--json", action="store_true", help="print the counts as JSON")
    import_.set_defaults(action=_import)

    review = actions.add_parser("review", help="show a random sample of rows, or approve or revoke some")
    review.add_argument("--count", metavar="N", type=positive_integer, default=20, help="rows to show (default: 20)")
    review.add_argument("--json", action="store_true", help="print JSON Lines")
    review.add_argument("--search", metavar="TEXT", default="", help="list the rows whose text or equation has this")
    choice = review.add_mutually_exclusive_group()
    choice.add_argument("--decided", action="store_true", help="sample the rows already approved or revoked")
    choice.add_argument("--status", choices=_GROUPS, help="list the rows with this status")
    choice.add_argument("--approve", metavar="ID", nargs="+", help="make these rows eligible")
    choice.add_argument("--revoke", metavar="ID", nargs="+", help="keep these rows out of training")
    review.set_defaults(action=_review)

    erase = actions.add_parser("erase", help="remove a problem or a voter for good")
    target = erase.add_mutually_exclusive_group(required=True)
    target.add_argument("--text", help="a problem's whole text, with any spacing")
    target.add_argument("--voter", metavar="NAME", help="a voter's name")
    erase.add_argument("--json", action="store_true", help="print the counts as JSON")
    erase.set_defaults(action=_erase)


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
    said = f"Imported {added} of {len(pairs)} rows; {len(pairs) - added} were already approved, revoked or held."
    print(json.dumps({"rows": len(pairs), "imported": added}) if args.json else said)
    return added > 0


def _review(args: argparse.Namespace, store: "FeedbackStore") -> bool:
    if ids := args.approve or args.revoke:
        claims = store.decide(ids, "approved" if args.approve else "revoked")
    elif args.status or args.search:
        page = store.page(args.status, args.search, limit=args.count)
        if len(claims := [row.claim for row in page.rows]) < page.total:
            print(f"These are {len(claims):,} of {page.total:,} rows. --count shows more.", file=sys.stderr)
    else:
        claims = store.sample(args.count, decided=args.decided)
    for claim in claims:
        print(json.dumps(claim.to_dict(), ensure_ascii=False) if args.json else _describe(claim))
    if not claims:
        print("There are no rows to review.", file=sys.stderr)
    return bool(ids)


def _erase(args: argparse.Namespace, store: "FeedbackStore") -> bool:
    erased = store.erase(text=args.text, voter=args.voter or "")
    if not (erased.rows or erased.votes or erased.solutions):
        raise MwpError("nothing_to_erase", f"The store has no such {'voter' if args.text is None else 'text'}.")
    said = f"Erased rows: {erased.rows}, votes: {erased.votes}, solutions: {erased.solutions}."
    if erased.models:
        said += f" What {' and '.join(erased.models)} learnt from them stays until `mwp models rollback`."
    print(json.dumps(asdict(erased)) if args.json else said)
    return False


def _describe(claim: "Claim") -> str:
    votes = f"{claim.accepts} accepted, {claim.rejects} rejected, {claim.typed} typed"
    lines = (f"{claim.id}  {claim.status}  ({votes})", f"  {claim.text}", f"  {claim.equation} = {claim.answer}")
    # A voter's text must not drive the terminal.
    return "".join("".join(one if one.isprintable() else " " for one in line) + "\n" for line in lines)
