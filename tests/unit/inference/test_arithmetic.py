import pytest

from mwp import Solver


@pytest.fixture(scope="module")
def solver(bundles):
    return Solver.load(bundles, "cpu")


@pytest.mark.parametrize(
    ("text", "exact"),
    [
        ("3+4", "7"),
        ("1/2 ÷ 1/4", "2"),
        ("12 x 5", "60"),
        ("12 x (2 + 3) =", "60"),
        ("解方程：2x（1+3）=16", "2"),
        ("20%x(1+3)=8", "10"),
        ("3 x 4 + x = 20", "8"),
        ("Solve 2x + 3 = 11", "4"),
        ("解方程：3x+5=20", "5"),
        ("(2 + 3) × 4 = ?", "20"),
        ("计算：12×5", "60"),
        ("1/2+1/3等于多少？", "5/6"),
        ("What is 8^0.5?", "2*sqrt(2)"),
    ],
)
def test_a_bare_sum_is_computed_without_a_model(solver, text, exact):
    solution = solver.solve(text)
    assert (solution.exact, solution.confidence, solution.model) == (exact, 1, "arithmetic")


def test_a_sum_with_no_value_costs_only_itself(solver):
    solutions = solver.solve_many(["9^9^9^9", "5/(3-3)", "2+2"])
    assert [one.error and one.error.code for one in solutions] == ["too_large", "division_by_zero", None]


@pytest.mark.parametrize(
    "text", ["12", "3 4", "12 x (2+3) = 60", "What is 20% of 50?", "3 + 4 pens are lost. How many?"]
)
def test_other_texts_go_to_a_model(solver, text):
    assert solver.solve(text).model != "arithmetic"
