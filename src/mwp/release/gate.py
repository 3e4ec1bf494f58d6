"""The gate: a candidate and its rivals solve the same rows, and the rule compares them. It changes no registry."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from mwp.bundle.seen import Seen
from mwp.corpus.example import Example
from mwp.errors import MwpError
from mwp.metrics.accuracy import Changes
from mwp.registry.version import Version
from mwp.release.decision import Decision
from mwp.release.results import results
from mwp.release.rule import fewest_rows, objection
from mwp.release.validation import Validation

NO_TWIN = "no twin"

Flags = NDArray[np.bool_]  # one for each row


@dataclass(frozen=True)
class Comparison:
    """On the validation rows that none of the models was trained on."""

    right: dict[str, Flags]  # by the model's id
    groups: dict[str, Flags]  # each source, each school kind, and the rows whose wording is new to every model

    def changes(self, new: str, old: str) -> tuple[Changes, dict[str, Changes]]:
        """On all rows, and on each group."""
        after, before = self.right[new], self.right[old]
        groups = {name: Changes.between(after[rows], before[rows]) for name, rows in self.groups.items()}
        return Changes.between(after, before), groups


def assess(
    candidate: Version,
    incumbent: Version,
    anchor: Version,
    validation: Validation,
    taught: Mapping[str, Sequence[Example]] | None = None,
) -> Decision:
    """The incumbent alone would let small losses add up.

    `taught` are further groups, of problems like users' rows. They stay out of the pool, where a gain on them
    would pay for losses elsewhere.
    """
    comparison = compare([candidate, incumbent, anchor], validation)
    shown = [name for name in (*validation.sources, NO_TWIN) if name in comparison.groups]
    before, after = (
        {name: comparison.right[version.id][comparison.groups[name]] for name in shown}
        | {name: np.array(results(version, rows)) for name, rows in (taught or {}).items() if rows}
        for version in (incumbent, candidate)
    )
    pooled, groups = comparison.changes(candidate.id, incumbent.id)
    groups |= {name: Changes.between(after[name], before[name]) for name in after}
    fault = objection(pooled, groups, f"the incumbent {incumbent.id}", validation.margin) or objection(
        *comparison.changes(candidate.id, anchor.id), f"the anchor {anchor.id}", validation.margin
    )
    passed = (
        f"{pooled.count:,} validation rows rule out a loss of {100 * validation.margin:g} points "
        f"to {incumbent.id} and to the anchor."
    )
    scores = [{name: float(right.mean()) for name, right in one.items()} for one in (before, after)]
    counts = {name: len(right) for name, right in after.items()}
    return Decision(not fault, fault or passed, candidate.id, scores[0], scores[1], counts)


def compare(models: Sequence[Version], validation: Validation) -> Comparison:
    seen = Seen(frozenset().union(*(Seen.load(model.folder).hashes for model in models)))
    examples = list(chain.from_iterable(validation.sources.values()))
    unseen = np.array([not seen.has(example.problem) for example in examples], bool)
    if (count := unseen.sum()) < (fewest := fewest_rows(validation.margin)):
        raise MwpError(
            "too_few_validation_rows",
            f"The gate needs at least {fewest} validation rows in the language {models[0].language}, with an answer, "
            f"that no model was trained on. It found {count} in {', '.join(validation.sources)}.",
        )
    sources = np.array([name for name, rows in validation.sources.items() for _ in rows])
    kinds = np.array([example.kind for example in examples])
    groups = {name: sources == name for name in validation.sources}
    groups |= {f"kind {kind}": kinds == kind for kind in sorted(set(kinds) - {""})}
    groups[NO_TWIN] = np.array([not seen.has_twin(example.problem) for example in examples])
    right = {model.id: np.array(results(model, examples))[unseen] for model in models}
    return Comparison(right, {name: rows[unseen] for name, rows in groups.items() if rows[unseen].any()})
