"""An answer without what surrounds it: HTML, LaTeX, Markdown, and the working that leads up to it."""

import html
import re
import unicodedata
from fractions import Fraction

_BRACED = r"\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}"
_BOXED = re.compile(rf"\\(?:boxed|fbox)\s*{_BRACED}")
_ANSWER_IS = re.compile(r"####|答案?[是为：:]+|\b(?:answer(?: is\b:?| ?[:=])|ans ?[:.=])", re.IGNORECASE)
_CONCLUDED = re.compile(r"\s*([^。\n]*)")
_REPEATING = re.compile(
    r"(\d+)\.(\d*?)(?:\\(?:overline|bar) ?\{(\d+)\}|\((\d+)\)|(\d[\u0307\u0305](?:\d*[\u0307\u0305])*)"
    r"|(\d{1,6}?)\6+(?:\.{3}|…+)(?![.…\d]))"
)
_REWRITES = tuple(
    (re.compile(pattern, re.IGNORECASE), plain)
    for pattern, plain in (
        (r"<<[^<>]*>>|\*\*(?!\d)|(?<![\d)])\*\*|`", ""),  # a calculator's note; Markdown
        (r"<sup>(\d+)</sup>\s*[/⁄]\s*<sub>(\d+)</sub>", r" \1/\2"),
        (r"<sup>", "^"),
        (r"<(?:br|/p|/div|/li)\b[^<>]*>", "\n"),
        (r"</?[a-z][^<>]*>", ""),
        (r"^\$+([^$]+)\$+", r"\1"),
        (r"\$([^$]*\\[^$]*)\$", r"\1"),
        (r"\\(?:text|math)[a-z]*\s*\{([^{}]*)\}", r" \1"),
        (r"\\dot ?\{?(\d)\}?", "\\1\u0307"),
        (r"(?<=\d)\s*\\[dtc]?frac ?\{(\d+)\}\{(\d+)\}", r"(\1/\2)"),
        (r"\\[dtc]?frac ?(?:\{ ?(-?[\d.]+) ?\} ?\{ ?([\d.]+) ?\}|(\d)(\d))", r"\1\3/\2\4"),
        (r"\\[()\[\]!]|\\(?:left|right|displaystyle)\b|\\(?=[%$])", ""),
        (r"\\[,;: ]|\\quad\b", " "),
        (r"\\(?:times|cdot)(?![a-z])", "×"),
        (r"\\div(?![a-z])", "÷"),
        (r"\\approx(?![a-z])", "≈"),
        (r"\\[lc]?dots(?![a-z])", "…"),
        (r"\^\{?\\circ\}?", "°"),
        (r"\{,\}", ","),
        (r"(?<=\d)[ \u00a0\u202f'’](?=\d{3}(?![\d/]))", ""),  # 1 200
    )
)


def plain(typed: str) -> str:
    """A repeating decimal becomes its fraction."""
    typed = "; ".join(_BOXED.findall(typed)) or html.unescape(typed)
    typed = re.sub("[！-＋－-ｚ]", lambda wide: unicodedata.normalize("NFKC", wide[0]), typed)
    typed = typed.strip().lstrip("'")  # a sheet's mark for "this is text"
    for pattern, rewritten in _REWRITES:
        typed = pattern.sub(rewritten, typed)
    return _REPEATING.sub(_as_fraction, typed).strip()


def conclusion(text: str) -> str:
    """What follows each 答： or "The answer is", or else all of it."""
    _, *endings = _ANSWER_IS.split(text)
    if len(endings) == 1:
        return endings[0].strip()
    concluded = (match[1].strip(" .") for ending in endings if (match := _CONCLUDED.match(ending)))
    return "; ".join(dict.fromkeys(concluded)) or text


def _as_fraction(match: re.Match[str]) -> str:
    whole, fixed, *spellings = match.groups("")
    period = re.sub(r"\D", "", "".join(spellings))
    return str(Fraction(f"{whole}.{fixed}0") + Fraction(int(period), 10 ** len(fixed) * (10 ** len(period) - 1)))
