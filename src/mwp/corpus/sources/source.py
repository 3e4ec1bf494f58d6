"""What a source declares. It only names files and yields rows: reading numbers and checking are shared."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from mwp.algebra.answers import Answer
from mwp.algebra.tree import Expr
from mwp.algebra.unknown import read_equation
from mwp.corpus.example import Split
from mwp.text.problem import Language, Problem


@dataclass(frozen=True)
class RawFile:
    name: str  # its path inside the data folder
    url: str = ""  # empty where users bring their own file
    sha256: str = ""


@dataclass(frozen=True)
class Row:
    id: str  # unique within the source
    split: Split | None  # None where the source has no standard split
    text: str
    equation: Callable[[Problem], Expr | None]  # deferred, so that a label that cannot be read costs its row alone
    key: str = ""
    answers: tuple[Answer, ...] = ()  # where the equation alone does not give them, as with a name or an option
    kind: str = ""


@dataclass(frozen=True)
class Source:
    languages: tuple[Language, ...]
    files: tuple[RawFile, ...]
    rows: Callable[[Path, Language], Iterator[Row]]  # from the data folder
    counts: Mapping[Split | None, int] = field(default_factory=dict)  # the published size of each split
    keeps_twins: bool = False  # of its own held-out rows, so that scores compare with the papers'. Copies still go
    lists_unknowns: bool = False  # its answers are the values of all unknowns, in any order, asked for or not
    most_bad: float = 0.0  # the share of its training rows that is known to fail the checks


def github(repository: str, commit: str, path: str) -> str:
    return f"https://raw.githubusercontent.com/{repository}/{commit}/{path}"


def written_out(equation: str) -> Callable[[Problem], Expr]:
    """The label of a row that writes its equation out."""
    return lambda _: read_equation(equation)
