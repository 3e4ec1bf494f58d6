import random
from fractions import Fraction

import pytest

from mwp.text.numbers.spelling import spell
from mwp.text.reader import read_problem

DRAW = {
    "integer": lambda rng: rng.randint(2, 10**6),
    "decimal": lambda rng: Fraction(rng.randint(1, 9999), 100),
    "word": lambda rng: rng.randint(2, 9999),
    "fraction": lambda rng: Fraction(rng.randint(1, 20), rng.randint(2, 12)),
    "percent": lambda rng: Fraction(rng.randint(1, 300), 200),
    "tenths": lambda rng: Fraction(rng.randint(10, 99), 100),
    "multiple": lambda rng: rng.randint(1, 999) * rng.choice([12, 10**4, 10**6]),
}


@pytest.mark.parametrize("kind", DRAW)
@pytest.mark.parametrize(("language", "frame"), [("zh", "用了{}米布"), ("en", "she used {} meters")])
def test_the_reader_reads_back_every_spelling(kind, language, frame):
    rng = random.Random(0)
    for value in (DRAW[kind](rng) for _ in range(100)):
        text = frame.format(spell(value, kind, language, rng))
        assert [quantity.value for quantity in read_problem(text, language).quantities] == [value], text


@pytest.mark.parametrize(
    ("value", "kind", "language", "spelling"),
    [
        ("4/5", "tenths", "zh", "八折"),
        ("3/4", "fraction", "zh", "四分之三"),
        ("1/5", "percent", "zh", "百分之二十"),
        ("2", "word", "zh", "两"),
        ("12", "word", "en", "twelve"),
        ("1/4", "percent", "en", "25 percent"),
        ("1200", "integer", "en", "1,200"),
        ("-3", "word", "en", "-3"),
    ],
)
def test_spellings_that_people_type(value, kind, language, spelling):
    assert spelling in {spell(Fraction(value), kind, language, random.Random(seed)) for seed in range(30)}
