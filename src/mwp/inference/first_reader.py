"""Members trained under reader 1 learnt "1 hour 35 minutes" as two numbers. They are shown it so, and their trees
are then made to use the one quantity, with no factor of their own left to convert it twice."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from mwp.algebra.quantity import Quantity
from mwp.algebra.tree import Binary, Expr, Number, leaves
from mwp.search.candidate import Guess, Proposal, Proposer
from mwp.text.problem import Problem
from mwp.text.reader import read_problem


@dataclass(frozen=True)
class MeasuresApart:
    propose: Proposer

    def __call__(self, problems: Sequence[Problem], /) -> list[Proposal[Guess]]:
        mixed = [[one for one in problem.quantities if one.kind == "mixed"] for problem in problems]
        shown = [
            read_problem(problem.stem, problem.language, join=False) if own else problem
            for problem, own in zip(problems, mixed, strict=True)
        ]
        return list(map(_joined, self.propose(shown), mixed))


def _joined(proposal: Proposal[Guess], mixed: Sequence[Quantity]) -> Proposal[Guess]:
    for whole in mixed:
        guesses = (replace(guess, tree=_with_whole(guess.tree, whole)) for guess in proposal.items)
        proposal = replace(proposal, items=tuple(guesses))
    return proposal


def _with_whole(tree: Expr, whole: Quantity) -> Expr:
    """The first piece that the tree uses stands for the whole, and the others go."""

    def start(node: Expr) -> int | None:
        at = node.quantity.span[0] if isinstance(node, Number) and node.quantity else -1
        return at if whole.span[0] <= at < whole.span[1] else None

    def visit(node: Expr) -> Expr | None:
        if not isinstance(node, Binary):
            return node if start(node) is None else Number.at(whole, whole.value) if start(node) == first else None
        for piece, other in ((node.left, node.right), (node.right, node.left)):
            factor = isinstance(other, Number) and not other.quantity and other.value >= 7
            if start(piece) is not None and factor and node.operator in ("*", "/"):
                return visit(piece)
        left, right = visit(node.left), visit(node.right)
        return Binary(node.operator, left, right) if left and right else left or right

    first = min((at for leaf in leaves(tree) if (at := start(leaf)) is not None), default=None)
    return visit(tree) or tree
