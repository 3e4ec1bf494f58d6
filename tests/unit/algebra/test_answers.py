from fractions import Fraction

import pytest

from mwp.algebra.answers import matches, parse_key
from mwp.algebra.tree import AlgebraError


def test_keys_are_read_as_values():
    assert parse_key("0.75") == parse_key("((3)/(4))") == parse_key("75%") == Fraction(3, 4)
    assert parse_key("2((3)/(4))") == Fraction("2.75")


@pytest.mark.parametrize("key", ["", "none of these", "1/0", "9^9^9^9"])
def test_an_unreadable_key_is_a_typed_error(key):
    with pytest.raises(AlgebraError):
        parse_key(key)


@pytest.mark.parametrize(
    ("answer", "key", "options", "expected"),
    [
        ("1/3", "0.3333", {}, True),
        ("1/3", "0.33", {}, False),
        ("0", "0", {}, True),
        ("0.0004", "0.0009", {}, False),
        ("0.00004", "0.00009", {}, False),
        ("0.00004", "0.00009", {"benchmark": True}, True),
        ("25", "25%", {}, False),
        ("25", "25%", {"percent": True}, True),
        ("25", "25", {"percent": True}, True),
        ("25", "2500", {"percent": True}, False),
        ("0.25", "25", {"percent": True}, False),
    ],
)
def test_matches(answer, key, options, expected):
    assert matches(Fraction(answer), parse_key(key), **options) is expected
