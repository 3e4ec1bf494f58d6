"""What a problem asks for, as far as its wording tells. A model finds the number; this gives it its form."""

import re
from dataclasses import replace

from mwp.text.problem import Language, Problem
from mwp.text.question import chinese, english
from mwp.text.question.asked import Question
from mwp.text.question.rounding import places_asked
from mwp.text.units.words import CURRENCY_SIGNS

__all__ = ["Question", "display", "read_question"]

_READERS = {"zh": chinese.read, "en": english.read}
_IRREGULAR = {"people": "person", "children": "child", "men": "man", "women": "woman", "feet": "foot"}
_IRREGULAR |= {"teeth": "tooth", "mice": "mouse", "geese": "goose", "buses": "bus", "knives": "knife"}
_IRREGULAR |= {plural: plural[:-1] for plural in ("cookies", "movies", "pies", "ties", "brownies", "calories")}
_PLURAL_ENDINGS = (
    (r"(?<=\w\w)ies$", "y"),
    (r"(?<=[la])ves$", "f"),
    (r"(?:(?<=[cs]h|ss|to|go)|(?<=x))es$", ""),
    (r"(?<=\w\w[^su])s$", ""),
)


def read_question(problem: Problem) -> Question:
    return replace(_READERS[problem.language](problem), places=places_asked(problem.stem))


def display(number_text: str, unit: str, language: Language) -> str:
    """An answer as a pupil writes it: 27本, 25%, $4.50, 7 vans, 1 van."""
    if len(unit) == 1 and unit in CURRENCY_SIGNS:
        sign, amount = ("-", number_text[1:]) if number_text.startswith("-") else ("", number_text)
        return sign + unit + amount + ("0" if re.fullmatch(r"\d+\.\d", amount) else "")
    if language == "zh" or unit in ("", "%"):
        return number_text + unit
    return f"{number_text} {_singular(unit) if number_text == '1' else unit}"


def _singular(unit: str) -> str:
    if " per " in unit:
        amount, _, time = unit.partition(" per ")
        return f"{_singular(amount)} per {time}"
    *modifiers, noun = unit.split(" ")
    endings = (re.sub(ending, singular, noun) for ending, singular in _PLURAL_ENDINGS if re.search(ending, noun))
    return " ".join([*modifiers, _IRREGULAR.get(noun) or next(endings, noun)])
