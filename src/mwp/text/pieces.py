"""The words around the numbers, spelled so that typed text and corpus text look the same to a model.

Chinese pieces hold no spaces. English pieces are words and marks with one space between them.
"""

import re

from mwp.text.problem import Language

_BREAK = "\0"  # stands for a quantity; folded text holds no control characters
_MARKS = str.maketrans("，。!÷[]{}", ",../()()", '"')
_UNIT_POWER = (re.compile(r"(?<![a-z])([kcdm]?m|ft|yd|in) ?\^ ?(?=[23])"), r"\1")
_REWRITES = {
    "zh": (
        (re.compile(r"[ ']+"), ""),
        _UNIT_POWER,
        (re.compile(r"\(_*\)|_+"), "多少"),  # Math23k writes a blank as 多少,
        (re.compile(r"=(?=多少|几|百分之几)"), "是"),  # 是多少 as =多少,
        (re.compile(r"=(?:\?|[.,;]*+$)"), "是多少?"),  # and a final 是多少 as =?
        (re.compile(r"\.\.+"), "."),
    ),
    "en": (
        _UNIT_POWER,
        (re.compile(r" n ?' ?t\b"), "n't"),
        (re.compile(r"'(?! ?(?:s|t|d|m|ll|re|ve)\b)"), " "),  # quotes go; apostrophes stay
        (re.compile(r"\brs ?\."), "rs "),
        (re.compile(rf"\b(?:r|rm|ksh)(?={_BREAK})"), "$"),  # the sign that a model knows best
        (re.compile(r"_[_ ]*|\( \)|\(\)"), " _ "),
        (re.compile(r"\.(?: ?\.)+"), "."),
    ),
}
_TOKEN = re.compile(r"[^\W\d_]+|\d+|[^ ]")


def normalise(stretches: list[str], language: Language) -> tuple[str, ...]:
    """Respell the folded stretches of text that lie before, between and after the quantities."""
    text = _BREAK.join(stretches).translate(_MARKS)
    for pattern, replacement in _REWRITES[language]:
        text = pattern.sub(replacement, text)
    text = text.rstrip(" .?,;:、")
    if language == "en":
        text = " ".join(_TOKEN.findall(text))
    return tuple(piece.strip() for piece in text.split(_BREAK))
