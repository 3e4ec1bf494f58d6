import re
from fractions import Fraction

import pytest

from mwp import MwpError, Solver
from mwp.algebra.answers import parse_key
from tests.stand_in import solver_proposing

PAGES = "一本书共230页，看了86页，余下的9天看完，平均每天看多少页？"


@pytest.fixture
def vary():
    """With an equation, no model is needed."""

    def run(text, equation, count=12):
        variants = Solver({}).vary(text, count, equation=equation)
        assert len({text, *(one.text for one in variants)}) == count + 1
        return [(one, [Fraction(number) for number in re.findall(r"\d+(?:\.\d+)?", one.text)]) for one in variants]

    return run


def test_keys_follow_the_new_numbers_and_stay_whole_and_positive(vary):
    for variant, (pages, read, days) in vary(PAGES, "(230 - 86) / 9"):
        assert variant.answer == parse_key(variant.equation) == (pages - read) / days > 0
        assert variant.answer.is_integer()
        assert variant.display == f"{variant.answer:.0f}页"


def test_a_remainder_stays_a_remainder(vary):
    for variant, (apples, size) in vary("27个苹果，每6个装一盒，可以装几盒，还剩几个？", "remainder(27, 6)"):
        assert apples % size > 0
        assert variant.parts[0].value == "{} R {}".format(*divmod(apples, size))


def test_rounding_units_and_later_parts_are_worked_out_again(vary):
    for variant, (seats, people) in vary("A van seats 7. How many vans do 45 people need?", "ceil(45 / 7)"):
        assert variant.answer == people // seats + 1
    for variant, (rope, cut) in vary("A rope is 3 m long. 40 cm are cut off. How many cm are left?", "3 - 40"):
        assert variant.answer == rope * 100 - cut
    plums = "A box holds 6 rows of 8 plums. a) How many plums? b) How many are left if 15 are eaten?"
    for variant, (rows, each, eaten) in vary(plums, "6 * 8; #1 - 15"):
        assert [Fraction(part.value) for part in variant.parts] == [rows * each, rows * each - eaten]


def test_clock_times_change(vary):
    text = "A match starts at 2:50 p.m. and lasts 75 minutes. When does it end?"
    for variant, (hour, minute, lasts) in vary(text, "14:50 + 75"):
        assert variant.answer == (hour + 12) * 60 + minute + lasts


def test_a_comparison_stays_close_and_may_go_either_way(vary):
    variants = vary("一本书18元，小雨有50元，买3本够吗？", "50 >= 18 * 3", 30)
    assert {variant.parts[0].value for variant, _ in variants} == {"yes", "no"}
    for variant, (price, money, books) in variants:
        assert (variant.parts[0].value == "yes") == (money >= price * books)
        assert 0.5 < money / (price * books) < 2


@pytest.mark.parametrize(
    ("text", "equation", "kept"),
    [
        ("Mo reads 25 pages a day, 7 days a week. How many pages is that a week?", "25 * 7", "7 days"),
        ("3 friends, Al, Bo and Cy, share 48 nuts. How many does each get?", "48 / 3", "3 friends"),
        ("甲、乙、丙3人平分48元，每人分多少元？", "48 / 3", "丙3人"),
        ("A spider has 8 legs. How many legs do 15 spiders have?", "8 * 15", "8 legs"),
        ("Class 4 has 12 girls and 15 boys. How many pupils are there?", "12 + 15", "Class 4"),
        ("三个连续自然数的和是81，其中最大的是多少？", "81 / 3 + 1", "三个"),
        ("圆的直径是20厘米，π取3.14，周长是多少厘米？", "20 * 3.14", "3.14"),
    ],
)
def test_facts_stay(vary, text, equation, kept):
    assert all(kept in variant.text for variant, _ in vary(text, equation, 3))


def test_days_of_a_week_stay_under_seven(vary):
    variants = vary("Mo runs 12 km a day, 5 days a week. How far is that a week?", "12 * 5")
    assert max(days for _, (_, days) in variants) < 7


def test_options_are_dropped_unless_the_question_needs_them(vary):
    for variant, (packs, cards) in vary("7 packs hold 6 cards each. How many cards? A. 13 B. 42 C. 48", "7 * 6"):
        assert variant.parts[0].value == str(packs * cards)
    needed = Solver({}).practice("7 packs hold 6 cards each. Which is the total? A. 13 B. 42", equation="7 * 6")
    assert (needed.variants, needed.error.code) == ([], "no_variants")


@pytest.mark.parametrize("equation", ["12 / 4 = 3 m", "12÷4=3 metres", "4x = 12"])
def test_an_equation_may_be_as_a_teacher_writes_it(vary, equation):
    for variant, (rope, pieces) in vary("A 12 m rope is cut into 4 pieces. How long is each?", equation, 3):
        assert variant.answer == rope / pieces


@pytest.mark.parametrize("text", ["36 - 9 = ?", "3/4 + 1/6 = ?"])
def test_a_bare_sum_needs_no_equation(text):
    variants = Solver({}).vary(text)
    assert len(variants) == 5
    assert all(one.answer == float(parse_key(one.text.removesuffix("= ?"))) > 0 for one in variants)


def test_the_model_must_be_sure_and_the_seed_decides():
    sure = solver_proposing({PAGES: ["(230 - 86) / 9"]})
    assert sure.vary(PAGES, seed=1) == sure.vary(PAGES, seed=1) != sure.vary(PAGES, seed=2)
    unsure = solver_proposing({PAGES: ["(230 - 86) / 9"]}, log_probability=-5)
    assert (unsure.vary(PAGES), unsure.practice(PAGES).error.code) == ([], "low_confidence")


@pytest.mark.parametrize(("options", "code"), [({"count": 101}, "bad_count"), ({"equation": "230 -"}, "bad_equation")])
def test_bad_arguments_are_refused(options, code):
    with pytest.raises(MwpError) as refusal:
        Solver({}).vary(PAGES, **options)
    assert refusal.value.code == code
