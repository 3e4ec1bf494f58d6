"""A situation: variables, the relations between them, and wordings that state or ask for each one."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from mwp.algebra.parse import parse_expression
from mwp.algebra.tree import Expr, Symbol, leaves, operator_count
from mwp.corpus.stories.numbers import POOLS
from mwp.corpus.stories.relations import Dependence, Relation, derivations, names
from mwp.corpus.stories.wording import HELD_OUT, Wording, read_wording

_SHARE_BY_OPERATIONS = {1: 5.0, 2: 4.5, 3: 2.5, 4: 0.5, 5: 0.2}
_LINES = ("let", "also", "vague", "opening", "facts", "questions", "idle")


@dataclass(frozen=True, slots=True)
class Plan:
    """One question of a situation, and one set of facts that answers it."""

    unknown: str
    given: frozenset[str]
    equation: Expr  # over the given variables


@dataclass(frozen=True, slots=True)
class Situation:
    name: str
    weight: float
    held_out: bool
    scenes: tuple[str, ...]
    ordered: bool  # its facts are events, so they keep their order
    places: int  # decimal places that a derived value may have
    pools: Mapping[str, str]  # of the free variables
    formulas: tuple[Relation, ...]  # of the others, each after those that it needs
    vague: frozenset[str]  # mentioned as "some" when their number is not given
    opening: tuple[Wording, ...]
    facts: Mapping[str, tuple[Wording, ...]]  # by variable, in telling order
    questions: Mapping[str, tuple[Wording, ...]]
    idle: tuple[Wording, ...]
    dependence: Dependence
    plans: tuple[Plan, ...]
    plan_weights: tuple[float, ...]


def chain(first: Mapping[str, Any], second: Mapping[str, Any]) -> dict[str, Any]:
    """One situation that tells `first`, then `second`. They meet in the variables that they share."""
    joined = {key: f"{first.get(key, '').strip()}\n{second.get(key, '')}".strip() for key in _LINES}
    return {**first, **second, **joined, "weight": second["weight"] / len(second["follows"].split())}


def read_situation(name: str, entry: Mapping[str, Any], phrases: Mapping[str, str]) -> Situation:
    def wordings(key: str) -> tuple[Wording, ...]:
        return tuple(read_wording(line, phrases) for line in entry.get(key, "").splitlines())

    definitions = dict(_definitions(entry["let"]))
    pools = {variable: text for variable, text in definitions.items() if text in POOLS or ".." in text}
    formulas = _relations([item for item in definitions.items() if item[0] not in pools])
    dependence = Dependence(pools, formulas)

    facts: dict[str, tuple[Wording, ...]] = {}
    for wording in wordings("facts"):
        for variable in sorted(wording.variables, key=lambda each: wording.pattern.index(f"#{each}")):
            facts[variable] = (*facts.get(variable, ()), wording)
    questions: dict[str, tuple[Wording, ...]] = {}
    for line in entry["questions"].splitlines():
        variable, pattern = line.removeprefix(HELD_OUT).split(": ", 1)
        wording = read_wording(HELD_OUT * line.startswith(HELD_OUT) + pattern, phrases)
        questions[variable] = (*questions.get(variable, ()), wording)

    relations = formulas + _relations(_definitions(entry.get("also", "")))
    plans: list[Plan] = []
    for unknown, asked in questions.items():
        plans += _plans(unknown, relations, set(facts).union(*(each.variables for each in asked)), dependence)
    return Situation(
        name=name,
        weight=entry["weight"],
        held_out=entry.get("held_out", False),
        scenes=tuple(entry.get("scene", "things").split()),
        ordered=entry.get("ordered", False),
        places=entry.get("places", 0),
        pools=pools,
        formulas=formulas,
        vague=frozenset(entry.get("vague", "").split()),
        opening=wordings("opening"),
        facts=facts,
        questions=questions,
        idle=wordings("idle"),
        dependence=dependence,
        plans=tuple(plans),
        plan_weights=_weights(plans, questions),
    )


def _definitions(text: str) -> list[tuple[str, str]]:
    pairs = (each.partition("=") for each in text.replace("\n", ";").split(";") if each.strip())
    return [(variable.strip(), formula.strip()) for variable, _, formula in pairs]


def _relations(definitions: list[tuple[str, str]]) -> tuple[Relation, ...]:
    return tuple(Relation(variable, parse_expression(formula)) for variable, formula in definitions)


def _plans(unknown: str, relations: tuple[Relation, ...], statable: set[str], dependence: Dependence) -> list[Plan]:
    """The shortest equation for each set of facts that fixes the unknown with nothing to spare."""
    plans: dict[frozenset[str], Plan] = {}
    for equation in sorted(derivations(unknown, relations, statable), key=operator_count):
        given = names(equation)
        if operator_count(equation) in _SHARE_BY_OPERATIONS and not any(
            dependence.fixes(given - {name}, unknown) for name in given
        ):
            plans.setdefault(given, Plan(unknown, given, equation))
    return list(plans.values())


def _weights(plans: list[Plan], questions: Mapping[str, tuple[Wording, ...]]) -> tuple[float, ...]:
    """Short equations come most often, and so do the questions with the most wordings."""
    kinds = [(plan.unknown, operator_count(plan.equation)) for plan in plans]
    return tuple(
        _SHARE_BY_OPERATIONS[kind[1]] * len(questions[plan.unknown]) / kinds.count(kind) * _directness(plan)
        for plan, kind in zip(plans, kinds, strict=True)
    )


def _directness(plan: Plan) -> float:
    """People seldom set a problem that needs one of its numbers twice."""
    uses = [leaf for leaf in leaves(plan.equation) if isinstance(leaf, Symbol)]
    return 1.0 if len(uses) == len(plan.given) else 0.3
