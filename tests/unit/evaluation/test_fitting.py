import math

import pytest

from mwp.evaluation.fitting import fit_weights
from mwp.search.confidence import PRIOR, Evidence


def test_an_overconfident_model_is_brought_to_its_accuracy():
    rows = [{"log_probability": math.log(0.99)}, {"none": 1.0, "none.log_rest": math.log(0.01)}]
    weights = fit_weights([Evidence([], rows)] * 500, [[True]] * 300 + [[False]] * 200)
    answer, none = (math.exp(sum(weights[name] * value for name, value in row.items())) for row in rows)
    assert answer / (answer + none) == pytest.approx(0.6, abs=0.01)


def test_no_evidence_keeps_the_prior():
    assert fit_weights([], []) == PRIOR
