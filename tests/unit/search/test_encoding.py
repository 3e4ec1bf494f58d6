import pytest

from mwp.inference.model import Model
from mwp.text.question import read_question
from tests import tiny


@pytest.mark.parametrize("system", ["ad", "sem"])
def test_problems_of_many_lengths_decode_together_as_each_does_alone(bundles, system):
    model = Model(bundles / "en", "cpu")
    long = tiny.example("Ann has 3 pens, 4 cups, 5 hats and 6 keys. " + "She likes them. " * 20 + "How many?", None)
    asked = [(one.problem, read_question(one.problem)) for one in [long, *tiny.examples()[::5]]]
    for one, together in zip(asked, model.propose(asked, system), strict=True):
        (alone,) = model.propose([one], system)
        assert [each.equation for each in together.candidates] == [each.equation for each in alone.candidates]
        scores = [each.log_probability for each in alone.candidates]
        assert [each.log_probability for each in together.candidates] == pytest.approx(scores, abs=1e-4)
