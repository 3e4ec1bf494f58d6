"""The same problem as someone else would type it: other spellings of its numbers, punctuation and labels."""

import random
import re

from mwp.algebra.quantity import Kind, Quantity
from mwp.text.numbers.spelling import spell
from mwp.text.problem import Language, Problem

_LABELS = {
    "zh": ("{}. ", "{}．", "{}、", "（{}）", "({})", "例{}：", "第{}题：", "练习{}："),
    "en": ("{}. ", "{}) ", "({}) ", "Q{}) ", "Q{}. ", "Question {}: ", "Problem {}. ", "#{} "),
}
_MOST_IN_WORDS = {"zh": 20, "en": 100}  # people write larger numbers in digits
_CHINESE_MARKS = (
    str.maketrans("．", "。"),
    str.maketrans("．，？：；（）", ".,?:;()"),
    str.maketrans("", ""),
)
_SPACED = re.compile(r"(?<=\D) (?=[,.?;:)])| (?=[,.?;:)](?: \D|$)|%)|(?<=[$(]) | (?=' ?s\b)|(?<=') (?=s\b)")
_SENTENCE_START = re.compile(r"(?:^|(?<=\w\w[.?] ))[a-z]")


def respell(problem: Problem, chance: float, rng: random.Random) -> str:
    text = problem.text
    for quantity in reversed(problem.quantities):  # from the end, so that earlier spans stay true
        start, end = quantity.span
        if rng.random() < chance and (kind := _new_kind(quantity, problem, rng)):
            text = text[:start] + spell(quantity.value, kind, problem.language, rng) + text[end:]
    return text


def repunctuate(text: str, language: Language, rng: random.Random) -> str:
    """Undo the corpora's spacing and marks. Some copies lose their last mark, as typed questions do."""
    if language == "zh":
        text = re.sub(r"．\s*$", "？", text).translate(rng.choice(_CHINESE_MARKS))
    else:
        text = _SENTENCE_START.sub(lambda match: match[0].upper(), _SPACED.sub("", text))
    return text.rstrip("?？ ") if rng.random() < 0.2 else text


def add_label(text: str, language: Language, rng: random.Random) -> str:
    return rng.choice(_LABELS[language]).format(rng.randint(1, 30)) + text


def _new_kind(quantity: Quantity, problem: Problem, rng: random.Random) -> Kind | None:
    """A kind that fits where the quantity stands. "Twice", "half" and 一半 fit only as they are."""
    in_digits = any(map(str.isdigit, quantity.text))
    if quantity.kind == "percent" or (quantity.kind == "fraction" and in_digits):
        return quantity.kind
    if quantity.kind == "tenths":
        return None if "成" in quantity.text else "tenths"
    if quantity.kind == "word":
        plain = quantity.text.lower() == spell(quantity.value, "word", problem.language, rng)
        return "integer" if plain and quantity.unit else None
    if quantity.kind != "integer" or not quantity.unit:
        return None
    if quantity.value <= _MOST_IN_WORDS[problem.language]:
        is_money = not quantity.unit[0].isalpha() or quantity.unit == "rs"
        return None if is_money else "word"
    return "multiple" if quantity.value >= 10_000 and rng.random() < 0.5 else "integer"
