"""Real models at the smallest size, on the built-in sample, for tests that train."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import torch

from mwp.algebra.parse import parse_expression
from mwp.corpus.example import Example
from mwp.corpus.notated import notate
from mwp.corpus.sources.ingest import labelled
from mwp.corpus.sources.sample import rows
from mwp.pipeline.params import load_recipe
from mwp.text.operands import Convention
from mwp.text.reader import read_problem
from mwp.text.slots import SlotSettings, SlotTables, mine_lexicon
from mwp.training.ad_objective import AdObjective, AdSettings
from mwp.training.networks import AdModel, SemModel
from mwp.training.sem_objective import SemCorpus, SemObjective, SemSettings, own_targets
from mwp.training.sem_stack import StackedObjective
from mwp.training.train_ad import learn_vocabulary
from mwp.training.train_sem import train_sem

ROOT = Path(__file__).parents[1]
CONVENTION = Convention((1, 2, 60, 100), ())


def example(text, equation, language="en", split="train", name="own"):
    row = Example(name, "sample", split, read_problem(text, language), None)
    return labelled(row, parse_expression(equation)) if equation else row


@cache
def examples(language="en"):
    """A tenth of the sample's training rows, and four validation rows."""
    train, valid = ([row for row in rows(language) if row[1] == split] for split in ("train", "valid"))
    chosen = train[::10] + valid[:: len(valid) // 4][:4]
    return [example(text, equation, language, split, name) for name, split, text, equation in chosen]


def changed(settings, **changes):
    """A copy of nested settings, in which `training__optimiser__rate=1` reaches three levels down."""
    for path, value in changes.items():
        name, _, rest = path.partition("__")
        settings = replace(settings, **{name: changed(getattr(settings, name), **{rest: value}) if rest else value})
    return settings


@cache
def recipe(profile="smoke"):
    return load_recipe("zh", profile, ROOT / "params.yaml")


def ad_settings(**changes):
    return changed(recipe().section("ad", AdSettings), **{"training__epochs": 0.1} | changes)


def sem_settings(**changes):
    return changed(recipe().section("sem", SemSettings), **{"training__epochs": 0.1, "start_from_ad": False} | changes)


def no_log(step, figures):
    pass


def untrained_ad(settings=None, language="en"):
    network = (settings or ad_settings()).network
    torch.manual_seed(0)
    model = AdModel.build(network, learn_vocabulary(network.encoder, examples(language), CONVENTION))
    model.network.eval()
    return model


def ad_objective(settings=None, train=None):
    settings = settings or ad_settings()
    model = untrained_ad(settings)
    return AdObjective(settings, model.network, model.vocabulary, train or examples()[:-4], examples()[-4:])


def commonest_length(objective):
    """The rows of the largest batch that the objective's examples allow."""
    lengths = np.array(objective.lengths)
    return np.flatnonzero(lengths == np.bincount(lengths).argmax())


def slot_tables(language="en"):
    lexicon = mine_lexicon((one.problem for one in examples(language)), 20)
    return SlotTables(recipe().section("index", SlotSettings), lexicon)


def sem_members(count, language="en", device="cpu", **changes):
    """The objectives of the first few independent members, untrained."""
    settings = sem_settings(network__form="independent", network__encoder__kind="transformer", **changes)
    vocabulary = learn_vocabulary(settings.network.encoder, examples(language), CONVENTION)
    corpus = SemCorpus(examples(language), notate(examples(language), CONVENTION), vocabulary)
    targets = corpus.choose_targets(settings.target_tokens, slot_tables(language))
    torch.manual_seed(0)
    model = SemModel.build(settings.network, vocabulary, replace(targets, notations=targets.notations[:count]))
    return [
        SemObjective(settings, network.to(device), own_targets(model.targets, index, count), corpus, [])
        for index, network in enumerate(model.network.networks)
    ]


def objective_on(device, kind):
    if kind == "ad":
        model = untrained_ad()
        return AdObjective(ad_settings(), model.network.to(device), model.vocabulary, examples(), [])
    members = sem_members(2, device=device)
    return StackedObjective(members) if kind == "stack" else members[0]


def trained_sem(settings, checkpoints, language="en", ad=None, only=(), log=no_log):
    notated = notate(examples(language), CONVENTION)
    slots = slot_tables(language)
    return train_sem(settings, CONVENTION, examples(language), notated, slots, ad, checkpoints, log, only)


def write_bert(folder, width=16, layers=2, heads=2, positions=512):
    """A Hugging Face folder with random weights, which knows the sample's words."""
    from transformers import BertConfig, BertModel, BertTokenizer

    words = {word for one in examples() for piece in one.problem.pieces for word in piece.split() if word.isalpha()}
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "#", ",", ".", "?", *sorted(words)]
    BertTokenizer(vocab={token: index for index, token in enumerate(tokens)}).save_pretrained(folder)
    config = BertConfig(
        vocab_size=len(tokens),
        hidden_size=width,
        num_hidden_layers=layers,
        num_attention_heads=heads,
        intermediate_size=4 * width,
        max_position_embeddings=positions,
    )
    BertModel(config).save_pretrained(folder)
    return str(folder)


def same_weights(one, other):
    return one.keys() == other.keys() and all(torch.equal(one[name], other[name]) for name in one)
