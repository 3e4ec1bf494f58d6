import pytest

from experiments.lab import Lab, sample
from mwp.pipeline.params import Recipe


@pytest.fixture
def lab(tmp_path):
    shared = {"training": {"seed": 7}}  # as YAML's anchors leave it
    return Lab(Recipe("smoke", "zh", {"ad": shared, "sem": shared}), tmp_path, seeds=2)


def test_stopped_work_finds_its_files_and_finished_work_is_skipped(lab):
    def stop(work):
        (work / "checkpoint").write_text("half")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        lab.once("run", [1], stop)
    found = []
    for key in ([1], [1], [2]):
        lab.once("run", key, lambda work: found.append((work / "checkpoint").exists()))
    assert found == [True, False]


def test_a_change_reaches_one_key_of_one_copy(lab):
    values = lab.changed({"ad.training.seed": 1}).recipe.values
    assert (values["ad"]["training"]["seed"], values["sem"]["training"]["seed"]) == (1, 7)
    assert [repeat.recipe.values["ad"]["training"]["seed"] for repeat in lab.repeats()] == [7, 8]


def test_samples_nest():
    assert set(sample(range(100), 10)) < set(sample(range(100), 30))
    assert sample(range(100), None) == sample(range(100), 500) == list(range(100))
