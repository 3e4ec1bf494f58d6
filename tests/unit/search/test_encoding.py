import pytest

from mwp.inference.model import Model
from tests import tiny


@pytest.mark.parametrize("system", ["ad", "sem"])
def test_problems_of_many_lengths_decode_together_as_each_does_alone(bundles, system):
    model = Model(bundles / "en", "cpu")
    long = tiny.example("Ann has 3 pens, 4 cups, 5 hats and 6 keys. " + "She likes them. " * 20 + "How many?", None)
    asked = [one.problem for one in [long, *tiny.examples()[::5]]]
    for one, together in zip(asked, model.proposers[system](asked), strict=True):
        (alone,) = model.proposers[system]([one])
        assert [each.tree for each in together.items] == [each.tree for each in alone.items]
        scores = [each.log_probability for each in alone.items]
        assert [each.log_probability for each in together.items] == pytest.approx(scores, abs=1e-4)
