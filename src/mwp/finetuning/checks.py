"""Users' rows as examples. One that cannot be taught is set aside with its reason, and only a bad bank stops a run."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from mwp.algebra.parse import parse_expression
from mwp.algebra.render import format_value
from mwp.atomic import write_file
from mwp.corpus.example import Example
from mwp.corpus.questions import by_question
from mwp.corpus.sources.align import unstated
from mwp.corpus.sources.ingest import to_example
from mwp.corpus.sources.source import Row
from mwp.corpus.targets import bind
from mwp.errors import MwpError
from mwp.feedback.rows import TaughtRow
from mwp.finetuning.own import KEY_ONLY, as_taught
from mwp.finetuning.selection import Selection
from mwp.finetuning.sources import FEEDBACK, OLD_FEEDBACK, OLD_OWN, OWN
from mwp.text.admission import admit
from mwp.text.answers import read_answers
from mwp.text.operands import Convention
from mwp.text.symbols import SCHOOL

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


def unwritable(example: Example, conventions: Sequence[Convention]) -> str | None:
    """Why none of the members with these conventions could write a training row's equation."""
    if example.split != "train" or not example.equation:
        return None
    if any(can_write(example, convention) for convention in conventions):
        return None
    known = {value for convention in conventions for value in convention.constant_values}
    if missing := sorted(unstated(example.equation, example.problem) - known):
        numbers = ", ".join(map(format_value, missing))
        return f"The equation uses numbers that are neither in the text nor constants: {numbers}."
    return "The model cannot write this equation."


def can_write(example: Example, convention: Convention) -> bool:
    return all(
        part.equation and bind(part.equation, convention.operands(part.problem), convention, SCHOOL)
        for part in by_question([example])
    )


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
