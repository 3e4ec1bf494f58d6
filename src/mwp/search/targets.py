"""SEM's side of a bundle's vocabulary, kept in `targets.json`."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from mwp.text.problem import Problem
from mwp.text.slots import SlotTables
from mwp.text.tokens import Array, Reading


@dataclass(frozen=True)
class Targets:
    """What SEM's members write with. Their choices are `tokens`, then the problem's operands."""

    notations: tuple[str, ...]
    tokens: tuple[str, ...]
    slots: SlotTables

    def slot_indices(self, problem: Problem, reading: Reading, table: int = 0) -> Array:
        """[length]: each operand's slot number at its token, and 0 at words."""
        units = self.slots.units(problem)
        indices = np.zeros(len(reading.tokens), np.int64)
        indices[reading.positions] = self.slots.indices([units[operand.place] for operand in reading.operands], table)
        return indices

    def save(self, folder: Path) -> None:
        fields = {"notations": self.notations, "tokens": self.tokens, "slots": self.slots.to_json()}
        (folder / "targets.json").write_text(json.dumps(fields))

    @classmethod
    def load(cls, folder: Path) -> Self:
        fields = json.loads((folder / "targets.json").read_bytes())
        return cls(tuple(fields["notations"]), tuple(fields["tokens"]), SlotTables.from_json(fields["slots"]))
