"""What a tree decoder chooses among, before its constants and the problem's operands."""

from dataclasses import dataclass

from mwp.algebra.tree import FORMS, FUNCTIONS, OPERATORS, THEN

ROUNDINGS = ("ceil", "floor")  # of a quotient, so that every operator has two children


@dataclass(frozen=True)
class Symbols:
    """In order: the operators, "this text deserves no answer", then the earlier parts' answers."""

    operators: tuple[str, ...]
    earlier: tuple[str, ...]

    @property
    def no_answer(self) -> int:
        return len(self.operators)

    @property
    def first_constant(self) -> int:
        return len(self.names)

    @property
    def names(self) -> tuple[str, ...]:
        return *self.operators, "", *self.earlier


ARITHMETIC = Symbols(OPERATORS, ())  # all that the papers' models write
SCHOOL = Symbols((*OPERATORS, *FUNCTIONS, *ROUNDINGS, *FORMS, THEN), ("#1", "#2"))
