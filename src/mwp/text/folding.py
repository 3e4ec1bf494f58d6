"""One spelling for each character, so that the number rules need not know every keyboard and corpus.

Folding remembers where each character came from, because spans point into the text as typed. It works
character by character: NFKC on a whole sentence would turn 5² into 52 and 1½ into 11/2.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mwp.text.problem import Language


@dataclass(frozen=True, slots=True)
class Folded:
    text: str
    starts: Sequence[int]  # for each character, where its source starts in the text as typed
    ends: Sequence[int]

    def span(self, start: int, end: int) -> tuple[int, int]:
        return self.starts[start], self.ends[end - 1]

    def sub(self, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str]) -> "Folded":
        """Like `re.sub`; every character of a replacement points at all that it replaced."""
        text: list[str] = []
        starts: list[int] = []
        ends: list[int] = []
        done = 0
        for match in pattern.finditer(self.text):
            start, end = match.span()
            replacement = new if isinstance(new, str) else new(match)
            text += self.text[done:start], replacement
            starts += [*self.starts[done:start], *[self.starts[start]] * len(replacement)]
            ends += [*self.ends[done:start], *[self.ends[end - 1]] * len(replacement)]
            done = end
        if not text:
            return self
        text.append(self.text[done:])
        return Folded("".join(text), [*starts, *self.starts[done:]], [*ends, *self.ends[done:]])


# ， 。 and ÷ stay for now: 120，150 is a list, 5。3 two sentences and 12÷3 no fraction.
_ONE_FOR_ONE = {
    **{code: chr(code - 0xFEE0).lower() for code in range(0xFF01, 0xFF5F) if chr(code) != "，"},
    **{code: chr(code).lower() for code in range(ord("A"), ord("Z") + 1)},
    **{
        ord(variant): plain
        for variants, plain in {
            "‘’‚`´ʼ′": "'",
            "“”„«»「」『』″": '"',
            "‐‑‒–—―−": "-",
            "×✕✖∗": "*",
            "⁄∕": "/",
            "∶": ":",
            "〜": "~",
            "º˚": "°",
            "【〔": "(",
            "】〕": ")",
            "〇": "零",
        }.items()
        for variant in variants
    },
}
_UNUSUAL = re.compile(r"[⁰¹²³⁴-⁹]+|[^ -~一-鿿，。、÷]")

# UTF-8 that was read as Windows-1252, then lower-cased and spaced, as in MathQA.
_MOJIBAKE = {"â€™": "'", "â€˜": "'", "â€œ": '"', "â€“": "-", "â€”": "-", "âˆ’": "-", "âˆš": "√", "â‚¹": "₹"}
_MOJIBAKE |= {"â€\x9d": '"', "â\x81„": "/", "ã—": "*", "ã·": "÷"}
_GARBLED = re.compile("|".join(" ?".join(garbled) for garbled in _MOJIBAKE) + "|â ?(?=[°²³¼½¾£])", re.IGNORECASE)

# A dollar sign is money unless a pair of them tightly encloses a formula.
_LATEX_MATH = re.compile(
    r"(?<![\\\d])\$(?=\S)(?:\\[a-z]++(?:\{[^{}$]*\})?|\\.|(?![a-z]{3})[^$\\]){1,200}+(?<=[^\s(])\$(?!\d)"
)
_LATEX_FRACTION = re.compile(r"\\[dtc]?frac ?(?:\{ ?([^{}]{1,40}?) ?\} ?\{ ?([^{}]{1,40}?) ?\}|(\d)(\d))")
_LATEX_SYMBOLS = {
    "times": "*",
    "cdot": "*",
    "div": "÷",
    "pi": "π",
    "circ": "°",
    "sqrt": "√",
    "%": "%",
    "$": "$",
}
_LATEX_MARKUP = re.compile(r"(?:\^\{?(?=\\circ))?\\([a-z]+|.)|[{}]")

_SPACES = re.compile(r"  +")
_SPLIT_BY_CHARACTER = re.compile(r"\s*+(?:\S\s++){3,}+\S?")
_SINGLE_SPACE = re.compile(r"(?<! ) (?! )")
_IDLE_SPACE = re.compile(r"(?<!\d)(?<!\d[.,]) | (?!\d)")  # Chinese needs only those of "2 1/4" and "3, 500"


def fold(text: str, language: Language) -> Folded:
    folded = Folded(text, range(len(text)), range(1, len(text) + 1))
    if language == "en" and not text.isascii():
        folded = folded.sub(_GARBLED, lambda match: _MOJIBAKE.get(match[0].lower().replace(" ", ""), ""))
    folded = Folded(folded.text.translate(_ONE_FOR_ONE), folded.starts, folded.ends)
    if language == "zh" and _SPLIT_BY_CHARACTER.fullmatch(folded.text):
        folded = folded.sub(_SINGLE_SPACE, "")  # 1 2 . 5 元
    folded = _without_latex(folded.sub(_UNUSUAL, _plain_character)).sub(_SPACES, " ")
    return folded.sub(_IDLE_SPACE, "") if language == "zh" else folded


def _plain_character(match: re.Match[str]) -> str:
    character = match[0][0]
    if character.isspace() or "①" <= character <= "⒛" or "❶" <= character <= "➓" or "㈠" <= character <= "㈩":
        return " "  # a circled number is a label
    if unicodedata.category(character)[0] == "C" or "\ufe00" <= character <= "\ufe0f":
        return ""  # controls, zero-width characters, surrogates and variation selectors
    plain = unicodedata.normalize("NFKC", match[0]).lower().translate(_ONE_FOR_ONE)
    if plain.isdigit() and unicodedata.decomposition(character).startswith("<super>"):
        return "^" + plain
    return " " + plain if plain[0].isdigit() and "/" in plain else plain


def _without_latex(folded: Folded) -> Folded:
    if "$" in folded.text:
        marks = {at for match in _LATEX_MATH.finditer(folded.text) for at in (match.start(), match.end() - 1)}
        if marks:
            folded = folded.sub(re.compile(r"\$"), lambda match: "" if match.start() in marks else "$")
    if "\\" in folded.text or "^{" in folded.text:
        folded = folded.sub(_LATEX_FRACTION, lambda match: f" {match[1] or match[3]}/{match[2] or match[4]}")
        folded = folded.sub(_LATEX_MARKUP, lambda match: _LATEX_SYMBOLS.get(match[1], " " * (match[1] == " ")))
    return folded
