"""Problems with known answers, and which of them a model gets right through the serving code."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib.metadata import version as installed_version

from mwp.algebra.answers import Answer
from mwp.atomic import write_file
from mwp.corpus.example import Example
from mwp.corpus.sampling import spaced
from mwp.corpus.validation.findings import wrong_answer
from mwp.home import home
from mwp.inference.solver import Solver
from mwp.registry.version import Version
from mwp.text.answers import UnreadableAnswer, agree, read_answers


@dataclass(frozen=True, slots=True)
class Item:
    text: str
    key: Answer  # the first part's deciding number


Exam = Sequence[Item]


def exam_of(examples: Iterable[Example], most: int) -> Exam:
    """At most `most` evenly spaced rows, of those whose answer can be trusted."""
    examples, items = list(examples), []
    for example in examples:
        text = example.problem.text
        try:
            key = (example.answers or read_answers(example.key, example.problem))[0]
        except UnreadableAnswer:
            continue
        if not wrong_answer(example) and key.number is not None:
            items.append(Item(text, Answer("number", key.number, unit=key.unit, step=key.step)))
    return spaced(items, most)


def results(version: Version, exam: Exam) -> list[bool]:
    """Remembered in `MWP_HOME`: a version never changes, and the anchor sits every exam again and again."""
    digest = hashlib.sha256(ascii((installed_version("mwp-solver"), list(exam))).encode()).hexdigest()[:16]
    path = home() / "gate" / f"{version.id}-{digest}.json"
    if not path.exists():
        solutions = Solver.load(version.folder).solve_many([item.text for item in exam])
        right = [
            solution.answer is not None
            and agree([Answer("number", solution.answer, unit=solution.unit or "")], [item.key])
            for item, solution in zip(exam, solutions, strict=True)
        ]
        write_file(path, json.dumps(right).encode())
    return list(json.loads(path.read_bytes()))
