import random
from fractions import Fraction

import pytest

from mwp.banks.keys import UnreadableKey, read_key


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("12本", "12"),
        ("12(本)", "12"),
        ("十二", "12"),
        ("１２", "12"),
        ("答：还剩27本。", "27"),
        ("3/4", "3/4"),
        ("((3)/(4))", "3/4"),
        ("2((3)/(4))", "11/4"),
        (r"$\frac{3}{4}$", "3/4"),
        (r"2\frac{3}{4}", "11/4"),
        ("3 1/2 cups", "7/2"),
        ("75%", "3/4"),
        ("$1,200", "1200"),
        ("1\u00a0200", "1200"),
        ("-$5", "-5"),
        ("'-3/4", "-3/4"),
        ("12 cm²", "12"),
        ("x=5", "5"),
        ("1e-05", "1/100000"),
        ("3万元", "30000"),
    ],
)
def test_reads_keys_as_people_write_them(key, value):
    assert read_key(key).value == Fraction(value)


@pytest.mark.parametrize(
    "key",
    ["", "B", "3或4", "x=3,y=4", "1,5", "2π", "3x", "√2", "3-4", "4-Mar", "3月4日", "2024-03-04 00:00:00", "3/4/2024",
     "#DIV/0!", "5/0", "9^9^9^9", "9" * 5000, "1\ufffd", "2 hours 30 minutes"],
)  # fmt: skip
def test_refuses_what_is_not_one_number(key):
    with pytest.raises(UnreadableKey):
        read_key(key)


@pytest.mark.parametrize(
    ("key", "answer", "unit", "agrees"),
    [
        ("3.33", 10 / 3, None, True),
        ("3.34", 10 / 3, None, False),
        ("0.13", 0.125, None, True),
        ("3.3", 10 / 3, None, False),
        ("约3.3米", 10 / 3, None, True),
        ("3", 10 / 3, None, False),
        ("33.3%", 100 / 3, "%", True),
        ("25", 25, "%", True),
        ("0.25", 25, "%", True),
        ("25%", 0.25, "%", False),
        ("25", 0.25, None, False),
        ("0.0009", 0.0004, None, False),
        ("0.0001", 0.00006, None, False),
        ("3万元", 3, None, True),
        ("3万元", 30000, None, True),
    ],
)
def test_compares_by_value(key, answer, unit, agrees):
    assert read_key(key).agrees(answer, unit) is agrees


def test_a_problem_may_ask_for_coarser_rounding():
    assert read_key("3.3", "Give it to the nearest tenth.").agrees(10 / 3)
    assert read_key("3", "得数保留整数").agrees(10 / 3)


@pytest.mark.parametrize("text", ["Ann runs around a round pond.", "小明和同学约好去公园。", "每天节约3吨水。"])
def test_other_words_do_not_ask_for_rounding(text):
    assert not read_key("3", text).agrees(10 / 3)


def test_any_text_is_a_key_or_is_refused():
    rng, read = random.Random(0), 0
    for _ in range(1000):
        try:
            key = read_key("".join(rng.choices("0123456789 .,/%-=()$e万分之本^²", k=rng.randint(1, 6))))
        except UnreadableKey:
            continue
        read += key.agrees(key.value) == 1
        assert key.agrees(key.value)
    assert read > 200
