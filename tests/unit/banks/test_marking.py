from types import SimpleNamespace

from mwp.banks.marking import mark_solutions
from tests.stand_in import solver_proposing

BOOK, SHARE = "A book has 120 pages. Al reads 2/5 of it, and 8 more. How many is that?", "What percent of 40 is 10?"


def test_an_equation_is_the_same_in_any_order_and_in_steps():
    solver = solver_proposing({BOOK: ["120 * 0.4 + 8"], SHARE: ["10 / 40"]})
    rows = [(BOOK, "56", equation) for equation in ("8 + 2/5 * 120", "120÷5×2=48, 48+8=56", "8 * 7", "", "?")]
    rows += [(SHARE, "25%", "10/40"), (SHARE, "25", "10/40*100")]
    marks = mark_solutions(SimpleNamespace(open=lambda: solver), rows)
    assert all(mark.right for mark in marks)
    assert [mark.same_equation for mark in marks] == [True, True, False, None, None, True, True]
