import math
from dataclasses import dataclass, field

import numpy as np
import pytest

from mwp.algebra.tree import Number
from mwp.search.candidate import Guess, Proposal
from mwp.search.router import BUCKETS, Routed, wording
from mwp.text.admission import admit

FIGS = admit("Mina has 7 figs and eats 2. How many figs are left?")
TRAIN = admit("A train covers 120 km in 3 hours. Find its speed.")


@dataclass
class Member:
    value: int
    doubt: float = 0.0
    asked: list = field(default_factory=list)

    def __call__(self, problems):
        self.asked += problems
        return [Proposal((Guess(Number.of(self.value), math.log(0.8)),), doubt=self.doubt) for _ in problems]


def favouring(*problems, odds):
    """Weights under which each member has these odds on its own problem."""
    weights = np.zeros((BUCKETS, len(problems)), np.float32)
    for column, problem in enumerate(problems):
        buckets = wording(problem)
        own = sorted(set(buckets).difference(*(wording(other) for other in problems if other is not problem)))
        weights[own, column] = math.log(odds) * math.sqrt(len(buckets)) / len(own)
    return weights


def test_the_wording_ignores_the_numbers():
    assert wording(FIGS) == wording(admit("Mina has 90 figs and eats 15. How many figs are left?")) != wording(TRAIN)


def test_beams_and_doubts_are_mixed_by_each_members_share():
    routed = Routed([Member(1), Member(2, doubt=0.4)], favouring(FIGS, TRAIN, odds=3))
    figs, train = routed([FIGS, TRAIN])
    assert [[guess.tree.value for guess in one.items] for one in (figs, train)] == [[1, 2], [2, 1]]
    assert [math.exp(guess.log_probability) for guess in figs.items] == pytest.approx([0.6, 0.2])
    assert (figs.doubt, train.doubt) == pytest.approx((0.1, 0.3))
    assert routed([TRAIN]) == [train]


def test_a_member_with_a_small_share_is_not_asked():
    members = [Member(1), Member(2)]
    figs, _ = Routed(members, favouring(FIGS, TRAIN, odds=20))([FIGS, TRAIN])
    assert [member.asked for member in members] == [[FIGS], [TRAIN]]
    assert [math.exp(guess.log_probability) for guess in figs.items] == pytest.approx([0.8])


def test_some_member_is_asked_however_many_there_are():
    assert Routed([Member(1)] * 12, np.zeros((BUCKETS, 12))).shares(FIGS) == pytest.approx([1 / 12] * 12)
