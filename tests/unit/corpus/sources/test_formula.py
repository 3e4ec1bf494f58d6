from fractions import Fraction

import pytest

from mwp.algebra.evaluate import evaluate
from mwp.algebra.tree import AlgebraError
from mwp.corpus.sources.formula import read_formula

TEXT = "a box is 3 cm by 4 cm by 5 cm and costs rs . 1,200.5"


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("add(n0,n1)|multiply(#0,#0)|", 49),
        ("multiply(n3,const_0_25)", "300.125"),
        ("square_area(n0)|square_area(n1)|add(#0,#1)|sqrt(#2)", 5),
        ("surface_rectangular_prism(n0,n1,n2)", 94),
        ("triangle_area_three_edges(n0,n1,n2)", 6),
        ("volume_cube(n1)|cube_edge_by_volume(#0)|inverse(#1)|negate(#2)", "-1/4"),
        ("circle_area(const_10)", "314.16"),
    ],
)
def test_operations_expand(formula, value):
    assert evaluate(read_formula(formula, TEXT)) == Fraction(value)


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("factorial(n0)", "factorial cannot be written"),
        ("add(n0,n9)", "'n9'"),
        ("add(n0,#0)", "'#0'"),
        ("add(n0)", "takes 2"),
        ("", "not a step"),
        ("add(n0,n0)|" + "|".join(f"add(#{i},#{i})" for i in range(60)), "more than 200 operators"),
    ],
)
def test_other_formulas_name_their_fault(formula, cause):
    with pytest.raises(AlgebraError, match=cause):
        read_formula(formula, TEXT)
