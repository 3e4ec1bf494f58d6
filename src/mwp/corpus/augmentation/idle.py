"""Add a number that the question does not need, so that a model cannot get by with using every number.

The wording is in `idle_zh.toml` and `idle_en.toml`. A remark that borrows the problem's own name or unit is
the harder lesson, and the likelier to change the answer, so each remark says where it must not be used.
"""

import random
import re
import tomllib
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from importlib.resources import files
from typing import Any

from mwp.algebra.quantity import Kind
from mwp.algebra.tree import Number, leaves
from mwp.corpus.example import Example
from mwp.corpus.sources.align import operands
from mwp.text.numbers.spelling import spell
from mwp.text.problem import Language

_CHOICE = re.compile(r"<([^<>]*)>")
_DIVISORS = {"percent": 100, "decimal": 10, "fraction": 12}  # of a remark's low and high


@dataclass(frozen=True)
class _Remark:
    text: str  # <a|b> is a choice; {n}, {name}, {stranger}, {unit} and {thing} are filled in
    low: int = 2
    high: int = 60
    kind: Kind = "integer"
    unit: str = ""  # a pattern for the problem's unit that fills {unit}
    asks: str = ""  # a pattern that the question must hold
    avoid: str = ""  # a pattern for problems whose answer this remark could change

    @property
    def borrows(self) -> bool:
        """Whether it reuses the problem's words. Few problems suit such a remark, so it is tried early."""
        return bool(self.unit) or "{name}" in self.text


@dataclass(frozen=True)
class _Wording:
    remarks: list[_Remark]
    strangers: list[str]
    names: list[str]  # that a person of the problem may get instead
    things: list[str]
    name: str  # the rest are patterns: a person in the problem,
    gap: str  # the place between two statements,
    leans_back: str  # and a statement that makes sense only right after the one before
    ending: str


def add_idle_number(text: str, example: Example, rng: random.Random) -> str:
    """`text`, a spelling of the example's problem, with one more statement before its question."""
    language = example.problem.language
    wording = wording_of(language)
    gaps = [0, *(gap.end() for gap in re.finditer(wording.gap, text.rstrip()) if text[gap.end() :].strip())]
    question = text[gaps[-1] :]
    names = re.findall(wording.name, text)
    for remark in sorted(wording.remarks, key=lambda remark: rng.random() / (3 if remark.borrows else 1)):
        slots = _slots(remark, wording, names, example, rng)
        if slots is None or (remark.avoid and re.search(remark.avoid, text, re.IGNORECASE)):
            continue
        if not re.search(remark.asks.replace("{name}", slots["name"]), question, re.IGNORECASE):
            continue
        # A new subject in the middle would capture the pronouns and bare verbs that follow it.
        places = [gap for gap in gaps if not gap or not re.match(wording.leans_back, text[gap:], re.IGNORECASE)]
        place = rng.choice(places)
        sentence = _CHOICE.sub(lambda match: rng.choice(match[1].split("|")), remark.text).format(**slots)
        return text[:place] + sentence + wording.ending + text[place:]
    return text


def _slots(
    remark: _Remark, wording: _Wording, names: list[str], example: Example, rng: random.Random
) -> dict[str, str] | None:
    """What fills the remark, or None where the problem lacks something that it borrows."""
    problem = example.problem
    units = [q.unit for q in problem.quantities if remark.unit and re.fullmatch(remark.unit, q.unit)]
    if (remark.unit and not units) or ("{name}" in remark.text + remark.asks and not names):
        return None
    number = Number(Fraction(rng.randint(remark.low, remark.high), _DIVISORS.get(remark.kind, 1)))
    stranger, thing = rng.choice(wording.strangers), rng.choice(wording.things)
    # A number that the equation also uses would not be idle: training could point at it.
    taken = number.value in operands(problem) or (example.equation and number in leaves(example.equation))
    if taken or any(word.lower() in problem.text.lower() for word in (stranger, _stem(thing))):
        return None
    kind = "word" if remark.kind == "integer" and number.value <= 12 and rng.random() < 0.15 else remark.kind
    return {
        "n": spell(number.value, kind, problem.language, rng),
        "name": rng.choice(names or [""]),
        "unit": rng.choice(units or [""]),
        "stranger": stranger,
        "thing": thing,
    }


def _stem(thing: str) -> str:
    """The noun of "kites" or 把尺子, as any mention of it would contain."""
    return thing.removesuffix("s") if thing.isascii() else thing[1:]


@cache
def wording_of(language: Language) -> _Wording:
    table: dict[str, Any] = tomllib.loads(files(__package__).joinpath(f"idle_{language}.toml").read_text("utf-8"))
    return _Wording([_Remark(**remark) for remark in table.pop("remarks")], **table)
