"""Equations for rows that have only a key: a model's own likely candidates that reach it.

A blind search reaches almost any key, right or wrong, and so would teach noise.
"""

from collections.abc import Sequence
from dataclasses import replace

from mwp.algebra.answers import Answer
from mwp.corpus.example import Example
from mwp.errors import MwpError
from mwp.inference.answering import Asked
from mwp.inference.model import Model
from mwp.search.candidate import Candidate
from mwp.search.vote import pool_by_value
from mwp.text.answers import agree, read_answers

_FEWEST_VOTES = 3  # of SEM's members, for a value to count as likely
_SHIFT_ROWS = 5  # how many more rows must reach a neighbour's key than chance or repeats explain


def label_by_key(examples: Sequence[Example], model: Model) -> list[Example]:
    """The rows whose key the model reaches, each with the likeliest equation that does."""
    asked = [Asked(example.problem) for example in examples]
    keys = [read_answers(example.key, example.problem) for example in examples]
    beams = [proposal.items for proposal in model.propose(asked, "ad")]
    _refuse_shifted(beams, keys)
    found = [_first_to_reach(*row) for row in zip(beams, keys, strict=True)]
    missed = [index for index, candidate in enumerate(found) if not candidate and "sem" in model.proposers]
    for index, proposal in zip(missed, model.propose([asked[index] for index in missed], "sem"), strict=True):
        likely = [pool.best for pool in pool_by_value(proposal.items) if len(pool.votes) >= _FEWEST_VOTES]
        found[index] = _first_to_reach(likely, keys[index])
    return [
        replace(example, equation=candidate.guess.tree, answers=candidate.answers, key="", fault="")
        for example, candidate in zip(examples, found, strict=True)
        if candidate
    ]


def _first_to_reach(candidates: Sequence[Candidate], key: Sequence[Answer]) -> Candidate | None:
    return next((one for one in candidates if agree(one.answers, key)), None)


def _refuse_shifted(beams: Sequence[Sequence[Candidate]], keys: list[tuple[Answer, ...]]) -> None:
    """With no equation to check a key against, a shift shows as answers that fit the next row's key."""

    def reached(shift: int) -> int:
        return sum(map(bool, map(_first_to_reach, beams, keys[shift:] + keys[:shift])))

    if (shifted := max(reached(1), reached(-1))) > 2 * (straight := reached(0)) + _SHIFT_ROWS:
        raise MwpError(
            "shifted_keys",
            f"The keys seem to be shifted by one row: of {len(keys):,} rows with only a key, "
            f"the model reaches {straight:,} rows' own key, but {shifted:,} rows' neighbour's.",
        )
