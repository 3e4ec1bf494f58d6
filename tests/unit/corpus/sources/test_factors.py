import pytest

from mwp.algebra.parse import parse_expression
from mwp.corpus.questions import by_question
from tests import tiny


@pytest.mark.parametrize(
    ("text", "written", "taught", "conversion"),
    [
        ("A rope is 3 m long. Sam cuts off 40 cm. How many cm are left?", "3 * 100 - 40", "3 - 40", "recognised"),
        ("A film lasts 1 hour 35 minutes. How many minutes is that?", "1 * 60 + 35", "95", "recognised"),
        ("It starts at 2:50 and lasts 2 hours. When does it end?", "14:50 + 2 * 60", "170 + 2", "recognised"),
        ("Al has 20 spiders. How many legs is that?", "20 * 8", "20 * 8", ""),
        ("Al walks 4 km and then 3 km. How many metres is that?", "4 + 3", "4 + 3", "unrecognised"),
    ],
)
def test_a_factor_goes_only_where_dimension_analysis_puts_it_back(text, written, taught, conversion):
    example = tiny.example(text, written)
    assert (example.equation, example.conversion) == (parse_expression(taught), conversion)


def test_a_problem_in_parts_trains_one_question_at_a_time():
    example = tiny.example("Al has 6 bags of 8 figs. a) How many figs? b) How many after 5 go?", "6 * 8; #1 - 5")
    first, second = by_question([example])
    assert (first.equation, second.equation) == (parse_expression("6 * 8"), parse_expression("#1 - 5"))
    assert "after" not in first.problem.text
