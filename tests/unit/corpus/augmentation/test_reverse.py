from collections import Counter

import pytest

from mwp.algebra.evaluate import evaluate
from mwp.corpus.augmentation.reverse import reverse
from tests import tiny


def reversals(text, equation, **fields):
    found = reverse([tiny.example(text, equation, **{"language": "zh"} | fields)], 3, 0)
    return {one.problem.text: evaluate(one.equation) for one in found}


def test_the_answer_is_stated_and_each_number_is_asked_for():
    found = reversals("花店有48枝花，卖出25%，还剩多少枝？", "48 * (1 - 25%)")
    assert found["卖出25%，还剩36枝，花店有多少枝花？"] == 48
    assert reversals("花店有48枝花，卖出13枝，还剩几枝？", "48 - 13") == {
        "卖出13枝，还剩35枝，花店有多少枝花？": 48,
        "花店有48枝花，还剩35枝，卖出多少枝？": 13,
    }


@pytest.mark.parametrize(
    ("text", "equation", "fields"),
    [
        ("花店有48枝花，卖出13枝，还剩几枝？", "48 - 13", {"split": "valid"}),
        ("花店有48枝花，卖出13枝，还剩几枝？", "48 - 13", {"split": "test"}),
        ("Ann has 48 pens, and sells 13. How many are left?", "48 - 13", {"language": "en"}),
        ("有50名同学，每辆车坐8人，至少要几辆车？", "ceil(50 / 8)", {}),
        ("花坛边长是6米，面积是多少平方米？", "6 * 6", {}),
        ("花店有48枝花，卖出24枝，还剩几枝？", "48 - 24", {}),
        ("花店有48枝花，卖出13枝，卖出几枝，还剩几枝？", "48 - 13", {}),
    ],
)
def test_rows_that_must_not_or_cannot_be_reversed_give_nothing(text, equation, fields):
    assert reversals(text, equation, **fields) == {}


def test_every_reversal_solves_for_the_number_that_left_the_text():
    rows = {one.id: one for one in tiny.examples("zh")}
    found = reverse(rows.values(), 3, 0)
    assert len(found) > len(rows) / 2
    for one in found:
        source = rows[one.id.removeprefix("reversed-").partition("~")[0]]
        before, after = (Counter(quantity.value for quantity in row.problem.quantities) for row in (source, one))
        assert (list(before - after), list(after - before)) == ([evaluate(one.equation)], [evaluate(source.equation)])
