"""A&D's Figure 3: whether problems with one root operator are encoded alike.

t-SNE can draw clusters that are not there, so separation is also measured on the vectors themselves.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import torch
from matplotlib.figure import Figure
from sklearn.manifold import TSNE
from sklearn.metrics import silhouette_score
from sklearn.neighbors import KNeighborsClassifier

from experiments.estimates import gain, share
from experiments.lab import Lab, sample
from experiments.report import Report
from experiments.runs import ad_run
from experiments.variants import AD_VARIANTS
from mwp.algebra.tree import Binary
from mwp.corpus.example import Example
from mwp.corpus.notated import shape_of
from mwp.errors import MwpError
from mwp.nn.tree_decoder import problem_vectors
from mwp.text.tokens import Array, collate
from mwp.training.batches import to_tensors
from mwp.training.networks import AdModel, load_ad

_STYLES = {"+": ("#0072B2", "o"), "-": ("#E69F00", "s"), "*": ("#009E73", "^"), "/": ("#CC79A7", "D")}
_CLASS_SIZE = 150
_NEIGHBOURS = 5


def run(lab: Lab) -> Report:
    examples, roots = _classes(lab)
    figure = Figure(figsize=(13, 4.8), layout="constrained")
    table, agreements = [], []
    for axes, name in zip(figure.subplots(1, 3), ("plain", "a", "ad"), strict=True):
        variant = AD_VARIANTS[name]
        vectors = [_vectors(load_ad(ad_run(one) / "model"), examples) for one in lab.changed(variant.changes).repeats()]
        agreements.append(np.array([neighbours_agree(one, roots) for one in vectors]))
        silhouette = np.mean([silhouette_score(one, roots, metric="cosine") for one in vectors])
        table.append(
            {
                "Variant": variant.label,
                "Neighbours agree": share(agreements[-1]),
                "Gain": None if name == "plain" else gain(agreements[-1], agreements[0]),
                "Silhouette": round(float(silhouette), 3),
            }
        )
        points = TSNE(perplexity=min(30, len(roots) / 4), metric="cosine", random_state=0).fit_transform(vectors[0])
        for root, (colour, marker) in _STYLES.items():
            axes.scatter(*points[roots == root].T, s=16, c=colour, marker=marker, alpha=0.8, linewidths=0, label=root)
        axes.set(title=f"{variant.label}\nneighbours agree: {agreements[-1][0].mean():.1%}", xticks=[], yticks=[])
    figure.legend(*axes.get_legend_handles_labels(), title="Root", loc="outside right center", fontsize=13)
    commonest = max(np.mean(roots == root) for root in _STYLES)
    note = (
        f"{len(roots):,} `{lab.split}` problems. Neighbours agree where the commonest root of a problem's "
        f"{_NEIGHBOURS} nearest is its own (percent, 95% intervals); always naming the largest class scores "
        f"{100 * commonest:.1f}. The silhouette runs from -1 to 1. Both use cosine distance before t-SNE. "
        "The picture shows the first seed. The paper gives no number."
    )
    return Report("Problem vectors by root operator", note, {"Figure 3": table}, figure)


def neighbours_agree(vectors: Array, roots: Array) -> Array:
    """Asked to predict `None`, the classifier leaves each point out of its own neighbours."""
    return KNeighborsClassifier(_NEIGHBOURS, metric="cosine").fit(vectors, roots).predict(None) == roots


def _classes(lab: Lab) -> tuple[list[Example], Array]:
    """By the root of the tree that training teaches. Twins would be each other's neighbours, so one is kept."""
    classes = defaultdict(list)
    for example in {one.problem.twin_key: one for one in lab.held_out()}.values():
        match shape_of(example, lab.convention):
            case (Binary(root), _) if root in _STYLES:
                classes[root].append(example)
    chosen = [(example, root) for root, group in classes.items() for example in sample(group, _CLASS_SIZE)]
    if len(classes) < 2 or len(chosen) <= _NEIGHBOURS:
        raise MwpError("nothing_to_score", f"The figure needs over {_NEIGHBOURS} problems, with two or more roots.")
    return [example for example, _ in chosen], np.array([root for _, root in chosen])


@torch.no_grad()
def _vectors(model: AdModel, examples: Sequence[Example]) -> Array:
    batches = (to_tensors(collate([model.vocabulary.read(one.problem)]), torch.device("cpu")) for one in examples)
    return torch.cat([problem_vectors(model.network.encode(**batch)[0], batch["mask"]) for batch in batches]).numpy()
