import pytest

from mwp.algebra.evaluate import evaluate
from mwp.algebra.parse import parse_expression
from mwp.algebra.render import to_infix
from mwp.inference.finishing import finish
from mwp.inference.solution import solved
from mwp.search.candidate import Candidate, Proposal
from mwp.search.confidence import PRIOR, gather, rank
from mwp.text.admission import admit
from mwp.text.question import read_question

VANS = "50 pupils, 8 to a van. How many vans are needed?"


def solution(text, equation):
    """What the user sees when a model proposes this equation."""
    problem, tree = admit(text), parse_expression(equation)
    question = read_question(problem)
    proposal = finish(Proposal((Candidate(tree, evaluate(tree), -0.1),)), problem, question)
    return solved(problem, question, rank(gather(question, proposal, None), PRIOR), "test")


@pytest.mark.parametrize(
    ("text", "proposed", "shown", "display"),
    [
        ("What percent of 40 is 10?", "10 / 40", "10 / 40 * 100", "25%"),
        ("What percent of 40 is 10?", "10 / 40 * 100", "10 / 40 * 100", "25%"),
        ("What percent of 400 is 2?", "2 / 400 * 100", "2 / 400 * 100", "0.5%"),
        ("What percent of 40 is 60?", "60 / 40", "60 / 40 * 100", "150%"),
        ("What percent of 100 is 30?", "30 / 100", "30 / 100 * 100", "30%"),
        ("What percent of 100 is 30?", "30 / 100 * 100", "30 / 100 * 100", "30%"),
        ("30% of the cats are grey. What percent are not grey?", "100 - 30", "100 - 30", "70%"),
        ("30% of the cats are grey. What percent are not grey?", "1 - 30%", "(1 - 30%) * 100", "70%"),
        ("10是40的百分之几？", "10 / 40", "10 / 40 * 100", "25%"),
        ("10是40的百分之几？", "10 / 40 * 100", "10 / 40 * 100", "25%"),
        ("30是100的百分之几？", "30 / 100", "30 / 100 * 100", "30%"),
        ("60是8的百分之几？", "60 / 8", "60 / 8 * 100", "750%"),
        ("What percent of 2 is 10?", "10 / 2", "10 / 2 * 100", "500%"),
        ("What percent of 100 is 150?", "150 / 100", "150 / 100 * 100", "150%"),
        ("What percent of 100 is 1?", "1 / 100 * 100", "1 / 100 * 100", "1%"),
        ("100人中有30人是女生，女生占百分之几？", "30 / 100 * 100", "30 / 100 * 100", "30%"),
        ("100是400的百分之几？", "100 / 400", "100 / 400 * 100", "25%"),
        ("A price rises 1%. What percent of the old price is it?", "1 + 1%", "(1 + 1%) * 100", "101%"),
        ("A share rose from 20 to 35. By how many percent did it rise?", "35 - 20", "35 - 20", "15%"),
        ("一辆车12万元，买3辆要多少元？", "12 * 3", "120000 * 3", "360000元"),
        ("一辆车12万元，买3辆要多少万元？", "12 * 3", "12 * 3", "36万元"),
        ("一辆车12万元，买3辆要多少钱？", "12 * 3", "12 * 3", "36万元"),
        ("一本书8元5角，付了10元，应找回多少元？", "10 - 8", "10 - 8.5", "1.5元"),
        ("一本书8元5角，买2本要多少元？", "(8 + 5 / 10) * 2", "(8 + 5 / 10) * 2", "17元"),
        ("Kim has three dozen eggs and uses 5. How many eggs are left?", "3 - 5", "36 - 5", "31 eggs"),
        ("Kim has three dozen eggs and uses 5. How many eggs are left?", "3 * 12 - 5", "3 * 12 - 5", "31 eggs"),
        (VANS, "50 / 8", "ceil(50 / 8)", "7 vans"),
        (VANS.replace("50", "48"), "48 / 8", "48 / 8", "6 vans"),
        ("50 pupils, 8 to a van. How many full vans are there?", "50 / 8", "floor(50 / 8)", "6 vans"),
        ("有50人，每辆车坐8人，至少需要多少辆车？", "50 / 8", "ceil(50 / 8)", "7辆"),
        ("A rope of 50 meters is cut in 8 parts. How many meters is each?", "50 / 8", "50 / 8", "6.25 meters"),
    ],
)
def test_the_equation_shows_the_percent_or_the_rounding(text, proposed, shown, display):
    found = solution(text, proposed)
    assert (found.equation, found.display) == (to_infix(parse_expression(shown)), display)
    assert found.answer == float(evaluate(parse_expression(found.equation)))


@pytest.mark.parametrize(
    ("text", "equation", "codes"),
    [
        ("Ann has 9 pens and loses 4. How many pens are left?", "9 - 4", []),
        ("Ann has 9 pens and loses 4. How many pens are left?", "4 - 9", ["negative_count"]),
        ("Ann has 9 pens and loses 4. How many pens are left?", "9 / 4", ["fractional_count"]),
        ("Ann has 9 pens and loses 4.", "9 - 4", ["no_question"]),
    ],
)
def test_a_doubtful_answer_is_kept_with_a_warning(text, equation, codes):
    found = solution(text, equation)
    assert [warning.code for warning in found.warnings] == codes
    assert found.equation == equation


def test_an_irrational_answer_is_exact_and_shown_as_approximate():
    found = solution("A square has an area of 8. What is its side?", "8 ^ 0.5")
    assert (found.exact, found.display) == ("2*sqrt(2)", "≈2.83")
