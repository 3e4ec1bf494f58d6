"""Which rows a model gets right, through the serving code."""

import hashlib
import json
from collections.abc import Sequence
from functools import cache
from importlib.metadata import distributions
from pathlib import Path

from mwp.atomic import write_file
from mwp.bundle.manifest import file_digest
from mwp.corpus.example import Example
from mwp.corpus.sources import SOURCES
from mwp.evaluation.marking import deserves_answer, gold_answers, is_right
from mwp.home import home
from mwp.inference.ranking import Ranking
from mwp.inference.solution import Solution
from mwp.inference.solver import Solver
from mwp.registry.version import Version
from mwp.text.answers import agree

PACKAGE = Path(__file__).parents[1]
# The code and tables that solve and mark a problem.
SCORING = ("algebra", "text", "notations", "bundle", "search", "inference", "evaluation", "release")
_RUNTIMES = ("onnxruntime", "onnxruntime-gpu")  # not imported here: the solver first turns its telemetry off
_DOUBTED = 0.5  # a confidence under this is right for a text that deserves no answer


def results(version: Version, examples: Sequence[Example]) -> list[bool]:
    """Remembered in `MWP_HOME` under all that decides them, since each candidate meets the same rivals."""
    if not examples:
        return []
    rows = [(one.source, one.problem.text, deserves_answer(one), gold_answers(one)) for one in examples]
    runtimes = [one.version for name in _RUNTIMES for one in distributions(name=name)]
    digest = hashlib.sha256(ascii((scoring_digest(PACKAGE), runtimes, rows)).encode()).hexdigest()
    path = home() / "gate" / f"{version.id}-{digest[:16]}.json"
    if not path.exists():
        solver = Solver.load(version.folder)
        found = solver.rank_many([example.problem.text for example in examples])
        right = [_is_right(solver, *pair) for pair in zip(found, examples, strict=True)]
        write_file(path, json.dumps(right).encode())
    return list(json.loads(path.read_bytes()))


@cache
def scoring_digest(package: Path) -> str:
    files = sorted(path for name in SCORING for path in (package / name).rglob("*.*") if path.suffix != ".pyc")
    return hashlib.sha256("".join(map(file_digest, files)).encode()).hexdigest()


def _is_right(solver: Solver, found: Ranking | Solution, example: Example) -> bool:
    """A corpus is marked as its benchmark is. A user's key may be rounded."""
    if not deserves_answer(example):
        return solver.solution_of(found).confidence < _DOUBTED
    if not isinstance(found, Ranking) or not found.best:
        return False
    return is_right(found.best, example) if example.source in SOURCES else agree(found.best, gold_answers(example))
