"""What both objectives do with examples: read them once, make tensors, and validate by real search."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import torch
from torch import Tensor, nn

from mwp.algebra.answers import Answer, same_answer
from mwp.algebra.forms import answers_of
from mwp.algebra.tree import AlgebraError, Expr, Number, map_leaves
from mwp.corpus.example import Example
from mwp.corpus.sampling import spaced
from mwp.corpus.targets import writable
from mwp.nn.transfer import send
from mwp.search.candidate import Candidate, Proposer
from mwp.search.vote import pool_by_value
from mwp.text.symbols import ARITHMETIC, SCHOOL
from mwp.text.tokens import Array, Marks


@dataclass(frozen=True)
class TorchGraphs:
    """A network's methods as the graphs that search calls."""

    network: nn.Module

    @torch.no_grad()
    def __call__(self, name: str, /, *inputs: Array) -> list[Array]:
        device = next(self.network.parameters()).device
        outputs = getattr(self.network, name)(*(torch.from_numpy(array).to(device) for array in inputs))
        return [output.cpu().numpy() for output in outputs]


def to_tensors(batch: dict[str, Array], device: torch.device) -> dict[str, Tensor]:
    return {name: send(array, device) for name, array in batch.items()}


def mask_words(batch: dict[str, Array], marks: Marks, share: float, rng: np.random.Generator) -> dict[str, Array]:
    """Hide a share of the words, so that no single word carries a solution."""
    tokens = batch["tokens"]
    hidden = (rng.random(tokens.shape) < share) & ~np.isin(tokens, [marks.pad, marks.number, marks.start, marks.end])
    return batch | {"tokens": np.where(hidden, marks.mask, tokens)}


def validation_sample(examples: Sequence[Example], size: int) -> list[Example]:
    """Evenly spaced answerable rows."""
    return spaced([example for example in examples if example.equation is not None], size)


def search_accuracy(propose: Proposer, examples: Sequence[Example]) -> float:
    """How often the likeliest value, or the plurality vote, is the gold tree's. Neither side's units are converted."""
    right = 0
    for example, proposal in zip(examples, propose([example.problem for example in examples]), strict=True):
        pools = pool_by_value(Candidate(guess, answers) for guess in proposal.items if (answers := _plain(guess.tree)))
        if pools and example.equation:
            gold = _plain(writable(example.equation, SCHOOL if pools[0].best.guess.rounds else ARITHMETIC))
            same = partial(same_answer, benchmark=True)
            right += len(gold) == len(pools[0].answers) and all(map(same, gold, pools[0].answers))
    return right / max(len(examples), 1)


def _plain(tree: Expr) -> tuple[Answer, ...]:
    try:
        return tuple(
            answers_of(map_leaves(tree, lambda leaf: Number(leaf.value) if isinstance(leaf, Number) else leaf))
        )
    except AlgebraError:
        return ()
