import numpy as np

from mwp.nn.roles import UNKNOWN, UNUSED, roles_in
from mwp.training.ad_objective import gold_choices
from tests import tiny


def roles(text, equation):
    example, vocabulary = tiny.example(text, equation), tiny.untrained_ad().vocabulary
    reading = vocabulary.read(example.problem)
    return roles_in(gold_choices(example, reading, vocabulary), reading, vocabulary).tolist()


def test_a_role_tells_adding_from_subtracting_and_multiplying_from_dividing():
    text = "Take 50, 7, 8, 4, 9 and 11. What is it?"
    added, times, _, divides, idle, subtracted = roles(text, "50 - 7 * 8 / 4 - 11")
    assert idle == UNUSED
    assert len({added, times, divides, idle, subtracted}) == 5
    assert roles(text, "50 + 7 * 8")[:2] != [added, times]
    assert roles(text, "50 + 7 * 8")[0] == added


def test_equal_values_have_no_known_role():
    assert roles("Take 6, 6 and 9. What is it?", "6 * 9")[:2] == [UNKNOWN, UNKNOWN]


def test_the_loss_counts_by_its_weight_and_reaches_the_encoder():
    def losses(weight):
        objective = tiny.ad_objective(tiny.changed(tiny.ad_settings().plain(), roles=weight))
        return objective, objective.losses(tiny.commonest_length(objective), np.random.default_rng(0))

    (_, without), (objective, added) = losses(0.0), losses(0.5)
    assert "roles" not in without
    assert added["loss"].isclose(without["loss"] + 0.5 * added["roles"])
    added["roles"].backward()
    assert objective.solver.encoder.words.weight.grad.any()
