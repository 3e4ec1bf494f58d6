import numpy as np

from mwp import Solver
from mwp.algebra.parse import parse_expression
from mwp.banks.reading import Row
from mwp.banks.similar import BankIndex
from mwp.teaching.similar import shape
from mwp.text.admission import admit
from tests.stand_in import solver_proposing

TREES = {
    "Ann buys 3 pens at $4 and pays $20. What is her change?": ["20 - 3 * 4"],
    "Ann buys 3 pens at $4 and a bag for $20. What is her bill?": ["20 + 3 * 4"],
    "A tank of 90 litres loses 6 litres an hour for 5 hours. How much stays?": ["90 - 6 * 5"],
    "买3支笔，每支4元，付20元，找回多少元？": ["20 - 3 * 4"],
}


def test_a_shape_ignores_numbers_and_the_order_of_terms():
    one, same, *others = (
        shape(parse_expression(tree)) for tree in ("9 - 3 - 4*2", "7 - (5*6 + 1)", "9 - 3 + 4*2", "9")
    )
    assert one == same not in others


def test_the_way_of_solving_counts_for_more_than_the_wording():
    rows = [Row(number, {}, text) for number, text in enumerate([*TREES, "No numbers here."], 1)]
    index = BankIndex.of(solver_proposing(TREES), rows)
    matches = index.search(rows[0].text)
    assert len(index) == 4
    assert [(match.row, match.equation) for match in matches] == [(3, "90 - 6 * 5"), (2, "20 + 3 * 4")]
    assert 1 >= matches[0].score > matches[1].score >= 0


def test_a_problem_vector_does_not_depend_on_its_batch(bundles):
    problems = list(map(admit, list(TREES)[:3]))
    member = Solver.load(bundles, "cpu").model("en").decoder_for(problems[0])
    vectors = member.vectors(problems)
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1)
    assert np.allclose(vectors, [member.vectors([problem])[0] for problem in problems], atol=1e-4)
    assert not np.allclose(vectors[0], vectors[2], atol=1e-2)
