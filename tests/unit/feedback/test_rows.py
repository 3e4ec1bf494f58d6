import pytest

from mwp.errors import MwpError
from mwp.feedback.rows import bank_row

VANS = "50 pupils, 8 to a van. How many vans are needed?"


@pytest.mark.parametrize(
    ("text", "equation", "key", "label"),
    [
        (VANS, "50/8", "7 vans", "ceil(50 / 8)"),
        ("买3支笔，每支4元，付20元，找回多少元？", "3×4=12（元）；20-12=8（元）", "8元", "20 - 3 * 4"),
        ("27个苹果，每6个装一盒，可以装几盒，还剩几个？", "27÷6=4……3", "", "remainder(27, 6)"),
    ],
)
def test_a_banks_working_is_kept_as_one_label(text, equation, key, label):
    assert bank_row(text, equation, key).equation == label


def test_an_equation_that_misses_its_key_is_refused():
    with pytest.raises(MwpError, match="gives 42, but the key is 7"):
        bank_row(VANS, "50-8", "7")
