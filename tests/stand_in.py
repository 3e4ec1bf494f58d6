"""A real solver whose members are replaced by a proposer that writes the trees it is given."""

from pathlib import Path

from mwp import Solver
from mwp.algebra.parse import parse_expression
from mwp.inference.model import Calibration
from mwp.search.candidate import Guess, Proposal
from mwp.text.admission import admit
from mwp.text.operands import point_at_quantities
from mwp.text.question.parts import split_questions

BUNDLES = Path(__file__).parent / "fixtures" / "bundle_v1"


def solver_proposing(trees, rounds=True, log_probability=-0.01):
    """`trees` has, for each text, the tree of each of its questions."""
    by_stem = {
        question.stem: parse_expression(tree)
        for text, own in trees.items()
        for question, tree in zip(split_questions(admit(text)), own, strict=True)
    }

    def propose(problems):
        trees = (point_at_quantities(by_stem[problem.stem], problem) for problem in problems)
        return [Proposal((Guess(tree, log_probability, rounds=rounds),)) for tree in trees]

    solver = Solver.load(BUNDLES, "cpu")
    for language in ("zh", "en"):
        model = solver.model(language)
        model.proposers, model.calibration = {"ad": propose}, Calibration()
    return solver


def solution(text, *trees, **options):
    return solver_proposing({text: trees}, **options).solve(text)
