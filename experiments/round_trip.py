"""Every training row through all 30 notations and back, and how much of validation each member can spell.

A shape of solution is written and read once. Decoding may commute operands, so each row then compares values.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache

from experiments.lab import Lab
from experiments.report import Report, Table
from mwp.algebra.evaluate import Value, evaluate, value_or_none
from mwp.algebra.tree import Expr, Number, Symbol, map_leaves
from mwp.corpus.example import Example
from mwp.corpus.notated import Shape, notate, read_notated, shape_of
from mwp.corpus.storage import read_examples
from mwp.corpus.targets import writable
from mwp.notations.table import NOTATIONS, encode_all
from mwp.text.operands import Convention, slot_names
from mwp.text.symbols import ARITHMETIC
from mwp.training.sem_objective import SemCorpus, SemSettings
from mwp.training.train_ad import learn_vocabulary

_OUTCOMES = ("Round-trip", "Fail", "Cannot be bound", "Unreadable")


def run(lab: Lab) -> Report:
    convention = lab.convention
    ids: dict[str, dict[str, list[str]]] = defaultdict(lambda: {outcome: [] for outcome in _OUTCOMES})
    failures: dict[str, list[str]] = {}
    for example in read_examples(lab.corpus() / "ingested.parquet", "train"):
        if (failing := failing_notations(example, convention)) is None:
            ids[example.source]["Unreadable" if example.fault else "Cannot be bound"].append(example.id)
        else:
            ids[example.source]["Fail" if failing else "Round-trip"].append(example.id)
            failures |= {example.id: failing} if failing else {}
    counts: Table = [
        {"Source": source, "Rows": sum(map(len, found.values()))} | {name: len(own) for name, own in found.items()}
        for source, found in ids.items()
    ]
    note = (
        "All training rows, before quarantine. A row round-trips when all 30 notations give back its equation's "
        "value; `report.json` lists the ids of the others. Coverage is the percentage of the validation rows that "
        "can be bound whose tokens are all in the target vocabulary."
    )
    listed = {source: {name: found[name] for name in _OUTCOMES[1:]} for source, found in ids.items()}
    tables = {"Round trips": counts, "Coverage": _coverage(lab)}
    return Report("The notations on the corpora", note, tables, details={"ids": listed, "failures": failures})


def failing_notations(example: Example, convention: Convention) -> list[str] | None:
    """None where the row has no target."""
    if example.equation is None or (shape := shape_of(example, convention)) is None:
        return None
    numbers, gold = (
        convention.numbers(convention.operands(example.problem)),
        evaluate(writable(example.equation, ARITHMETIC)),
    )
    return [name for tree, names in _decoded(shape).items() if not _gives(tree, numbers, gold) for name in names]


@cache
def _decoded(shape: Shape) -> dict[Expr | None, list[str]]:
    """The notations, by the tree that they read back."""
    target, slots = shape[0], slot_names(shape[1])
    trees = defaultdict(list)
    for name, tokens in encode_all(target, slots).items():
        trees[NOTATIONS[name].decode(tokens, slots)].append(name)
    return trees


def _gives(tree: Expr | None, numbers: Mapping[str, Number], gold: Value) -> bool:
    if tree is None:
        return False
    value = value_or_none(map_leaves(tree, lambda at: numbers[at.name] if isinstance(at, Symbol) else at))
    if value is None:
        return False
    return math.isclose(value, gold) if isinstance(value, float) or isinstance(gold, float) else value == gold


def _coverage(lab: Lab) -> Table:
    settings, data, convention = lab.recipe.section("sem", SemSettings), lab.data(), lab.convention
    training, valid = read_examples(data / "augmented.parquet", "train"), lab.held_out()
    vocabulary = learn_vocabulary(settings.network.encoder, training, convention)
    corpus = SemCorpus(training, read_notated(data / "notations.parquet"), vocabulary)
    tokens = set(corpus.choose_targets(settings.target_tokens, lab.slots(training)).tokens)
    written = notate(valid, convention)
    shapes: dict[str, Counter[Shape]] = defaultdict(Counter)
    for example in valid:
        if shape := shape_of(example, convention):
            shapes[example.source][shape] += 1

    def covered(own: Counter[Shape], member: int) -> float:
        rows = sum(count for shape, count in own.items() if _spelt(written[shape][member].split(), tokens, shape))
        return round(100 * rows / own.total(), 1)

    return [
        {"Member": name} | {f"{source} ({own.total():,} rows)": covered(own, member) for source, own in shapes.items()}
        for member, name in enumerate(NOTATIONS)
    ]


def _spelt(sequence: Sequence[str], tokens: set[str], shape: Shape) -> bool:
    return set(sequence) - tokens <= set(slot_names(shape[1]))
