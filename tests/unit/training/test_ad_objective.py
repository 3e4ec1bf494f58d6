import numpy as np
import pytest
import torch

from mwp.algebra.evaluate import evaluate
from mwp.algebra.tree import from_prefix
from mwp.nn.tree_batch import batch_trees
from mwp.search.beam import usable_choices
from mwp.text.symbols import SCHOOL
from mwp.text.tokens import collate
from mwp.training.batches import to_tensors
from tests import tiny

CHAIRS = tiny.example("每排6把椅子，摆了6排，又搬来4把，一共多少把？", "6*6+4", "zh")


def losses_of(objective):
    return objective.losses(tiny.commonest_length(objective), np.random.default_rng(0))


@pytest.fixture
def objective():
    """One batch that has analogous and other problems at both levels."""
    equations = ["3+4", "3+5", "3-4", "3*4+5", "3*5+4", "(3+4)*5", "(3+5)*4", "3/4"]
    words = ["has", "had", "and", "how", "many", "the", "of", "are"]
    rows = [tiny.example(f"{word} 3 {word} 4 {word} 5", one) for word, one in zip(words, equations, strict=True)]
    return tiny.ad_objective(tiny.ad_settings(training__word_masking=0.0), rows)


def reached(objective):
    """The parts that hold a gradient."""
    named = [*objective.solver.named_parameters(), *objective.analogy.named_parameters("analogy")]
    named += objective.discrimination.discriminator.named_parameters("discriminator")
    parts = {name.split(".")[0] for name, weight in named if weight.grad is not None and weight.grad.any()}
    return {part if part in ("encoder", "analogy", "discriminator") else "decoder" for part in parts}


@pytest.mark.parametrize(
    ("name", "parts"),
    [("sequence", {"encoder", "decoder"}), ("analogy", {"encoder", "analogy"}), ("solution", {"encoder"})],
)
def test_a_loss_reaches_its_own_parts_and_falls(objective, name, parts):
    losses_of(objective)[name].backward()
    assert reached(objective) == parts
    optimiser, curve = torch.optim.Adam(objective.trained.parameters(), 0.01), []
    for _ in range(20):
        optimiser.zero_grad()
        (loss := losses_of(objective)[name]).backward()
        optimiser.step()
        curve.append(loss.item())
    assert curve[-1] < 0.6 * curve[0]


def test_the_discriminator_learns_without_touching_the_encoder(objective):
    curve = [losses_of(objective)["discriminator"] for _ in range(40)]
    assert curve[-1] < 0.9 * curve[0]
    assert not curve[-1].requires_grad
    assert not reached(objective)


def test_the_papers_weights_stand_beside_the_mean_loss_of_a_token(objective):
    losses = {name: loss.item() for name, loss in losses_of(objective).items()}
    tokens = np.mean([len(objective.trees[row]) for row in tiny.commonest_length(objective)])
    auxiliary = 0.01 * losses["analogy"] + 0.001 * losses["solution"]
    summed = losses["sequence"] + 0.5 * losses["roles"]
    assert losses["loss"] / tokens == pytest.approx(summed / tokens + auxiliary)


@pytest.mark.parametrize(
    ("switch", "gone"),
    [({"analogy__levels": ()}, {"analogy"}), ({"discrimination__enabled": False}, {"solution", "discriminator"})],
)
def test_a_switch_removes_its_losses(objective, switch, gone):
    without = tiny.ad_objective(tiny.changed(objective.settings, **switch), objective.examples)
    assert set(losses_of(objective)) - set(losses_of(without)) == gone


@pytest.mark.parametrize("levels", [(1,), (2,), (1, 2)])
def test_each_analogy_level_adds_a_term(objective, levels):
    switched = tiny.ad_objective(tiny.changed(objective.settings, analogy__levels=levels), objective.examples)
    at_chance = 2 * np.log(2) * len(levels)
    assert losses_of(switched)["analogy"].item() == pytest.approx(at_chance, rel=0.1)


@pytest.mark.filterwarnings("ignore:TF32")
def test_the_losses_are_finite_in_mixed_precision(objective):
    with torch.autocast("cpu", torch.bfloat16), torch.backends.mkldnn.flags(enabled=False):
        losses = losses_of(objective)
    losses["loss"].backward()
    assert all(loss.isfinite() and loss.dtype == torch.float32 for loss in losses.values())


def test_a_repeated_values_target_is_the_sum_of_both_slots():
    objective = tiny.ad_objective(tiny.ad_settings(training__word_masking=0.0), [CHAIRS])
    first = SCHOOL.first_constant + len(tiny.CONVENTION.constants)
    assert objective.trees == [(0, 2, first, first + 1, first + 2)]
    batch, tree_batch = (
        collate(objective.readings),
        batch_trees(objective.trees, len(SCHOOL.operators), objective.device),
    )
    usable = torch.from_numpy(usable_choices(batch["positions"], first))
    chances = objective.solver(to_tensors(batch, objective.device), tree_batch, usable)[0].exp()
    sixes = [first, first + 1]
    targets = [
        chances[node, sixes if gold in sixes else [gold]].sum() for node, gold in enumerate(tree_batch.choices.tolist())
    ]
    assert losses_of(objective)["sequence"].item() == pytest.approx(-torch.stack(targets).log().sum().item(), rel=1e-5)


def test_every_target_evaluates_to_the_answer():
    rows = [*tiny.examples(), *tiny.examples("zh"), CHAIRS, tiny.example("Of 9, 2 and 3 go.", "9 - (3 - 2) / 2 * 60")]
    objective = tiny.ad_objective(train=rows)
    assert objective.examples == rows
    for row, reading, tree in zip(rows, objective.readings, objective.trees, strict=True):
        tokens = [*SCHOOL.names, *tiny.CONVENTION.constants, *(operand.value for operand in reading.operands)]
        assert evaluate(from_prefix(str(tokens[choice]) for choice in tree)) == evaluate(row.equation)


@pytest.mark.parametrize(
    ("equation", "first"),
    [("ceil(50 / 8)", "ceil"), ("mod(50, 8)", "mod"), ("8 <= 50", ">="), ("50 + 8; #1 - 8", ";")],
)
def test_the_decoder_is_taught_every_operator(equation, first):
    objective = tiny.ad_objective(train=[tiny.example("There are 50 and 8. What now?", equation)])
    assert SCHOOL.names[objective.trees[0][0]] == first
    assert losses_of(objective)["loss"].isfinite()


def test_an_unknown_constant_is_left_out_and_a_text_without_an_answer_is_taught():
    rows = [tiny.example("How many legs have 3 spiders?", "3 * 8"), tiny.example("Call me at 5.", None)]
    objective = tiny.ad_objective(train=rows)
    assert objective.trees == [(SCHOOL.no_answer,)]
    assert losses_of(objective)["loss"] > 0


@pytest.mark.parametrize("kind", ["compact", "gru"])
def test_recurrent_layers_run_outside_the_gpus_autocast(kind):
    objective, mixed = tiny.ad_objective(tiny.ad_settings(network__encoder__kind=kind)), {True: set(), False: set()}

    def note(module, inputs):
        mixed[isinstance(module, torch.nn.RNNBase)].add(torch.is_autocast_enabled("cuda"))

    torch.set_autocast_enabled("cuda", True)  # `torch.autocast` turns itself off where there is no GPU
    try:
        with torch.nn.modules.module.register_module_forward_pre_hook(note):
            losses_of(objective)
    finally:
        torch.set_autocast_enabled("cuda", False)
    assert mixed == {True: {False}, False: {True}}
