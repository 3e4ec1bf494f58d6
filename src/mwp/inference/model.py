"""One language's bundle, opened: it ranks answers with its tree decoders, with SEM, or with both."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from mwp.algebra.tree import is_arithmetic
from mwp.bundle.manifest import read_manifest
from mwp.bundle.seen import Seen
from mwp.errors import MwpError
from mwp.inference.answering import Asked, answer_all
from mwp.inference.members import Member, open_members, proposers_of
from mwp.inference.sessions import Device
from mwp.search.candidate import Candidate, Proposal, System
from mwp.search.confidence import PRIOR, Evidence, Ranked, gather, rank
from mwp.search.router import Routed
from mwp.text.problem import Problem


@dataclass(frozen=True)
class Calibration:
    weights: Mapping[str, Mapping[str, float]] = field(default_factory=dict)  # for each system
    ask_sem_below: float = 1.0  # `combined` is A&D alone where A&D's confidence reaches this

    def rank(self, evidence: Evidence, system: System) -> list[Ranked]:
        return rank(evidence, {**PRIOR, **self.weights.get(system, {})})


class Model:
    def __init__(self, folder: Path, device: Device = "auto", threads: int = 1) -> None:
        self.folder = folder
        self.manifest = read_manifest(folder)
        self.calibration = Calibration(**self.manifest.calibration)
        self.seen = Seen.load(folder)
        self.members = open_members(folder, self.manifest, device, threads)
        self.decoders = [member for member in self.members if member.system == "ad"]
        self.proposers = proposers_of(self.members, folder)
        self.provider = self.members[0].graphs.provider

    def token_limit_passed(self, problem: Problem) -> int | None:
        """A pretrained encoder's limit, if the problem has more tokens than that and no member has more room."""
        roomiest = max((member.vocabulary for member in self.decoders), key=lambda one: one.max_tokens)
        return None if roomiest.fits(problem) else roomiest.max_tokens

    def decoder_for(self, problem: Problem) -> Member:
        """The tree decoder that the router trusts most with it."""
        shares = routed.shares(problem) if isinstance(routed := self.proposers["ad"], Routed) else [1.0]
        return self.decoders[shares.index(max(shares))]

    def propose(self, asked: Sequence[Asked], system: System) -> list[Proposal[Candidate]]:
        """The candidates of `ad` or of `sem`."""
        if not asked:
            return []
        if system not in self.proposers:
            raise MwpError("no_sem", f"The model {self.manifest.id} has no SEM. Use the system `ad` or `combined`.")
        return list(map(answer_all, self.proposers[system]([one.problem for one in asked]), asked))

    def evidence(self, asked: Sequence[Asked], system: System) -> list[Evidence]:
        """For `combined`, this asks SEM about every problem."""
        nothing = [None] * len(asked)
        trees = nothing if system == "sem" else self.propose(asked, "ad")
        votes = nothing if system == "ad" else self.propose(asked, "sem")
        return list(map(self._gather, asked, trees, votes))

    def rank(self, asked: Sequence[Asked], system: System) -> list[list[Ranked]]:
        if system != "combined":
            return [self.calibration.rank(evidence, system) for evidence in self.evidence(asked, system)]
        trees = self.propose(asked, "ad")
        rankings = [self.calibration.rank(self._gather(*pair, None), "ad") for pair in zip(asked, trees, strict=True)]
        unsure = [index for index, ranking in enumerate(rankings) if self.wants_sem(ranking)]
        for index, votes in zip(unsure, self.propose([asked[index] for index in unsure], "sem"), strict=True):
            rankings[index] = self.calibration.rank(self._gather(asked[index], trees[index], votes), system)
        return rankings

    def wants_sem(self, ranking: Sequence[Ranked]) -> bool:
        """Where A&D is unsure. SEM abstains if A&D's best tree is one that its notations cannot write."""
        if "sem" not in self.proposers or not ranking:
            return "sem" in self.proposers
        return ranking[0].confidence < self.calibration.ask_sem_below and is_arithmetic(ranking[0].pool.best.guess.tree)

    def _gather(self, asked: Asked, trees: Proposal[Candidate] | None, votes: Proposal[Candidate] | None) -> Evidence:
        return gather(asked.problem, asked.question, trees, votes, twin=self.seen.has_twin(asked.problem))
