"""The unit under the line of a rate, wherever in its clause it stands: "$12 an hour", 每小时行60千米."""

import re

from mwp.text.problem import Language
from mwp.text.units.table import unit_named
from mwp.text.units.words import MEASURE, unit_between

_EN_UNIT = r"(?=((?:square |cubic )?[a-z]+)\b(?! (?:later|ago|before|after|earlier)))"
_AFTER = {
    "zh": re.compile(rf"^[万亿]?(?:{MEASURE})?[每/]({MEASURE})"),
    "en": re.compile(rf"(?:\b(?:per|an?|each|every|in one) |/ ?){_EN_UNIT}"),
}
_BEFORE = {
    "zh": re.compile(rf"(?:每1?|(?<![第十这那上前后有])一(?!天[^可能行修读看吃做]))({MEASURE})|(时)速"),
    "en": re.compile(rf"\b(?:each|every|per|in an?) {_EN_UNIT}"),
}
_CLAUSE_END = {"zh": re.compile("[,，.。?;!]"), "en": re.compile(r"[.?;!]| and | but | then ")}


def per_unit(before: str, after: str, language: Language) -> str:
    """For the number between two stretches of folded text, or ""."""
    before, after = _CLAUSE_END[language].split(before)[-1], _CLAUSE_END[language].split(after)[0].partition(",")[0]
    own = unit_named(unit_between("", after, language))
    matches = (*_AFTER[language].finditer(after), *reversed([*_BEFORE[language].finditer(before)]))
    words = (match[match.lastindex or 0] for match in matches)
    return next((word for word in words if unit_named(word) not in (None, own)), "")
