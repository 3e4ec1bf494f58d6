from dataclasses import asdict

import pytest
import yaml

from mwp.finetuning.replay import plan_epoch, within_budget
from mwp.finetuning.settings import CHECKOUT, RefreshSettings

SETTINGS = RefreshSettings()


@pytest.mark.parametrize("flood", [1, 20, 50_000])
def test_feedback_is_a_capped_share_of_the_epoch(flood):
    counts = {"corpus": 20_000, "stories": 20_000, "another_members": 9000, "feedback": flood, "old_feedback": 500}
    plan = plan_epoch(counts, {"stories": 0.25, "another_members": 0}, SETTINGS)
    assert (plan["corpus"], plan["stories"], plan.get("another_members")) == (8000, 2000, None)
    assert plan["feedback"] + plan["old_feedback"] <= 0.15 * sum(plan.values())
    assert min(flood * 50, 1000) <= plan["feedback"] <= flood * 50


def test_the_epoch_grows_with_the_bank():
    sizes = [plan_epoch({"corpus": 20_000, "own": rows}, {}, SETTINGS)["own"] for rows in (10, 2500, 200_000)]
    assert sizes == [500, 15_000, 400_000]


def test_feedback_is_taught_even_with_nothing_to_replay():
    assert plan_epoch({"stories": 40, "feedback": 4}, {"stories": 0}, SETTINGS) == {"feedback": 8}


def test_a_costly_member_gets_a_shorter_epoch():
    budgets = (within_budget(SETTINGS, weights) for weights in (10**6, 10**7, 10**8))
    assert [plan_epoch({"corpus": 20_000}, {}, one)["corpus"] for one in budgets] == [10_000, 5000, 2500]


def test_a_plain_install_has_the_checkouts_settings():
    assert yaml.safe_load((CHECKOUT / "params.yaml").read_bytes())["refresh"] == asdict(SETTINGS)
