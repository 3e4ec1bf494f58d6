"""Training as people run it: killed and resumed, on a bare host, a member at a time, and at the papers' sizes."""

import json
import math
import signal
import subprocess
import sys
import time

import pytest
import yaml
from safetensors.torch import load_file

from mwp.corpus.notated import notate, write_notated
from mwp.corpus.storage import write_examples
from mwp.errors import MwpError
from mwp.nn.encoders.table import encoder_class
from mwp.nn.seq2seq import Seq2Seq
from mwp.pipeline.params import load_recipe
from mwp.pipeline.steps.train_ad import train_ad_step
from mwp.pipeline.workspace import Workspace
from mwp.text.operands import Convention
from mwp.training.ad_objective import AdSettings
from mwp.training.loop import train
from mwp.training.networks import WEIGHTS, load_sem
from mwp.training.sem_objective import SemCorpus, SemObjective, SemSettings, own_targets
from mwp.training.train_ad import learn_vocabulary, train_ad
from tests import tiny

ABSENT = [
    "dvc",
    "pooch",
    "platformdirs",
    "prefect",
    "pydantic",
    "pandas",
    "great_expectations",
    "cn2an",
    "text_to_num",
    "onnxruntime",
]
ON_A_BARE_HOST = f"""
import runpy, sys

class Absent:
    '''Wraps a finder, so that a look for one of these packages finds nothing, as where it is not installed.'''

    def __init__(self, finder):
        self.finder = finder

    def find_spec(self, name, *arguments):
        return None if name in {ABSENT} else self.finder.find_spec(name, *arguments)

    def __getattr__(self, name):
        return getattr(self.finder, name)

sys.meta_path[:] = map(Absent, sys.meta_path)
sys.path.insert(0, {str(tiny.ROOT)!r})
runpy.run_module(sys.argv.pop(1), run_name="__main__")
"""


def start(stage, folder):
    command = [sys.executable, "-c", ON_A_BARE_HOST, f"stages.{stage}", "zh"]
    return subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True)


def finish(process):
    errors = process.communicate()[1]
    assert process.returncode == 0, errors
    return errors


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    """A folder with what the training stages read, in which `train_ad` was killed and then run again."""
    folder = tmp_path_factory.mktemp("host")
    ad = {"training": {"epochs": 5.0, "validations": 2, "checkpoint_seconds": 0}, "network": {"dropout": 0.1}}
    params = {"profile": "smoke", "ad": ad, "sem": {"training": {"epochs": 0.2}}}
    (folder / "profiles").symlink_to(tiny.ROOT / "profiles")
    (folder / "params.yaml").write_text(yaml.safe_dump(params))
    work, rows = Workspace("zh", folder / "artifacts"), tiny.examples("zh")
    write_examples(work / "augmented.parquet", rows)
    write_notated(work / "notations.parquet", notate(rows, tiny.recipe().section("operands", Convention)))
    (work / "slots.json").write_text(json.dumps(tiny.slot_tables("zh").to_json()))

    with start("train_ad", folder) as doomed:
        curve = work / "ad_curves/plots/metrics/loss.tsv"
        while doomed.poll() is None and not (curve.exists() and len(curve.read_bytes().splitlines()) > 4):
            time.sleep(0.01)
        doomed.kill()
        assert doomed.wait() == -signal.SIGKILL, doomed.stderr.read()
    assert not (work / "ad").exists()
    assert "resuming at step" in finish(start("train_ad", folder))
    return folder


def test_a_killed_training_ends_as_the_unbroken_one(host, monkeypatch):
    monkeypatch.chdir(host)
    resumed, unbroken = Workspace("zh"), Workspace("zh", host / "unbroken", host / "other_checkpoints")
    write_examples(unbroken / "augmented.parquet", tiny.examples("zh"))
    train_ad_step(load_recipe("zh"), unbroken)
    assert tiny.same_weights(*(load_file(work / "ad/ad" / WEIGHTS) for work in (resumed, unbroken)))
    for name in ("loss", "analogy", "solution", "discriminator", "accuracy"):
        curves = [(work / f"ad_curves/plots/metrics/{name}.tsv").read_text() for work in (resumed, unbroken)]
        assert curves[0] == curves[1]
    assert not list(resumed.checkpoint_root.iterdir())


def test_sem_trains_on_a_bare_host(host):
    finish(start("train_sem", host))
    assert len(load_sem(host / "artifacts/zh/sem").targets.notations) == 30


def test_an_independent_member_resumes_alone(tmp_path, capsys):
    settings = tiny.sem_settings(network__form="independent", training__epochs=0.5, training__checkpoint_seconds=0.0)

    def interrupt(step, figures):
        if step == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        tiny.trained_sem(settings, tmp_path / "alone", only=["E7"], log=interrupt)
    resumed = tiny.trained_sem(settings, tmp_path / "alone", only=["E7"])
    assert "SEM E7: resuming at step 2" in capsys.readouterr().err
    assert [path.name for path in (tmp_path / "alone").iterdir()] == ["E7.pt"]
    together = tiny.trained_sem(settings, tmp_path / "together", only=["E2", "E7"])
    assert tiny.same_weights(*(model.network.networks[6].state_dict() for model in (resumed, together)))


def test_sem_refuses_to_start_from_another_kind_of_encoder(tmp_path):
    settings = tiny.sem_settings(start_from_ad=True, network__encoder__kind="gru")
    with pytest.raises(MwpError, match="start_from_ad"):
        tiny.trained_sem(settings, tmp_path, ad=tiny.untrained_ad())


def two_steps(settings):
    """The profile's own settings, on two rows of different lengths and for one epoch."""
    rows = [tiny.example("Add 3 and 4.", "3 + 4", name="a"), tiny.example("Take 2 of 9 and 5 now.", "9 - 5", name="b")]
    return tiny.changed(settings, training__epochs=1.0, training__validations=1), rows


def test_the_paper_profile_trains_ad(tmp_path):
    settings, rows = two_steps(tiny.recipe("paper").section("ad", AdSettings))
    bert = tiny.write_bert(tmp_path / "bert", settings.network.encoder.width, layers=1, heads=12)
    points = {}
    settings = tiny.changed(settings, network__encoder__pretrained=bert)
    train_ad(settings, tiny.CONVENTION, rows, tmp_path, points.__setitem__)
    (tmp_path / "ad.pt").unlink()
    assert list(points) == [1, 2]
    assert all(math.isfinite(points[2][name]) for name in ("sequence", "analogy", "solution", "discriminator"))


def test_the_paper_profile_trains_a_member_of_sem(tmp_path):
    settings, rows = two_steps(tiny.recipe("paper").section("sem", SemSettings))
    shape, decoder = settings.network.encoder, settings.network.decoder
    assert (decoder.layers, decoder.heads, decoder.key_size, decoder.value_size, decoder.width) == (4, 16, 12, 32, 512)
    corpus = SemCorpus(rows, notate(rows, tiny.CONVENTION), learn_vocabulary(shape, tiny.examples(), tiny.CONVENTION))
    targets = own_targets(corpus.choose_targets(settings.target_tokens, tiny.slot_tables()), 6, 30)
    encoder = encoder_class(shape.kind)(shape, corpus.vocabulary, None)
    member = Seq2Seq(settings.network, encoder, 1, len(targets.tokens), targets.slots.size)
    points = {}
    objective = SemObjective(settings, member, targets, corpus, [])
    train(objective, settings.training, tmp_path / "E7.pt", points.__setitem__, "SEM E7")
    (tmp_path / "E7.pt").unlink()
    assert list(points) == [1, 2]
    assert points[2]["loss"] > 0
