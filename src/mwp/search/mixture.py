"""Several tree decoders' beams as one, and a cascade that asks for more than one only where it is in doubt."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from mwp.algebra.tree import Number, leaves
from mwp.search.candidate import Guess, Proposal, Proposer
from mwp.text.problem import Problem

OTHERS = "others"  # the folder, in an ensemble's, of the graphs of all its networks but the first
SURE = 0.95  # a tree this likely needs no second opinion


def mix(shared: Iterable[tuple[float, Proposal[Guess]]]) -> Proposal[Guess]:
    """Each beam comes with its share. A tree that several found gets the sum of its weighted probabilities."""
    guesses: dict[object, Guess] = {}
    doubt = 0.0
    for share, proposal in shared:
        doubt += share * proposal.doubt
        for guess in proposal.items:
            key, score = _identity(guess), guess.log_probability + math.log(share)
            if known := guesses.get(key):
                guess, score = known, float(np.logaddexp(known.log_probability, score))
            guesses[key] = replace(guess, log_probability=score)
    return Proposal(tuple(sorted(guesses.values(), key=lambda guess: -guess.log_probability)), doubt=doubt)


@dataclass(frozen=True)
class Cascade:
    first: Proposer
    others: Proposer
    networks: int  # in all

    def __call__(self, problems: Sequence[Problem], /) -> list[Proposal[Guess]]:
        proposals, share = self.first(problems), 1 / self.networks
        if unsure := [row for row, proposal in enumerate(proposals) if not _is_sure(proposal)]:
            for row, second in zip(unsure, self.others([problems[row] for row in unsure]), strict=True):
                proposals[row] = mix([(share, proposals[row]), (1 - share, second)])
        return proposals


def _identity(guess: Guess) -> object:
    """Trees are equal by their values, but the 3 of 3 m is not the 3 of 3 cm."""
    spans = [leaf.quantity and leaf.quantity.span for leaf in leaves(guess.tree) if isinstance(leaf, Number)]
    return guess.tree, guess.rounds, *spans


def _is_sure(proposal: Proposal[Guess]) -> bool:
    return any(guess.log_probability >= math.log(SURE) for guess in proposal.items)
