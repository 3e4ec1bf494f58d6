"""SEM's objective: cross-entropy on a solution's notations, under a random one of ERI's tables."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from torch import Tensor, nn
from torch.nn import functional

from mwp.corpus.example import Example
from mwp.corpus.notated import Notated, Shape, shape_of
from mwp.errors import MwpError
from mwp.nn.committee import Committee
from mwp.nn.seq2seq import Seq2Seq, SequenceSettings
from mwp.notations.table import NOTATIONS
from mwp.search.greedy import MAX_LENGTH, STOP
from mwp.search.proposers import NotationProposer
from mwp.search.targets import Targets
from mwp.text.operands import slot_names
from mwp.text.slots import SlotTables
from mwp.text.tokens import Array, Vocabulary, collate
from mwp.training.batches import TorchGraphs, mask_words, search_accuracy, to_tensors, validation_sample
from mwp.training.loop import LoopSettings

_IGNORED = -100
PACKING_FILLS = {"previous": STOP, "members": 0, "steps": MAX_LENGTH, "gold": _IGNORED}  # after a row's last target
_COLUMNS = {name: index for index, name in enumerate(NOTATIONS)}


@dataclass(frozen=True)
class SemSettings:
    network: SequenceSettings
    start_from_ad: bool
    target_tokens: int
    packed_length: int
    training: LoopSettings
    stack: int = 1
    enabled: bool = True
    take_from: str = ""

    def __post_init__(self) -> None:
        stackable = self.network.form == "independent" and self.network.encoder.kind == "transformer"
        if self.stack < 1 or (self.stack > 1 and not stackable):
            raise MwpError("bad_settings", "sem.stack must be 1, or more for `independent` `transformer` members.")
        if self.network.own_head < 0:
            raise MwpError("bad_settings", "sem.network.own_head must be 0 or more.")


class SemCorpus:
    """The training rows, read once for all the networks that learn from them."""

    def __init__(self, examples: Sequence[Example], notated: Notated, vocabulary: Vocabulary) -> None:
        self.vocabulary, self.notated = vocabulary, notated
        self.examples: list[Example] = []
        self.shapes: list[Shape] = []
        self.readings = []
        for example in examples:
            if (shape := shape_of(example, vocabulary.convention)) is None:
                continue
            if (reading := vocabulary.read(example.problem)).size <= vocabulary.max_tokens:
                self.examples.append(example)
                self.shapes.append(shape)
                self.readings.append(reading)

    def choose_targets(self, size: int, slots: SlotTables) -> Targets:
        """The commonest tokens. Whole triples have a long tail, and a row is skipped where it needs a rare one."""
        counts: Counter[str] = Counter()
        for shape, rows in Counter(self.shapes).items():
            counts.update(dict.fromkeys(" ".join(self.notated[shape]).split(), rows))
        fixed = [token for token, _ in counts.most_common() if not token.startswith("N")]
        # Operators, constants and the other small tokens all have a place, however rare they are.
        tokens = sorted(fixed, key=lambda token: "_" in token)[: size - 1]
        return Targets(tuple(NOTATIONS), ("<stop>", *tokens), slots)


class SemObjective:
    """Trains one network, on the notations that it serves."""

    def __init__(
        self,
        settings: SemSettings,
        network: Seq2Seq,
        targets: Targets,
        corpus: SemCorpus,
        valid: Sequence[Example],
    ) -> None:
        self.settings, self.network, self.targets, self.corpus = settings, network, targets, corpus
        self.device = next(network.parameters()).device
        sample = validation_sample(valid, settings.training.validation_rows)
        self.valid = [example for example in sample if corpus.vocabulary.fits(example.problem)]
        self.trained: nn.Module = network
        reader = (*network.encoder.parameters(), network.text_slots.weight)
        self.inherited: frozenset[Tensor] = frozenset(reader if settings.start_from_ad else ())
        self.others: Sequence[Any] = ()
        self.examples: Sequence[Example] = corpus.examples
        self.lengths: Sequence[int] = [len(reading.tokens) for reading in corpus.readings]
        slots = slot_names(max((count for _, count in corpus.shapes), default=0))
        self._choices = {token: index for index, token in enumerate((*targets.tokens, *slots))}

    def losses(self, rows: Array, rng: np.random.Generator) -> dict[str, Tensor]:
        batch, packed = (to_tensors(part, self.device) for part in self.draw(rows, rng))
        gold = packed.pop("gold")
        return {"loss": sequence_loss(self.network(batch, **packed), gold)}

    def draw(self, rows: Array, rng: np.random.Generator) -> tuple[dict[str, Array], dict[str, Array]]:
        """The rows' texts, and their packed targets."""
        readings = [self.corpus.readings[row] for row in rows]
        tables = rng.integers(self.targets.slots.settings.tables, size=len(rows))
        slots = map(self.targets.slot_indices, (self.examples[row].problem for row in rows), readings, tables)
        batch = mask_words(collate(readings), self.corpus.vocabulary.marks, self.settings.training.word_masking, rng)
        return batch | {"slots": np.array(list(slots))}, self._pack([self.corpus.shapes[row] for row in rows], rng)

    def validate(self) -> float:
        graphs = TorchGraphs(Committee([self.network]))
        return search_accuracy(NotationProposer(self.corpus.vocabulary, self.targets, graphs), self.valid)

    def _pack(self, shapes: Sequence[Shape], rng: np.random.Generator) -> dict[str, Array]:
        """Fill each problem's row with as many of its notations as fit, in a random order."""
        length = self.settings.packed_length
        packed = {name: np.full((len(shapes), length), fill) for name, fill in PACKING_FILLS.items()}
        previous, members, steps, gold = packed.values()
        longest = 1
        for row, shape in enumerate(shapes):
            start, written = 0, self.corpus.notated[shape]
            for member in rng.permutation(len(self.targets.notations)).tolist():
                tokens = written[_COLUMNS[self.targets.notations[member]]].split()
                end = start + len(tokens) + 1
                if end > length and start:
                    break
                if end > min(length, start + MAX_LENGTH) or not all(token in self._choices for token in tokens):
                    continue
                choices = [self._choices[token] for token in tokens]
                previous[row, start + 1 : end], gold[row, start:end] = choices, [*choices, STOP]
                members[row, start:end], steps[row, start:end] = member, range(end - start)
                start = end
            longest = max(longest, start)
        return {name: array[:, :longest].copy() for name, array in packed.items()}


def sequence_loss(log_probs: Tensor, gold: Tensor) -> Tensor:
    """The mean over the packed sequences."""
    total = functional.nll_loss(log_probs.flatten(0, 1), gold.flatten(), ignore_index=_IGNORED, reduction="sum")
    return total / (gold == STOP).sum().clamp(min=1)


def own_targets(targets: Targets, index: int, networks: int) -> Targets:
    """The notations of one of a committee's networks."""
    size = len(targets.notations) // networks
    return replace(targets, notations=targets.notations[index * size : (index + 1) * size])
