"""One language's bundle, opened: it ranks answers with A&D, with SEM, or with both."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from mwp.bundle.manifest import read_manifest
from mwp.bundle.seen import Seen
from mwp.inference.binding import BoundGraphs
from mwp.inference.finishing import finish
from mwp.inference.sessions import CUDA, Device, OnnxGraphs, offers_cuda
from mwp.search.candidate import Proposal, System
from mwp.search.confidence import PRIOR, Evidence, Ranked, gather, rank
from mwp.search.proposers import NotationProposer, TreeProposer
from mwp.search.targets import Targets
from mwp.text.problem import Problem
from mwp.text.question.asked import Question
from mwp.text.tokens import Vocabulary

Asked = tuple[Problem, Question]


@dataclass(frozen=True)
class Calibration:
    weights: Mapping[str, Mapping[str, float]] = field(default_factory=dict)  # for each system
    ask_sem_below: float = 1.0  # `combined` is A&D alone where A&D's confidence reaches this

    def rank(self, evidence: Evidence, system: System) -> list[Ranked]:
        return rank(evidence, self.weights.get(system, PRIOR))

    def is_unsure(self, ranking: Sequence[Ranked]) -> bool:
        return not ranking or ranking[0].confidence < self.ask_sem_below


class Model:
    def __init__(self, folder: Path, device: Device = "auto", threads: int = 1) -> None:
        self.folder, self._threads = folder, threads
        self.manifest = read_manifest(folder)
        self.calibration = Calibration(**self.manifest.calibration)
        self.seen = Seen.load(folder)
        self._device = device
        graphs = self._open(folder / "ad")
        self.provider = graphs.provider
        self._ad = TreeProposer(Vocabulary.load(folder / "ad"), graphs, isinstance(graphs, BoundGraphs))

    @cached_property
    def _sem(self) -> NotationProposer:
        """Opened on first use: a problem that A&D is sure of never needs it."""
        folder = self.folder / "sem"
        graphs = self._open(folder)
        return NotationProposer(Vocabulary.load(folder), Targets.load(folder), graphs, isinstance(graphs, BoundGraphs))

    def _open(self, folder: Path) -> OnnxGraphs:
        if offers_cuda(self._device):
            graphs = BoundGraphs(folder, self._device, self._threads, fp16=self._device == "cuda-fp16")
            if graphs.provider == CUDA:
                return graphs
            self._device = "cpu"  # `auto` found no GPU
        return OnnxGraphs(folder, self._device, self._threads)

    def token_limit_passed(self, problem: Problem) -> int | None:
        """A pretrained encoder's limit, if the problem has more tokens than that."""
        vocabulary = self._ad.vocabulary
        might_pass = 2 * len(problem.text) + 2 > vocabulary.max_tokens
        return vocabulary.max_tokens if might_pass and vocabulary.read(problem).size > vocabulary.max_tokens else None

    def propose(self, asked: Sequence[Asked], system: System) -> list[Proposal]:
        """The candidates of `ad` or of `sem`."""
        if not asked:
            return []
        proposals = (self._sem if system == "sem" else self._ad)([problem for problem, _ in asked])
        return [finish(proposal, *one) for proposal, one in zip(proposals, asked, strict=True)]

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
        unsure = [index for index, ranking in enumerate(rankings) if self.calibration.is_unsure(ranking)]
        for index, votes in zip(unsure, self.propose([asked[index] for index in unsure], "sem"), strict=True):
            rankings[index] = self.calibration.rank(self._gather(asked[index], trees[index], votes), system)
        return rankings

    def _gather(self, asked: Asked, trees: Proposal | None, votes: Proposal | None) -> Evidence:
        problem, question = asked
        return gather(question, trees, votes, twin=self.seen.has_twin(problem))
