"""A bundle's members. Each is a folder of graphs with its own encoder and vocabulary, opened on first use."""

import json
from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from mwp.bundle.manifest import Manifest
from mwp.inference.binding import BoundGraphs
from mwp.inference.devices import open_graphs
from mwp.inference.first_reader import MeasuresApart
from mwp.inference.sessions import Device, OnnxGraphs
from mwp.search import router
from mwp.search.candidate import Guess, Proposal, Proposer, System
from mwp.search.mixture import OTHERS, Cascade
from mwp.search.proposers import NotationProposer, TreeProposer
from mwp.search.targets import Targets
from mwp.text.problem import Problem
from mwp.text.tokens import Array, Vocabulary, collate, equal_length_batches

_VECTOR_BATCH = 16


class Member:
    def __init__(self, folder: Path, system: System, device: Device, threads: int) -> None:
        self.folder, self.system, self._device, self._threads = folder, system, device, threads

    def __call__(self, problems: Sequence[Problem], /) -> list[Proposal[Guess]]:
        return self._proposer(problems) if problems else []

    def vectors(self, problems: Sequence[Problem]) -> Array:
        """[problems, width]: A&D's problem vectors, the mean of the encoder's states at real tokens, at length 1."""
        readings = list(map(self.vocabulary.read, problems))
        found: dict[int, Array] = {}
        for rows in equal_length_batches([len(reading.tokens) for reading in readings], _VECTOR_BATCH):
            batch = collate([readings[row] for row in rows])
            states = np.asarray(self.graphs("encode", *batch.values())[0])
            found.update(zip(rows, np.sum(states, 1, where=batch["mask"][..., None]), strict=True))
        sums = np.array([found[row] for row in range(len(problems))])
        return np.asarray(sums / np.linalg.norm(sums, axis=1, keepdims=True))

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary.load(self.folder)

    @cached_property
    def graphs(self) -> OnnxGraphs:
        return open_graphs(self.folder, self._device, self._threads)

    @cached_property
    def _proposer(self) -> Proposer:
        proposer = self._searching(self.graphs)
        if (self.folder / OTHERS).is_dir():
            networks = json.loads((self.folder / "network.json").read_bytes())["members"]
            others = self._searching(open_graphs(self.folder / OTHERS, self._device, self._threads))
            proposer = Cascade(proposer, others, networks)
        return MeasuresApart(proposer) if self.vocabulary.reader == 1 else proposer

    def _searching(self, graphs: OnnxGraphs) -> Proposer:
        resident = isinstance(graphs, BoundGraphs)
        if self.system == "sem":
            return NotationProposer(self.vocabulary, Targets.load(self.folder), graphs, resident)
        return TreeProposer(self.vocabulary, graphs, resident)


def open_members(folder: Path, manifest: Manifest, device: Device, threads: int) -> list[Member]:
    return [Member(folder / name, system, device, threads) for name, system in manifest.members.items()]


def proposers_of(members: Sequence[Member], folder: Path) -> dict[System, Proposer]:
    """One for each system that the bundle has."""
    proposers: dict[System, Proposer] = {member.system: member for member in members}
    if len(decoders := [member for member in members if member.system == "ad"]) > 1:
        proposers["ad"] = router.Routed(
            decoders, np.load(folder / router.FILE, allow_pickle=False), partial(_strained, decoders)
        )
    return proposers


def _strained(decoders: Sequence[Member], problem: Problem) -> list[int]:
    """A pretrained encoder is slow and unpractised past half its length, so such a text goes to a roomier member."""
    limits = [member.vocabulary.max_tokens for member in decoders]
    smaller = [place for place, limit in enumerate(limits) if limit < max(limits)]
    return [place for place in smaller if not decoders[place].vocabulary.fits(problem, limits[place] // 2)]
