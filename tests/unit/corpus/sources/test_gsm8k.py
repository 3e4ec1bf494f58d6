import pytest

from mwp.algebra.render import to_infix
from mwp.algebra.tree import AlgebraError
from mwp.corpus.sources.gsm8k import read_working
from mwp.text.reader import read_problem


@pytest.mark.parametrize(
    ("text", "working", "equation"),
    [
        ("5 bags of 8, less 3", "<<5*8=40>>40\n<<40-3=37>>37", "5 * 8 - 3"),
        ("5 bags of 8, and as many again", "<<5*8=40>>\n<<40+40=80>>", "5 * 8 + 5 * 8"),
        ("3 bags of 4, and 12 loose", "<<3*4=12>>\n<<12+12=24>>", "3 * 4 + 12"),
        (
            "3 hours at $7 a minute",
            "So 3 hours x 60 minutes/hour = 180 minutes.\n<<180*7=1260>>",
            "3 * 60 * 7",
        ),
        ("5 bags of 8", "Let x + 2 = 7 be so.\n<<5*8=40>>", "5 * 8"),
    ],
)
def test_results_are_replaced_by_their_steps(text, working, equation):
    assert to_infix(read_working(working, read_problem(text, "en"))) == equation


def test_a_solution_with_no_step_is_a_fault():
    with pytest.raises(AlgebraError, match="no step"):
        read_working("It is plainly 7.", read_problem("5 and 2", "en"))
