"""Users' rows as examples. One that cannot be taught is set aside with its reason, and only a bad bank stops a run."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from mwp.algebra.parse import parse_expression
from mwp.algebra.render import format_value
from mwp.atomic import write_file
from mwp.corpus.example import Example
from mwp.corpus.sources.align import unstated
from mwp.corpus.sources.ingest import to_example
from mwp.corpus.sources.source import Row
from mwp.errors import MwpError
from mwp.feedback.rows import TaughtRow
from mwp.finetuning.members import Assignment
from mwp.finetuning.own import KEY_ONLY, as_taught
from mwp.finetuning.selection import Selection
from mwp.finetuning.sources import FEEDBACK, OLD_FEEDBACK, OLD_OWN, OWN, TAUGHT
from mwp.text.admission import admit
from mwp.text.answers import read_answers

Examples = dict[TaughtRow, Example]
Faults = dict[TaughtRow, str]


def read_examples(selection: Selection, corpora: Iterable[Example]) -> tuple[Examples, Faults]:
    """Feedback is all for training. A bank is split by the hash of its number-masked text."""
    examples, faults = {}, {}
    for rows, (own, feedback) in ((selection.new, (OWN, FEEDBACK)), (selection.old, (OLD_OWN, OLD_FEEDBACK))):
        for number, row in enumerate(rows):
            try:
                examples[row] = _example(row, str(number), own if row.bank else feedback)
            except MwpError as error:
                faults[row] = error.message
    held_out = {one.problem.twin_key: one.id for one in (*examples.values(), *corpora) if one.split != "train"}
    for row, example in examples.items():
        if example.split == "train" and (twin := held_out.get(example.problem.twin_key)):
            faults[row] = f"It is a twin of the held-out row {twin}."
    return {row: example for row, example in examples.items() if row not in faults}, faults


def unwritable(examples: Examples, members: Sequence[Assignment]) -> Faults:
    """The new training rows that no member took."""
    taken = {row.id.partition(".")[0] for member in members for row in member.rows}  # one for each question
    constants = {value for member in members for value in member.convention.constant_values}
    faults = {}
    for row, example in examples.items():
        if example.source in TAUGHT and example.split == "train" and example.equation and example.id not in taken:
            missing = ", ".join(map(format_value, sorted(unstated(example.equation, example.problem) - constants)))
            unknown = f"The equation uses numbers that are neither in the text nor constants: {missing}."
            faults[row] = unknown if missing else "The model cannot write this equation."
    return faults


def quarantine(selection: Selection, faults: Mapping[TaughtRow, str], most_share: float, path: Path) -> int:
    """List the bad rows, and count them."""
    from_files = selection.unreadable | {row.place: reason for row, reason in faults.items() if row.place}
    listed = [{"id": place, "reason": reason} for place, reason in from_files.items()]
    listed += ({"text": row.text, "reason": reason} for row, reason in faults.items() if not row.place)
    write_file(path, "".join(json.dumps(row) + "\n" for row in listed).encode(), private=True)
    count = len(selection.unreadable) + sum(bool(row.place) for row in selection.new)
    if len(from_files) > most_share * count:
        raise MwpError(
            "too_many_bad_rows",
            f"{len(from_files):,} of the bank's {count:,} rows are bad, but max_quarantine_share is {most_share}. "
            f"The first is {listed[0]['id']}: {listed[0]['reason']} See {path}.",
        )
    return len(listed)


def _example(row: TaughtRow, id_: str, source: str) -> Example:
    problem = admit(row.text)
    label = parse_expression(row.equation) if row.equation else None
    example = to_example(Row(id_, None if row.bank else "train", row.text, lambda _: label), source, problem.language)
    if example.fault:
        raise MwpError("bad_equation", example.fault)
    if not example.equation:
        return replace(example, key=row.key, answers=read_answers(row.key, problem), fault=KEY_ONLY)
    return replace(example, equation=as_taught(example.equation, problem))
