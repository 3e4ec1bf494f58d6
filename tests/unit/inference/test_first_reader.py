import pytest

from mwp.algebra.parse import parse_expression
from mwp.inference.answering import Asked, answer_all
from mwp.inference.first_reader import MeasuresApart
from mwp.search.candidate import Guess, Proposal
from mwp.text.admission import admit
from mwp.text.operands import point_at_quantities

FILM = "A film lasts 2 hours 35 minutes. After 40 minutes, how many minutes are left?"


@pytest.mark.parametrize("written", ["2 * 60 + 35 - 40", "2 * 60 * 35 - 40", "2 + 35 - 40", "35 - 40", "60 * 2 - 40"])
def test_however_a_member_joins_the_pieces_the_measure_counts_once(written):
    def propose(problems):
        assert [one.value for one in problems[0].quantities] == [2, 35, 40]
        return [Proposal((Guess(point_at_quantities(parse_expression(written), problems[0]), 0.0),))]

    (proposal,) = MeasuresApart(propose)([problem := admit(FILM)])
    assert answer_all(proposal, Asked(problem)).items[0].answers[0].number == 115
