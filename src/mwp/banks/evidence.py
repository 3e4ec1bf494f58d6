"""What a model's answers to one question say about its key: how likely that very key is under each explanation."""

from collections.abc import Sequence
from typing import NamedTuple

from mwp.algebra.answers import Answer, spread
from mwp.algebra.tree import Number, leaves, operator_count
from mwp.banks.coincidence import by_chance, by_likeness, by_one_more_step, by_short_sum, by_slip
from mwp.search.confidence import Ranked
from mwp.text.answers import agree
from mwp.text.problem import Problem
from mwp.text.units.table import factor_between

_SHORT = 2  # operations


class Evidence(NamedTuple):
    best: float  # the model's confidence in its best answer
    total: float  # in all its answers
    own: float  # in those that agree with the key
    slip: float  # the key's chance as a slip from one of the others
    plain: float  # 1 where the best answer is a short sum on the text's own numbers
    # The key's chance if the model's confidences are no guide, and the answer is:
    listed: float  # one of its answers
    one_step: float  # one step from its best
    short_sum: float
    alike: float  # any number much like its best
    chance: float  # any number


def weigh(key: Sequence[Answer], ranked: Sequence[Ranked], problem: Problem) -> Evidence | None:
    """None where the model answers in another form, and so has misread the question or the key."""
    best, total = ranked[0], sum(one.confidence for one in ranked)
    others = [one for one in ranked if not agree(one.pool.answers, key)]
    own = total - sum(one.confidence for one in others)
    listed = (len(others) < len(ranked)) / len(ranked)
    known = Evidence(best.confidence, total, own, 0, _is_plain(best, problem), listed, 0, 0, 0, 0)
    if not others or others[0] is not best:
        return known
    keys, answers = spread(key), spread(best.pool.answers)
    if [_sort(one) for one in keys] != [_sort(one) for one in answers]:
        return None
    place = next((place for place in range(len(keys)) if not agree([keys[place]], [answers[place]])), 0)
    if keys[place].label:  # one of a few, so that any explanation gives it as well
        chance = 1 / (len(problem.options) or 2)
        return known._replace(
            slip=chance * (total - own), one_step=chance, short_sum=chance, alike=chance, chance=chance
        )
    value, meant = _value(keys[place], answers[place]), _value(answers[place], answers[place])
    rivals = [(spread(one.pool.answers)[place:], one.confidence) for one in others]
    slip = sum(share * by_slip(value, _value(rival[0], answers[place])) for rival, share in rivals if rival)
    swapped = len(keys) > 1 and agree(keys[::-1], answers)
    return known._replace(
        slip=slip,
        one_step=1.0 if swapped else by_one_more_step(value, meant, problem),
        short_sum=by_short_sum(value / 100 if answers[place].unit == "%" else value, problem),
        alike=by_likeness(value, meant),
        chance=by_chance(value),
    )


def _sort(answer: Answer) -> str:
    return "number" if answer.form == "ratio" else answer.form


def _value(answer: Answer, like: Answer) -> float:
    """In the other's unit."""
    factor = factor_between(answer.unit, like.unit) or (0.01 if answer.unit == "%" != like.unit else 1)
    return float((answer.number or 0) * factor)


def _is_plain(best: Ranked, problem: Problem) -> bool:
    stated = [quantity.value for quantity in problem.quantities]
    equation = best.pool.equation
    own_numbers = all(isinstance(leaf, Number) and leaf.value in stated for leaf in leaves(equation))
    return own_numbers and operator_count(equation) <= _SHORT and len(stated) <= _SHORT + 2
