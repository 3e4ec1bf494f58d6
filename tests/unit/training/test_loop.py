import copy
from types import SimpleNamespace

import pytest
import torch

from mwp.errors import MwpError
from mwp.training.loop import train, trains_in_bf16
from tests import tiny


def run(objective, folder, log=tiny.no_log):
    return train(objective, objective.settings.training, folder / "ad.pt", log, "A&D")


def test_the_weights_that_validated_best_are_kept(tmp_path):
    objective = tiny.ad_objective(tiny.ad_settings(training__epochs=1.0, training__validations=3))
    accuracies, snapshots = iter([0.2, 0.9, 0.5]), []

    def scripted():
        snapshots.append(copy.deepcopy(objective.trained.state_dict()))
        return next(accuracies)

    objective.validate = scripted
    run(objective, tmp_path)
    assert [tiny.same_weights(objective.trained.state_dict(), one) for one in snapshots] == [False, True, False]


def test_the_last_step_is_always_validated(tmp_path):
    points = {}
    steps = run(tiny.ad_objective(tiny.ad_settings(training__validations=0)), tmp_path, points.__setitem__)
    assert [step for step, figures in points.items() if "accuracy" in figures] == [steps]


def test_divergence_fails_and_leaves_no_finished_checkpoint(tmp_path):
    objective = tiny.ad_objective(tiny.ad_settings(training__epochs=1.0, training__optimiser__rate=1e30))
    with pytest.raises(MwpError, match="not finite") as raised:
        run(objective, tmp_path)
    assert raised.value.code == "diverged"
    assert not list(tmp_path.iterdir())


def test_no_usable_rows_is_an_error(tmp_path):
    with pytest.raises(MwpError) as raised:
        run(tiny.ad_objective(train=[tiny.example("How many hours are 3 days?", "3 * 24")]), tmp_path)
    assert raised.value.code == "no_training_rows"


@pytest.mark.parametrize(("device", "generation", "used"), [("cuda", 7, False), ("cuda", 8, True), ("cpu", 8, False)])
def test_bf16_is_used_only_where_it_is_native(monkeypatch, device, generation, used):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "current_device", lambda: 0)
    monkeypatch.setattr(torch.cuda, "get_device_properties", lambda device: SimpleNamespace(major=generation))
    assert trains_in_bf16(torch.device(device)) == used
