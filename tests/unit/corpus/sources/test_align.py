import random

import pytest

from mwp.algebra.evaluate import value_or_none
from mwp.algebra.parse import parse_expression
from mwp.algebra.tree import Binary, to_prefix
from mwp.corpus.sources.align import align
from mwp.text.reader import read_problem


@pytest.mark.parametrize(
    ("text", "equation", "prefix"),
    [
        ("take 3 / 4 of 80", "3/4*80", "* 3/4 80"),
        ("take 3 / 4 of 80", "3*80/4", "* 80 3/4"),
        ("3 / 4 of it is 60", "60*4/3", "/ 60 3/4"),
        ("3 / 4 of it is 60", "60/(4-3)", "/ 60 - 4 3"),
        ("take two-thirds of 60", "60*2/3", "* 60 2/3"),
        ("3 cakes for 4 people", "3/4", "/ 3 4"),
        ("take 25 % of 80", "80*25/100", "* 80 1/4"),
        ("take 25 % of 80", "80*25*0.01", "* 80 1/4"),
        ("add 25 % to 80", "80*(100+25)/100", "/ * 80 + 100 25 100"),
        ("6 jugs of 2 1 / 4 cups", "6*(2+1/4)", "* 6 9/4"),
        ("three dozen eggs and 5 more", "3*12+5", "+ 36 5"),
        ("0 % of 80", "80*0/100", "/ * 80 0 100"),
    ],
)
def test_parts_join_into_the_quantity_that_they_spell(text, equation, prefix):
    assert to_prefix(align(parse_expression(equation), read_problem(text, "en"))) == prefix.split()


def test_the_value_never_changes():
    rng = random.Random(0)
    problem = read_problem("3/4 and 25% and 2 1/4 and 1/3 and three dozen and 100% and 4/4", "en")

    def tree(depth):
        if not depth or rng.random() < 0.2:
            return parse_expression(rng.choice(["1", "2", "3", "4", "12", "25", "100", "0.01"]))
        return Binary(rng.choice("+-**//"), tree(depth - 1), tree(depth - 1))

    for equation in (tree(3) for _ in range(500)):
        if (value := value_or_none(equation)) is not None:
            assert value_or_none(align(equation, problem)) == value
