"""SEM's members' saved predictions, from which any subset of them can vote again with no model."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from experiments.lab import Lab
from mwp.algebra.answers import Answer
from mwp.algebra.evaluate import Value
from mwp.algebra.tree import Symbol
from mwp.corpus.stories.generate import SOURCE as STORIES
from mwp.errors import MwpError
from mwp.notations.table import NOTATIONS
from mwp.pipeline.workspace import Workspace
from mwp.search.candidate import Candidate, Guess
from mwp.search.vote import pool_by_value
from mwp.text.tokens import Array

_UNSAVED = Symbol("unsaved")  # the file keeps each vote's value, and not its equation
_COLUMNS = [f"{name}{suffix}" for name in NOTATIONS for suffix in ("", "_log_probability", "_right")]


@dataclass(frozen=True)
class Members:
    about: str  # which problems these are
    votes: list[list[Candidate]]  # each problem's valid ones
    right: dict[str, Array]  # for each member, [problems]

    def vote(self, members: Collection[str]) -> Array:
        """[1, problems]: whether the plurality of these members is right."""
        pools = (pool_by_value(vote for vote in votes if vote.guess.notation in members) for votes in self.votes)
        return np.array(
            [[bool(one) and self.right[one[0].votes[0].guess.notation][at] for at, one in enumerate(pools)]]
        )


def read_members(lab: Lab, path: Path | None) -> Members:
    """The corpora's problems of the lab's split on which SEM was scored."""
    path = path or Workspace(lab.recipe.language) / "predictions.parquet"
    if not path.is_file():
        raise MwpError("no_predictions", f"There is no {path}. Run `make run`, or name a file with --predictions.")
    try:
        saved = pq.read_table(path, columns=["split", "source", "vote_right", *_COLUMNS]).to_pylist()
    except pa.ArrowInvalid:
        raise MwpError("no_predictions", f"{path} is not a predictions file of the evaluate stage.") from None
    rows = [
        row for row in saved if row["split"] == lab.split and row["source"] != STORIES and row["vote_right"] is not None
    ]
    if not rows:
        raise MwpError("nothing_to_score", f"{path} has no votes on {lab.split} rows.")
    votes = [
        [
            Candidate(Guess(_UNSAVED, row[f"{name}_log_probability"], name), (Answer("number", _value(row[name])),))
            for name in NOTATIONS
            if row[name]
        ]
        for row in rows
    ]
    sources = " and ".join(dict.fromkeys(row["source"] for row in rows))
    right = {name: np.array([row[f"{name}_right"] for row in rows]) for name in NOTATIONS}
    return Members(f"{len(rows):,} `{lab.split}` problems of {sources}, from `{path}`", votes, right)


def _value(text: str) -> Value:
    """Exact values are saved as `3` or `3/4`, and irrational ones as floats."""
    return float(text) if "." in text or "e" in text else Fraction(text)
