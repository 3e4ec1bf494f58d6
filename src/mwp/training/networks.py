"""Build each system's network, and keep it in a folder that needs nothing else to be opened again.

The folder holds the settings, the vocabulary and `weights.safetensors`. Export copies all but the weights.
"""

import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from safetensors.torch import load_file, save_file
from torch import Tensor

from mwp.errors import MwpError
from mwp.nn.committee import Committee
from mwp.nn.encoders.table import encoder_class
from mwp.nn.seq2seq import Seq2Seq, SequenceSettings
from mwp.nn.tree_decoder import TreeSettings, TreeSolver
from mwp.nn.tree_ensemble import TreeEnsemble
from mwp.search.candidate import Graphs
from mwp.search.proposers import NotationProposer, TreeProposer
from mwp.search.targets import Targets
from mwp.settings import build_settings
from mwp.text.tokens import Vocabulary

WEIGHTS = "weights.safetensors"


@dataclass(frozen=True)
class AdModel:
    settings: TreeSettings
    vocabulary: Vocabulary
    network: TreeSolver | TreeEnsemble

    @classmethod
    def build(cls, settings: TreeSettings, vocabulary: Vocabulary, folder: Path | None = None) -> "AdModel":
        if settings.members < 1:
            raise MwpError("bad_settings", "ad.network.members must be 1 or more.")
        make_encoder = encoder_class(settings.encoder.kind)
        members = [
            TreeSolver(settings, make_encoder(settings.encoder, vocabulary, folder), vocabulary.fixed_choices)
            for _ in range(settings.members)
        ]
        return cls(settings, vocabulary, TreeEnsemble(members) if len(members) > 1 else members[0])

    @property
    def members(self) -> list[TreeSolver]:
        return [module for module in self.network.modules() if isinstance(module, TreeSolver)]

    def first(self, count: int) -> "AdModel":
        """With at most so many of its members."""
        kept = self.members[:count]
        network = TreeEnsemble(kept) if len(kept) > 1 else kept[0]
        return AdModel(replace(self.settings, members=len(kept)), self.vocabulary, network)

    def proposer(self, graphs: Graphs) -> TreeProposer:
        return TreeProposer(self.vocabulary, graphs)

    def save(self, folder: Path) -> None:
        _save(self, folder)
        self.members[0].encoder.save_shape(folder)


@dataclass(frozen=True)
class SemModel:
    settings: SequenceSettings
    vocabulary: Vocabulary
    targets: Targets
    network: Committee

    @classmethod
    def build(
        cls, settings: SequenceSettings, vocabulary: Vocabulary, targets: Targets, folder: Path | None = None
    ) -> "SemModel":
        members = len(targets.notations)
        count = settings.networks if settings.form == "shared" else members
        if count < 1 or members % count:
            raise MwpError("bad_settings", f"sem.network.networks must divide the {members} members evenly.")
        make_encoder = encoder_class(settings.encoder.kind)
        networks = [
            Seq2Seq(
                settings,
                make_encoder(settings.encoder, vocabulary, folder),
                members // count,
                len(targets.tokens),
                targets.slots.size,
            )
            for _ in range(count)
        ]
        return cls(settings, vocabulary, targets, Committee(networks))

    def proposer(self, graphs: Graphs) -> NotationProposer:
        return NotationProposer(self.vocabulary, self.targets, graphs)

    def save(self, folder: Path) -> None:
        _save(self, folder)
        self.targets.save(folder)
        self.network.networks[0].encoder.save_shape(folder)


def load_ad(folder: Path) -> AdModel:
    model = AdModel.build(build_settings(TreeSettings, _settings(folder)), Vocabulary.load(folder), folder)
    model.network.load_state_dict(_weights(folder))
    model.network.eval()
    return model


def load_sem(folder: Path) -> SemModel:
    settings = build_settings(SequenceSettings, _settings(folder))
    model = SemModel.build(settings, Vocabulary.load(folder), Targets.load(folder), folder)
    model.network.load_state_dict(_weights(folder))
    model.network.eval()
    return model


def _save(model: AdModel | SemModel, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "network.json").write_text(json.dumps(asdict(model.settings), indent=1))
    model.vocabulary.save(folder)
    save_file({name: weight.cpu().clone() for name, weight in model.network.state_dict().items()}, folder / WEIGHTS)


def _settings(folder: Path) -> object:
    return json.loads((folder / "network.json").read_bytes())


def _weights(folder: Path) -> dict[str, Tensor]:
    """From a trained folder's own file, or from the graphs of a bundle."""
    if (folder / WEIGHTS).exists():
        return load_file(folder / WEIGHTS)
    from mwp.nn.graph_weights import read_weights

    return read_weights(folder)
