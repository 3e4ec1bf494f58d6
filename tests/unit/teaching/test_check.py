import math

import pytest

from mwp import MwpError
from mwp.algebra.parse import parse_expression
from mwp.search.candidate import Guess, Proposal
from tests.stand_in import solver_proposing

CHANGE = "Jo has 2 cats. She buys 3 pens at $4 each and pays $25. What is her change?"
ROPE = "A rope is 3 m long. 40 cm are cut off. How many cm are left?"
PLANK = "A plank is 5 m long and 2 m are cut off. What length remains?"
VANS = "A van seats 7. How many vans do 45 people need?"
APPLES = "27个苹果，每6个装一盒，可以装几盒，还剩几个？"
MATCH = "A match starts at 2:50 p.m. and lasts 75 minutes. When does it end?"
BEADS = "A bag has 8 red and 12 blue beads. What is the ratio of red to blue?"
BOOKS = "一本书18元，小雨有50元，买3本够吗？"
CAPS = "Al has 4 caps and Bo has 9. Who has more?"
CARDS = "7 packs hold 6 cards each. How many cards? A. 13 B. 36 C. 42 D. 48"
RICE = "Share 10 kg of rice among 3 bags. How many kg are in each?"
TREES = {
    CHANGE: ["25 - 3 * 4"],
    ROPE: ["3 - 40"],
    PLANK: ["5 - 2"],
    VANS: ["ceil(45 / 7)"],
    APPLES: ["remainder(27, 6)"],
    MATCH: ["14:50 + 75"],
    BEADS: ["ratio(8, 12)"],
    BOOKS: ["50 >= 18 * 3"],
    CAPS: ["most(4, 9)"],
    CARDS: ["7 * 6"],
    RICE: ["10 / 3"],
}


@pytest.fixture(scope="module")
def solver():
    return solver_proposing(TREES)


@pytest.mark.parametrize(
    ("text", "answer", "verdict", "slip"),
    [
        (CHANGE, "thirteen dollars", "right", None),
        (ROPE, "2.6 m", "right", None),
        (PLANK, "300 cm", "right", None),
        (APPLES, "4……3", "right", None),
        (MATCH, "4:05 pm", "right", None),
        (BOOKS, "不够", "right", None),
        (CARDS, "42", "right", None),
        (RICE, "3.33", "right", None),
        (CHANGE, "37", "wrong", "wrong_operation"),
        (CHANGE, "$12", "wrong", "stopped_early"),
        (CHANGE, "11", "wrong", "idle_number"),
        (CHANGE, "1000", "wrong", None),
        (ROPE, "-37", "wrong", "missed_conversion"),
        (ROPE, "260 m", "wrong", "wrong_unit"),
        (VANS, "6", "wrong", "wrong_rounding"),
        (APPLES, "4盒", "wrong", "missing_part"),
        (MATCH, "1:35 p.m.", "wrong", "wrong_operation"),
        (BEADS, "3:2", "wrong", "wrong_order"),
        (BOOKS, "够", "wrong", None),
        (CAPS, "Al", "wrong", None),
        (CARDS, "A", "wrong", "wrong_operation"),
        (RICE, "3.3", "unsure", None),
        (PLANK, "3 cm", "unsure", None),
        (CHANGE, "??", "unreadable", None),
        (CHANGE, "", "unreadable", None),
    ],
)
def test_verdicts_and_slips(solver, text, answer, verdict, slip):
    check = solver.check(text, answer)
    assert (check.verdict, check.slip) == (verdict, slip)
    assert check.message.isascii() == text.isascii()
    assert check.solution == solver.solve(text)


def test_an_unsure_model_marks_nothing():
    unsure = solver_proposing(TREES, log_probability=-5)
    assert {unsure.check(CHANGE, answer).verdict for answer in ("13", "37")} == {"unsure"}


def test_an_answer_that_the_model_also_thought_of_is_not_marked_wrong():
    solver = solver_proposing({})
    guesses = Guess(parse_expression("25 - 3 * 4"), math.log(0.95)), Guess(parse_expression("3 * 4"), math.log(0.05))
    solver.model("en").proposers["ad"] = lambda problems: [Proposal(guesses)]
    assert [solver.check(CHANGE, answer).verdict for answer in ("12", "37")] == ["unsure", "wrong"]


def test_a_key_outranks_the_model(solver):
    assert solver.check(CHANGE, "12", key="$12").verdict == "right"
    against = solver.check(CHANGE, "37", key="12")
    assert (against.verdict, against.slip) == ("wrong", None)  # a working that misses the key explains nothing
    assert solver.check(ROPE, "2.6 m", key="260").verdict == "right"
    with pytest.raises(MwpError) as refusal:
        solver.check(CHANGE, "13", key="??")
    assert refusal.value.code == "unreadable_key"


@pytest.mark.parametrize("text", ["How many legs has a spider?", "1 " * 5000])
def test_a_declined_problem_needs_a_key(solver, text):
    assert [solver.check(text, "8", key).verdict for key in (None, "8", "6")] == ["unsure", "right", "wrong"]
