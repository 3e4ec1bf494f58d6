import argparse
import json

import pytest

from mwp.cli.notations import add_parser
from mwp.errors import MwpError


@pytest.fixture
def notations(capsys):
    parser = argparse.ArgumentParser()
    add_parser(parser.add_subparsers())

    def command(*words):
        args = parser.parse_args(["notations", *words])
        assert args.run(args) == 0
        return capsys.readouterr().out

    return command


@pytest.mark.parametrize(
    ("equation", "infix"),
    [
        ("(2*3*4+6)/2", "( N1 * N2 * N3 + N4 ) / N1"),
        ("x=80*25%", "N1 * N2"),
        ("3.14*5^2=x", "N1 * N2 ^ N3"),
        ("0.25+25%", "N1 + N1"),
        ("3*x+5=20", "( N3 - N2 ) / N1"),
        ("x=-3+5", "N1 - N2 + N3"),
        ("7", "N1"),
    ],
)
def test_json_numbers_the_slots_by_first_appearance(notations, equation, infix):
    written = json.loads(notations(equation, "--json"))
    assert list(written) == [f"E{k}" for k in range(1, 31)]
    assert written["E1"] == infix


def test_the_plain_form_opens_with_the_legend(notations):
    legend, _, *rows = notations("x=3.14*25%").splitlines()
    assert legend == "N1 = 3.14, N2 = 25%"
    assert len(rows) == 30
    assert rows[12].split() == ["E13", "matrix", "1_2_1", "1_1_1"]


@pytest.mark.parametrize(
    ("equation", "cause"),
    [
        ("", "ends too early"),
        ("2+(3", "brackets"),
        ("2+y", "'y' has no value"),
        ("2+3=5", "one unknown"),
        ("x+x=4", "appears once"),
        ("x=2=2", "one '='"),
        ("x^2=9", "only inside"),
        ("ceil(50/8)", "ceil"),
        ("5/(3-3)", "divides by zero"),
        ("9^9^9^9", "300 digits"),
    ],
)
def test_a_bad_equation_is_refused_with_its_cause(notations, equation, cause):
    with pytest.raises(MwpError, match=cause):
        notations(equation)
