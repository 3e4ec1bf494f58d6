"""What each of a bundle's members is to be taught, and what it must gain for that."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mwp.algebra.tree import to_prefix
from mwp.corpus.example import Example
from mwp.corpus.notated import shape_of
from mwp.corpus.questions import by_question
from mwp.corpus.targets import bind
from mwp.finetuning.own import with_new_constants
from mwp.finetuning.sources import TAUGHT
from mwp.inference.members import Member
from mwp.inference.model import Model
from mwp.search.candidate import System
from mwp.search.router import Routed
from mwp.text.operands import Convention
from mwp.text.problem import Problem
from mwp.text.symbols import ROUNDINGS, SCHOOL, Symbols


@dataclass(frozen=True)
class Assignment:
    folder: Path  # the member's, in the parent
    system: System
    convention: Convention  # its own, with any new constants
    symbols: Symbols | None  # where it lacks some that the new rows need
    rows: list[Example]  # the users' training rows that it can write, one for each question

    @property
    def new(self) -> list[Problem]:
        return [row.problem for row in self.rows if row.source in TAUGHT]


def assign(parent: Model, examples: Sequence[Example]) -> list[Assignment]:
    """A tree decoder is taught only the rows that the router sends it. SEM may be asked about any."""
    rows = list(by_question(one for one in examples if one.split == "train"))
    routed, assignments = parent.proposers["ad"], []
    for member in parent.members:
        own = rows
        if member.system == "ad" and isinstance(routed, Routed):
            own = [row for row in rows if routed.shares(row.problem)[routed.members.index(member)]]
        assignments.append(_assignment(member, own))
    return assignments


def _assignment(member: Member, rows: Sequence[Example]) -> Assignment:
    convention = with_new_constants(member.vocabulary.convention, [row for row in rows if row.source in TAUGHT])
    if member.system == "sem":
        return Assignment(member.folder, "sem", convention, None, [row for row in rows if shape_of(row, convention)])
    symbols, needed, writable = member.vocabulary.symbols, set(), []
    for row in rows:
        assert row.equation
        operands = convention.operands(row.problem)
        if bind(row.equation, operands, convention, symbols):
            writable.append(row)
        elif row.source in TAUGHT and (target := bind(row.equation, operands, convention, SCHOOL)):
            writable.append(row)
            needed |= {*to_prefix(target)}
    return Assignment(member.folder, "ad", convention, _with(symbols, needed) if needed else None, writable)


def _with(symbols: Symbols, needed: set[str]) -> Symbols:
    """Only the symbols that are taught: the search would stumble on an untrained one."""
    names = needed | set(symbols.names) | (set(ROUNDINGS) if needed & set(ROUNDINGS) else set())
    operators = tuple(name for name in SCHOOL.operators if name in names)
    return replace(symbols, operators=operators, earlier=tuple(name for name in SCHOOL.earlier if name in names))
