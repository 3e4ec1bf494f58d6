"""The experiments' shared workspace. Each piece of work has a folder named for all that decides it.

So an experiment only asks for what it needs: finished work is found, and a stopped training finds its checkpoint.
"""

import hashlib
import json
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from filelock import FileLock

from experiments.folds import Fold
from experiments.overrides import override
from mwp.corpus.example import Example, Split
from mwp.corpus.storage import read_examples, write_examples
from mwp.errors import MwpError
from mwp.pipeline.params import Recipe
from mwp.pipeline.workspace import Workspace
from mwp.text.operands import Convention
from mwp.text.problem import READER_VERSION
from mwp.text.slots import SlotSettings, SlotTables, mine_lexicon


@dataclass(frozen=True)
class Lab:
    recipe: Recipe
    root: Path
    seeds: int = 1
    rows: int | None = None  # the most training rows of the corpora
    scored: int | None = None  # the most problems that a run is scored on
    split: Split = "valid"
    fold: Fold | None = None

    @property
    def convention(self) -> Convention:
        return self.recipe.section("operands", Convention)

    def describe(self) -> dict[str, Any]:
        where = {"profile": self.recipe.profile, "language": self.recipe.language}
        return where | {"seeds": self.seeds, "rows": self.rows, "scored": self.scored}

    def changed(self, changes: Mapping[str, Any]) -> Self:
        return replace(self, recipe=override(self.recipe, changes))

    def repeats(self) -> list[Self]:
        """One for each seed, counting up from the profile's. The data stays the same."""
        first = {system: self.recipe.values[system]["training"]["seed"] for system in ("ad", "sem")}
        return [
            self.changed({f"{system}.training.seed": seed + step for system, seed in first.items()})
            for step in range(self.seeds)
        ]

    def folds(self, count: int) -> list[Self]:
        """One for each fold, scored on the rows that it leaves out."""
        return [replace(self, fold=Fold(index, count), split="test") for index in range(count)]

    def once(self, name: str, key: object, build: Callable[[Workspace], None]) -> Workspace:
        """The workspace that `build` filled for this key. A second process waits for the first one's work."""
        described = json.dumps(key, sort_keys=True, default=repr, indent=1)
        folder = self.root / f"{name}-{hashlib.sha256(described.encode()).hexdigest()[:12]}"
        work = Workspace(self.recipe.language, folder)
        (work / "").mkdir(parents=True, exist_ok=True)
        with FileLock(work / "lock"):
            if not (work / "finished.json").exists():
                build(work)
                (work / "finished.json").write_text(described)
        return work

    def corpus(self) -> Workspace:
        """Holds `ingested.parquet` and `validated.parquet`."""

        def build(work: Workspace) -> None:
            from mwp.pipeline.steps.ingest import ingest_step
            from mwp.pipeline.steps.validate import validate_step

            ingest_step(self.recipe, work)
            validate_step(self.recipe, work)

        return self.once("corpus", [READER_VERSION, self._sections("data", "operands", "validate")], build)

    def data(self) -> Workspace:
        """Holds this size's or fold's `validated.parquet`, `augmented.parquet` and `notations.parquet`."""
        corpus = self.corpus()

        def build(work: Workspace) -> None:
            from mwp.pipeline.steps.augment import augment_step
            from mwp.pipeline.steps.notate import notate_step

            examples = read_examples(corpus / "validated.parquet")
            if self.fold:
                examples = self.fold.resplit(read_examples(corpus / "ingested.parquet"), examples)
            training = sample([example for example in examples if example.split == "train"], self.rows)
            write_examples(work / "validated.parquet", training + [one for one in examples if one.split != "train"])
            augment_step(self.recipe, work)
            notate_step(self.recipe, work)

        return self.once("data", [corpus.root.name, self.rows, self.fold, self._sections("augment", "stories")], build)

    def held_out(self) -> list[Example]:
        """The problems that runs are scored on: the corpora's own, with no generated story."""
        if not (examples := read_examples(self.data() / "validated.parquet", self.split)):
            raise MwpError("nothing_to_score", f"These sources have no {self.split} rows.")
        return sample(examples, self.scored)

    def slots(self, training: Sequence[Example]) -> SlotTables:
        settings = self.recipe.section("index", SlotSettings)
        return SlotTables(settings, mine_lexicon((example.problem for example in training), settings.lexicon_size))

    def _sections(self, *names: str) -> dict[str, Any]:
        return {name: self.recipe.values[name] for name in names}


def sample(examples: Sequence[Example], size: int | None) -> list[Example]:
    """At most `size`, in order. A smaller sample is part of every larger one."""
    chosen = random.Random(0).sample(range(len(examples)), len(examples))[:size]
    return [examples[index] for index in sorted(chosen)]
