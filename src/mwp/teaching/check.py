"""Mark a pupil's answer. Calling a right answer wrong is the worst mistake, so every doubt ends in `unsure`."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations
from typing import Literal

from mwp.algebra.answers import Answer, spread
from mwp.algebra.forms import ranked_rivals
from mwp.algebra.render import decimal_places
from mwp.algebra.tree import AlgebraError, Binary, Number, leaves
from mwp.errors import MwpError
from mwp.teaching.explanation.conversions import measures_in
from mwp.teaching.explanation.explain import Answered
from mwp.teaching.slips import Slip, find_slip
from mwp.teaching.verdicts import MESSAGES
from mwp.text.answers import agree, read_answers
from mwp.text.problem import Problem
from mwp.text.question import read_question
from mwp.text.question.names import name_of
from mwp.text.units.table import factor_between

Verdict = Literal["right", "wrong", "unsure", "unreadable"]


@dataclass(frozen=True)
class Thresholds:
    right_from: float = 0.7  # a model's mistake and a pupil's seldom coincide, so agreement needs less
    wrong_from: float = 0.85
    rival_from: float = 0.02  # an answer to which the model gives this chance is never marked wrong


@dataclass(frozen=True)
class Opinion:
    """What the model makes of a problem. It has no parts if it declined."""

    parts: Sequence[Answered] = ()
    confidence: float = 0.0
    rivals: Sequence[tuple[Sequence[Answer], float]] = ()  # other whole answers, with their confidence


@dataclass(frozen=True)
class Mark:
    verdict: Verdict
    slip: Slip | None
    message: str  # in the problem's language


def mark(
    problem: Problem, typed: str, opinion: Opinion, key: str | None = None, thresholds: Thresholds = Thresholds()
) -> Mark:
    """A teacher's `key` outranks the model, which then only names slips. An unreadable key raises `MwpError`."""
    messages, solved = MESSAGES[problem.language], [part.answer for part in opinion.parts]
    keyed = _read_key(key, problem) if key and key.strip() else None
    try:
        given = read_answers(typed, problem)
    except AlgebraError:
        return Mark("unreadable", None, messages["unreadable"])
    if not (right := keyed or solved):
        return Mark("unsure", None, messages["unsolved"])
    verdict = _compare(given, right, problem)
    if not keyed and not _is_sure(verdict, given, opinion, thresholds):
        return Mark("unsure", None, messages["agrees" if verdict == "right" else "differs"])
    if verdict != "wrong":
        return Mark(verdict, None, messages[verdict])
    trusted = opinion.parts if not keyed or _compare(solved, keyed, problem) == "right" else ()
    slip, number = _slip(given, right, trusted)
    return Mark("wrong", slip, messages["wrong"] + (messages[slip].format(number) if slip else ""))


def _read_key(key: str, problem: Problem) -> Sequence[Answer]:
    """A bare number is in the unit that is asked for."""
    try:
        first, *rest = read_answers(key, problem)
    except AlgebraError as error:
        raise MwpError("unreadable_key", f"The key cannot be used. {error.message}") from None
    bare = not rest and first.form == "number" and not first.unit
    return [replace(first, unit=read_question(problem).unit) if bare else first, *rest]


def _compare(given: Sequence[Answer], right: Sequence[Answer], problem: Problem) -> Verdict:
    if len(given) != len(right):
        given, right = spread(given), spread(right)
    if len(given) != len(right):
        return "wrong" if len(given) < len(right) else "unsure"
    verdicts = {_compare_part(*pair, problem) for pair in zip(given, right, strict=True)}
    if "wrong" in verdicts:
        return "unsure" if agree(given[::-1], right) else "wrong"  # "6 and 4" may name the two in the other order
    return "unsure" if "unsure" in verdicts else "right"


def _compare_part(given: Answer, right: Answer, problem: Problem) -> Verdict:
    units = [unit for unit in measures_in(problem, "") if factor_between(given.unit or right.unit, unit)]
    if right.form == "number" and given.unit and units and not right.unit:  # then it is in one of the text's units
        if any(agree([given], [replace(right, unit=unit)]) for unit in units):
            return "right"
        return "unsure" if agree([given], [right]) else "wrong"
    if agree([given], [right]):
        return "right"
    unit_is_open = not given.unit and not read_question(problem).unit
    if unit_is_open and any(agree([replace(given, unit=unit)], [right]) for unit in units):
        return "unsure"
    return "unsure" if _is_rounded(given, right) else "wrong"


def _is_rounded(given: Answer, right: Answer) -> bool:
    """3.3 for 10/3, or an area with another value for π."""
    if given.form != "number" or right.form != "number" or not isinstance(given.number, Fraction) or not right.number:
        return False
    places, exact = decimal_places(given.number), Fraction(right.number)
    if not places or exact.denominator == 1:
        return False
    endless = decimal_places(exact, 3) is None
    return (
        abs(given.number - exact) < Fraction(1, 10**places)
        if endless
        else math.isclose(given.number, exact, rel_tol=1e-3)
    )


def _is_sure(verdict: Verdict, given: Sequence[Answer], opinion: Opinion, thresholds: Thresholds) -> bool:
    if verdict != "wrong":
        return opinion.confidence >= thresholds.right_from
    if opinion.confidence < thresholds.wrong_from:
        return False
    if any(chance >= thresholds.rival_from and agree(given, rival) for rival, chance in opinion.rivals):
        return False
    return all(_is_rival(one, part) for one, part in zip(given, opinion.parts, strict=False))


def _is_rival(given: Answer, part: Answered) -> bool:
    """Whether it answers the question as the model understood it. If not, the model may have misunderstood."""
    if part.answer.form == "name" and isinstance(part.working, Binary):
        sides = [
            [leaf.quantity for leaf in leaves(side) if isinstance(leaf, Number) and leaf.quantity]
            for side in ranked_rivals(part.working)
        ]
        names = (name_of(part.problem, sides[at:] + sides[:at]) for at in range(len(sides)))
        return any(agree([given], [Answer("name", None, name)]) for name in names if name)
    forms = {given.form, part.answer.form}
    return len(forms) == 1 or (given.form == "number" and part.answer.form in ("remainder", "choice"))


def _slip(given: Sequence[Answer], right: Sequence[Answer], parts: Sequence[Answered]) -> tuple[Slip | None, str]:
    if len(values := spread(given)) < len(spread(right)):
        if any(agree(values, some) for some in combinations(spread(right), len(values))):
            return "missing_part", ""
        return None, ""
    if agree([replace(one, unit="") for one in given], right):
        return "wrong_unit", ""
    for one, part in zip(given, parts, strict=False):
        if not agree([one], [part.answer]) and (found := find_slip(one, part)):
            return found.slip, found.number
    return None, ""
